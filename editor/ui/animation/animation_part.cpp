#include "editor/ui/animation/animation_part.hpp"

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/ui/animation/animation_actions.hpp"
#include "editor/ui/animation/panes.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {

AnimationPart::AnimationPart(Desk& desk) : bench_(desk) {
    add_editing_actions(bench_);
    desk.add(Workspace{"animation", "Animation", "directions_run", "Ctrl+2", Scope::Animation, [this] { draw(); }});
    bench_.studio.play();
}

void AnimationPart::show_bindings() {
    bench_.desk.workspace = "animation";
    bench_.tab = StudioTab::Bindings;
}

void AnimationPart::opened() {
    bench_.studio = {};
    bench_.studio.play();
    preview_.reset();
    xml_.reset();
    files_.reset();
}

void AnimationPart::show(std::size_t set, FramePlace place) {
    bench_.desk.workspace = "animation";
    bench_.studio.pause();
    bench_.studio.choose_set(set);
    bench_.studio.choose(place);
    bench_.desk.redraw_in();
}

bool AnimationPart::take_event(const InputEvent& event) {
    if (event.type != InputEvent::Type::Drop || bench_.desk.workspace != "animation") return false;
    std::vector<Path> pictures;
    std::vector<Path> animations;
    const auto take = [&] {
        for (const Path file : event.files) {
            if (is_picture(file)) {
                pictures.push_back(file);
            } else if (AnimationFiles::can_import(file)) {
                animations.push_back(file);
            } else if (std::error_code failure; is_directory(file, failure) && !is_file(file / "project.ledge")) {
                for (const Path& picture : images_in_folder(file)) pictures.push_back(picture);
            }
        }
        if (bench_.studio.set() == nullptr) pictures.clear();
        if (!animations.empty()) return files_.import(animations);
        if (!pictures.empty()) sprites_.take_pictures(pictures);
    };
    return !bench_.desk.attempt("Cannot use what was dropped", take) || !pictures.empty() || !animations.empty();
}

void AnimationPart::draw() {
    Desk& desk = bench_.desk;
    preview_.follow_level();
    bench_.studio.follow(desk.project());
    bench_.review_when_still();
    if (bench_.studio.set() == nullptr) return draw_without_sets();
    preview_.advance();
    desk.hint = "Enter plays. Left and Right step. Drag frames to reorder them; Shift and Ctrl select more.";
    const std::uint64_t revision = desk.history().revision();

    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float list = pane_size(desk, "animation.list", 190, room.x / 6);
    begin_pane("sequences", {list, room.y}, kNoScrolling);
    list_.draw();
    end_pane();
    ImGui::SameLine(0, 0);
    pane_splitter(desk, "animation.list", list, true, room.y);
    ImGui::SameLine(0, 0);
    begin_child("studio", {0, room.y}, false, kNoScrolling);
    const float timeline =
        pane_size(desk, "animation.timeline", std::min(226.0F, room.y * 0.42F / theme().scale), room.y * 0.6F);
    begin_child("upper", {0, room.y - timeline - scaled(4)}, false, kNoScrolling);
    draw_upper_panes();
    end_pane();
    pane_splitter(desk, "animation.timeline", timeline, false, ImGui::GetContentRegionAvail().x, -1);
    begin_pane("timeline", {0, 0}, kNoScrolling);
    timeline_.draw();
    end_pane();
    ImGui::Dummy({0, 0});
    end_pane();
    sprites_.finish_drag();

    // The next frame's keys act before anything is drawn, and must find what this frame has done.
    if (bench_.studio.has_choices_to_follow() || revision != desk.history().revision()) {
        bench_.studio.follow(desk.project());
        desk.redraw_in();
    }
}

void AnimationPart::draw_without_sets() {
    begin_pane("no sets", {0, 0});
    ImGui::Dummy({0, ImGui::GetContentRegionAvail().y / 3});
    empty_hint("directions_run",
               "This project has no animations. Start a set, or import XML, Aseprite or sequence-table files.");
    for (const char* id : {"animation.new-set", "animation.import"}) {
        ImGui::SetCursorPosX((ImGui::GetWindowWidth() - scaled(220)) / 2);
        action_button(bench_.desk, id, ButtonLook::Plain, scaled(220));
    }
    end_pane();
}

void AnimationPart::draw_upper_panes() {
    Desk& desk = bench_.desk;
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float inspector = pane_size(desk, "animation.inspector", 264, room.x * 0.29F);
    // Text and the graph need more room than lists do.
    const bool wide = bench_.tab == StudioTab::Xml || bench_.tab == StudioTab::Graph;
    const std::string tabs_id = wide ? "animation.wide-tabs" : "animation.tabs";
    const float most = room.x - inspector - scaled(330);
    const float narrow_tabs = pane_size(desk, "animation.tabs", 372, most);
    const float tabs = wide ? pane_size(desk, tabs_id, 640, most) : narrow_tabs;

    begin_child("preview", {std::max(1.0F, room.x - inspector - tabs - 2 * scaled(4)), room.y}, false, kNoScrolling);
    preview_.draw();
    ImGui::Dummy({0, 0});
    end_pane();
    ImGui::SameLine(0, 0);
    pane_splitter(desk, tabs_id, tabs, true, room.y, -1);
    ImGui::SameLine(0, 0);
    begin_pane("tabs", {tabs, room.y}, kNoScrolling);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, tabs - narrow_tabs));  // the tabs stay under the mouse
    draw_tabs();
    end_pane();
    ImGui::SameLine(0, 0);
    pane_splitter(desk, "animation.inspector", inspector, true, room.y, -1);
    ImGui::SameLine(0, 0);
    begin_pane("inspector", {0, room.y});
    draw_frame_inspector(bench_);
    bench_.field_to_focus.clear();
    end_pane();
    ImGui::Dummy({0, 0});
}

void AnimationPart::draw_tabs() {
    const std::size_t problems = problem_count(bench_);
    const std::vector<std::string> titles{"Sprites", "Graph", "XML", "Bindings",
                                          problems == 0 ? "Problems" : "Problems " + std::to_string(problems)};
    bench_.tab = static_cast<StudioTab>(tab_row(titles, static_cast<int>(bench_.tab)));
    ImGui::PushID(static_cast<int>(bench_.tab));
    begin_child("tab");
    switch (bench_.tab) {
        case StudioTab::Sprites: sprites_.draw(); break;
        case StudioTab::Graph: graph_.draw(); break;
        case StudioTab::Xml: xml_.draw(); break;
        case StudioTab::Bindings: bindings_.draw(); break;
        case StudioTab::Problems: draw_problem_list(bench_); break;
    }
    ImGui::EndChild();
    ImGui::PopID();
}

}  // namespace ledge
