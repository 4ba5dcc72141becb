#include "shared/scene/paint/picture_cache.hpp"

#include <bit>

#include "shared/base/limits.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kMostTexelsHeld = 48'000'000;
constexpr int kPictureOverheadTexels = 64;
constexpr int kLargestStandIn = 2048;

Image stand_in_image(Size size) {
    constexpr Colour kSquares[] = {{196, 64, 120, 200}, {58, 30, 52, 200}};
    constexpr int kSquareSide = 8;
    Image image({std::clamp(size.width, 0, kLargestStandIn), std::clamp(size.height, 0, kLargestStandIn)});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) image.at(x, y) = kSquares[(x / kSquareSide + y / kSquareSide) % 2];
    }
    return image;
}

int longest_tile_side(const Tileset& tileset) {
    int side = std::max(tileset.tile_size.width, tileset.tile_size.height);
    if (tileset.is_sheet()) return side;
    for (const auto& [id, tile] : tileset.tiles) side = std::max({side, tile.region.width, tile.region.height});
    return side;
}

}  // namespace

std::size_t PictureCache::KeyHash::operator()(const Key& key) const {
    std::size_t hash = std::hash<const Image*>()(key.image.get());
    for (const int part : {key.region.x, key.region.y, key.region.width, static_cast<int>(key.flips),
                           std::bit_cast<int>(key.tint), key.level}) {
        hash = hash * 1'000'003 + static_cast<std::uint32_t>(part);
    }
    return hash;
}

void PictureCache::prepare(const Project& project, ImageCache& images, const Assets& assets) {
    if (images_revision_ != images.revision() || texels_held_ > kMostTexelsHeld) {
        pictures_.clear();
        texels_held_ = 0;
    }
    images_ = &images;
    assets_ = &assets;
    images_revision_ = images.revision();

    reaches_.resize(project.tilesets.size());
    for (std::size_t index = 0; index < reaches_.size(); ++index) {
        const Shared<Tileset>& tileset = project.tilesets[index];
        if (!reaches_[index].tileset.same(tileset)) reaches_[index] = {tileset, longest_tile_side(*tileset)};
    }
}

const Picture& PictureCache::of_image(const std::string& name, PixelRect region, std::optional<Colour> colour_key,
                                      Size size_if_missing, Treatment treatment) {
    const std::scoped_lock lock(mutex_);
    const std::shared_ptr<const Image> image = name.empty() ? nullptr : images_->get(*assets_, name, colour_key);
    const Size whole = image ? image->size : size_if_missing;
    if (region.empty()) region = {0, 0, whole.width, whole.height};
    if (!image) {
        region = {0, 0, std::min(region.width, kLargestStandIn), std::min(region.height, kLargestStandIn)};
        if (first_problem_.empty()) first_problem_ = images_->problem(name);
    } else if (region.width > kMaxImageSide || region.height > kMaxImageSide ||
               region.size().area() > kMaxImagePixels) {
        region = region.clipped({0, 0, whole.width, whole.height});
    }
    return find_or_make({image, region, treatment.flips, treatment.tint, treatment.level});
}

const Picture& PictureCache::of_pixels(const std::shared_ptr<const Image>& image, Treatment treatment) {
    const std::scoped_lock lock(mutex_);
    const PixelRect whole{0, 0, image->size.width, image->size.height};
    return find_or_make({image, whole, treatment.flips, treatment.tint, treatment.level});
}

const Picture& PictureCache::find_or_make(const Key& key) {
    const auto [place, added] = pictures_.try_emplace(key);
    if (added) {
        const Image stand_in = key.image ? Image() : stand_in_image(key.region.size());
        place->second = Picture(key.image ? *key.image : stand_in, key.region, key.flips, key.tint, key.level);
        texels_held_ += place->second.texels().size.area() + kPictureOverheadTexels;
    }
    return place->second;
}

const Picture& PictureCache::of_tile(const Tileset& tileset, TileId tile, Treatment treatment) {
    return of_image(tileset.image_of(tile), tileset.region_of(tile), tileset.colour_key, tileset.tile_size, treatment);
}

int PictureCache::overhang(const Grid& grid) const {
    int most = 0;
    for (const Reach& reach : reaches_) {
        const int excess = std::max(0, reach.longest_side - std::min(grid.tile.width, grid.tile.height));
        most = std::max(most, excess + std::max(std::abs(reach.tileset->offset.x), std::abs(reach.tileset->offset.y)));
    }
    return std::min(most, 2 * kMaxImageSide);
}

}  // namespace ledge
