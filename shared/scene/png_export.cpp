#include "shared/scene/png_export.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/base/limits.hpp"
#include "shared/formats/png_writer.hpp"
#include "shared/scene/paint/scene_painter.hpp"

namespace ledge {
namespace {

// libpng, and so most programs, refuse a longer side.
constexpr int kLongestPngSide = 1'000'000;
constexpr std::int64_t kMostPngPixels = std::int64_t{1} << 30;

// Such a world is pictured as its own editor would, with no art of Ledge's on its markers.
bool from_another_editor(const World& world) {
    return std::any_of(world.foreign.begin(), world.foreign.end(), [](const Property& kept) {
        return kept.name.starts_with("tiled") || kept.name.starts_with("ldtk");
    });
}

int offset_margin(double offset) {
    return static_cast<int>(std::ceil(std::clamp<double>(offset, 0, kLongestPngSide)));
}

}  // namespace

PixelRect picture_area(const World& world) {
    const PixelRect bounds = world.grid.pixels_of(world.bounds);
    PixelRect area = bounds;
    for (const Layer& layer : world.layers) {
        // A backdrop's offset only says where it hangs, but Tiled leaves a margin for it.
        if (layer.type == LayerType::Group || (layer.type == LayerType::Image && !from_another_editor(world))) continue;
        const Vec2 offset = look_of(world, layer).offset;
        area = area.united(bounds.moved({offset_margin(offset.x), offset_margin(offset.y)}))
                   .united(bounds.moved({-offset_margin(-offset.x), -offset_margin(-offset.y)}));
    }
    return area;
}

void write_world_png(ExportJob& job) {
    const World& world = *job.world;
    const Path& file = job.target;
    const PixelRect area = job.area == world.bounds ? picture_area(world) : world.grid.pixels_of(job.area);
    if (area.empty()) throw Error({file.string()}, "there is nothing to picture; add a screen to the world first");
    if (area.width > kLongestPngSide || area.height > kLongestPngSide || area.size().area() > kMostPngPixels) {
        throw Error({file.string()},
                    fmt::format("the picture would be {} by {} pixels, and the limit is {} a side and {} in all; "
                                "export a screen or a selection instead",
                                area.width, area.height, kLongestPngSide, kMostPngPixels));
    }
    Scene scene{.project = job.project, .endless_backdrops = true, .bound_sprites = !from_another_editor(world)};
    scene.project.worlds = {world};
    ImageCache images;
    PaintCaches caches;
    const ScenePainter painter(scene, caches, images, job.assets);

    AtomicFile& output = job.files.open(file);
    const auto write = [&](std::string_view bytes) { output.write(bytes); };
    write_png(write, area.size(), job.progress, [&](int first_row, int rows, Colour* pixels) {
        painter.paint({pixels, {area.x, area.y + first_row, area.width, rows}});
    });
    if (const std::string& problem = caches.pictures.first_problem(); !problem.empty()) {
        throw Error(problem + " (the picture needs this image; put it back, or hide the layers that use it)");
    }
}

Image paint_scene(const Scene& scene, ImageCache& images, const Assets& assets, PixelRect area) {
    Image image(area.size());
    PaintCaches caches;
    if (!area.empty()) ScenePainter(scene, caches, images, assets).paint({image.pixels.data(), area});
    return image;
}

}  // namespace ledge
