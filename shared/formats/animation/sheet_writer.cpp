#include "shared/formats/animation/sheet_writer.hpp"

#include <fmt/core.h>

#include <tuple>

#include "shared/base/text.hpp"
#include "shared/base/version.hpp"
#include "shared/formats/animation/sheet_packer.hpp"
#include "shared/formats/aseprite/source_sheet.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/json/json_writer.hpp"

namespace ledge {
namespace {

constexpr JsonWriter::Layout kOnOneLine = JsonWriter::Layout::OneLine;

bool ends_by_looping(const SequencePlayer& player, std::size_t index) {
    const std::vector<Frame>& frames = player.sequence(index).frames;
    return frames.back().type == FrameType::Goto &&
           player.target(FramePlace::at(index, frames.size() - 1)).sequence == index;
}

// The tag over the source's own frames that plays just as the sequence does, if there is one.
std::optional<FrameTag> tag_over_source(const Sequence& sequence, bool loops, const std::vector<FramePicture>& shown,
                                        std::span<const FramePicture> source) {
    std::vector<int> order;
    for (const Frame& frame : sequence.frames) {
        if (frame.type != FrameType::Sprite) continue;
        const auto index = static_cast<std::size_t>(parse_integer(frame.value).value_or(-1));
        if (index >= source.size() || source[index] != shown[order.size()]) return {};
        order.push_back(static_cast<int>(index));
    }
    const int from = *std::min_element(order.begin(), order.end());
    const int to = *std::max_element(order.begin(), order.end());
    const int count = static_cast<int>(order.size());
    for (const auto direction :
         {TagDirection::Forward, TagDirection::Reverse, TagDirection::PingPong, TagDirection::PingPongReverse}) {
        const bool bounces = direction >= TagDirection::PingPong && to > from;
        const int passes = std::max(1, bounces ? (count - 1) / (to - from) : count / (to - from + 1));
        FrameTag tag{sequence.name, from, to, direction, loops ? 0 : passes};
        if (tag.frames() == order) return tag;
    }
    return {};
}

class SheetWriter {
public:
    SheetWriter(const SequencePlayer& player, SetPictures& pictures, FramePlace only) {
        if (!only.somewhere()) frames_ = pictures.of_source();
        source_count_ = frames_.size();
        for (std::size_t index = 0; index < player.sequence_count(); ++index) {
            if (only.somewhere() && only.sequence != index) continue;
            const Sequence& sequence = player.sequence(index);
            const std::vector<FramePicture> shown = pictures.of(sequence, only.frame);
            if (!shown.empty()) add_tag(sequence, ends_by_looping(player, index), shown);
        }
        for (const FramePicture& frame : frames_) common_extent_ = common_extent_.united(frame.extent());
    }

    WrittenSheet write(const Path& png_file) {
        if (frames_.empty()) throw Error({png_file}, "there is no sprite frame to export; add one");
        const Image sheet = pack(png_file.string());
        json_.begin_object();
        json_.key("frames").begin_array();
        for (std::size_t index = 0; index < frames_.size(); ++index) write_frame(index, png_file.stem().string());
        json_.end();
        json_.key("meta").begin_object();
        json_.key("app").text("Ledge");
        json_.key("version").text(version());
        json_.key("image").text(png_file.filename().string());
        json_.key("format").text("RGBA8888");
        write_size("size", sheet.size);
        json_.key("scale").text("1");
        write_tags();
        write_pivots();
        json_.end();
        json_.end();
        return {encode_png(sheet), json_.take()};
    }

private:
    void add_tag(const Sequence& sequence, bool loops, const std::vector<FramePicture>& shown) {
        if (auto tag = source_count_ == 0 ? std::nullopt
                                          : tag_over_source(sequence, loops, shown, {frames_.data(), source_count_})) {
            tags_.push_back(std::move(*tag));
            return;
        }
        const int from = static_cast<int>(frames_.size());
        frames_.insert(frames_.end(), shown.begin(), shown.end());
        tags_.push_back(
            {sequence.name, from, static_cast<int>(frames_.size()) - 1, TagDirection::Forward, loops ? 0 : 1});
    }

