#include "editor/ui/shell/desk_widgets.hpp"

#include <cmath>

#include "editor/ui/shell/frame_drawing.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/widget_state.hpp"
#include "runtime/host/renderer.hpp"

namespace ledge {
namespace {

// Calls draw(action, checked), disabled if the action is not available, and runs the action if that returns true.
template <class Draw>
void action_widget(Desk& desk, std::string_view id, Draw draw) {
    const Action& action = desk.actions[id];
    ImGui::BeginDisabled(!action.available(desk.scope()));
    const bool pressed = draw(action, action.checked && action.checked());
    ImGui::EndDisabled();
    if (pressed) desk.run(id);
}

}  // namespace

void action_icon(Desk& desk, std::string_view id, float side) {
    action_widget(desk, id, [&](const Action& action, bool checked) {
        return icon_button(action.icon, action.label, checked, desk.actions.shortcut_of(action), side);
    });
}

void action_button(Desk& desk, std::string_view id, ButtonLook look, float width) {
    action_widget(desk, id, [&](const Action& action, bool checked) {
        const bool pressed = button(action.label, action.icon, checked ? ButtonLook::Chosen : look, width);
        if (const std::string keys = desk.actions.shortcut_of(action); !keys.empty()) tooltip(action.label, keys);
        return pressed;
    });
}

void action_menu_row(Desk& desk, std::string_view id) {
    action_widget(desk, id, [&](const Action& action, bool checked) {
        return menu_row(action.label, action.checked ? "" : action.icon, desk.actions.shortcut_of(action), checked);
    });
}

void draw_scene(Desk& desk, Scene scene, ImVec2 corner) {
    if (desk.renderer == nullptr) return;
    const Size size = scene.camera.viewport;
    const PixelRect area{static_cast<int>(corner.x), static_cast<int>(corner.y), size.width, size.height};
    const auto job = std::make_shared<SceneToDraw>(SceneToDraw{desk, std::move(scene), area});
    desk.kept_for_drawing.push_back(job);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // ImGui sets the scissor box only for its own triangles, so an invisible one goes first.
    list.AddRectFilled(list.GetClipRectMin(), {list.GetClipRectMin().x + 1, list.GetClipRectMin().y + 1},
                       IM_COL32(0, 0, 0, 1));
    list.AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            const auto& [owner, shown, where] = *static_cast<SceneToDraw*>(command->UserCallbackData);
            owner.renderer->draw(shown, owner.images, owner.assets(), where);
        },
        job.get());
    restore_imgui_drawing(list);
}

void draw_image(Desk& desk, const std::shared_ptr<const Image>& image, PixelRect region, ImVec2 min, ImVec2 max,
                std::uint32_t flips, ImU32 tint) {
    if (!image || desk.renderer == nullptr || !ImGui::IsRectVisible(min, max)) return;
    if (region.empty()) region = {0, 0, image->size.width, image->size.height};
    const auto texel = [&](bool right, bool below) {
        right = right != ((flips & kFlipX) != 0);
        below = below != ((flips & kFlipY) != 0);
        if ((flips & kFlipDiagonal) != 0) std::swap(right, below);
        constexpr double kInset = 1.0 / 64;  // keeps the neighbouring tile out of the edge pixels
        return to_imgui(Vec2{(right ? region.right() - kInset : region.x + kInset) / image->size.width,
                             (below ? region.bottom() - kInset : region.y + kInset) / image->size.height});
    };
    ImGui::GetWindowDrawList()->AddImageQuad(texture_id(desk.renderer->texture(image)), min, {max.x, min.y}, max,
                                             {min.x, max.y}, texel(false, false), texel(true, false), texel(true, true),
                                             texel(false, true), tint);
}

