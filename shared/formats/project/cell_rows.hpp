// Cells as text, a row to a line. "." is empty, "7" is tile 7 of tileset 1, and "2:7xd" is flipped and of tileset 2.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "shared/model/cell.hpp"

namespace ledge {

void append_cell_rows(std::string& to, std::span<const Cell> cells, int width);

struct CellRowsFault {
    int line = 0;  // from 0, within the text
    std::string message;
};
// Fills `cells`, which must start empty, from text that ends in a zero byte.
std::optional<CellRowsFault> read_cell_rows(const char* text, std::span<Cell> cells, int width);

}  // namespace ledge
