#include "editor/core/paint/matching.hpp"

#include <array>
#include <bit>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"

namespace ledge {
namespace {

// A flood works in squares with a bit for each cell, and reads only the squares that it reaches.
constexpr int kFloodSide = 64;
using SquarePos = Pos<struct FloodSquareUnit>;

std::uint64_t bits_between(int first, int end) {
    const auto below = [](int bit) { return bit >= kFloodSide ? ~0ULL : (1ULL << std::max(bit, 0)) - 1; };
    return below(end) & ~below(first);
}

// The runs of set bits in `open` that hold a seed.
std::uint64_t spread_along(std::uint64_t seeds, std::uint64_t open) {
    std::uint64_t rightward = open;
    std::uint64_t leftward = open;
    for (int step = 1; step < kFloodSide; step *= 2) {
        seeds |= (seeds << step & rightward) | (seeds >> step & leftward);
        rightward &= rightward << step;
        leftward &= leftward >> step;
    }
    return seeds;
}

void append_run(std::vector<TileRun>& runs, TileRun run) {
    if (!runs.empty() && runs.back().y == run.y && runs.back().right() == run.x) {
        runs.back().length += run.length;
    } else {
        runs.push_back(run);
    }
}

void append_bits(std::vector<TileRun>& runs, TilePos first, std::uint64_t bits) {
    while (bits != 0) {
        const int start = std::countr_zero(bits);
        const int length = std::countr_one(bits >> start);
        append_run(runs, {first.x + start, first.y, length});
        bits &= ~bits_between(start, start + length);
    }
}

// The tiles that count as like one cell.
class LikeTiles {
public:
    LikeTiles(Cell sample, const Terrain* terrain) : first_(sample.unflipped().bits) {
        if (terrain == nullptr) return;
        const TileId lowest = terrain->masks.begin()->first;
        first_ = Cell::of(sample.tileset(), lowest).bits;
        like_.assign(terrain->masks.rbegin()->first - lowest + 2, 0);
        for (const auto& entry : terrain->masks) like_[entry.first - lowest] = 1;
    }

    // Up to 64 cells, the first in the lowest bit.
    std::uint64_t bits_of(std::span<const Cell> cells) const {
        const std::size_t other = like_.size() - 1;
        std::uint64_t bits = 0;
        for (std::size_t left = cells.size(); left > 0; --left) {
            bits = bits << 1 | like_[std::min<std::size_t>(cells[left - 1].unflipped().bits - first_, other)];
        }
        return bits;
    }

private:
    std::uint32_t first_;
    std::vector<std::uint8_t> like_{1, 0};  // from first_ on; the last entry stands for every other tile
};

class Flood {
public:
    Flood(const World& world, const Layer& layer, LikeTiles like, const TileArea& limit)
        : world_(world), layer_(layer), like_(std::move(like)), limit_(limit) {}

    TileArea from(TilePos start) {
        const SquarePos first{floor_div(start.x, kFloodSide), floor_div(start.y, kFloodSide)};
        reach(square_at(first), floor_mod(start.y, kFloodSide), 1ULL << floor_mod(start.x, kFloodSide));
        while (!waiting_.empty()) {
            const auto [square, row, bits] = waiting_.back();
            waiting_.pop_back();
            const SquarePos at = square->at;
            constexpr int kLast = kFloodSide - 1;
            reach(row == 0 ? square_at(at + SquarePos{0, -1}) : *square, (row + kLast) % kFloodSide, bits);
            reach(row == kLast ? square_at(at + SquarePos{0, 1}) : *square, (row + 1) % kFloodSide, bits);
            if ((bits & 1) != 0) reach(square_at(at + SquarePos{-1, 0}), row, 1ULL << kLast);
            if (bits >> kLast != 0) reach(square_at(at + SquarePos{1, 0}), row, 1);
        }
        return reached_area();
    }

private:
    struct Square {
        SquarePos at;
        std::array<std::uint64_t, kFloodSide> open{};
        std::array<std::uint64_t, kFloodSide> reached{};
    };
    struct Front {
        Square* square;
        int row;
        std::uint64_t bits;
    };

