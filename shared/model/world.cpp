#include "shared/model/world.hpp"

#include <fmt/core.h>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"

namespace ledge {
namespace {

bool within_pixel_limit(int first, int count, int tile_side) {
    return std::int64_t{first} * tile_side >= -kMaxPixelCoordinate &&
           (std::int64_t{first} + count) * tile_side <= kMaxPixelCoordinate;
}

Colour multiplied_tint(Colour a, Colour b) {
    const auto channel = [](int first, int second) { return static_cast<std::uint8_t>((first * second + 127) / 255); };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

}  // namespace

const Layer* World::find_layer(LayerId id) const {
    const auto found = std::find_if(layers.begin(), layers.end(), [&](const Layer& layer) { return layer.id == id; });
    return found == layers.end() ? nullptr : &*found;
}

Layer* World::find_layer(LayerId id) {
    return const_cast<Layer*>(std::as_const(*this).find_layer(id));
}

const Layer* World::first_layer(LayerType type) const {
    const auto found = std::find_if(layers.begin(), layers.end(), [&](const Layer& it) { return it.type == type; });
    return found == layers.end() ? nullptr : &*found;
}

Layer& World::add_layer(LayerType type, std::string layer_name) {
    LayerId highest = 0;
    for (const Layer& layer : layers) highest = std::max(highest, layer.id);
    layers.push_back({highest + 1, type, std::move(layer_name)});
    return layers.back();
}

void World::cover(TileRect area) {
    if (area.empty()) return;
    if (!within_pixel_limit(area.x, area.width, grid.tile.width) ||
        !within_pixel_limit(area.y, area.height, grid.tile.height)) {
        throw Error(fmt::format("a world ends {} pixels from its origin; keep within that", kMaxPixelCoordinate));
    }
    const ScreenRect touched = grid.screens_over(area);
    std::int64_t total = static_cast<std::int64_t>(screens.size()) + touched.size().area();
    screens.for_each_in(touched, [&](ScreenPos, const Screen&) { --total; });
    if (total > kMaxScreens) throw Error(fmt::format("a world holds at most {} screens; split it", kMaxScreens));

    const auto unnamed = std::make_shared<Screen>();
    for (int y = touched.y; y < touched.bottom(); ++y) {
        for (int x = touched.x; x < touched.right(); ++x) {
            if (!screens.contains({x, y})) screens.put({x, y}, unnamed);
        }
    }
    bounds = bounds.united(area);
}

LayerLook look_of(const World& world, const Layer& layer) {
    LayerLook look;
    const Layer* part = &layer;
    for (int depth = 0; part != nullptr && depth <= kMaxNesting; ++depth) {
        look.visible = look.visible && part->visible;
        look.locked = look.locked || part->locked;
        look.opacity *= part->opacity;
        look.tint = multiplied_tint(look.tint, part->tint);
        look.offset = look.offset + part->offset;
        look.parallax = {look.parallax.x * part->parallax.x, look.parallax.y * part->parallax.y};
        part = part->parent == 0 ? nullptr : world.find_layer(part->parent);
    }
    return look;
}

}  // namespace ledge
