// Writes a packed sheet and the JSON that Aseprite would write for it.
#pragma once

#include "shared/formats/animation/set_pictures.hpp"

namespace ledge {

struct WrittenSheet {
    std::string png;
    std::string json;
};

// Each sequence becomes a tag, and pivots become the keys of a slice. A picture is packed once, however often it shows.
// `only` is where the one sequence to write starts, or nowhere for the whole set.
WrittenSheet encode_sheet(const SequencePlayer& player, SetPictures& pictures, FramePlace only, const Path& png_file);

}  // namespace ledge
