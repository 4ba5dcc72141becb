#include "shared/model/tileset.hpp"

#include "shared/base/enum_names.hpp"

namespace ledge {
namespace {

constexpr std::string_view kTileKindNames[kTileKindCount] = {
    "decoration",   "solid",         "one-way",         "spikes",         "ladder",    "slope-up", "slope-down",
    "slope-up-low", "slope-up-high", "slope-down-high", "slope-down-low", "breakable", "crumbling"};

// The margin counts once: sheets are often cut off right after their last tile.
int tiles_across(int length, int tile, int margin, int spacing, int most) {
    return tile > 0 ? std::clamp((length - margin + spacing) / (tile + spacing), 0, most) : 0;
}

}  // namespace

std::string_view name_of(TileKind kind) {
    return kTileKindNames[static_cast<int>(kind)];
}

std::optional<TileKind> tile_kind_named(std::string_view name) {
    return enum_named<TileKind>(kTileKindNames, name);
}

int Tileset::columns() const {
    return tiles_across(image_size.width, tile_size.width, margin, spacing, kMaxSheetColumns);
}

int Tileset::rows() const {
    return tiles_across(image_size.height, tile_size.height, margin, spacing, kMaxSheetRows);
}

const Tile* Tileset::find(TileId tile) const {
    const auto found = tiles.find(tile);
    return found == tiles.end() ? nullptr : &found->second;
}

TileKind Tileset::kind_of(TileId tile) const {
    const Tile* found = find(tile);
    return found ? found->kind : TileKind::Decoration;
}

const std::string& Tileset::image_of(TileId tile) const {
    const Tile* found = is_sheet() ? nullptr : find(tile);
    return found ? found->image : image;
}

PixelRect Tileset::region_of(TileId tile) const {
    if (is_sheet()) {
        return {margin + sheet_column(tile) * (tile_size.width + spacing),
                margin + sheet_row(tile) * (tile_size.height + spacing), tile_size.width, tile_size.height};
    }
    const Tile* found = find(tile);
    return found ? found->region : PixelRect{};
}

std::vector<TileId> Tileset::tile_ids() const {
    std::vector<TileId> ids;
    if (is_sheet()) {
        const int across = columns();
        for (int index = 0; index < across * rows(); ++index) ids.push_back(sheet_tile(index % across, index / across));
    } else {
        for (const auto& entry : tiles) ids.push_back(entry.first);
    }
    return ids;
}

}  // namespace ledge
