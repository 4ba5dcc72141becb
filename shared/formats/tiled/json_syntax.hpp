// Tiled's JSON says the same as its XML. These translate between the two, so that the rest knows only XML.
#pragma once

#include <memory>

#include "shared/formats/json/json.hpp"
#include "shared/formats/xml/xml_file.hpp"

namespace ledge {

// A map, tileset, template or world in either syntax. Its nodes know their lines in the file as it was written.
std::unique_ptr<XmlFile> parse_tiled_file(const Path& file, std::string text, Notes& notes);
// `start` is its text from the first thing that is not blank.
bool is_tiled_json(const Path& file, std::string_view start);
constexpr std::string_view kTiledBulkKeys[] = {"data"};

// A writer leaves this element where rows of cells go. In JSON it becomes the character below, which no text holds.
constexpr std::string_view kCellsElement = "<cells/>\n";
constexpr std::string_view kCellsInJson = "\x01";
std::string tiled_xml_to_json(std::string xml, Notes& notes);

// Whether an attribute that XML gives as 0 or 1 is true or false in JSON.
bool is_tiled_flag(std::string_view name);

}  // namespace ledge
