#include "shared/formats/ldtk/pictures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/base/limits.hpp"
#include "shared/formats/aseprite/aseprite_file.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {
namespace {

Image cropped_and_scaled(const Image& source, Vec2 corner, Vec2 scale, Size size) {
    const auto from = [](double at, int length) { return static_cast<int>(std::clamp(at, 0.0, length - 1.0)); };
    Image fitted(size);
    for (int y = 0; y < size.height; ++y) {
        const Colour* row = &source.at(0, from(corner.y + (y + 0.5) / scale.y, source.size.height));
        for (int x = 0; x < size.width; ++x)
            fitted.at(x, y) = row[from(corner.x + (x + 0.5) / scale.x, source.size.width)];
    }
    return fitted;
}

}  // namespace

void LdtkPictures::survey(const Path& project_file, std::span<const Json> tilesets, std::span<const Json> worlds) {
    Opened discarded;
    LdtkPictures pictures(discarded, project_file);
    pictures.surveying_ = true;
    for (const Json& tileset : tilesets) {
        if (!tileset["relPath"].text.empty()) pictures.asset(tileset["relPath"]);
    }
    for (const Json& world : worlds) {
        for (const Json& level : world["levels"].items) {
            if (has_background(level)) pictures.background(level);
        }
    }
}

bool LdtkPictures::has_background(const Json& level) {
    return !level["bgRelPath"].text.empty() && !level["__bgPos"].null();
}

void LdtkPictures::count(Size size, const Json& where) {
    pixels_ += size.area();
    if (pixels_ <= kMaxLoadedPixels) return;
    throw Error(where.where(), fmt::format("the project's scaled backgrounds and Aseprite files pass the limit of {} "
                                           "pixels in all; use fewer or smaller ones",
                                           kMaxLoadedPixels));
}

const std::string& LdtkPictures::asset(const Json& path) {
    const Path file = path_named_in(project_file_, path.text);
    const auto [known, added] = assets_.try_emplace(real_path(file));
    if (!added) return known->second;
    if (!is_file(file)) {
        into_.notes.push_back({Severity::Warning, path.where(),
                               fmt::format("{} is missing; what uses it is kept, but cannot be drawn", file.string())});
    } else if (extension_of(file) == ".aseprite" || extension_of(file) == ".ase") {
        const Size size = survey_aseprite(file);
        count(size, path);
        if (surveying_) {
            sources_[file.string()] = {.size = size};
            return known->second = file.string();
        }
        AsepriteFile art = read_aseprite(file);
        art.pictures.resize(std::min<std::size_t>(art.pictures.size(), 1));
        art.tags.clear();
        const std::string name = "art/" + safe_file_name(file.stem().string()) + ".png";
        return known->second = into_.assets.add_bytes(name, encode_png(draw_aseprite(art, file, into_.notes).image));
    }
    return known->second = into_.assets.add_file(file);
}

const LdtkPictures::Background& LdtkPictures::background(const Json& level) {
    const Json& path = level["bgRelPath"];
    const std::string& name = asset(path);
    const auto [known, added] = sources_.try_emplace(name);
    Source& source = known->second;
    if (added) {
        if (into_.assets.exists(name)) source.size = image_size(into_.assets, name);
        source.whole = {name, source.size};
    }
    if (source.size.area() == 0) return source.whole;

    const Json& position = level["__bgPos"];
    const auto part = [&](const char* list, std::size_t index) {
        const std::vector<Json>& items = position[list].items;
        return index < items.size() ? items[index].number() : 0.0;
    };
    const Fit fit{part("cropRect", 0), part("cropRect", 1), part("cropRect", 2),
                  part("cropRect", 3), part("scale", 0),    part("scale", 1)};
    if (fit == Fit{0, 0, 1.0 * source.size.width, 1.0 * source.size.height, 1, 1}) return source.whole;
    if (const auto found = source.fitted.find(fit); found != source.fitted.end()) return found->second;

    const Vec2 scaled{std::round(fit[2] * fit[4]), std::round(fit[3] * fit[5])};
    const bool fits = std::min(scaled.x, scaled.y) >= 1 && std::max(scaled.x, scaled.y) <= kMaxImageSide &&
                      4 * scaled.x * scaled.y <= kMaxImagePixels;
    if (!fits) {
        throw Error(position.where(), "the level's background is scaled to nothing or past the limit; scale it less");
    }
    const Size size{static_cast<int>(scaled.x), static_cast<int>(scaled.y)};
    if (source.fitted.empty()) count(source.size, position);
    count(size, position);
    return source.fitted[fit] = {name, size, level["identifier"].text + " background"};
}

void LdtkPictures::draw_backgrounds() {
    for (auto& [name, source] : sources_) {
        if (source.fitted.empty()) continue;
        const Image image = read_image(into_.assets, name);
        for (auto& [fit, background] : source.fitted) {
            const Image fitted = cropped_and_scaled(image, {fit[0], fit[1]}, {fit[4], fit[5]}, background.size);
            if (fitted == image) continue;
            background.asset =
                into_.assets.add_bytes("art/" + safe_file_name(background.name) + ".png", encode_png(fitted));
        }
    }
}

}  // namespace ledge
