// Writes a file that is mostly cells, formatting them on every core and never holding more than a few rows.
#pragma once

#include "shared/formats/tile_numbers.hpp"

namespace ledge {

class CellFile {
public:
    enum class Style {
        List,  // a comma after every number but the last
        Grid,  // no comma at the end of a row; tiles count from 0, and -1 is none
    };
    void add_text(std::string_view text);  // it must live until write()
    void add_cells(const Layer& layer, TileRect area, Style style = Style::List);
    void write(ExportJob& job, const TileNumbers& numbers, const Path& path) const;

    struct Piece {
        std::string_view text;
        const Layer* layer = nullptr;
        TileRect area;
        Style style = Style::List;
        bool last = false;  // of the pieces that one area was cut into
    };

private:
    std::vector<Piece> pieces_;
};

}  // namespace ledge
