// Writes a file that is mostly cells, formatting them on every core and never holding more than a few rows.
#pragma once

#include "shared/formats/tile_numbers.hpp"

namespace ledge {

struct CellStyle {
    bool list = true;  // a comma after every number but the last; else none at the end of a row, and flips are signs
    int first = 1;     // the number of the first tile
    int empty = 0;
};

class CellFile {
public:
    void add_text(std::string_view text);  // it must live until write()
    void add_cells(const Layer& layer, TileRect area, CellStyle style = {});
    void write(ExportJob& job, const TileNumbers& numbers, const Path& path) const;

    struct Piece {
        std::string_view text;
        const Layer* layer = nullptr;
        TileRect area;
        CellStyle style;
        bool last = false;  // of the pieces that one area was cut into
    };

private:
    std::vector<Piece> pieces_;
};

}  // namespace ledge
