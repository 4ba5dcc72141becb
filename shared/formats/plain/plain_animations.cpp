// The animation sets and their bindings in the plain JSON export.
#include "shared/formats/plain/plain_parts.hpp"

namespace ledge {
namespace {

void write_plain_pixels(JsonWriter& json, std::string_view key, std::optional<PixelPos> at) {
    if (at) write_plain_point(json, key, {1.0 * at->x, 1.0 * at->y});
}

void write_plain_frame(JsonWriter& json, ExportJob& job, const Frame& frame) {
    constexpr std::string_view kTypes[] = {"sprite",       "goto", "flip", "goto-if", "set-action",
                                           "set-velocity", "emit", "end",  "move",    "unknown"};
    static_assert(std::size(kTypes) == static_cast<std::size_t>(FrameType::Unknown) + 1);
    const auto text = [&](const char* key, const std::string& value) {
        if (!value.empty()) json.key(key).text(value);
    };
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key("type").text(kTypes[static_cast<int>(frame.type)]);
    text("label", frame.label);
    text("value", frame.value);
    text("parameter", frame.parameter);
    text("condition", frame.condition);
    text("otherwise", frame.otherwise);
    if (frame.type == FrameType::Sprite) json.key("duration").integer(frame.duration);
    json.key("stoppable").flag(frame.stoppable);
    write_plain_pixels(json, "move", frame.offset);
    write_plain_pixels(json, "pivot", frame.pivot);
    if (!frame.sound.empty()) json.key("sound").text(job.bring_asset(animation_asset(frame.sound)));
    if (!frame.events.empty()) {
        json.key("events").begin_array();
        for (const std::string& event : frame.events) json.text(event);
        json.end();
    }
    if (!frame.boxes.empty()) {
        json.key("boxes").begin_array();
        for (const FrameBox& box : frame.boxes) {
            json.begin_object();
            json.key("name").text(box.name);
            write_plain_rect(json, "area", box.area);
            json.end();
        }
        json.end();
    }
    if (!frame.properties.empty()) write_plain_properties(json, frame.properties);
    json.end();
}

void write_plain_sprites(JsonWriter& json, ExportJob& job, const AnimationSet& set) {
    if (set.sheet) {
        json.key("sheet").begin_object(JsonWriter::Layout::OneLine);
        json.key("image").text(job.bring_asset(animation_asset(set.sheet->image)));
        write_plain_size(json, "frameSize", set.sheet->frame);
        json.key("margin").integer(set.sheet->margin);
        json.key("spacing").integer(set.sheet->spacing);
        json.key("columns").integer(set.sheet->columns);
        write_plain_pixels(json, "pivot", set.sheet->pivot);
        json.end();
    }
    json.key("sprites").begin_array();
    for (const NamedSprite& sprite : *set.sprites) {
        json.begin_object(JsonWriter::Layout::OneLine);
        json.key("name").text(sprite.name);
        json.key("image").text(job.bring_asset(animation_asset(sprite.image)));
        if (!sprite.region.empty()) write_plain_rect(json, "region", sprite.region);
        write_plain_pixels(json, "pivot", sprite.pivot);
        json.end();
    }
    json.end();
}

}  // namespace

void write_plain_animations(JsonWriter& json, ExportJob& job) {
    json.key("animations").begin_array();
    for (const Shared<AnimationSet>& set : job.project.animations) {
        json.begin_object();
        json.key("name").text(set->name);
        write_plain_sprites(json, job, *set);
        json.key("sequences").begin_array();
        for (const Shared<Sequence>& sequence : set->sequences) {
            json.begin_object();
            json.key("name").text(sequence->name);
            json.key("frames").begin_array();
            for (const Frame& frame : sequence->frames) write_plain_frame(json, job, frame);
            json.end();
            json.end();
        }
        json.end();
        json.end();
    }
    json.end();
    json.key("bindings").begin_array();
    for (const Binding& binding : *job.project.bindings) {
        json.begin_object(JsonWriter::Layout::OneLine);
        json.key("actor").text(binding.actor);
        json.key("state").text(binding.state);
        json.key("animations").text(binding.set);
        json.key("sequence").text(binding.sequence);
        json.end();
    }
    json.end();
}

}  // namespace ledge
