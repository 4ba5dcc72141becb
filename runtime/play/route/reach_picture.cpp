#include "runtime/play/route/reach_picture.hpp"

#include "shared/base/limits.hpp"
#include "shared/scene/png_export.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

constexpr Colour kPictureBackground{24, 26, 34, 255};
constexpr Colour kPictureBlock{120, 124, 136, 255};
constexpr Colour kPictureFly{70, 140, 255, 70};
constexpr Colour kPictureStand{70, 230, 120, 120};
constexpr Colour kPictureTrap{255, 60, 60, 170};
constexpr Colour kPictureUnreached{255, 160, 40, 255};
constexpr std::int64_t kMostFullSizePixels = std::int64_t{1} << 24;

// An image of an area of the world, at `cell` pixels a tile.
struct ReachCanvas {
    Image image;
    PixelRect area;
    Size tile;
    Size cell;

    PixelRect to_image(PixelRect box) const {
        const auto across = [&](int x) { return static_cast<int>(std::int64_t{x - area.x} * cell.width / tile.width); };
        const auto down = [&](int y) { return static_cast<int>(std::int64_t{y - area.y} * cell.height / tile.height); };
        return {across(box.x), down(box.y), std::max(1, across(box.right()) - across(box.x)),
                std::max(1, down(box.bottom()) - down(box.y))};
    }
    void tint(PixelRect pixels, Colour colour) {
        const auto blend = [&](std::uint8_t under, std::uint8_t over) {
            return static_cast<std::uint8_t>(under + (over - under) * colour.a / 255);
        };
        pixels = pixels.clipped({0, 0, image.size.width, image.size.height});
        for (int y = pixels.y; y < pixels.bottom(); ++y) {
            for (int x = pixels.x; x < pixels.right(); ++x) {
                Colour& pixel = image.at(x, y);
                pixel = {blend(pixel.r, colour.r), blend(pixel.g, colour.g), blend(pixel.b, colour.b), 255};
            }
        }
    }
    void ring(PixelRect box, Colour colour) {
        const PixelRect outer = to_image(box).grown(3);
        for (const int y : {outer.y, outer.bottom() - 2}) tint({outer.x, y, outer.width, 2}, colour);
        for (const int x : {outer.x, outer.right() - 2}) tint({x, outer.y, 2, outer.height}, colour);
    }
};

ReachCanvas level_canvas(const Stage& stage, const Assets& assets) {
    const PixelRect area = stage.bounds();
    const Size tile = stage.grid().tile;
    if (area.size().area() <= kMostFullSizePixels) {
        ImageCache images;
        const Scene scene{.project = stage.project(), .world = stage.world_index(), .background = kPictureBackground};
        return {paint_scene(scene, images, assets, area), area, tile, tile};
    }
    const TileRect tiles = stage.tiles_over(area);
    if (tiles.size().area() > kMaxImagePixels)
        throw Error("the world is too large for one picture; leave --picture out");
    int side = 4;
    while (side > 1 && tiles.size().area() * side * side > kMostFullSizePixels) side /= 2;
    ReachCanvas canvas{Image({tiles.width * side, tiles.height * side}), area, tile, {side, side}};
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            const bool open = stage.ground_at(at).form == Ground::Form::Open;
            canvas.tint(canvas.to_image(stage.pixels_of(at)), open ? kPictureBackground : kPictureBlock);
        }
    }
    return canvas;
}

}  // namespace

Image reach_picture(const Survey& survey, const Assets& assets) {
    const Stage stage(survey.project, survey.world);
    ReachCanvas canvas = level_canvas(stage, assets);
    survey.map.for_each([&](TilePos at, std::uint8_t flags) {
        Colour colour = (flags & ReachMap::Stand) != 0 ? kPictureStand : kPictureFly;
        if ((flags & ReachMap::Trap) != 0) colour = kPictureTrap;
        canvas.tint(canvas.to_image(stage.pixels_of(at)), colour);
    });
    State state = start_state(stage, survey.route.run.start);
    for (const Input input : survey.route.run.inputs) {
        step(stage, state, input);
        canvas.tint(canvas.to_image({state.player.feet().x - 1, state.player.feet().y - 2, 2, 2}), kWhite);
    }
    for (const Landmark& landmark : survey.unreached) canvas.ring(landmark.box, kPictureUnreached);
    return std::move(canvas.image);
}

}  // namespace ledge
