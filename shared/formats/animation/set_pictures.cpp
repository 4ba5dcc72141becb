#include "shared/formats/animation/set_pictures.hpp"

#include <fmt/core.h>

#include "shared/base/text.hpp"
#include "shared/formats/animation/placeholder.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {

PixelRect FramePicture::extent() const {
    const PixelRect whole =
        art.untrimmed.united({0, 0, art.region.width, art.region.height}).moved({-art.pivot.x, -art.pivot.y});
    return facing < 0 ? PixelRect{-whole.right(), whole.y, whole.width, whole.height} : whole;
}

FramePicture SetPictures::of(const Frame& frame) {
    const auto size_of = [&](const std::string& asset) {
        const auto [entry, is_new] = images_.try_emplace(asset);
        if (is_new && assets_.exists(asset)) {
            entry->second = read_image(assets_, asset);
        }
        return entry->second ? std::optional(entry->second->size) : std::nullopt;
    };
    if (const auto art = frame_art(set_, frame, size_of)) return {&*images_[art->asset], *art, frame.duration};
    const auto [entry, is_new] = placeholders_.try_emplace(frame.value);
    if (is_new) entry->second = placeholder_image(frame.value);
    const Size size = entry->second.size;
    return {&entry->second, {"", {0, 0, size.width, size.height}, {size.width / 2, size.height}}, frame.duration};
}

std::vector<FramePicture> SetPictures::of(const Sequence& sequence, std::size_t first) {
    std::vector<FramePicture> pictures;
    for (std::size_t index = first; index < sequence.frames.size(); ++index) {
        if (sequence.frames[index].type == FrameType::Sprite) pictures.push_back(of(sequence.frames[index]));
    }
    return pictures;
}

std::vector<FramePicture> SetPictures::of_source() {
    std::vector<FramePicture> pictures;
    for (const SourceRecord::Picture& picture : set_.source_record->pictures) {
        pictures.push_back(of(Frame{.value = std::to_string(pictures.size()), .duration = picture.duration}));
    }
    return pictures;
}

Notes SetPictures::notes() const {
    if (placeholders_.empty()) return {};
    return {{Severity::Warning,
             {set_.name},
             fmt::format(
                 "numbered placeholders stand in for {} with no art, such as \"{}\"; give the set a sheet or images",
                 counted(static_cast<std::int64_t>(placeholders_.size()), "sprite"), placeholders_.begin()->first)}};
}

}  // namespace ledge