    Image pack(const std::string& file_name) {
        std::map<std::tuple<const Image*, int, int, int, int>, std::size_t> known;
        std::vector<std::size_t> slots;
        std::vector<Size> sizes;
        for (const FramePicture& frame : frames_) {
            const PixelRect region = frame.art.region;
            const auto [entry, is_new] =
                known.try_emplace({frame.image, region.x, region.y, region.width, region.height}, sizes.size());
            if (is_new) sizes.push_back(region.size());
            slots.push_back(entry->second);
        }
        const PackedLayout layout = pack_sizes(sizes, 1, file_name);
        Image sheet(layout.size);
        for (const auto& [picture, slot] : known) {
            const auto [image, x, y, width, height] = picture;
            copy_pixels(*image, {x, y, width, height}, sheet, layout.places[slot]);
        }
        for (const std::size_t slot : slots) places_.push_back(layout.places[slot]);
        return sheet;
    }

    // An import's frames keep the canvas that they were drawn on. Others share one, so that their pivots line up
    // even for a reader that takes no notice of slices.
    PixelRect canvas_of(const FramePicture& frame) const { return source_count_ > 0 ? frame.extent() : common_extent_; }

    void write_size(std::string_view key, Size size) {
        json_.key(key).begin_object(kOnOneLine);
        json_.key("w").integer(size.width);
        json_.key("h").integer(size.height);
        json_.end();
    }

    void write_area(std::string_view key, PixelPos corner, std::optional<Size> size) {
        json_.key(key).begin_object(kOnOneLine);
        json_.key("x").integer(corner.x);
        json_.key("y").integer(corner.y);
        if (size) json_.key("w").integer(size->width);
        if (size) json_.key("h").integer(size->height);
        json_.end();
    }

    void write_frame(std::size_t index, const std::string& stem) {
        const FramePicture& frame = frames_[index];
        const PixelRect canvas = canvas_of(frame);
        const PixelRect placed = frame.art.placed(1);
        json_.begin_object();
        json_.key("filename").text(fmt::format("{} {}", stem, index));
        write_area("frame", places_[index], placed.size());
        json_.key("rotated").flag(false);
        json_.key("trimmed").flag(placed != canvas);
        write_area("spriteSourceSize", placed.origin() - canvas.origin(), placed.size());
        write_size("sourceSize", canvas.size());
        json_.key("duration").integer(frame.duration);
        json_.end();
    }

    void write_tags() {
        json_.key("frameTags").begin_array();
        for (const FrameTag& tag : tags_) {
            json_.begin_object(kOnOneLine);
            json_.key("name").text(tag.name);
            json_.key("from").integer(tag.from);
            json_.key("to").integer(tag.to);
            json_.key("direction").text(kTagDirectionNames[static_cast<std::size_t>(tag.direction)]);
            if (tag.repeat > 0) json_.key("repeat").text(std::to_string(tag.repeat));
            json_.end();
        }
        json_.end();
    }

    void write_pivots() {
        json_.key("slices").begin_array();
        json_.begin_object();
        json_.key("name").text("pivot");
        json_.key("color").text("#0000ffff");
        json_.key("keys").begin_array();
        for (std::size_t index = 0; index < frames_.size(); ++index) {
            const PixelRect canvas = canvas_of(frames_[index]);
            if (index > 0 && canvas == canvas_of(frames_[index - 1])) continue;
            json_.begin_object(kOnOneLine);
            json_.key("frame").integer(static_cast<std::int64_t>(index));
            write_area("bounds", {}, canvas.size());
            write_area("pivot", {-canvas.x, -canvas.y}, {});
            json_.end();
        }
        json_.end();
        json_.end();
        json_.end();
    }

    std::vector<FramePicture> frames_;
    std::size_t source_count_ = 0;  // the first frames are those of the set's source
    std::vector<FrameTag> tags_;
    std::vector<PixelPos> places_;
    PixelRect common_extent_;
    JsonWriter json_;
};

}  // namespace

WrittenSheet encode_sheet(const SequencePlayer& player, SetPictures& pictures, FramePlace only, const Path& png_file) {
    return SheetWriter(player, pictures, only).write(png_file);
}

}  // namespace ledge