    void reach(Square& square, int row, std::uint64_t seeds) {
        const std::uint64_t open = square.open[row] & ~square.reached[row];
        if ((seeds & open) == 0) return;
        const std::uint64_t bits = spread_along(seeds & open, open);
        square.reached[row] |= bits;
        waiting_.push_back({&square, row, bits});
    }

    Square& square_at(SquarePos at) {
        const auto [place, added] = squares_.try_emplace(at);
        Square& square = place->second;
        if (!added) return square;
        if (std::ssize(squares_) > kMaxCells / kFloodSide / kFloodSide) {
            throw Error("that space is larger than a world can hold; select the part that you mean first");
        }
        square.at = at;
        const TileRect whole{at.x * kFloodSide, at.y * kFloodSide, kFloodSide, kFloodSide};
        const TileRect part = whole.clipped(world_.bounds);
        std::array<Cell, kFloodSide> cells;
        for (int y = part.y; y < part.bottom() && !part.empty(); ++y) {
            read_row(layer_, world_.grid, {whole.x, y}, cells);
            square.open[y - whole.y] =
                like_.bits_of(cells) & bits_between(part.x - whole.x, part.right() - whole.x) & allowed({whole.x, y});
        }
        return square;
    }

    std::uint64_t allowed(TilePos first) const {
        if (limit_.empty()) return ~0ULL;
        const std::span<const TileRun> row = limit_.rows(first.y, first.y + 1);
        auto run =
            std::partition_point(row.begin(), row.end(), [&](const TileRun& it) { return it.right() <= first.x; });
        std::uint64_t bits = 0;
        for (; run != row.end() && run->x < first.x + kFloodSide; ++run) {
            bits |= bits_between(run->x - first.x, run->right() - first.x);
        }
        return bits;
    }

    TileArea reached_area() const {
        std::vector<TileRun> runs;
        for (auto band = squares_.begin(); band != squares_.end();) {
            const auto end =
                std::find_if(band, squares_.end(), [&](const auto& it) { return it.first.y != band->first.y; });
            for (int row = 0; row < kFloodSide; ++row) {
                for (auto it = band; it != end; ++it) {
                    append_bits(runs, {it->first.x * kFloodSide, it->first.y * kFloodSide + row},
                                it->second.reached[row]);
                }
            }
            band = end;
        }
        return TileArea(std::move(runs));
    }

    const World& world_;
    const Layer& layer_;
    LikeTiles like_;
    const TileArea& limit_;
    std::map<SquarePos, Square> squares_;
    std::vector<Front> waiting_;
};

}  // namespace

TileArea joined_cells(const Project& project, const World& world, const Layer& layer, TilePos start, Likeness likeness,
                      const TileArea& limit) {
    const Cell sample = cell_at(layer, world.grid, start);
    const auto terrain = likeness == Likeness::Terrain ? terrain_of(project, sample) : std::nullopt;
    return Flood(world, layer, {sample, terrain ? find_terrain(project, *terrain) : nullptr}, limit).from(start);
}

TileArea cells_like(const World& world, const Layer& layer, TilePos sample) {
    const LikeTiles like(cell_at(layer, world.grid, sample), nullptr);
    const TileArea everywhere = whole_world(world);
    std::vector<TileRun> runs;
    std::vector<Cell> cells;
    for (const TileRun& run : everywhere.runs()) {
        cells.resize(run.length);
        read_row(layer, world.grid, {run.x, run.y}, cells);
        for (int done = 0; done < run.length; done += kFloodSide) {
            const auto part = std::span(cells).subspan(done, std::min(kFloodSide, run.length - done));
            append_bits(runs, {run.x + done, run.y}, like.bits_of(part));
        }
    }
    return TileArea(std::move(runs));
}

TileArea whole_world(const World& world) {
    std::vector<TileRect> strips;
    for (const ScreenPos at : world.screens.positions()) {
        const TileRect screen = world.grid.tiles_of(at).clipped(world.bounds);
        if (!strips.empty() && strips.back().y == screen.y && strips.back().right() == screen.x) {
            strips.back().width += screen.width;
        } else {
            strips.push_back(screen);
        }
    }
    std::vector<TileRun> runs;
    for (const TileRect strip : strips) {
        add_runs(runs, strip);
    }
    return TileArea(std::move(runs));
}

}  // namespace ledge
