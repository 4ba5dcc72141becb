// What Aseprite's two formats both come down to, and the animation set that is made of it.
#pragma once

#include <array>

#include "shared/base/error.hpp"
#include "shared/base/image.hpp"
#include "shared/model/animation.hpp"

namespace ledge {

enum class TagDirection : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };
constexpr std::array<std::string_view, 4> kTagDirectionNames = {"forward", "reverse", "pingpong", "pingpong_reverse"};

struct FrameTag {
    std::string name;
    int from = 0;
    int to = 0;  // inclusive
    TagDirection direction = TagDirection::Forward;
    int repeat = 0;  // passes, each way of a ping-pong being one; 0 is for ever

    // The frames in the order that they play; one round of them if it repeats for ever.
    std::vector<int> frames() const;
};

struct Slice {
    // It holds from its frame until the next key's.
    struct Key {
        int frame = 0;
        std::optional<PixelPos> pivot;  // from the top left of the untrimmed frame
    };
    std::string name;
    std::vector<Key> keys;
};

struct SourceSheet {
    struct Picture {
        PixelRect region;
        PixelRect untrimmed;  // from the region's top left
        int duration = 0;
    };
    Image image;
    std::vector<Picture> pictures;
    std::vector<FrameTag> tags;
    std::vector<Slice> slices;
};

// A sprite for each picture, named by its index, and a sequence for each tag, or one for all if there are no tags.
// `image` is the sheet's path as the set is to write it.
AnimationSet set_from_sheet(const SourceSheet& sheet, const std::string& image, const std::string& file_name,
                            Notes& notes);

// The jump that makes the tag's sequence loop.
Frame closing_jump(const std::string& sequence_name);

}  // namespace ledge
