// Which picture and which sound a frame means.
#pragma once

#include <functional>

#include "shared/formats/assets.hpp"
#include "shared/sim/sequences/sequence_problems.hpp"

namespace ledge {

struct FrameArt {
    std::string asset;
    PixelRect region;
    PixelPos pivot;       // a corner between pixels, from the region's top left. It stands at the feet.
    PixelRect untrimmed;  // as NamedSprite has it

    // Where the region is drawn, from the feet. Facing left it is drawn mirrored, and is the exact mirror of right.
    PixelRect placed(int facing) const {
        return {facing < 0 ? pivot.x - region.width : -pivot.x, -pivot.y, region.width, region.height};
    }
    bool operator==(const FrameArt&) const = default;
};

// The size of an image asset; none if it is missing or broken.
using ImageSizeOf = std::function<std::optional<Size>(const std::string& asset)>;

// A frame's value is the name of a sprite, or else an index on the sheet, or else an image file.
// None means that there is no art, and a numbered placeholder stands in.
std::optional<FrameArt> frame_art(const AnimationSet& set, const Frame& frame, const ImageSizeOf& size_of);
// How many sprites the sheet has in an image of this size.
int sheet_sprite_count(const SpriteSheet& sheet, Size image);

// The asset of its sound; empty if it has none.
std::string frame_sound(const Frame& frame);

// Missing sprites and sounds, each at the first frame that asks for it.
std::vector<SequenceProblem> art_problems(const AnimationSet& set, const Assets& assets, const ImageSizeOf& size_of);

// How a set writes the path of an asset: the reverse of animation_asset().
std::string path_in_a_set(const std::string& asset);
// Passes every path of an image or a sound in the set, as it is written, through `change`.
void change_paths(AnimationSet& set, const std::function<std::string(const std::string&)>& change);
// The assets that the set uses, sorted, each once. Some may be missing.
std::vector<std::string> animation_assets(const AnimationSet& set);

}  // namespace ledge
