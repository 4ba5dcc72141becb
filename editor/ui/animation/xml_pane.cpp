#include "editor/ui/animation/xml_pane.hpp"

#include <imgui_internal.h>

#include "editor/ui/widgets/fields.hpp"
#include "shared/base/text.hpp"

namespace ledge {

std::string XmlPane::unapplied_work() const {
    for (const Shared<AnimationSet>& set : bench_.desk.project().animations) {
        if (waiting_.contains(set->name)) return "The text in the XML tab of \"" + set->name + "\"";
    }
    return draft_.error() ? "The text in the animation's XML tab" : "";
}

void XmlPane::reset() {
    draft_ = {};
    set_names_.clear();
    set_name_.clear();
    waiting_.clear();
}

// Broken text stays with its set: it waits while another is shown, and outlives a change of the set's name.
void XmlPane::follow_set() {
    std::vector<std::string> names;
    for (const Shared<AnimationSet>& set : bench_.desk.project().animations) names.push_back(set->name);
    const std::string& name = bench_.studio.set()->name;
    std::replace(set_names_.begin(), set_names_.end(), set_name_, name);
    if (name != set_name_ && set_names_ != names) {
        if (draft_.error()) waiting_.insert_or_assign(set_name_, std::move(draft_));
        auto waited = waiting_.extract(name);
        draft_ = waited ? std::move(waited.mapped()) : XmlDraft{};
        own_revision_ = 0;
    }
    set_names_ = std::move(names);
    // Jumps that followed a typed rename show in the text once the typing ends.
    const bool typing = std::exchange(set_name_, name) == name && own_revision_ == bench_.desk.history().revision();
    if (!typing) draft_.follow(bench_.studio.shared_set());
}

void XmlPane::draw() {
    follow_set();
    line_count_ = line_at(draft_.text, draft_.text.size());
    const float margin = ImGui::CalcTextSize(std::to_string(line_count_ * 10).c_str()).x + scaled(4);
    const float foot = (draft_.error() ? 3 : 1) * ImGui::GetFrameHeightWithSpacing();
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const Vec2 room = from_imgui(ImGui::GetContentRegionAvail());
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + margin);
    const bool typed =
        text_area("XML text", draft_.text, {std::max(1.0, room.x - margin), std::max(1.0, room.y - foot)});
    const bool typing = ImGui::IsItemActive();
    if (typed) apply();
    // An error makes the field lower, which must not hide the caret.
    if (typed && draft_.error()) ImGui::GetCurrentContext()->InputTextState.CursorFollow = true;
    if (!typing && !draft_.error()) own_revision_ = 0;  // mending broken text goes on with the same spell
    if (std::exchange(shown_, bench_.studio.place()) != bench_.studio.place() && !typing)
        line_to_show_ = draft_.lines().of(shown_);

    // The field scrolls in a window of its own, which is the last child of this one.
    if (const auto& children = ImGui::GetCurrentWindow()->DC.ChildWindows; !children.empty()) {
        ImGuiWindow& field = *children.back();
        draw_margin(field, corner, margin);
        const float y = static_cast<float>(std::exchange(line_to_show_, 0) - 1) * ImGui::GetFontSize();
        if (y >= 0 && (y < field.Scroll.y || y > field.Scroll.y + field.Size.y - 2 * ImGui::GetFontSize())) {
            ImGui::SetScrollY(&field, std::max(0.0F, y - field.Size.y / 3));
            bench_.desk.redraw_in();
        }
    }
    draw_verdict();
}

// Each keystroke that leaves sound XML is in the project at once, so a save never misses it. A spell of typing is
// still one undo step.
void XmlPane::apply() {
    const std::optional<Shared<AnimationSet>> typed = draft_.read();
    if (!typed || *typed == bench_.studio.shared_set()) return;
    History& history = bench_.desk.history();
    if (history.revision() == own_revision_) history.undo();
    const std::size_t before = history.position();
    // Not Workbench::edit(), which refuses a project whose frames are not the studio's, as after that undo.
    bench_.desk.edit("Edit XML", [&](Project& project) { take_typed_set(bench_.studio.in(project), *typed); });
    own_revision_ = history.position() == before ? 0 : history.revision();
}

void XmlPane::draw_margin(ImGuiWindow& field, Vec2 corner, float width) const {
    const float pitch = ImGui::GetFontSize();
    const float top = field.Pos.y + ImGui::GetStyle().FramePadding.y - field.Scroll.y;
    const int first = static_cast<int>(field.Scroll.y / pitch) + 1;
    const int last = std::min(line_count_, first + static_cast<int>(field.Size.y / pitch) + 1);
    std::map<int, std::pair<ImU32, std::string>> marked;
    if (const std::optional<Error>& error = draft_.error()) {
        marked[std::max(1, error->where().line)] = {theme().bad, error->message()};
    } else {
        marked[draft_.lines().of(bench_.studio.place())] = {theme().accent, ""};
        for (const SequenceProblem& problem : bench_.problems) {
            marked[draft_.lines().of(problem.place)] = {
                problem.severity == Severity::Error ? theme().bad : theme().warning, problem.message};
        }
    }
    ImGui::PushClipRect({static_cast<float>(corner.x), field.Pos.y}, {field.Pos.x, field.Pos.y + field.Size.y}, true);
    for (int line = first; line <= last; ++line) {
        const float y = top + static_cast<float>(line - 1) * pitch;
        const std::string number = std::to_string(line);
        const auto found = marked.find(line);
        const ImVec2 min(static_cast<float>(corner.x), y);
        const ImVec2 max(field.Pos.x, y + pitch);
        draw_clipped_text({max.x - scaled(5) - ImGui::CalcTextSize(number.c_str()).x, y}, width,
                          found == marked.end() ? faded(theme().dim, 0.6F) : found->second.first, number);
        if (found == marked.end()) continue;
        field.DrawList->PushClipRect(field.InnerRect.Min, field.InnerRect.Max);
        field.DrawList->AddRectFilled({max.x, y}, {max.x + field.Size.x, max.y}, faded(found->second.first, 0.16F));
        field.DrawList->PopClipRect();
        if (found->second.second.empty()) continue;
        mark("Marked line " + number, min, max);
        if (ImGui::IsMouseHoveringRect(min, max)) bench_.desk.hint = found->second.second;
    }
    ImGui::PopClipRect();
}

void XmlPane::draw_verdict() {
    const std::optional<Error>& error = draft_.error();
    if (!error) {
        ImGui::AlignTextToFramePadding();
        return text("What you type takes effect at once.", theme().dim);
    }
    if (button("Discard", "undo")) {
        draft_.discard();
        own_revision_ = 0;
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(draft_.overtaken() ? "Fixing it replaces your later edits." : "Not applied or saved yet.", theme().warning);
    const int line = error->where().line;
    const std::string message = error->message();
    // The advice for a file does not suit text that is being typed.
    const std::string cause = message.substr(0, message.find("; mend it in a text editor"));
    if (note_row(Severity::Error, (line > 0 ? "Line " + std::to_string(line) + ": " : "") + cause))
        line_to_show_ = line;
}

}  // namespace ledge
