#include "editor/ui/play/overlays_part.hpp"

#include <cmath>

#include "editor/ui/play/collision_overlay.hpp"
#include "editor/ui/play/play_banner.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/toggle_action.hpp"

namespace ledge {
namespace {

constexpr ImU32 kTrailColour = IM_COL32(185, 255, 130, 255);
constexpr ImU32 kTrailShadow = IM_COL32(10, 14, 24, 200);
constexpr ImU32 kHeldArcColour = IM_COL32(255, 214, 90, 255);
constexpr ImU32 kTappedArcColour = IM_COL32(255, 255, 255, 200);
constexpr std::size_t kMostTrailPoints = 6000;

ImVec2 feet_in_window(const Canvas& canvas, PixelPos feet) {
    return canvas.to_window({1.0 * feet.x, 1.0 * feet.y});
}

void draw_death_cross(ImVec2 at) {
    const float arm = scaled(5);
    draw_edged_path({{at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}}, theme().bad);
    draw_edged_path({{at.x - arm, at.y + arm}, {at.x + arm, at.y - arm}}, theme().bad);
}

void draw_trail_mark(ImVec2 at, TrailPoint::Mark kind) {
    if (kind == TrailPoint::Mark::Death) return draw_death_cross(at);
    const bool exit = kind == TrailPoint::Mark::Exit;
    ImGui::GetWindowDrawList()->AddCircleFilled(at, scaled(exit ? 7 : 4.5F), kTrailShadow, 12);
    ImGui::GetWindowDrawList()->AddCircleFilled(at, scaled(exit ? 6 : 3.5F), exit ? theme().good : kTrailColour, 12);
}

// The latest part of the run comes first, so that it is what shows when a long run crowds the view.
void draw_ghost_trail(const Canvas& canvas, const GhostTrail& ghost) {
    const Grid& grid = canvas.scene.shown_world()->grid;
    const PixelRect sight = canvas.scene.camera.visible().grown(2 * grid.tile.height);
    const float spacing = scaled(4);
    std::vector<ImVec2> path;
    std::vector<std::pair<ImVec2, TrailPoint::Mark>> marks;
    std::size_t drawn = 0;
    for (auto point = ghost.points().rbegin(); point != ghost.points().rend() && drawn < kMostTrailPoints; ++point) {
        const bool seen = point->world == canvas.scene.world && sight.contains(point->feet);
        if (seen) {
            const ImVec2 at = feet_in_window(canvas, point->feet);
            if (point->mark != TrailPoint::Mark::None) marks.emplace_back(at, point->mark);
            if (path.empty() || std::hypot(at.x - path.back().x, at.y - path.back().y) >= spacing) {
                path.push_back(at);
                ++drawn;
            }
        }
        if (seen && point->joined) continue;
        draw_edged_path(path, kTrailColour);
        path.clear();
    }
    draw_edged_path(path, kTrailColour);
    const bool close = grid.tile.height * canvas.zoom() >= scaled(8);
    for (const auto& [at, kind] : marks) {
        if (close || kind != TrailPoint::Mark::Jump) draw_trail_mark(at, kind);
    }
    if (drawn > 0) mark("Ghost trail line", canvas.corner, canvas.corner);
}

}  // namespace

PlayOverlaysPart::PlayOverlaysPart(Desk& desk, PlayPart& play) : desk_(desk), play_(play) {
    add_toggle(desk_, {"play.ghost", "Ghost trail of the last run", "timeline", "", Scope::Level, "Play", 2}, true);
    add_toggle(desk_, {"play.arcs", "Jump arcs from the cursor", "looks", "F3", Scope::Level, "Play", 2}, false);
    add_toggle(desk_, {"play.boxes", "Collision boxes", "select_all", "F4", Scope::Level, "Play", 2}, false);
}

const Stage& PlayOverlaysPart::stage() {
    const bool edited = std::exchange(stage_revision_, desk_.history().revision()) != desk_.history().revision();
    if (edited || stage_->world_index() != desk_.world_index()) {
        stage_ = std::make_unique<const Stage>(desk_.project(), desk_.world_index(), stage_.get());
        arcs_from_.reset();
    }
    return *stage_;
}

void PlayOverlaysPart::draw_arcs(const Canvas& canvas) {
    const Stage& current = stage();
    const PixelPos from{Grid{{1, 1}}.tile_under(canvas.mouse).x, current.pixels_of(canvas.tile).bottom()};
    if (std::exchange(arcs_from_, from) != from) arcs_ = jump_arcs_from(current, from);
    const Size body = current.rules().body;
    for (const JumpArc& arc : arcs_) {
        std::vector<ImVec2> path;
        path.reserve(arc.feet.size());
        for (const PixelPos feet : arc.feet) path.push_back(feet_in_window(canvas, feet));
        const ImU32 colour = arc.held ? kHeldArcColour : kTappedArcColour;
        draw_edged_path(path, colour);
        const PixelPos end = arc.feet.back();
        if (arc.deadly) {
            draw_death_cross(path.back());
        } else if (arc.held) {
            canvas.outline({end.x - body.width / 2, end.y - body.height, body.width, body.height}, colour);
        }
    }
}

void PlayOverlaysPart::overlay(Canvas& canvas) {
    const PlaySession* session = play_.session();
    if (shows("play.boxes")) {
        if (session != nullptr) {
            draw_collision(canvas, session->stage(), session->state());
            draw_player_state(canvas, session->stage(), session->state());
        } else {
            draw_collision(canvas, stage(), State{});
        }
    }
    if (session == nullptr && play_.ghost() != nullptr && shows("play.ghost")) draw_ghost_trail(canvas, *play_.ghost());
    if (shows("play.arcs") && canvas.hovered) {
        draw_arcs(canvas);
    } else {
        arcs_.clear();
        arcs_from_.reset();
    }
    if (session != nullptr && session->stage().world_index() == desk_.world_index())
        draw_play_banner(canvas, *session, play_.paused(), play_.rewinding());
}

void PlayOverlaysPart::toolbar() {
    if (desk_.scope() != Scope::Level) return;
    for (const char* id : {"play.ghost", "play.arcs", "play.boxes"}) {
        action_icon(desk_, id);
        ImGui::SameLine(0, 0);
    }
    ImGui::Dummy({scaled(8), 0});
    ImGui::SameLine(0, 0);
}

}  // namespace ledge
