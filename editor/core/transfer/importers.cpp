// The table of formats that Ledge imports.
#include "editor/core/transfer/import.hpp"
#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/csv/csv_grid.hpp"
#include "shared/formats/ldtk/ldtk.hpp"
#include "shared/formats/text/text_level.hpp"
#include "shared/formats/tiled/tiled.hpp"

namespace ledge {

std::span<const Importer> importers() {
    static const std::vector<Importer> table = {
        {"Text level", {".txt"}, nullptr, read_text_level},
        {"Tiled map", {".tmx", ".tmj", ".json", ".world", ".tsx", ".tsj"}, looks_like_tiled, read_tiled},
        {"LDtk project", {".ldtk", ".ldtkl"}, looks_like_ldtk, read_ldtk},
        {"CSV grid", {".csv", ".tsv"}, looks_like_csv_grid, read_csv_grid},
        {"Animation XML", {".xml"}, looks_like_animation_xml, read_animation_into},
        {"Sequence table", {".s"}, nullptr, read_animation_into},
        {"Aseprite file", {".aseprite", ".ase"}, nullptr, read_animation_into},
        {"Aseprite sheet", {".json"}, looks_like_aseprite_json, read_animation_into},
    };
    return table;
}

}  // namespace ledge
