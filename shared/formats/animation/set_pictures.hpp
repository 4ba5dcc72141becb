// The pixels of a set's frames, for the exports that draw them.
#pragma once

#include "shared/base/image.hpp"
#include "shared/formats/animation/frame_art.hpp"

namespace ledge {

struct FramePicture {
    const Image* image = nullptr;
    FrameArt art;
    int duration = 0;
    int facing = 1;

    // What it covers, from the feet, with any margin that was trimmed off.
    PixelRect extent() const;
    bool operator==(const FramePicture&) const = default;
};

// The pictures that it gives are good for as long as it lives.
class SetPictures {
public:
    SetPictures(const AnimationSet& set, const Assets& assets) : set_(set), assets_(assets) {}

    // A placeholder if the frame has no art. Throws if its image is broken.
    FramePicture of(const Frame& frame);
    // Those of a sequence's own sprite frames, from `first` on.
    std::vector<FramePicture> of(const Sequence& sequence, std::size_t first = 0);
    // Every picture of the set's source, in its order.
    std::vector<FramePicture> of_source();

    // A warning if any placeholder was given.
    Notes notes() const;

private:
    const AnimationSet& set_;
    const Assets& assets_;
    std::map<std::string, std::optional<Image>> images_;
    std::map<std::string, Image> placeholders_;
};

}  // namespace ledge
