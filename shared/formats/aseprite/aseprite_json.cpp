#include "shared/formats/aseprite/aseprite_json.hpp"

#include <fmt/core.h>

#include "shared/base/enum_names.hpp"
#include "shared/base/limits.hpp"
#include "shared/formats/animation/set_builder.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/json/json.hpp"
#include "shared/formats/json/json_survey.hpp"

namespace ledge {
namespace {

int sheet_integer(const Json& value, int least, int most) {
    const int number = value.integer();
    if (number >= least && number <= most) return number;
    throw Error(value.where(), fmt::format("\"{}\" is {}; make it from {} to {}", value.key, number, least, most));
}

PixelPos sheet_point(const Json& value) {
    return {sheet_integer(value.required("x"), -kMaxImageSide, kMaxImageSide),
            sheet_integer(value.required("y"), -kMaxImageSide, kMaxImageSide)};
}

Size sheet_extent(const Json& value) {
    return {sheet_integer(value.required("w"), 0, kMaxImageSide), sheet_integer(value.required("h"), 0, kMaxImageSide)};
}

// meta.image may be a path on the artist's own machine.
Path sheet_image_of(const Json& meta, const Path& file) {
    const std::string& written = meta["image"].text;
    if (written.empty()) return path_named_in(file, file.stem().string() + ".png");
    const Path named = path_named_in(file, written);
    return is_file(named) ? named : path_named_in(file, written.substr(written.find_last_of("/\\") + 1));
}

SourceSheet::Picture sheet_picture(const Json& frame, const Image& image) {
    if (frame["rotated"].flag()) {
        throw Error(frame.where(), "this frame is rotated on the sheet, which Aseprite never does; pack it unrotated");
    }
    const PixelPos corner = sheet_point(frame.required("frame"));
    const Size size = sheet_extent(frame.required("frame"));
    SourceSheet::Picture picture{{corner.x, corner.y, size.width, size.height}, {0, 0, size.width, size.height}};
    if (picture.region.empty()) throw Error(frame.where(), "this frame has no width or height; export the sheet again");
    if (!image.pixels.empty() &&
        picture.region.clipped({0, 0, image.size.width, image.size.height}) != picture.region) {
        throw Error(frame.where(), fmt::format("this frame lies outside the {}x{} image; export the two together again",
                                               image.size.width, image.size.height));
    }
    if (!frame["spriteSourceSize"].null() && !frame["sourceSize"].null()) {
        const PixelPos within = sheet_point(frame["spriteSourceSize"]);
        const Size whole = sheet_extent(frame["sourceSize"]);
        picture.untrimmed = {-within.x, -within.y, whole.width, whole.height};
    }
    const Json& duration = frame["duration"];
    picture.duration = duration.null() ? Frame().duration : sheet_integer(duration, 0, kMaxFrameDuration);
    return picture;
}

FrameTag sheet_tag(const Json& tag) {
    const std::string_view written = trim(tag["direction"].text);
    const auto direction =
        written.empty() ? TagDirection::Forward : enum_named<TagDirection>(kTagDirectionNames, written);
    if (!direction) {
        throw Error(tag["direction"].where(),
                    fmt::format("\"{}\" is no direction; use forward, reverse, pingpong or pingpong_reverse", written));
    }
    const auto repeat = tag["repeat"].text.empty() ? 0 : parse_integer(tag["repeat"].text);
    if (!repeat || *repeat < 0 || *repeat > UINT16_MAX) {
        throw Error(tag["repeat"].where(), "\"repeat\" is not a count; make it from 0 to 65535");
    }
    return {tag["name"].text, tag.required("from").integer(), tag.required("to").integer(), *direction,
            static_cast<int>(*repeat)};
}

Slice sheet_slice(const Json& written) {
    Slice slice{written["name"].text};
    for (const Json& key : written["keys"].items) {
        slice.keys.push_back({sheet_integer(key["frame"], 0, INT32_MAX)});
        if (key["pivot"].null()) continue;
        const Json& bounds = key.required("bounds");
        if (sheet_extent(bounds).area() > 0) slice.keys.back().pivot = sheet_point(bounds) + sheet_point(key["pivot"]);
    }
    return slice;
}

}  // namespace

JsonSheet read_aseprite_json(std::string_view text, const Path& file, Notes& notes) {
    const std::string file_name = file.string();
    check_animation_text_size(text, file_name);
    constexpr std::string_view kFrames[] = {"frames"};
    Scanner scanner(text, file_name);
    const auto see = [](const Json& object, std::string_view) {
        const Json& frames = object["frames"];
        if (frames.nested() && frames.number() > kMaxSetFrames) throw too_many_frames(object.where());
    };
    ValueCount values;
    survey_json(scanner, {.keys = kFrames, .see = see}, values);
    const Json root = parse_json(text, file_name);
    if (!root["frames"].nested()) {
        throw Error({file_name}, "this JSON has no \"frames\"; export it from Aseprite with Export Sprite Sheet");
    }
    const Json& meta = root["meta"];
    JsonSheet read{.image = sheet_image_of(meta, file)};
    if (is_file(read.image)) {
        read.sheet.image = read_image(read.image);
    } else {
        notes.push_back(
            {Severity::Warning,
             {file_name, meta["image"].line},
             fmt::format("the sheet {} is missing; put it beside this file", read.image.filename().string())});
    }
    for (const Json& frame : root["frames"].items)
        read.sheet.pictures.push_back(sheet_picture(frame, read.sheet.image));
    std::int64_t pixels = 0;
    for (const SourceSheet::Picture& picture : read.sheet.pictures) pixels += picture.region.size().area();
    if (pixels > kMaxImagePixels * 8) {
        throw Error({file_name},
                    fmt::format("its frames pass the limit of {} pixels in all; split it", kMaxImagePixels * 8));
    }
    for (const Json& tag : meta["frameTags"].items) read.sheet.tags.push_back(sheet_tag(tag));
    for (const Json& slice : meta["slices"].items) read.sheet.slices.push_back(sheet_slice(slice));
    return read;
}

}  // namespace ledge
