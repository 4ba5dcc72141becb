// Pictures of a world, or of a part of one: its visible layers at full size, on transparency.
#pragma once

#include "shared/formats/export_job.hpp"
#include "shared/scene/image_cache.hpp"
#include "shared/scene/scene.hpp"

namespace ledge {

// The world's bounds, and as much more as its layers are offset past them.
PixelRect picture_area(const World& world);

// Streams the picture, so that its size hardly matters to memory. Throws Error if an image that it needs is missing,
// or if the area is empty or past the limits.
void write_world_png(ExportJob& job);

// An area of a scene, in world pixels, at full size. The scene's camera matters only to parallax.
Image paint_scene(const Scene& scene, ImageCache& images, const Assets& assets, PixelRect area);

}  // namespace ledge
