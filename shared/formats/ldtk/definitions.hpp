// The `defs` of an LDtk project: its tilesets, IntGrid values and kinds of entity, added to a project.
#pragma once

#include <array>

#include "shared/formats/assets.hpp"
#include "shared/formats/json/json.hpp"
#include "shared/formats/ldtk/pictures.hpp"

namespace ledge {

// The size of a tile: that of the finest IntGrid, so that collision is exact; else of the finest tile layer.
Size finest_ldtk_grid(std::span<const Json> layers);

class LdtkDefinitions {
public:
    LdtkDefinitions(Opened& into, const Json& root, LdtkPictures& pictures);

    Size tile_size() const { return tile_size_; }
    // The tile whose top left is at these pixels of a sheet. Empty if there is no such sheet.
    Cell tile_at(int tileset_uid, const Json& pixels) const;
    // An entity's `__tile`, which may be any part of a sheet. Empty if it is null or its sheet has no file.
    Cell picture(const Json& rectangle);
    // The tile for each value of an IntGrid layer.
    const std::map<int, Cell>& values_of(int layer_uid) { return values_[layer_uid]; }

private:
    void read_tileset(const Json& definition, LdtkPictures& pictures);
    void read_values(const Json& layer, bool needs_ground);
    void read_entity_type(const Json& definition);

    Opened& into_;
    Size tile_size_;
    std::map<int, TilesetId> tilesets_;
    std::map<int, std::map<int, Cell>> values_;
    std::map<std::string, std::vector<std::string>> enums_;
    TilesetId pictures_ = 0;  // the parts of sheets that are not one tile
    std::map<std::array<int, 5>, TileId> picture_ids_;
    bool noted_icons_ = false;
};

// A size or a position. These throw if it is out of range.
int ldtk_pixels(const Json& value, int least, int most);
PixelPos ldtk_point(const Json& pair);

}  // namespace ledge
