// Tiled's cells as four bytes each, which may be compressed, written in Base64.
#pragma once

#include <deque>
#include <optional>
#include <span>

#include "shared/base/geometry.hpp"
#include "shared/base/scanner.hpp"

namespace ledge {

std::string decode_base64(std::string_view text);

struct UnpackedCells {
    std::int64_t bytes = 0;
    bool whole = true;  // the data came to its proper end
};
// Unpacks the `length` bytes of Base64 that are next, in XML or in a JSON string, and keeps none of it. It stops soon
// after `most_cells`. Nothing, if it cannot be sure that this is compressed data.
std::optional<UnpackedCells> measure_packed_cells(Scanner& text, std::int64_t length, std::int64_t most_cells);

// The Base64 of one layer or chunk, as a survey found it.
struct PackedBlock {
    int file = 0;  // an index
    int line = 0;
    int offset = 0;  // a Scanner's
    int length = 0;
    Size size;

    // A smaller one, such as a chunk of 16 by 16, cannot unpack to more than 64 MB.
    bool large() const { return length > 2000; }
};
// Throws for one that does not unpack to its size, and tries the large ones first. They are in the order of their files
// and offsets.
void check_packed_blocks(std::span<const Path> files, const std::deque<PackedBlock>& blocks);

// What is wrong with so many bytes for a layer of this size, or nothing.
std::string fault_of_cells(UnpackedCells found, Size size);
// `comparison` is "more" or "fewer".
std::string wrong_cell_count(const char* comparison, Size size);

}  // namespace ledge