void draw_tile(Desk& desk, Cell cell, ImVec2 min, ImVec2 max, ImU32 tint) {
    if (cell.empty() || !ImGui::IsRectVisible(min, max)) return;
    const Tileset* tileset = desk.project().find_tileset(cell.tileset());
    const PixelRect region = tileset ? tileset->region_of(cell.tile()) : PixelRect{};
    const auto image =
        region.empty() ? nullptr : desk.images.get(desk.assets(), tileset->image_of(cell.tile()), tileset->colour_key);
    if (!image) {
        ImGui::GetWindowDrawList()->AddRect(min, max, faded(theme().bad, 0.6F));
        ImGui::GetWindowDrawList()->AddLine(min, max, faded(theme().bad, 0.6F));
        return;
    }
    Vec2 size{static_cast<double>(region.width), static_cast<double>(region.height)};
    if ((cell.flips() & kFlipDiagonal) != 0) std::swap(size.x, size.y);
    size = size * std::min((max.x - min.x) / size.x, (max.y - min.y) / size.y);
    const Vec2 corner = (from_imgui(min) + from_imgui(max) - size) * 0.5;
    draw_image(desk, image, region, to_imgui(corner), to_imgui(corner + size), cell.flips(), tint);
}

void begin_pane(const char* id, ImVec2 size, ImGuiWindowFlags flags, ImU32 fill) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, fill != 0 ? fill : theme().panel);
    begin_child(id, size, true, flags);
    ImGui::PopStyleColor();
}

void end_pane() {
    ImGui::EndChild();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
}

float pane_size(const Desk& desk, const std::string& id, float usual, float most) {
    const float wanted = scaled(static_cast<float>(desk.preferences.number("pane." + id, usual)));
    return std::floor(std::max(scaled(60), std::min(wanted, most)));
}

void pane_splitter(Desk& desk, const std::string& id, float size, bool upright, float length, float sign) {
    const float moved = splitter(id.c_str(), upright, length);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    if (moved != 0) desk.preferences.set_number("pane." + id, (size + sign * moved) / theme().scale);
}

int tab_row(const std::vector<std::string>& titles, int chosen) {
    float wanted = 0;
    for (const std::string& title : titles) wanted += button_width(title);
    // In a narrow row every tab gives up the same room, so that the gaps between their words stay even.
    const float squeeze = std::max(0.0F, wanted - ImGui::GetContentRegionAvail().x) / static_cast<float>(titles.size());
    int result = chosen;
    for (int index = 0; index < static_cast<int>(titles.size()); ++index) {
        if (index > 0) ImGui::SameLine(0, 0);
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, index == chosen ? 1 : 0.62F);
        if (button(titles[index], "", ButtonLook::Flat,
                   std::max(1.0F, std::floor(button_width(titles[index]) - squeeze))))
            result = index;
        ImGui::PopStyleVar();
        if (index != chosen) continue;
        const ImVec2 max = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x + scaled(6), max.y - scaled(2)},
                                                  {max.x - scaled(6), max.y}, theme().accent);
    }
    return result;
}

int dialog_buttons(const Desk& desk, const std::vector<std::string>& labels, bool ready) {
    const auto width_of = [](const std::string& label) { return std::max(scaled(84), button_width(label)); };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels) total += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, scaled(4)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - total));
    // The Enter that ends a typed value does no more, so that its effect can be seen first.
    const bool focused = ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows) && !widget_state().typing_drawn;
    int pressed = ready && focused && !ImGui::IsWindowAppearing() && chord_pressed(desk, "Enter") ? 0 : -1;
    for (int index = static_cast<int>(labels.size()) - 1; index >= 0; --index) {
        ImGui::BeginDisabled(index == 0 && !ready);
        if (button(labels[index], "", index == 0 ? ButtonLook::Primary : ButtonLook::Plain, width_of(labels[index])))
            pressed = index;
        ImGui::EndDisabled();
        if (index > 0) ImGui::SameLine();
    }
    return pressed;
}

bool chord_pressed(const Desk& desk, std::string_view chord) {
    using Type = InputEvent::Type;
    return std::any_of(desk.input.events.begin(), desk.input.events.end(), [&](const InputEvent& event) {
        return (event.type == Type::KeyDown || event.type == Type::KeyRepeat) && chord_of(event) == chord;
    });
}

}  // namespace ledge
