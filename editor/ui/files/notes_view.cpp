#include "editor/ui/files/notes_view.hpp"

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// A note may end by naming an option of the command line, for which the editor shows a field beside the notes.
std::string without_command_line_advice(const std::string& message) {
    const std::size_t advice = message.rfind("; ");
    const bool names_option = advice != std::string::npos && message.find(" --", advice) != std::string::npos;
    return names_option ? message.substr(0, advice) : message;
}

}  // namespace

void draw_notes(const Notes& notes, float most_height) {
    constexpr std::size_t kMostShown = 200;
    const float most = std::min(scaled(most_height), ImGui::GetIO().DisplaySize.y / 3);
    // The list is as tall as its rows were in the last frame.
    float& height = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("notes height"), scaled(30));
    begin_child("notes", {0, std::min(most, height)});
    for (const Note& note : std::span(notes).first(std::min(notes.size(), kMostShown))) {
        ImGui::PushID(&note);
        note_row(note.severity, located({Path(note.where.file).filename(), note.where.line},
                                        without_command_line_advice(note.message)));
        ImGui::PopID();
    }
    if (notes.size() > kMostShown) dim_text("and " + std::to_string(notes.size() - kMostShown) + " more");
    height = ImGui::GetCursorPosY();
    ImGui::EndChild();
}

Severity worst_of(const Notes& notes) {
    Severity worst = Severity::Info;
    for (const Note& note : notes) worst = std::max(worst, note.severity);
    return worst;
}

void toast_with_notes(Desk& desk, const std::string& words, const Notes& notes) {
    if (notes.empty()) return desk.toast(words);
    desk.toast(words + ", with " + counted(std::ssize(notes), "note"), worst_of(notes), "Show", [&desk, words, notes] {
        desk.dialog({words, 620, [&desk, notes] {
                         draw_notes(notes, 320);
                         return dialog_buttons(desk, {"OK"}) < 0;
                     }});
    });
}

}  // namespace ledge
