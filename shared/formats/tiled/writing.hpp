// What the parts of the Tiled exporter share.
#pragma once

#include <unordered_map>

#include "shared/formats/tile_numbers.hpp"
#include "shared/formats/tiled/properties.hpp"

namespace ledge {

// One export: a map, or a map for each screen.
class TiledExport {
public:
    // `to_assets` leads from the folder of the maps to the target's.
    TiledExport(ExportJob& export_job, std::string to_assets);

    ExportJob& job;
    const bool states_collision;  // because an import would guess wrong
    const std::vector<const Layer*> layers;
    const TileNumbers tiles;

    // Tiled's ids have 32 bits. An entity whose own id fits keeps it; 0 stays 0.
    std::int64_t object_number(EntityId id) const;
    // For objects that are only in the export.
    std::int64_t new_object_number() { return next_object_++; }
    std::int64_t next_object_number() const { return next_object_; }
    void write_properties(XmlWriter& xml, const Properties& properties) const;
    void write_image(XmlWriter& xml, const std::string& asset, Size size, std::optional<Colour> colour_key);

private:
    std::string to_assets_;
    std::unordered_map<EntityId, std::int64_t> renumbered_;
    std::int64_t next_object_ = 1;
};

constexpr const char* kTmxVersion = "1.10";

// Continues an open <tileset>, and closes it.
void write_tiled_tileset(TiledExport& out, XmlWriter& xml, const Tileset& tileset);

struct MapPlan {
    TileRect area;
    bool one_screen = false;                 // of a .world; else the whole world
    std::vector<std::string> tileset_files;  // empty to put the tilesets in the map
    bool first = true;                       // it also takes the image layers, and the entities that are in no screen
};
struct MapOutline {
    std::string xml;  // with kCellsElement for each block
    struct Block {
        const Layer* layer;
        TileRect area;
    };
    std::vector<Block> blocks;
};
MapOutline outline_tiled_map(TiledExport& out, const MapPlan& plan);

}  // namespace ledge
