// Where play begins: at the world's Start, or in a world that has none, at the first place to stand.
#include "shared/sim/collision.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

constexpr int kScreensToTry = 64;

// Standing on the top of this tile, with room for the body, and clear of spikes.
bool can_stand_on(const Stage& stage, const Space& space, TilePos floor) {
    const Ground::Form form = stage.ground_at(floor).form;
    if (form != Ground::Form::Solid && form != Ground::Form::OneWay) return false;
    if (stage.ground_at({floor.x, floor.y - 1}).spikes != Ground::Spikes::None) return false;
    const PixelRect tile = stage.pixels_of(floor);
    const Size body = stage.rules().body;
    const PixelRect box{tile.x + tile.width / 2 - body.width / 2, tile.y - body.height, body.width, body.height};
    return box.y >= stage.bounds().y && !space.blocks(box);
}

// The screens with tiles that collide in the world's leftmost columns, from the left and then from the bottom.
std::vector<ScreenPos> first_screens(const World& world) {
    std::vector<ScreenPos> found;
    const ScreenRect all = world.grid.screens_over(world.bounds);
    for (int x = all.x, width = 1; x < all.right() && found.size() < kScreensToTry; x += width, width *= 2) {
        for (const Layer& layer : world.layers) {
            if (layer.collision == LayerCollision::Scenery) continue;
            layer.tiles.for_each_in({x, all.y, width, all.height},
                                    [&](ScreenPos at, const auto&) { found.push_back(at); });
        }
    }
    std::ranges::sort(found, {}, [](ScreenPos at) { return std::pair(at.x, -at.y); });
    found.erase(std::unique(found.begin(), found.end()), found.end());
    found.resize(std::min<std::size_t>(found.size(), kScreensToTry));
    return found;
}

PixelPos first_standing_place(const Stage& stage) {
    const State untouched;
    const Space space(stage, untouched);
    std::optional<PixelPos> cramped;
    for (const ScreenPos screen : first_screens(stage.world())) {
        const TileRect tiles = stage.grid().tiles_of(screen).clipped(stage.world().bounds);
        for (TilePos at{tiles.x, 0}; at.x < tiles.right(); ++at.x) {
            for (at.y = tiles.bottom() - 1; at.y >= tiles.y; --at.y) {
                if (!can_stand_on(stage, space, at)) continue;
                const PixelRect tile = stage.pixels_of(at);
                const PixelPos feet{tile.x + tile.width / 2, tile.y};
                // Somewhere to walk to is better than a hole in a wall.
                if (can_stand_on(stage, space, at + TilePos{1, 0})) return feet;
                if (!cramped) cramped = feet;
            }
        }
    }
    const PixelRect bounds = stage.bounds();
    return cramped.value_or(PixelPos{bounds.x + std::min(bounds.width, stage.grid().screen_pixels().width) / 2,
                                     bounds.y + stage.rules().body.height});
}

}  // namespace

const Entity* start_entity(const Stage& stage) {
    const std::vector<const Entity*> starts = entities_with_role(stage.project(), stage.world(), Role::Start);
    return starts.empty() ? nullptr : starts.front();
}

PixelPos start_place(const Stage& stage) {
    const Entity* start = start_entity(stage);
    if (start == nullptr) return first_standing_place(stage);
    const PixelRect box = box_in_play(stage.grid(), *start, Role::Start);
    return {box.x + box.width / 2, box.bottom()};
}

}  // namespace ledge
