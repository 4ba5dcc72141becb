#include "shared/formats/tiled/wang_sets.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "shared/base/text.hpp"
#include "shared/formats/tile_numbers.hpp"
#include "shared/model/terrain.hpp"

namespace ledge {
namespace {

// The sets count tiles on the sheet as wide as it was when they were read.
constexpr const char* kWangColumns = "tiled-columns";

// A colour, from 1, for each side and corner, in the order of the bits of a Neighbour mask.
using WangId = std::array<int, 8>;

WangId parse_wang_id(std::string_view text) {
    WangId id{};
    const std::vector<std::string_view> parts = split(text, ',');
    if (text.starts_with("0x")) {  // before Tiled 1.5
        const auto packed = std::strtoull(std::string(text).c_str(), nullptr, 16);
        for (std::size_t at = 0; at < id.size(); ++at) id[at] = static_cast<int>(packed >> (4 * at) & 15);
    } else if (parts.size() == id.size()) {
        for (std::size_t at = 0; at < id.size(); ++at)
            id[at] = static_cast<std::uint8_t>(parse_integer(parts[at]).value_or(0));
    }
    return id;
}

std::string wang_id_text(const WangId& id) {
    return fmt::format("{},{},{},{},{},{},{},{}", id[0], id[1], id[2], id[3], id[4], id[5], id[6], id[7]);
}

Property wang_tile(std::string tile, const WangId& id) {
    return kept_element("wangtile", {{"tileid", std::move(tile)}, {"wangid", wang_id_text(id)}});
}

// Before Tiled 1.5, sides and corners had separate lists of colours.
void merge_old_wang_colours(Property& set) {
    const auto sides = static_cast<int>(kept_elements(set.children, "wangedgecolor").size());
    const bool corners = find_property(set.children, "wangcornercolor") != nullptr;
    if (sides == 0 && !corners) return;
    set_property(set.children, {"type", !corners ? "edge" : sides == 0 ? "corner" : "mixed"});
    std::stable_partition(set.children.begin(), set.children.end(),
                          [](const Property& part) { return part.name == "wangedgecolor"; });
    for (Property& part : set.children) {
        if (is_one_of(part.name, {"wangedgecolor", "wangcornercolor"})) part.name = "wangcolor";
        if (part.name != "wangtile") continue;
        WangId id = parse_wang_id(property_value(part.children, "wangid"));
        for (std::size_t corner = 1; corner < id.size(); corner += 2) id[corner] += id[corner] == 0 ? 0 : sides;
        set_property(part.children, {"wangid", wang_id_text(id)});
    }
}

// Older still, each tile named the terrain at its top left, top right, bottom left and bottom right.
Property wang_set_of_terrain_types(pugi::xml_node tileset, const Property& types) {
    Property set = kept_element("wangset", {{"name", "Terrains"}, {"type", "corner"}, {"tile", "-1"}});
    for (const Property* terrain : kept_elements(types.children, "terrain")) {
        Property& colour = set.children.emplace_back(kept_element("wangcolor", terrain->children));
        set_property(colour.children, {"color", "#ff0000"});
        set_property(colour.children, {"probability", "1"});
    }
    for (const pugi::xml_node tile : tileset.children("tile")) {
        const std::vector<std::string_view> corners = split(tile.attribute("terrain").value(), ',');
        if (corners.size() != 4) continue;
        const auto at = [&](int corner) {
            return static_cast<int>(std::clamp<std::int64_t>(parse_integer(corners[corner]).value_or(-1), -1, 254)) + 1;
        };
        set.children.push_back(wang_tile(tile.attribute("id").value(), {0, at(1), 0, at(3), 0, at(2), 0, at(0)}));
    }
    return set;
}

std::uint8_t wang_mask(const WangId& id, int colour, std::string_view type) {
    unsigned mask = 0;
    for (std::size_t at = 0; at < id.size(); ++at) {
        if (id[at] != colour) continue;
        mask |= 1U << at;
        if (type == "corner" && at % 2 == 1) mask |= 1U << (at - 1) | 1U << (at + 1) % id.size();
    }
    return reduced_mask(static_cast<std::uint8_t>(mask), type != "edge");
}

// A tile that joins several colours goes to the last, since the first is usually what the others are painted on.
std::vector<Terrain> terrains_of_wang_set(const Property& set, int columns) {
    const std::string_view type = property_value(set.children, "type");
    std::vector<Terrain> terrains;
    for (const Property* colour : kept_elements(set.children, "wangcolor")) {
        const std::string_view name = property_value(colour->children, "name");
        terrains.push_back({std::string(name.empty() ? property_value(set.children, "name") : name), type != "edge"});
    }
    for (const Property* tile : kept_elements(set.children, "wangtile")) {
        const WangId id = parse_wang_id(property_value(tile->children, "wangid"));
        const int colour = std::max(1, *std::max_element(id.begin(), id.end()));
        const auto place = tile_numbered(parse_integer(property_value(tile->children, "tileid")).value_or(-1), columns);
        if (place && colour <= std::ssize(terrains)) terrains[colour - 1].masks[*place] = wang_mask(id, colour, type);
    }
    std::erase_if(terrains, [](const Terrain& terrain) { return terrain.masks.empty(); });
    return terrains;
}

Property wang_set_of_terrain(const Terrain& terrain, int columns) {
    Property set =
        kept_element("wangset", {{"name", terrain.name}, {"type", terrain.corners ? "mixed" : "edge"}, {"tile", "-1"}});
    set.children.push_back(kept_element(
        "wangcolor", {{"name", terrain.name}, {"color", "#6fdc8c"}, {"tile", "-1"}, {"probability", "1"}}));
    for (const auto& [tile, mask] : terrain.masks) {
        WangId id{};
        for (std::size_t at = 0; at < id.size(); ++at) id[at] = mask >> at & 1;
        set.children.push_back(wang_tile(std::to_string(index_of_tile(tile, columns)), id));
    }
    return set;
}

void renumber_wang_tiles(Property& element, int old_columns, int columns) {
    for (Property& part : element.children) {
        if (part.type == PropertyType::Group) renumber_wang_tiles(part, old_columns, columns);
        if (!is_one_of(part.name, {"tile", "tileid"})) continue;
        const auto tile = tile_numbered(parse_integer(part.value).value_or(-1), old_columns);
        if (tile) part.value = std::to_string(index_of_tile(*tile, columns));
    }
}

}  // namespace

void read_wang_sets(pugi::xml_node node, Tileset& tileset) {
    Properties sets;
    if (const pugi::xml_node types = node.child("terraintypes")) {
        Properties foreign;
        keep_unknown(foreign, types, {});
        sets.push_back(wang_set_of_terrain_types(node, kept_element("", kept_in(foreign))));
    }
    Properties foreign;
    keep_unknown(foreign, node.child("wangsets"), {});
    for (const Property* set : kept_elements(kept_in(foreign), "wangset"))
        merge_old_wang_colours(sets.emplace_back(*set));
    if (sets.empty()) return;
    const int columns = numbering_columns(tileset);
    for (const Property& set : sets) {
        for (Terrain& terrain : terrains_of_wang_set(set, columns)) tileset.terrains.push_back(std::move(terrain));
    }
    edit_kept(tileset.foreign).push_back(kept_element("wangsets", std::move(sets)));
    tileset.foreign.push_back({kWangColumns, std::to_string(columns)});
}

void write_wang_sets(XmlWriter& xml, const Tileset& tileset, Notes& notes) {
    const int columns = numbering_columns(tileset);
    const auto old_columns = static_cast<int>(std::clamp<std::int64_t>(
        parse_integer(property_value(tileset.foreign, kWangColumns)).value_or(columns), 1, kMaxSheetColumns));
    std::vector<Terrain> unwritten = tileset.terrains;
    const auto is_unwritten = [&](const Terrain& it) { return std::count(unwritten.begin(), unwritten.end(), it) > 0; };
    Properties sets;
    for (const Property* all : kept_elements(kept_in(tileset.foreign), "wangsets")) {
        for (const Property& set : all->children) {
            const std::vector<Terrain> terrains = terrains_of_wang_set(set, old_columns);
            if (!std::all_of(terrains.begin(), terrains.end(), is_unwritten)) {
                notes.push_back(
                    {Severity::Info,
                     {},
                     fmt::format("the terrain set \"{}\" was edited, so each terrain is now a set of its own",
                                 property_value(set.children, "name"))});
                continue;
            }
            for (const Terrain& terrain : terrains) {
                const auto found = std::find(unwritten.begin(), unwritten.end(), terrain);
                if (found != unwritten.end()) unwritten.erase(found);
            }
            renumber_wang_tiles(sets.emplace_back(set), old_columns, columns);
        }
    }
    for (const Terrain& terrain : unwritten) sets.push_back(wang_set_of_terrain(terrain, columns));
    if (!sets.empty()) write_kept_element(xml, kept_element("wangsets", std::move(sets)));
}

}  // namespace ledge
