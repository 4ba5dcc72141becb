#include "editor/ui/play/collision_overlay.hpp"

#include <fmt/core.h>

#include "editor/ui/widgets/widgets.hpp"
#include "runtime/play/game_scene.hpp"
#include "shared/sim/frame_boxes.hpp"

namespace ledge {
namespace {

constexpr ImU32 kSolidEdge = IM_COL32(255, 70, 235, 255);
constexpr ImU32 kOneWayEdge = IM_COL32(255, 214, 90, 255);
constexpr ImU32 kDeadlyEdge = IM_COL32(255, 80, 90, 255);
constexpr ImU32 kTouchEdge = IM_COL32(40, 90, 255, 255);
constexpr double kSmallestOutlinedTile = 6;  // window pixels

bool blocks_all_round(const Stage& stage, const State& state, TilePos at) {
    const Ground::Form form = stage.ground_at(at).form;
    return form == Ground::Form::Solid || (form >= Ground::Form::Crumbling && !state.tile_gone(at));
}

void draw_slope_edge(const Canvas& canvas, PixelRect tile, Ground::Slope slope) {
    // The line is cut to the tile: a steep one leaves by the top and the bottom, a shallow one by the sides.
    const auto at = [&](double along) {
        const Vec2 unit = std::abs(slope.down) >= std::abs(slope.across)
                              ? Vec2{along, -(slope.across * along + slope.level) / slope.down}
                              : Vec2{-(slope.down * along + slope.level) / slope.across, along};
        return Vec2{tile.x + unit.x * tile.width, tile.y + unit.y * tile.height};
    };
    canvas.line(at(0), at(1), kSolidEdge, 2);
}

void draw_ground(const Canvas& canvas, const Stage& stage, const State& state, TilePos at) {
    const Ground ground = stage.ground_at(at);
    const PixelRect tile = stage.pixels_of(at);
    const Vec2 corners[] = {{1.0 * tile.x, 1.0 * tile.y},
                            {1.0 * tile.right(), 1.0 * tile.y},
                            {1.0 * tile.right(), 1.0 * tile.bottom()},
                            {1.0 * tile.x, 1.0 * tile.bottom()}};
    if (ground.spikes != Ground::Spikes::None) canvas.outline(ground.spikes_in(tile), kDeadlyEdge, 2);
    if (ground.ladder) canvas.outline(tile.grown(-tile.width / 4), kTouchEdge);
    if (ground.form == Ground::Form::OneWay) canvas.line(corners[0], corners[1], kOneWayEdge, 2);
    if (ground.form == Ground::Form::Slope) draw_slope_edge(canvas, tile, ground.slope);
    if (!blocks_all_round(stage, state, at)) return;
    constexpr TilePos kSides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int side = 0; side < 4; ++side) {
        const TilePos next = at + kSides[side];
        if (blocks_all_round(stage, state, next) || stage.ground_at(next).form == Ground::Form::Slope) continue;
        canvas.line(corners[side], corners[(side + 1) % 4], kSolidEdge, 2);
    }
}

ImU32 figure_edge(const Figure& figure) {
    if (figure.kind != Figure::Kind::Thing) return IM_COL32_WHITE;
    if (figure.role == Role::Enemy) return kDeadlyEdge;
    return figure.solid ? kSolidEdge : kTouchEdge;
}

}  // namespace

void draw_collision(const Canvas& canvas, const Stage& stage, const State& state) {
    if (stage.grid().tile.height * canvas.zoom() < kSmallestOutlinedTile) {
        const Vec2 corner =
            canvas.to_world({canvas.corner.x + scaled(10), canvas.corner.y + canvas.size.y - scaled(10)});
        canvas.caption(corner, "Zoom in to see collision boxes");
        return;
    }
    const PixelRect area = lively_area(stage, canvas.scene.camera);
    const TileRect tiles = stage.grid().tiles_over(area).clipped(stage.world().bounds);
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        for (int x = tiles.x; x < tiles.right(); ++x) draw_ground(canvas, stage, state, {x, y});
    }
    for (const Figure& figure : figures_in(stage, state, area)) {
        canvas.shade(figure.box, faded(figure_edge(figure), 0.2F));
        canvas.outline(figure.box, figure_edge(figure), 2);
    }
    for (const PixelRect box : player_boxes(stage, state.player, kHurtBox)) canvas.outline(box, kTouchEdge, 2);
    for (const PixelRect box : player_boxes(stage, state.player, kHitBox)) canvas.outline(box, kDeadlyEdge, 2);
    mark("Collision outlines", canvas.corner, canvas.corner);
}

void draw_player_state(const Canvas& canvas, const Stage& stage, const State& state) {
    const Player& player = state.player;
    const auto tiles_a_second = [](Fixed speed, int side) { return 1.0 * speed * kTicksPerSecond / kFixedOne / side; };
    const char* footing = player.climbing ? "on a ladder" : player.grounded ? "on the ground" : "in the air";
    const std::string lines[] = {
        fmt::format("{}, {}", name_of(player.pose), footing),
        fmt::format("feet {}, {}", player.feet().x, player.feet().y),
        fmt::format("speed {:.1f}, {:.1f} tiles/s", tiles_a_second(player.speed_x, stage.grid().tile.width),
                    tiles_a_second(player.speed_y, stage.grid().tile.height)),
        fmt::format("coyote {}, buffer {}, tick {}", player.coyote, player.buffer, state.tick),
    };
    ImVec2 at{canvas.corner.x + scaled(10), canvas.corner.y + scaled(44)};
    for (const std::string& line : lines) {
        at.y += ImGui::GetTextLineHeight() + scaled(6);
        canvas.caption(canvas.to_world(at), line);
        mark(line, at, at);
    }
}

}  // namespace ledge
