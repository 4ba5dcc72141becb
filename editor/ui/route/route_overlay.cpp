#include "editor/ui/route/route_overlay.hpp"

#include <cmath>

#include "editor/ui/widgets/widgets.hpp"

namespace ledge {
namespace {

constexpr int kMostRouteMarks = 600;  // of each kind, in view
constexpr std::size_t kMostDetailedScreens = 150;

const Grid& grid_shown(const Canvas& canvas) {
    return canvas.scene.shown_world()->grid;
}

Vec2 point_of(PixelPos at) {
    return {1.0 * at.x, 1.0 * at.y};
}

bool has_room_for_captions(const Canvas& canvas) {
    return grid_shown(canvas).tile.height * canvas.zoom() >= scaled(10);
}

void shade_reach_run(const Canvas& canvas, TileRect run, std::uint8_t flags) {
    const PixelRect area = grid_shown(canvas).pixels_of(run);
    if ((flags & (ReachMap::Stand | ReachMap::Trap)) == 0) return canvas.shade(area, faded(kFlyColour, 0.27F));
    const ImU32 colour = (flags & ReachMap::Trap) != 0 ? kTrapColour : kStandColour;
    const int edge = std::clamp(static_cast<int>(std::ceil(scaled(3) / canvas.zoom())), 1, area.height);
    canvas.shade(area, faded(colour, 0.36F));
    canvas.shade({area.x, area.bottom() - edge, area.width, edge}, colour);
}

void shade_reach_of_screen(const Canvas& canvas, ScreenPos screen, const std::vector<std::uint8_t>& flags) {
    const TileRect tiles = grid_shown(canvas).tiles_of(screen);
    if (std::ssize(flags) != tiles.size().area()) return;
    for (int y = 0; y < tiles.height; ++y) {
        const std::uint8_t* row = &flags[static_cast<std::size_t>(y) * tiles.width];
        for (int x = 0, end = 0; x < tiles.width; x = end) {
            while (end < tiles.width && row[end] == row[x]) ++end;
            if (row[x] != 0) shade_reach_run(canvas, {tiles.x + x, tiles.y + y, end - x, 1}, row[x]);
        }
    }
}

// The rim of the reachable area, which shows on art of any colour.
void outline_reach_of_screen(const Canvas& canvas, const RouteCheck& check, ScreenPos screen) {
    const Grid& grid = grid_shown(canvas);
    const auto reached = [&](TilePos at) {
        const std::vector<std::uint8_t>* flags = check.reach_in(grid.screen_at(at));
        return flags != nullptr && std::ssize(*flags) == grid.cells_per_screen() && (*flags)[grid.cell_index(at)] != 0;
    };
    const TileRect tiles = grid.tiles_of(screen).clipped(grid.tiles_over(canvas.scene.camera.visible()));
    const int rim = std::max(1, static_cast<int>(std::lround(scaled(2) / canvas.zoom())));
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        for (int x = tiles.x; x < tiles.right(); ++x) {
            if (!reached({x, y})) continue;
            const PixelRect area = grid.pixels_of({x, y, 1, 1});
            if (!reached({x, y - 1})) canvas.shade({area.x, area.y, area.width, rim}, kFlyColour);
            if (!reached({x - 1, y})) canvas.shade({area.x, area.y, rim, area.height}, kFlyColour);
            if (!reached({x + 1, y})) canvas.shade({area.right() - rim, area.y, rim, area.height}, kFlyColour);
        }
    }
}

// Calls `draw` for those of the items that are in view, up to a limit.
template <class Item, class AreaOf, class Draw>
void for_each_in_view(const Canvas& canvas, const std::vector<Item>& items, AreaOf area_of, Draw draw) {
    const PixelRect view = canvas.scene.camera.visible();
    int drawn = 0;
    for (const Item& item : items) {
        const PixelRect area = area_of(item);
        if (!area.overlaps(view)) continue;
        draw(area);
        if (++drawn == kMostRouteMarks) return;
    }
}

void mark_in_level(const Canvas& canvas, std::string_view name, PixelRect area) {
    mark(name, canvas.to_window(point_of(area.origin())), canvas.to_window(point_of({area.right(), area.bottom()})));
}

void ring_landmarks(const Canvas& canvas, const std::vector<Landmark>& landmarks, ImU32 colour, std::string_view name) {
    for_each_in_view(
        canvas, landmarks, [](const Landmark& landmark) { return landmark.box; },
        [&](PixelRect box) {
            const ImVec2 middle = canvas.to_window({box.x + box.width / 2.0, box.y + box.height / 2.0});
            const float radius = static_cast<float>(std::max(box.width, box.height) * canvas.zoom() * 0.6) + scaled(3);
            ImGui::GetWindowDrawList()->AddCircle(middle, radius, IM_COL32(10, 14, 24, 170), 20, scaled(5));
            ImGui::GetWindowDrawList()->AddCircle(middle, radius, colour, 20, scaled(2.5F));
            mark_in_level(canvas, name, box);
        });
}

void shade_screens(const Canvas& canvas, const std::vector<ScreenPos>& screens, ImU32 colour,
                   std::string_view caption) {
    const Grid& grid = grid_shown(canvas);
    const TileRect bounds = canvas.scene.shown_world()->bounds;
    for_each_in_view(
        canvas, screens, [&](ScreenPos at) { return grid.pixels_of(grid.tiles_of(at).clipped(bounds)); },
        [&](PixelRect area) {
            canvas.shade(area, IM_COL32(14, 8, 22, 110));
            canvas.outline(area, faded(colour, 0.8F));
            mark_in_level(canvas, caption, area);
            if (area.width * canvas.zoom() < scaled(170)) return;
            canvas.caption(point_of(area.origin()) + Vec2{scaled(8), scaled(30)} * (1 / canvas.zoom()), caption,
                           colour);
        });
}

void outline_rows(const Canvas& canvas, const std::vector<TileRect>& rows, ImU32 colour, std::string_view caption) {
    for_each_in_view(
        canvas, rows, [&](TileRect row) { return grid_shown(canvas).pixels_of(row); },
        [&](PixelRect area) {
            canvas.outline(area, colour, 2);
            mark_in_level(canvas, caption, area);
            if (has_room_for_captions(canvas)) canvas.caption(point_of(area.origin()), caption, colour);
        });
}

}  // namespace

