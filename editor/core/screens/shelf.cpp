#include "editor/core/screens/shelf.hpp"

#include <set>

#include "editor/core/paint/clip.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// Everything in those screens, on every layer.
Clip clip_of_screens(const World& world, const Screens& screens) {
    const std::set<ScreenPos> chosen(screens.begin(), screens.end());
    std::vector<TileRun> runs;
    for (const ScreenPos at : chosen) {
        const TileRect tiles = tiles_in_screen(world, at);
        add_runs(runs, tiles);
    }
    Clip clip{TileArea(std::move(runs)), {world.name, world.grid}, true};
    clip.source.layers = world.layers;
    world.entities.for_each_over(world.grid, world.grid.pixels_of(clip.area.bounds()), [&](const Entity& entity) {
        if (chosen.contains(screen_of(world.grid, entity))) clip.source.put(entity);
    });
    return clip;
}

// A lock guards a layer's tiles against the brush, and not against whole screens coming and going.
void paste_screens(Project& project, std::size_t world, const Clip& clip, TilePos shift) {
    std::vector<LayerId> locked;
    for (Layer& layer : project.worlds[world].edit().layers) {
        if (std::exchange(layer.locked, false)) locked.push_back(layer.id);
    }
    paste_clip(project, {world, 0}, clip, shift);
    for (const LayerId id : locked) project.worlds[world].edit().find_layer(id)->locked = true;
}

}  // namespace

bool has_room_for(const World& world, const Screens& screens, ScreenPos by) {
    return std::none_of(screens.begin(), screens.end(), [&](ScreenPos at) { return world.screens.contains(at + by); });
}

ScreenPos room_beside(const World& world, const Screens& screens) {
    ScreenPos by{1, 0};
    while (!has_room_for(world, screens, by)) ++by.x;
    return by;
}

void duplicate_screens(Project& project, std::size_t index, const Screens& screens, ScreenPos by) {
    const World old = *project.worlds[index];
    if (!has_room_for(old, screens, by)) throw Error("other screens are in the way; drop the copy on a free place");
    std::set<std::string> names;
    old.screens.for_each([&](ScreenPos, const Screen& screen) { names.insert(screen.name); });
    World& world = project.worlds[index].edit();
    for (const ScreenPos at : screens) {
        add_screen(project, world, at + by);
        Screen copy = *old.screens.find(at);
        if (!copy.name.empty()) copy.name = unique_name(copy.name, [&](const auto& it) { return names.contains(it); });
        names.insert(copy.name);
        world.screens.edit(at + by) = std::move(copy);
    }
    paste_screens(project, index, clip_of_screens(old, screens), old.grid.tiles_of(by).origin());
}

World spare_screen(const World& world, ScreenPos at) {
    const Grid& grid = world.grid;
    World spare{.name = world.name, .grid = grid, .background = world.background};
    spare.cover(tiles_in_screen(world, at).moved(TilePos{} - grid.tiles_of(at).origin()));
    spare.screens.put({}, world.screens.share(at));
    for (const Layer& layer : world.layers) {
        if (layer.type == LayerType::Image) continue;
        spare.layers.push_back(layer);
        spare.layers.back().tiles = {};
        spare.layers.back().tiles.put({}, layer.tiles.share(at));
    }
    const PixelRect pixels = grid.pixels_of(grid.tiles_of(at));
    world.entities.for_each_over(grid, pixels, [&](Entity entity) {
        if (screen_of(grid, entity) != at) return;
        entity.position = entity.position - Vec2{1.0 * pixels.x, 1.0 * pixels.y};
        spare.put(std::move(entity));
    });
    return spare;
}

void shelve_screens(Project& project, std::size_t world, const Screens& screens, bool keep_in_world) {
    for (const ScreenPos at : screens) project.shelf.emplace_back(spare_screen(*project.worlds[world], at));
    if (!keep_in_world) remove_screens(project, project.worlds[world].edit(), screens);
}

void unshelve_screen(Project& project, std::size_t index, std::size_t world, ScreenPos at, bool keep_on_shelf) {
    const Shared<World> spare = project.shelf[index];
    const Grid grid = project.worlds[world]->grid;
    if (spare->bounds.right() > grid.screen.width || spare->bounds.bottom() > grid.screen.height) {
        throw Error("that screen is larger than this world's; give them one size in the project settings");
    }
    if (!keep_on_shelf) project.shelf.erase(project.shelf.begin() + static_cast<std::ptrdiff_t>(index));
    if (project.worlds[world]->screens.contains(at)) shelve_screens(project, world, {at}, false);
    add_screen(project, project.worlds[world].edit(), at);
    project.worlds[world].edit().screens.put(at, spare->screens.share({}));
    paste_screens(project, world, {spare->bounds, *spare, true, !keep_on_shelf}, grid.tiles_of(at).origin());
}

}  // namespace ledge
