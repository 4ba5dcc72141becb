#include "editor/ui/shell/notices.hpp"

#include "editor/ui/shell/desk_widgets.hpp"

namespace ledge {
namespace {

constexpr ImGuiWindowFlags kNoticeLook =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;
constexpr std::size_t kMostToasts = 4;

// False once the user has answered or closed it.
bool draw_toast(Desk& desk, const Toast& toast) {
    const char* const icons[] = {"check_circle", "warning", "error"};
    const ImU32 colours[] = {theme().good, theme().warning, theme().bad};
    ImGui::AlignTextToFramePadding();
    text(icon(icons[static_cast<int>(toast.severity)]), colours[static_cast<int>(toast.severity)]);
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushTextWrapPos(std::min(scaled(460), ImGui::GetIO().DisplaySize.x / 2));
    text(toast.words);
    ImGui::PopTextWrapPos();
    // Words of several lines get as much room below as they have above.
    ImGui::SetCursorScreenPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
    ImGui::Dummy({0, ImGui::GetStyle().FramePadding.y});
    ImGui::EndGroup();
    if (toast.button.empty()) return true;
    ImGui::SameLine(0, scaled(12));
    const bool answered = button(toast.button);
    if (answered) desk.attempt(toast.button, toast.pressed);
    ImGui::SameLine();
    return !icon_button("close", "Dismiss") && !answered;
}

}  // namespace

void Desk::show_error(const std::string& title, const std::string& words) {
    if (!dialogs.empty() && dialogs.back()->title == title) return;
    dialog({title, 520, [this, words] {
                text(icon("error"), theme().bad);
                ImGui::SameLine();
                wrapped_text(words);
                return dialog_buttons(*this, {"OK"}) < 0;
            }});
}

void draw_dialogs(Desk& desk, bool escape) {
    if (desk.dialogs.empty()) return;
    const std::size_t index = desk.dialogs.size() - 1;
    const std::shared_ptr<Dialog> dialog = desk.dialogs[index];
    const std::string id = "dialog " + std::to_string(index) + std::to_string(std::hash<std::string>()(dialog->title));
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(scaled(dialog->width), display.x - scaled(24));
    ImGui::SetNextWindowPos({display.x / 2, display.y * 0.4F}, ImGuiCond_Always, {0.5F, 0.4F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y - scaled(24)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(18), scaled(16)});
    const bool shown = ImGui::BeginPopupModal(id.c_str(), nullptr, kNoticeLook);
    ImGui::PopStyleVar();
    if (!shown) return;
    const bool in_front = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
    ImGui::PushTextWrapPos(0);  // a title may hold a long file name
    heading(dialog->title);
    ImGui::PopTextWrapPos();
    ImGui::Dummy({0, scaled(2)});
    if (ImGui::IsWindowAppearing()) desk.redraw_in();
    if (!dialog->draw() || (escape && in_front)) {
        ImGui::CloseCurrentPopup();
        std::erase(desk.dialogs, dialog);
        desk.redraw_in();
    }
    ImGui::EndPopup();
}

void draw_toasts(Desk& desk, Vec2 foot) {
    const auto expired = [&](const Toast& toast) { return toast.button.empty() && toast.until <= desk.now; };
    // The others take new places, and a window fits its words only a frame later.
    if (std::erase_if(desk.toasts, expired) > 0) desk.redraw_in();
    const std::size_t count = desk.toasts.size();
    for (std::size_t index = count; index-- > count - std::min(count, kMostToasts);) {
        const Toast toast = desk.toasts[index];
        if (toast.button.empty()) desk.redraw_in(toast.until - desk.now);
        ImGui::SetNextWindowPos(to_imgui(foot), ImGuiCond_Always, {0.5F, 1});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(12), scaled(6)});
        ImGui::Begin(
            ("toast " + std::to_string(count - index)).c_str(), nullptr,
            kNoticeLook | ImGuiWindowFlags_NoFocusOnAppearing | (toast.button.empty() ? ImGuiWindowFlags_NoInputs : 0));
        ImGui::PopStyleVar();
        const bool stays = draw_toast(desk, toast);
        foot.y -= ImGui::GetWindowHeight() + scaled(6);
        ImGui::End();
        if (stays) continue;
        std::erase_if(desk.toasts, [&](const Toast& other) { return other.words == toast.words; });
        return;
    }
}

}  // namespace ledge
