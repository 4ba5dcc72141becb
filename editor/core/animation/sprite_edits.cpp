#include "editor/core/animation/sprite_edits.hpp"

#include <algorithm>
#include <set>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/frame_art.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {
namespace {

// What a sheet has along one axis: the lines with any ink, and those whose ink touches that of the line before.
struct InkProfile {
    explicit InkProfile(int length) : inked(length), joined(length) {}

    bool is_cut_cleanly_by(int side) const {
        const int length = static_cast<int>(inked.size());
        if (length % side != 0) return false;
        bool after_empty_strip = false;
        for (int start = 0; start < length; start += side) {
            const bool has_ink = std::find(&inked[start], &inked[start] + side, 1) != &inked[start] + side;
            if (joined[start] != 0 || (has_ink && after_empty_strip)) return false;
            after_empty_strip = after_empty_strip || !has_ink;
        }
        return true;
    }
    int frame_side() const {
        constexpr int kSmallest = 8;
        const int length = static_cast<int>(inked.size());
        for (int side = kSmallest; side < length; ++side) {
            if (is_cut_cleanly_by(side)) return side;
        }
        return length;
    }

    std::vector<char> inked;
    std::vector<char> joined;
};

// Each run of digits is padded, so that plain comparison counts.
std::string counting_key(const std::string& name) {
    constexpr std::size_t kDigits = 20;
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        if (end > at) key.append(kDigits - std::min(kDigits, end - at), '0');
        key.append(name, at, std::max<std::size_t>(1, end - at));
        at = std::max(end, at + 1);
    }
    return lower_case(key) + '\0' + name;
}

}  // namespace

Size guess_frame_size(const Image& sheet, Size otherwise) {
    InkProfile columns(sheet.size.width);
    InkProfile rows(sheet.size.height);
    for (int y = 0; y < sheet.size.height; ++y) {
        for (int x = 0; x < sheet.size.width; ++x) {
            if (sheet.at(x, y).a == 0) continue;
            columns.inked[x] = rows.inked[y] = 1;
            if (x > 0 && sheet.at(x - 1, y).a != 0) columns.joined[x] = 1;
            if (y > 0 && sheet.at(x, y - 1).a != 0) rows.joined[y] = 1;
        }
    }
    const Size found{columns.frame_side(), rows.frame_side()};
    if (found.width < sheet.size.width) return found;
    if (found.width > found.height && found.width % found.height == 0) return {found.height, found.height};
    if (found.height < sheet.size.height) return found;
    return {std::min(otherwise.width, found.width), std::min(otherwise.height, found.height)};
}

void slice_sheet(AnimationSet& set, SpriteSheet sheet, Size image) {
    sheet.columns = 0;
    sheet.columns = sheet_sprite_count(sheet, {image.width, sheet.margin + sheet.frame.height});
    set.sheet = std::move(sheet);
}

std::vector<std::string> picture_extensions() {
    return {".png", ".bmp", ".jpg", ".jpeg", ".gif"};
}

bool is_picture(const Path& file) {
    const std::vector<std::string> extensions = picture_extensions();
    return std::find(extensions.begin(), extensions.end(), extension_of(file)) != extensions.end() && is_file(file);
}

std::vector<Path> images_in_folder(const Path& folder) {
    std::map<std::string, Path> sorted;
    std::error_code failure;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with('.') || !is_picture(entry.path())) continue;
        sorted[counting_key(name)] = entry.path();
        if (sorted.size() > kMaxReferencedFiles) {
            throw Error({folder.string()}, "has more than " + counted(kMaxReferencedFiles, "picture") + "; split it");
        }
    }
    if (failure) throw Error({folder.string()}, "cannot be read: " + failure.message());
    if (sorted.empty()) throw Error({folder.string()}, "has no PNG, BMP, JPEG or GIF picture; choose another folder");
    std::vector<Path> files;
    files.reserve(sorted.size());
    for (const auto& entry : sorted) files.push_back(entry.second);
    return files;
}

std::vector<std::string> add_sprite_images(AnimationSet& set, Assets& assets, const std::vector<Path>& files) {
    std::set<std::string> taken;
    std::map<std::string, std::string> name_of_image;
    for (const NamedSprite& sprite : *set.sprites) {
        taken.insert(lower_case(sprite.name));
        if (sprite.region.empty()) name_of_image[sprite.image] = sprite.name;
    }
    // A sprite named "3" would take the place of the sheet's sprite 3 in every frame.
    const auto is_taken = [&](const std::string& name) {
        return taken.contains(lower_case(name)) || (set.sheet && parse_integer(name));
    };
    std::vector<std::string> names;
    for (const Path& file : files) {
        image_size(file);
        const std::string image = path_in_a_set(assets.add_file(file));
        std::string& name = name_of_image[image];
        if (name.empty()) {
            name = unique_name(file.stem().string(), is_taken);
            taken.insert(lower_case(name));
            set.sprites.edit().push_back({.name = name, .image = image});
        }
        names.push_back(name);
    }
    return names;
}

std::vector<Frame> frames_showing(const std::vector<std::string>& sprites, const Frame* like) {
    std::vector<Frame> frames;
    for (const std::string& sprite : sprites) {
        Frame& frame = frames.emplace_back(Frame{.value = sprite});
        if (like == nullptr || like->type != FrameType::Sprite) continue;
        frame.duration = like->duration;
        frame.stoppable = like->stoppable;
    }
    return frames;
}

}  // namespace ledge
