// Gives a set its art: a sheet cut by a grid, or images that are each a sprite.
#pragma once

#include "shared/base/image.hpp"
#include "shared/formats/assets.hpp"

namespace ledge {

// The grid that the sprites on a sheet seem to lie in, going by the transparent gaps between them.
Size guess_frame_size(const Image& sheet, Size otherwise);
// Frames keep their numbers. `sheet.columns` is set to what fits `image` now.
void slice_sheet(AnimationSet& set, SpriteSheet sheet, Size image);

std::vector<std::string> picture_extensions();
bool is_picture(const Path& file);
// The pictures in a folder, in the order that a person would count them: "run2" before "run10".
std::vector<Path> images_in_folder(const Path& folder);
// Each file becomes a sprite named after it, unless it is one already. Returns their names. Throws if one is no
// picture.
std::vector<std::string> add_sprite_images(AnimationSet& set, Assets& assets, const std::vector<Path>& files);

// Frames that show these sprites, and last and yield to input as `like` does.
std::vector<Frame> frames_showing(const std::vector<std::string>& sprites, const Frame* like);

}  // namespace ledge
