#include "editor/ui/shell/bars.hpp"

#include <cmath>
#include <set>

#include "editor/core/vacant.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/areas.hpp"

namespace ledge {
namespace {

constexpr const char* kMenus[] = {"File", "Edit", "View", "Tools", "Layer", "World", "Animation", "Play", "Help"};

void begin_window_bar(const char* id, float height, float padding) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(8), padding});
    begin_pane(id, {0, height}, kNoScrolling, theme().bar);
    ImGui::PopStyleVar();
}

bool begin_bar_menu(const std::string& name, ImVec2 at) {
    if (!ImGui::IsPopupOpen(name.c_str())) return false;
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSizeConstraints({scaled(180), 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - at.y - scaled(8)});
    return begin_menu_popup(name.c_str());
}

// Draws the parts' widgets from `left` on this line, and notes how wide they were.
void draw_parts_at(Desk& desk, float left, float& width, void (Part::*widgets)()) {
    ImGui::SetCursorPosX(std::floor(left));
    for (const auto& part : desk.parts) (*part.*widgets)();
    const float used = ImGui::GetCursorPosX() - std::floor(left);
    if (std::exchange(width, used) != used) desk.redraw_in();
    ImGui::Dummy({0, 0});
}

}  // namespace

void Bars::draw_menu(const std::string& name) {
    std::vector<const Action*> listed;
    for (const Action& action : desk_.actions.all()) {
        const bool elsewhere = action.scope != Scope::Anywhere && action.scope != desk_.scope();
        if (!elsewhere && (action.menu == name || action.menu.starts_with(name + "/"))) listed.push_back(&action);
    }
    std::stable_sort(listed.begin(), listed.end(),
                     [](const Action* a, const Action* b) { return a->group < b->group; });

    std::set<std::string> submenus;
    int group = listed.empty() ? 0 : listed.front()->group;
    for (const Action* action : listed) {
        if (action->menu != name && !submenus.insert(action->menu).second) continue;
        if (std::exchange(group, action->group) != action->group) {
            ImGui::Dummy({0, 0});
            ImGui::Separator();
        }
        ImGui::PushID(action);
        if (action->menu == name) {
            action_menu_row(desk_, action->id);
        } else if (begin_submenu(action->menu.substr(name.size() + 1))) {
            draw_menu(action->menu);
            ImGui::EndMenu();
        }
        ImGui::PopID();
    }
    for (const auto& part : desk_.parts) part->menu(name);
}

void Bars::draw_menus() {
    const bool any_open =
        std::any_of(std::begin(kMenus), std::end(kMenus), [](const char* name) { return ImGui::IsPopupOpen(name); });
    for (const std::string name : kMenus) {
        if (is_vacant(desk_.document()) && name != "File" && name != "View" && name != "Help") continue;
        const auto applies = [&](const Action& action) {
            return action.menu.starts_with(name) && (action.scope == Scope::Anywhere || action.scope == desk_.scope());
        };
        if (std::none_of(desk_.actions.all().begin(), desk_.actions.all().end(), applies)) continue;
        const bool open = ImGui::IsPopupOpen(name.c_str());
        button(name, "", open ? ButtonLook::Chosen : ButtonLook::Flat, button_width(name) - scaled(4));
        mark(name + " menu");
        const bool reached = any_open && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup);
        if (!open && (reached || ImGui::IsItemClicked())) ImGui::OpenPopup(name.c_str());
        if (begin_bar_menu(name, {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(2)})) {
            draw_menu(name);
            ImGui::EndPopup();
        }
        ImGui::SameLine(0, 0);
    }
}

void Bars::draw_top(bool covered) {
    begin_window_bar("top bar", ImGui::GetFrameHeight() + scaled(12), scaled(6));
    draw_menus();
    if (!covered) {
        toolbar_gap();
        for (const char* id : {"edit.undo", "edit.redo"}) {
            action_icon(desk_, id);
            ImGui::SameLine(0, 0);
        }
        // In a narrow window the workspaces show only their icons.
        const float left = ImGui::GetCursorPosX() + scaled(8);
        float tabs = 0;
        for (const Workspace& workspace : desk_.workspaces) tabs += button_width(workspace.title, workspace.icon);
        const bool narrow = left + toolbar_width_ + tabs + scaled(8) > ImGui::GetWindowWidth();
        if (narrow) tabs = ImGui::GetFrameHeight() * static_cast<float>(desk_.workspaces.size());
        const float right = ImGui::GetWindowWidth() - tabs - scaled(8);
        const float centred = std::min((ImGui::GetWindowWidth() - toolbar_width_) / 2, right - toolbar_width_);
        draw_parts_at(desk_, std::max(left, centred), toolbar_width_, &Part::toolbar);

        ImGui::SameLine();
        ImGui::SetCursorPosX(right);
        ImGui::PushID("workspaces");
        for (const Workspace& workspace : desk_.workspaces) {
            const Action& action = desk_.actions["workspace." + workspace.id];
            if (narrow) {
                action_icon(desk_, action.id);
            } else {
                if (button(workspace.title, workspace.icon, action.checked() ? ButtonLook::Chosen : ButtonLook::Flat))
                    desk_.run(action.id);
                mark(action.label);
                tooltip(action.label, desk_.actions.shortcut_of(action));
            }
            ImGui::SameLine(0, 0);
        }
        ImGui::PopID();
    }
    end_pane();
}

float Bars::status_height() {
    return ImGui::GetFrameHeight() + scaled(4);
}

void Bars::draw_status(bool covered) {
    begin_window_bar("status bar", 0, scaled(2));
    if (!covered) {
        const float left = ImGui::GetWindowWidth() - status_width_;
        const Tool* tool = desk_.scope() == Scope::Level ? desk_.current_tool() : nullptr;
        const std::string hint = !desk_.hint.empty()                   ? desk_.hint
                                 : tool && tool->hint && desk_.world() ? tool->hint()
                                                                       : "";
        const ImVec2 at = ImGui::GetCursorScreenPos();
        draw_clipped_text({at.x + scaled(4), at.y + ImGui::GetStyle().FramePadding.y}, left - scaled(24), theme().dim,
                          hint);
        mark(hint, at, {left, at.y + ImGui::GetFrameHeight()});
        draw_parts_at(desk_, left, status_width_, &Part::status);
    }
    end_pane();
}

}  // namespace ledge
