#include "editor/ui/problems/problems_part.hpp"

#include "editor/core/route/route_check.hpp"
#include "editor/ui/animation/animation_part.hpp"
#include "editor/ui/entities/thing_box.hpp"
#include "editor/ui/paint/paint_box.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr double kPauseBeforeChecking = 0.3;  // seconds
constexpr const char* kNoRouteKind = "no-route";

// Every world begins without a start and an exit, so while it is being made they are things to do, and not errors.
void turn_first_steps_into_notes(std::vector<Problem>& problems) {
    for (Problem& problem : problems) {
        if (problem.kind == "no-start" || problem.kind == "no-exit") problem.severity = Severity::Info;
    }
    std::stable_partition(problems.begin(), problems.end(),
                          [](const Problem& problem) { return problem.severity != Severity::Info; });
}

std::pair<const char*, ImU32> look_of_severity(Severity severity) {
    if (severity == Severity::Info) return {"lightbulb", theme().dim};
    return severity == Severity::Error ? std::pair{"error", theme().bad} : std::pair{"warning", theme().warning};
}

std::string summary_of_problems(const std::vector<Problem>& problems) {
    if (problems.empty()) return "No problems";
    if (problems.front().severity == Severity::Info)
        return problems.front().kind == "no-start" ? "Next: place the start" : "Next: place the exit";
    return counted(std::ranges::count_if(problems, [](const Problem& it) { return it.severity != Severity::Info; }),
                   "problem");
}

}  // namespace

ProblemsPart::ProblemsPart(Desk& desk, PaintBox& paint, ThingBox& things, AnimationPart& animation,
                           const RouteCheck& route)
    : desk_(desk), paint_(paint), things_(things), animation_(animation), route_(route) {
    desk.add(Panel{"problems", "Problems", Dock::Bottom, [this] { draw_panel(); }});
}

void ProblemsPart::opened() {
    problems_.clear();
    images_ = std::make_shared<ImageCache>();
}

ProblemsPart::Version ProblemsPart::version() const {
    return {desk_.history().revision(), desk_.images.revision()};
}

bool ProblemsPart::up_to_date() const {
    return checked_ == version() && !worker_.busy();
}

void ProblemsPart::check() {
    checked_ = version();
    const auto found = std::make_shared<std::vector<Problem>>();
    worker_.add(
        [found, images = images_, project = desk_.project(), assets = desk_.assets()] {
            images->poll(assets);
            *found = find_problems(project, assets, *images);
            turn_first_steps_into_notes(*found);
        },
        [this, found, images = images_](const std::exception_ptr& failure) {
            if (failure) *found = {{.severity = Severity::Error, .message = message_of(failure)}};
            if (images == images_) problems_ = std::move(*found);
        });
}

// An exit that cannot be reached heads the list, unless the list already says that the start or the exit is missing.
void ProblemsPart::follow_route() {
    if (!problems_.empty() && problems_.front().kind == kNoRouteKind) problems_.erase(problems_.begin());
    const TracedRoute* route = route_.route();
    if (route == nullptr || route->verdict != Verdict::NotFound || route->lacks != Role::None) return;
    problems_.insert(problems_.begin(), {Severity::Error, kNoRouteKind,
                                         "no route to the exit was found: " + route->reason, desk_.world_index()});
}

void ProblemsPart::update() {
    worker_.deliver();
    follow_route();
    if (std::exchange(seen_, version()) != version()) check_at_ = desk_.now + kPauseBeforeChecking;
    if (up_to_date() || desk_.history().drafting()) return;
    if (desk_.now >= check_at_ && !worker_.busy()) check();
    desk_.redraw_in(std::max(0.05, check_at_ - desk_.now));
}

void ProblemsPart::status() {
    const auto [icon_name, colour] =
        problems_.empty() ? std::pair{"check_circle", theme().dim} : look_of_severity(problems_.front().severity);
    const std::string summary = summary_of_problems(problems_);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = button_width(summary, icon_name);
    const bool pressed = button("", "", ButtonLook::Flat, width);
    mark(summary);
    const ImVec2 start(at.x + scaled(10), at.y + ImGui::GetStyle().FramePadding.y);
    draw_clipped_text(start, width, colour, icon(icon_name));
    draw_clipped_text({start.x + width - button_width(summary), start.y}, width, theme().text, summary);
    if (pressed) {
        desk_.show_panel("problems");
        checked_.reset();  // a missing file may be back
    }
    ImGui::SameLine();
}

void ProblemsPart::go_to(const Problem& problem) {
    const Project& project = desk_.project();
    if (problem.kind == kNoRouteKind) {
        desk_.show_panel("route");
    } else if (problem.animation && *problem.animation < project.animations.size()) {
        animation_.show(*problem.animation, problem.frame);
    } else if (problem.kind == "binding") {
        animation_.show_bindings();
    } else if (problem.tileset != 0) {
        paint_.tileset = problem.tileset;
        desk_.workspace = "tilesets";
    } else if (problem.entity != 0) {
        things_.reveal(*problem.world, problem.entity);
    } else if (problem.world && *problem.world < project.worlds.size()) {
        desk_.choose_world(*problem.world);
        if (problem.kind == "no-start") things_.choose_type("start");
        if (problem.kind == "no-exit") things_.choose_type("exit");
        if (!problem.area.empty()) desk_.frame(problem.area.grown(desk_.world()->grid.screen_pixels().height / 2));
        if (problem.layer == 0) return;
        desk_.layer_id = problem.layer;
        desk_.show_panel("layers");
    }
}

void ProblemsPart::draw_panel() {
    if (problems_.empty()) {
        return empty_hint("check_circle",
                          "No problems. A missing start, a broken link, a bad seam or a missing file would show here.");
    }
    const std::vector<Shared<World>>& worlds = desk_.project().worlds;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems_.size()), list_row_height());
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const Problem& problem = problems_[index];
            const bool in_world = worlds.size() > 1 && problem.world && *problem.world < worlds.size();
            ImGui::PushID(index);
            ImGui::AlignTextToFramePadding();
            const auto [icon_name, colour] = look_of_severity(problem.severity);
            text(icon(icon_name), colour);
            ImGui::SameLine(0, scaled(2));
            if (list_row(problem.message, false, "", in_world ? worlds[*problem.world]->name : "")) go_to(problem);
            if (ImGui::CalcTextSize(problem.message.c_str()).x > ImGui::GetItemRectSize().x * 0.8F)
                tooltip(problem.message);
            ImGui::PopID();
        }
    }
}

}  // namespace ledge
