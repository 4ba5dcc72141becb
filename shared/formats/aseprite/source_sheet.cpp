#include "shared/formats/aseprite/source_sheet.hpp"

#include <fmt/core.h>
#include <isa-l/crc.h>

#include <array>
#include <map>
#include <set>

#include "shared/base/files.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/set_builder.hpp"

namespace ledge {
namespace {

std::uint32_t fingerprint_of(const Image& image, PixelRect region) {
    std::uint32_t sum = region.width;
    for (int y = region.y; y < region.bottom() && !image.pixels.empty(); ++y) {
        sum = crc32_gzip_refl(sum, reinterpret_cast<const unsigned char*>(&image.at(region.x, y)),
                              region.width * sizeof(Colour));
    }
    return sum;
}

// The slice named "pivot" if it has one, or else the first that has.
std::map<int, std::optional<PixelPos>> pivots_by_frame(const std::vector<Slice>& slices) {
    const Slice* chosen = nullptr;
    for (const Slice& slice : slices) {
        if (std::none_of(slice.keys.begin(), slice.keys.end(), [](const auto& key) { return key.pivot; })) continue;
        if (chosen == nullptr || equal_ignoring_case(slice.name, "pivot")) chosen = &slice;
    }
    std::map<int, std::optional<PixelPos>> pivots{{-1, std::nullopt}};
    if (chosen == nullptr) return pivots;
    for (const Slice::Key& key : chosen->keys) pivots[key.frame] = key.pivot;
    return pivots;
}

void add_source_sprites(const SourceSheet& sheet, const std::string& image, AnimationSet& set) {
    const auto pivots = pivots_by_frame(sheet.slices);
    std::map<std::array<int, 4>, std::uint32_t> fingerprints;  // frames may share a region
    for (const SourceSheet::Picture& picture : sheet.pictures) {
        const int index = static_cast<int>(set.sprites->size());
        const PixelRect region = picture.region;
        const PixelRect whole = picture.untrimmed;
        const std::optional<PixelPos> sliced = std::prev(pivots.upper_bound(index))->second;
        NamedSprite sprite{std::to_string(index), image, region};
        if (whole != PixelRect{0, 0, region.width, region.height}) sprite.untrimmed = whole;
        if (sliced || !sprite.untrimmed.empty()) {
            const PixelPos pivot = whole.origin() + sliced.value_or(PixelPos{whole.width / 2, whole.height});
            sprite.pivot = {std::clamp(pivot.x, -kMaxFrameOffset, kMaxFrameOffset),
                            std::clamp(pivot.y, -kMaxFrameOffset, kMaxFrameOffset)};
        }
        set.sprites.edit().push_back(std::move(sprite));
        const auto [known, is_new] = fingerprints.try_emplace({region.x, region.y, region.width, region.height});
        if (is_new) known->second = fingerprint_of(sheet.image, region);
        set.source_record.edit().pictures.push_back({known->second, picture.duration});
    }
}

// Aseprite lets tags share a name, but jumps and bindings need to tell them apart.
std::vector<FrameTag> playable_tags(const SourceSheet& sheet, const std::string& file_name, Notes& notes) {
    const int last = static_cast<int>(sheet.pictures.size()) - 1;
    std::vector<FrameTag> tags;
    std::set<std::string> names;
    std::map<std::string, int> repeats;
    for (FrameTag tag : sheet.tags) {
        if (tag.from < 0 || tag.from > tag.to || tag.to > last) {
            notes.push_back(
                {Severity::Warning,
                 {file_name},
                 fmt::format("the tag \"{}\" runs from frame {} to {}, but the frames are 0 to {}; export again",
                             tag.name, tag.from, tag.to, last)});
            tag.from = std::max(tag.from, 0);
            tag.to = std::min(tag.to, last);
            if (tag.from > tag.to) continue;
        }
        const std::string wanted = tag.name.empty() ? "tag" : tag.name;
        tag.name = wanted;
        while (!names.insert(tag.name).second) tag.name = fmt::format("{} {}", wanted, ++repeats[wanted] + 1);
        tags.push_back(std::move(tag));
    }
    if (tags.empty()) tags.push_back({Path(file_name).stem().stem().string(), 0, last});
    return tags;
}

}  // namespace

std::vector<int> FrameTag::frames() const {
    const bool bounces =
        (direction == TagDirection::PingPong || direction == TagDirection::PingPongReverse) && to > from;
    bool forward = direction == TagDirection::Forward || direction == TagDirection::PingPong;
    const int passes = repeat > 0 ? repeat : 1 + int{bounces};
    std::vector<int> order;
    for (int pass = 0; pass < passes && order.size() <= kMaxSequenceFrames + 1U; ++pass) {
        // A bounce does not show its turning frame twice.
        for (int step = bounces && pass > 0 ? 1 : 0; step <= to - from; ++step)
            order.push_back(forward ? from + step : to - step);
        if (bounces) forward = !forward;
    }
    if (bounces && repeat == 0) order.pop_back();
    return order;
}

Frame closing_jump(const std::string& sequence_name) {
    return {.type = FrameType::Goto, .parameter = sequence_name};
}

AnimationSet set_from_sheet(const SourceSheet& sheet, const std::string& image, const std::string& file_name,
                            Notes& notes) {
    if (sheet.pictures.empty()) throw Error({file_name}, "it has no frames; save or export it again from Aseprite");
    SetBuilder builder(file_name);
    add_source_sprites(sheet, image, builder.set());
    for (const FrameTag& tag : playable_tags(sheet, file_name, notes)) {
        builder.add_sequence(tag.name, 0).tag = tag.name;
        std::vector<int> order = tag.frames();
        for (const int index : order) {
            builder.add_frame({.value = std::to_string(index), .duration = sheet.pictures[index].duration}, 0);
        }
        if (tag.repeat == 0) builder.add_frame(closing_jump(tag.name), 0);
        builder.set().source_record.edit().tags.push_back({tag.name, std::move(order), tag.repeat == 0});
    }
    return builder.finish(nullptr);
}

}  // namespace ledge
