// Tiled's custom properties, and the "ledge:" ones in which an export says what Tiled has no place for.
#pragma once

#include <functional>

#include "shared/formats/xml/xml_file.hpp"
#include "shared/formats/xml/xml_writer.hpp"
#include "shared/model/entity.hpp"

namespace ledge {

// Those of a map, layer, object, tileset or tile. `folder` leads from the map to the file that holds them, so that
// file properties from everywhere start at the map.
Properties read_tiled_properties(pugi::xml_node owner, const Path& folder = {});

// Gives the number that a reference is written as.
using ObjectNumbering = std::function<std::int64_t(EntityId)>;
void write_tiled_properties(XmlWriter& xml, const Properties& properties, const ObjectNumbering& number_of = {});

// `name` is without the prefix. Taking one removes it.
Property ledge_property(std::string_view name, std::string_view value);
std::optional<std::string> take_ledge_property(Properties& properties, std::string_view name);
constexpr std::string_view kLedgePrefix = "ledge:";

}  // namespace ledge
