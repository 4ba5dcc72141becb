#include "editor/core/change_place.hpp"

#include <algorithm>

namespace ledge {
namespace {

// Past this many screens the change is shown by whole screens, which is far quicker.
constexpr int kMostScreensCompared = 64;

TileRect changed_tiles(const Grid& grid, const Layer& before, const Layer& after) {
    TileRect area;
    int screens = 0;
    after.tiles.for_each_difference(before.tiles, [&](ScreenPos at) {
        const TileRect whole = grid.tiles_of(at);
        if (++screens > kMostScreensCompared) {
            area = area.united(whole);
            return;
        }
        const ScreenTiles* first = before.tiles.find(at);
        const ScreenTiles* second = after.tiles.find(at);
        for (int index = 0; index < grid.cells_per_screen(); ++index) {
            if ((first ? first->cells[index] : Cell{}) == (second ? second->cells[index] : Cell{})) continue;
            area = area.united({whole.x + index % whole.width, whole.y + index / whole.width, 1, 1});
        }
    });
    return area;
}

PixelRect changed_entities(const Grid& grid, const EntityStore& before, const EntityStore& after) {
    PixelRect area;
    int screens = 0;
    after.by_screen().for_each_difference(before.by_screen(), [&](ScreenPos at) {
        if (++screens > kMostScreensCompared) {
            area = area.united(grid.pixels_of(grid.tiles_of(at)));
            return;
        }
        for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
            const std::vector<Entity>* entities = one->by_screen().find(at);
            if (entities == nullptr) continue;
            for (const Entity& entity : *entities) {
                const Entity* twin = other->find(entity.id);
                if (twin == nullptr || *twin != entity) area = area.united(entity.extent());
            }
        }
    });
    return area;
}

PixelRect changed_area(const World& before, const World& after) {
    if (before.grid != after.grid) return {};
    const Grid& grid = after.grid;
    TileRect tiles;
    for (const Layer& layer : after.layers) {
        if (const Layer* old = before.find_layer(layer.id)) tiles = tiles.united(changed_tiles(grid, *old, layer));
    }
    after.screens.for_each_difference(before.screens, [&](ScreenPos at) { tiles = tiles.united(grid.tiles_of(at)); });
    return grid.pixels_of(tiles).united(changed_entities(grid, before.entities, after.entities));
}

}  // namespace

std::optional<ChangePlace> place_of_change(const Project& before, const Project& after) {
    if (after.worlds.empty()) return {};
    if (before.worlds.size() != after.worlds.size()) {
        const auto same_name = [](const Shared<World>& a, const Shared<World>& b) { return a->name == b->name; };
        const std::size_t index =
            std::ranges::mismatch(after.worlds, before.worlds, same_name).in1 - after.worlds.begin();
        return ChangePlace{after.worlds.size() > before.worlds.size() || index == 0 ? index : index - 1};
    }
    for (std::size_t index = 0; index < after.worlds.size(); ++index) {
        if (before.worlds[index].same(after.worlds[index])) continue;
        return ChangePlace{index, changed_area(*before.worlds[index], *after.worlds[index])};
    }
    return {};
}

}  // namespace ledge
