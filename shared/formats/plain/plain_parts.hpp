// The parts of the plain JSON export. They write members of an object that is open.
#pragma once

#include "shared/formats/json/json_writer.hpp"
#include "shared/formats/tile_numbers.hpp"

namespace ledge {

// A bare value, with no key.
void write_plain_value(JsonWriter& json, const Property& property);
void write_plain_point(JsonWriter& json, std::string_view key, Vec2 point);
void write_plain_size(JsonWriter& json, std::string_view key, Size size);
void write_plain_rect(JsonWriter& json, std::string_view key, PixelRect area);
void write_plain_properties(JsonWriter& json, const Properties& properties);

// It passes what it has written to `file` as it goes.
void write_plain_world(JsonWriter& json, AtomicFile& file, ExportJob& job, const TileNumbers& numbers,
                       const World& world);
void write_plain_animations(JsonWriter& json, ExportJob& job);

}  // namespace ledge
