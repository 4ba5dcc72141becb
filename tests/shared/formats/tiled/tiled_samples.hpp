// Small Tiled files for tests.
#pragma once

#include <gmock/gmock.h>

#include "shared/formats/tiled/tiled.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {

class TiledFiles : public testing::Test {
protected:
    TiledFiles() { scratch.write("sheet.png", blank_png({64, 32})); }

    // Two by two, with a sheet of four by two tiles.
    static std::string map_with(const std::string& body, const std::string& tiles = "",
                                const std::string& header = "") {
        return "<map width='2' height='2' tilewidth='16' tileheight='16' " + header +
               ">\n<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='sheet.png'/>" + tiles +
               "</tileset>\n" + body + "</map>";
    }
    static std::string layer(const std::string& name, const std::string& cells) {
        return "<layer name='" + name + "' width='2' height='2'><data encoding='csv'>" + cells + "</data></layer>";
    }
    Opened open(const std::string& text, const ImportOptions& options = {}) const {
        return imported_by(read_tiled, scratch.write("map.tmx", text), options);
    }
    std::string refusal(const std::string& text) const {
        return error_of([&] { open(text); });
    }
    std::string as_tmx(const Opened& opened) const {
        exported_by(write_tmx, opened, scratch / "out/map.tmx");
        return read_file(scratch / "out/map.tmx");
    }

    Scratch scratch;
};

inline Cell first_layer_cell(const Opened& opened, TilePos at) {
    const World& world = *opened.project.worlds.at(0);
    return cell_at(world.layers.at(0), world.grid, at);
}

}  // namespace ledge
