// The images that an LDtk project names, as assets. Those that Ledge must draw itself are drawn once each.
#pragma once

#include <array>

#include "shared/formats/assets.hpp"
#include "shared/formats/json/json.hpp"

namespace ledge {

class LdtkPictures {
public:
    LdtkPictures(Opened& into, Path project_file) : into_(into), project_file_(std::move(project_file)) {}

    // Throws if the pictures of these tilesets and worlds pass a limit, such as kMaxLoadedPixels. It draws none.
    static void survey(const Path& project_file, std::span<const Json> tilesets, std::span<const Json> worlds);

    // The first frame of an Aseprite file is drawn as a PNG.
    const std::string& asset(const Json& path);

    // Image layers are neither cropped nor scaled, so a level's background is.
    struct Background {
        std::string asset;  // the source's, until draw_backgrounds()
        Size size;
        std::string name;
    };
    // It stays where it is.
    const Background& background(const Json& level);
    void draw_backgrounds();
    static bool has_background(const Json& level);

private:
    using Fit = std::array<double, 6>;  // the crop's x, y, width and height, then the scale's x and y
    struct Source {
        Size size;
        std::map<Fit, Background> fitted;
        Background whole;
    };
    void count(Size size, const Json& where);

    Opened& into_;
    Path project_file_;
    std::map<Path, std::string> assets_;
    std::map<std::string, Source> sources_;  // by asset
    std::int64_t pixels_ = 0;
    bool surveying_ = false;
};

}  // namespace ledge
