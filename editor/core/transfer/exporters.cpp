// The table of formats that Ledge exports.
#include "editor/core/transfer/export.hpp"
#include "editor/core/transfer/export_game.hpp"
#include "shared/formats/csv/csv_grid.hpp"
#include "shared/formats/csv/placements.hpp"
#include "shared/formats/plain/plain_json.hpp"
#include "shared/formats/text/text_level.hpp"
#include "shared/formats/tiled/tiled.hpp"
#include "shared/scene/png_export.hpp"

namespace ledge {

std::span<const Exporter> exporters() {
    static const std::vector<Exporter> table = {
        {"tmx", "Tiled map", ".tmx", "One map, which Godot, Unity and most engines read.", ExportScope::Area,
         write_tmx},
        {"tmj", "Tiled JSON map", ".tmj", "The same as JSON, which Phaser and many web engines read.",
         ExportScope::Area, write_tiled_json},
        {"world", "Tiled world", ".world", "A TMX map for each screen, and a file that places them.",
         ExportScope::World, write_tmx_world},
        {"world-json", "Tiled JSON world", ".world", "A JSON map for each screen, and a file that places them.",
         ExportScope::World, write_tiled_json_world},
        {"json", "Plain JSON", ".json", "Screens, collision, entities, sequences and tuning, for your own engine.",
         ExportScope::Project, write_plain_json},
        {"csv", "CSV grids", ".csv", "A file of tile numbers for each layer.", ExportScope::Area, write_csv_grids},
        {"placements", "Placements", ".csv",
         "The id, type, position and rotation of each entity, to edit and bring back.", ExportScope::World,
         write_placements},
        {"txt", "Text level", ".txt", "A character for each tile, as in the XNA Platformer.", ExportScope::Area,
         write_text_level},
        {"png", "Picture", ".png", "The visible layers at full size, on transparency.", ExportScope::Area,
         write_world_png},
        {"game", "Game", "", "A folder that plays the game on another Linux computer.", ExportScope::Project,
         write_game},
    };
    return table;
}

}  // namespace ledge
