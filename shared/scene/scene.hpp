// What one view shows, as plain data that owns all it needs.
#pragma once

#include "shared/model/project.hpp"
#include "shared/scene/camera.hpp"

namespace ledge {

// A picture placed in the world: a part of an image, a tile, or with neither a plain rectangle of its tint.
struct Sprite {
    std::string image;  // an asset
    PixelRect region;   // empty for the whole image
    Cell tile;
    Vec2 corner;          // the top left of its box before rotation, in world pixels
    Vec2 size;            // of the box; 0,0 is the picture's own size
    double rotation = 0;  // degrees clockwise about `pivot`
    Vec2 pivot;           // world pixels
    bool flip_x = false;  // within the box
    bool flip_y = false;
    bool smooth = false;  // blend neighbouring pixels where it is stretched or turned
    Colour tint = kWhite;
    double opacity = 1;
    LayerId layer = 0;                    // it is drawn just over this layer; 0 is over them all
    std::shared_ptr<const Image> pixels;  // in place of `image`, for a picture that is no asset

    bool operator==(const Sprite&) const = default;
};

// Whether two lists share all their values, which takes no time to tell.
template <class T>
bool all_same(const std::vector<Shared<T>>& a, const std::vector<Shared<T>>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Shared<T>& first, const Shared<T>& second) { return first.same(second); });
}

// What is behind a world's tiles, in the editor and in the game.
inline Colour backdrop_colour(const World* world) {
    constexpr Colour kDusk{38, 42, 58, 255};
    return world ? world->background.value_or(kDusk) : kDusk;
}

struct Scene {
    Project project;
    std::size_t world = 0;  // if the project has no such world, only the background and the sprites show
    Camera camera;

    Colour background;     // behind everything; it may be transparent
    Colour screen_colour;  // behind the world's screens, within its bounds
    double time = 0;       // seconds, for animated tiles
    bool parallax = false;
    LayerId emphasised = 0;          // every layer but this one, and those inside it, is dimmed
    bool endless_backdrops = false;  // image layers that repeat go on past the world's bounds

    bool bound_sprites = true;              // an entity with no tile shows the sequence that is bound to it
    std::vector<EntityId> hidden_entities;  // in ascending order
    bool hide_actors = false;               // leaves out the entities with a role, which the game adds as sprites
    std::vector<Sprite> sprites;            // bottom first

    const World* shown_world() const { return world < project.worlds.size() ? &*project.worlds[world] : nullptr; }
};

}  // namespace ledge
