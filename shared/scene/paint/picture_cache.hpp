// The pictures that painting has needed so far. Between calls to prepare(), any thread may ask for them.
#pragma once

#include <mutex>
#include <unordered_map>

#include "shared/model/project.hpp"
#include "shared/scene/image_cache.hpp"
#include "shared/scene/paint/picture.hpp"

namespace ledge {

// How a picture is treated on its way from the image.
struct Treatment {
    std::uint32_t flips = 0;
    Colour tint = kWhite;
    int level = 0;
};

class PictureCache {
public:
    // Call it before painting. The images and the assets must last until painting is over.
    void prepare(const Project& project, ImageCache& images, const Assets& assets);

    // An empty region is the whole image. A missing image gives a chequered stand-in, of `size_if_missing`
    // where the region has no size.
    const Picture& of_image(const std::string& name, PixelRect region, std::optional<Colour> colour_key,
                            Size size_if_missing, Treatment treatment);
    const Picture& of_pixels(const std::shared_ptr<const Image>& image, Treatment treatment);
    const Picture& of_tile(const Tileset& tileset, TileId tile, Treatment treatment);

    // How many pixels past its cell any tile can be drawn, on any side.
    int overhang(const Grid& grid) const;
    // Why the first stand-in was needed; empty if none was.
    const std::string& first_problem() const { return first_problem_; }

private:
    struct Key {
        std::shared_ptr<const Image> image;
        PixelRect region;
        std::uint32_t flips = 0;
        Colour tint;
        int level = 0;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    // What decides how far a tileset's tiles overhang.
    struct Reach {
        Shared<Tileset> tileset;
        int longest_side = 0;
    };

    // With the lock held. A key with no image means a stand-in.
    const Picture& find_or_make(const Key& key);

    ImageCache* images_ = nullptr;
    const Assets* assets_ = nullptr;
    std::uint64_t images_revision_ = 0;
    std::vector<Reach> reaches_;

    std::mutex mutex_;
    std::unordered_map<Key, Picture, KeyHash> pictures_;
    std::int64_t texels_held_ = 0;
    std::string first_problem_;
};

}  // namespace ledge
