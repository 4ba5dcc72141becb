#include "shared/formats/cell_file.hpp"

#include <charconv>
#include <condition_variable>
#include <cstring>
#include <mutex>

#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kCellsPerBatch = 1 << 16;  // its text stays in the processor's cache
constexpr int kLongestCellText = 12;              // "-2147483648,"

// Nearly every number is small, and copying its text is several times quicker than working out its digits.
struct ShortNumber {
    char text[7];  // with its comma
    std::uint8_t length;
};
constexpr std::uint32_t kShortNumbers = 4096;
using ShortNumbers = std::array<ShortNumber, kShortNumbers>;

char* put_cell_number(char* to, std::int64_t number) {
    to = std::to_chars(to, to + kLongestCellText - 1, number).ptr;
    *to = ',';
    return to + 1;
}

ShortNumbers make_short_numbers() {
    ShortNumbers table{};
    for (std::uint32_t number = 0; number < kShortNumbers; ++number) {
        char text[kLongestCellText];
        table[number].length = put_cell_number(text, number) - text;
        std::memcpy(table[number].text, text, table[number].length);
    }
    return table;
}

char* put_cells(char* to, std::span<const Cell> cells, CellStyle style, const TileNumbers& numbers) {
    static const ShortNumbers table = make_short_numbers();
    for (const Cell cell : cells) {
        const std::uint32_t counted = numbers.of(cell);
        const std::uint32_t number = counted == 0 ? style.empty : counted - 1 + style.first;
        if (number < kShortNumbers) [[likely]] {
            const ShortNumber known = table[number];
            std::memcpy(to, &known, sizeof known);
            to += known.length;
        } else {
            to = put_cell_number(to, style.list ? std::int64_t{number} : static_cast<std::int32_t>(number));
        }
    }
    return to;
}

char* put_piece(char* to, const CellFile::Piece& piece, const Grid& grid, const TileNumbers& numbers) {
    if (piece.layer == nullptr) return std::copy(piece.text.begin(), piece.text.end(), to);
    const TileRect area = piece.area;
    const ScreenRect screens = grid.screens_over(area);
    const std::vector<Cell> nothing(grid.screen.width);
    std::vector<const ScreenTiles*> sources(screens.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        const int screen_y = floor_div(y, grid.screen.height);
        const int row = y - screen_y * grid.screen.height;
        for (int column = 0; column < screens.width; ++column) {
            const ScreenPos at{screens.x + column, screen_y};
            if (y == area.y || row == 0) sources[column] = piece.layer->tiles.find(at);
            const TileRect screen = grid.tiles_of(at);
            const TileRect inside = screen.clipped(area);
            const Cell* cells = sources[column] ? &sources[column]->cells[row * screen.width] : nothing.data();
            // Each screen is a separate allocation, so the processor cannot foresee that its next row will be read.
            if (sources[column] && row + 1 < screen.height) __builtin_prefetch(cells + 2 * screen.width - 1);
            to = put_cells(to, {cells + (inside.x - screen.x), static_cast<std::size_t>(inside.width)}, piece.style,
                           numbers);
        }
        if (!piece.style.list || (piece.last && y + 1 == area.bottom())) --to;
        *to++ = '\n';
    }
    return to;
}

struct PieceBatch {
    std::size_t first = 0;
    std::size_t count = 0;
    std::int64_t most_bytes = 0;
};

std::vector<PieceBatch> batches_of(const std::vector<CellFile::Piece>& pieces) {
    std::vector<PieceBatch> batches;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (batches.empty() || batches.back().most_bytes > kCellsPerBatch * kLongestCellText / 2) {
            batches.push_back({index});
        }
        const CellFile::Piece& piece = pieces[index];
        ++batches.back().count;
        batches.back().most_bytes += std::ssize(piece.text) + piece.area.size().area() * kLongestCellText;
        batches.back().most_bytes += piece.area.height;
    }
    return batches;
}

// Lets threads that finish in any order write in the right one.
class WritingTurns {
public:
    // False if an earlier turn failed.
    bool wait_for(std::size_t turn) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return failed_ || next_ == turn; });
        return !failed_;
    }
    void end_turn(bool failed) {
        const std::scoped_lock lock(mutex_);
        ++next_;
        failed_ = failed_ || failed;
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t next_ = 0;
    bool failed_ = false;
};

}  // namespace

void CellFile::add_text(std::string_view text) {
    pieces_.push_back({text});
}

void CellFile::add_cells(const Layer& layer, TileRect area, CellStyle style) {
    if (area.empty()) return;
    // Blank ground between distant screens takes no room in a world, but every cell of it would be written.
    if (area.size().area() > 2 * kMaxCells) {
        throw Error("a grid of " + counted(area.size().area(), "tile") + " is past the limit of " +
                    std::to_string(2 * kMaxCells) + "; export a part, or a Tiled world");
    }
    const int rows = static_cast<int>(std::max<std::int64_t>(1, kCellsPerBatch / area.width));
    for (int y = area.y; y < area.bottom(); y += rows) {
        const TileRect band = TileRect{area.x, y, area.width, rows}.clipped(area);
        pieces_.push_back({{}, &layer, band, style, band.bottom() == area.bottom()});
    }
}

void CellFile::write(ExportJob& job, const TileNumbers& numbers, const Path& path) const {
    AtomicFile& file = job.files.open(path);
    const std::vector<PieceBatch> batches = batches_of(pieces_);
    WritingTurns turns;
    parallel_for(batches.size(), [&](std::size_t index) {
        try {
            const PieceBatch& batch = batches[index];
            const auto buffer = std::make_unique_for_overwrite<char[]>(batch.most_bytes);
            char* end = buffer.get();
            for (const Piece& piece : std::span(pieces_).subspan(batch.first, batch.count)) {
                end = put_piece(end, piece, job.world->grid, numbers);
            }
            if (!turns.wait_for(index)) return;
            file.write({buffer.get(), end});
            if (index > 0) job.progress.report(static_cast<double>(index) / static_cast<double>(batches.size()));
            turns.end_turn(false);
        } catch (...) {
            turns.end_turn(true);
            throw;
        }
    });
    file.finish(Flush::No);
}

}  // namespace ledge
