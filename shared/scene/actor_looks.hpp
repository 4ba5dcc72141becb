// Turns entities and animation frames into sprites.
#pragma once

#include "shared/formats/animation/frame_art.hpp"
#include "shared/scene/image_cache.hpp"
#include "shared/scene/scene.hpp"

namespace ledge {

// An entity's own tile, stretched over its box.
Sprite tile_sprite(const Project& project, const Entity& entity);

// It refers to both its arguments.
ImageSizeOf image_sizes(ImageCache& images, const Assets& assets);
// None if the frame has no art.
std::optional<FrameArt> art_of(const AnimationSet& set, const Frame& frame, ImageCache& images, const Assets& assets);
// How much a set's art is enlarged: a sheet can be drawn for one size of tile, as the built-in ones are.
double art_scale(const AnimationSet& set, const Grid& grid);
// The art with its pivot at `feet`.
Sprite standing_sprite(const FrameArt& art, Vec2 feet, int facing, double scale = 1);

// The art that is bound to each kind of entity.
class ActorLooks {
public:
    // How an entity looks at some moment, and where it is.
    struct Posed {
        const FrameArt& art;
        double scale = 1;
        PixelRect box;
        PixelPos feet;
        PixelPos moved;  // from its place in the level
        int facing = 1;
    };

    // It does nothing unless the sets, the bindings or the images have changed.
    void prepare(const Project& project, const Grid& grid, ImageCache& images, const Assets& assets);

    // The first sprite of its `idle` or `walk` sequence, if it has one. Several threads may call these at once.
    void add_at_rest(std::vector<Sprite>& to, const Project& project, const Entity& entity) const;
    // A block is filled with its art; anything else stands on its feet.
    void add(std::vector<Sprite>& to, const Project& project, const Entity& entity, const Posed& posed) const;
    // How many pixels art at rest can reach past an entity's box.
    int overhang() const { return overhang_; }

private:
    struct Rest {
        FrameArt art;
        PixelRect inked;  // the part that is not transparent, from the pivot
        double scale = 1;
    };
    const Rest* rest_of(const Project& project, const Entity& entity) const;
    void add_binding(const Binding& binding, ImageCache& images, const Assets& assets);

    std::vector<Shared<AnimationSet>> sets_;
    std::vector<SequencePlayer> players_;  // one for each set
    Shared<std::vector<Binding>> bindings_;
    Grid grid_;
    std::uint64_t images_revision_ = 0;
    std::map<std::string, Rest, std::less<>> rests_;  // by actor, in lower case
    int overhang_ = 0;
};

}  // namespace ledge