void draw_reach(const Canvas& canvas, const RouteCheck& check) {
    const Grid& grid = grid_shown(canvas);
    const std::vector<ScreenPos> screens =
        check.screens_known_in(grid.screens_over(grid.tiles_over(canvas.scene.camera.visible())));
    const bool detailed = screens.size() <= kMostDetailedScreens && grid.tile.height * canvas.zoom() >= 2;
    for (const ScreenPos screen : screens) {
        if (detailed) {
            shade_reach_of_screen(canvas, screen, *check.reach_in(screen));
            if (has_room_for_captions(canvas)) outline_reach_of_screen(canvas, check, screen);
        } else {
            canvas.shade(grid.pixels_of(grid.tiles_of(screen)), faded(kStandColour, 0.3F));
        }
    }
    if (!screens.empty()) mark("Reach shading", canvas.corner, canvas.corner);
    const Survey* survey = check.survey();
    if (survey == nullptr) return;
    const ImU32 colour = survey->complete ? kUnreachedColour : IM_COL32(200, 204, 216, 255);
    shade_screens(canvas, survey->unreached_screens, colour, survey->complete ? "Not reached" : "Undecided");
    ring_landmarks(canvas, survey->unreached, colour, "Unreached thing");
    outline_rows(canvas, survey->traps, kTrapColour, "Trap");
}

void draw_losses(const Canvas& canvas, const Losses& losses) {
    shade_screens(canvas, losses.screens, kLostColour, "Lost by the tuning");
    ring_landmarks(canvas, losses.landmarks, kLostColour, "Lost thing");
    outline_rows(canvas, losses.ledges, kLostColour, "Lost");
}

void draw_route(const Canvas& canvas, const TracedRoute& route) {
    if (route.feet.empty() || route.lacks != Role::None) return;
    const bool reached = route.verdict == Verdict::Reached;
    const ImU32 colour = reached ? IM_COL32_WHITE : kLostColour;
    const Size tile = grid_shown(canvas).tile;
    const PixelRect sight = canvas.scene.camera.visible().grown(2 * tile.height);
    std::vector<ImVec2> path;
    for (const PixelPos feet : route.feet) {
        if (sight.contains(feet)) {
            const ImVec2 at = canvas.to_window(point_of(feet) - Vec2{0, tile.height / 2.0});
            if (path.empty() || std::hypot(at.x - path.back().x, at.y - path.back().y) >= scaled(4)) path.push_back(at);
        } else if (!path.empty()) {
            draw_edged_path(std::exchange(path, {}), colour);
        }
    }
    draw_edged_path(path, colour);
    if (reached) return;
    const PixelRect figure{route.end.x - tile.width / 2, route.end.y - tile.height, tile.width, tile.height};
    canvas.outline(figure, colour, 2);
    canvas.caption(point_of(figure.origin()) - Vec2{0, 2}, "Gets this far", colour);
    mark_in_level(canvas, "Gets this far", figure);
}

}  // namespace ledge
