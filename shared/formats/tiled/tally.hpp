// What a survey has counted in Tiled's files, in either syntax. Each function throws once a limit is passed.
#pragma once

#include <array>

#include "shared/base/value_count.hpp"
#include "shared/formats/tiled/limits.hpp"
#include "shared/formats/tiled/named_files.hpp"
#include "shared/formats/tiled/packed_cells.hpp"

namespace ledge {

class TiledTally {
public:
    explicit TiledTally(std::span<const Path> files) : files_(files.begin(), files.end()), given_(files.size()) {}

    // Those given, then the tilesets and templates that they name.
    const std::vector<Path>& files() const { return files_; }
    // What follows is counted in this one of them. `text` must last until the next call.
    void enter(std::size_t file, Scanner& text, bool json);

    ValueCount& values() { return values_; }
    // With no line, it is the one that the text has come to.
    void count(TiledLimit limit, std::int64_t more, int line = 0);
    void count_cells(Size size, int line);
    void count_map(Size size, std::string_view infinite, int line);
    void count_file(std::string_view name, NamedFiles::Kind kind);

    void add_block(std::int64_t offset, std::int64_t length, Size size, int line);
    std::size_t block_count() const { return blocks_.size(); }
    void keep_blocks(std::size_t first_ones) { blocks_.resize(first_ones); }
    // Checks their lengths, then unpacks them.
    void check_blocks() const;

    // Roughly the memory that the reader would take.
    std::int64_t bytes_to_read() const;

private:
    std::int64_t& counted(TiledLimit limit) { return counts_[static_cast<int>(limit)]; }

    std::vector<Path> files_;
    std::size_t given_;
    std::int64_t bytes_ = 0;  // of those files
    std::size_t file_ = 0;
    Scanner* text_ = nullptr;
    ValueCount values_;
    std::array<std::int64_t, static_cast<int>(TiledLimit::ImageBytes) + 1> counts_{};
    NamedFiles named_;
    std::deque<PackedBlock> blocks_;
};

}  // namespace ledge
