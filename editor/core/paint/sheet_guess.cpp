#include "editor/core/paint/sheet_guess.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ledge {
namespace {

constexpr int kCommonTileSides[] = {16, 32, 24, 18, 20, 64, 48, 70, 21, 12, 8, 128};
constexpr int kLeastGuessedSide = 8;
constexpr int kMostGuessedSide = 256;
constexpr int kWidestGuessedGap = 4;
constexpr int kMostEnlargement = 4;
// In standard deviations. The best of many wrong cuts comes near to this by chance.
constexpr double kClearSignOfACut = 2.5;

bool cuts_exactly(const Tileset& sheet) {
    const auto cuts = [&](int length, int side) {
        return length >= side + 2 * sheet.margin &&
               (length - 2 * sheet.margin + sheet.spacing) % (side + sheet.spacing) == 0;
    };
    return cuts(sheet.image_size.width, sheet.tile_size.width) && cuts(sheet.image_size.height, sheet.tile_size.height);
}

Tileset cut_by_size_alone(Size image, Size usual) {
    std::vector<Size> sizes{usual};
    for (const int side : kCommonTileSides) sizes.push_back({side, side});
    for (const auto& [margin, spacing] : {std::pair{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}) {
        for (const Size tile : sizes) {
            const Tileset sheet{.tile_size = tile, .image_size = image, .margin = margin, .spacing = spacing};
            if (cuts_exactly(sheet)) return sheet;
        }
    }
    return {.tile_size = usual, .image_size = image};
}

// How the art fares along one line between two columns of pixels, or two rows.
struct PixelSeam {
    static constexpr int kWholeBreak = 255;

    void add(Colour a, Colour b) {
        if (a.a == 0 && b.a == 0) return;
        const int apart = std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
        broken += a.a == 0 || b.a == 0 ? kWholeBreak : std::min(apart, kWholeBreak);
        inked += kWholeBreak;
    }
    // From 0, where all the art runs on across it, to 1, where none does.
    double share_broken() const { return 1.0 * (broken + kWholeBreak) / (inked + kWholeBreak); }

    int broken = 0;
    int inked = 0;
};
using PixelSeams = std::vector<PixelSeam>;  // each is before the pixel of its index, so the first is not one

// Art that was enlarged changes only every so many pixels.
int enlargement_of(const PixelSeams& columns, const PixelSeams& rows) {
    std::size_t step = std::gcd(columns.size(), rows.size());
    for (const PixelSeams* seams : {&columns, &rows}) {
        for (std::size_t at = 1; at < seams->size(); ++at) {
            if ((*seams)[at].broken > 0) step = std::gcd(step, at);
        }
    }
    return step >= 1 && step <= kMostEnlargement ? static_cast<int>(step) : 1;
}

// For every `step`th seam, how many standard deviations more broken it is than their mean.
std::vector<double> unusual_breaks(const PixelSeams& seams, std::size_t step) {
    std::vector<double> breaks(seams.size());
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t at = step; at < seams.size(); at += step) {
        breaks[at] = seams[at].share_broken();
        count += 1;
        sum += breaks[at];
        squares += breaks[at] * breaks[at];
    }
    const double mean = sum / std::max(1.0, count);
    const double variance = squares / std::max(1.0, count) - mean * mean;
    for (double& value : breaks) value = variance > 1e-9 ? (value - mean) / std::sqrt(variance) : 0;
    return breaks;
}

// How surely the art breaks along a cut, in standard deviations. Tiles of twice the true size miss half of the breaks,
// and tiles of half the size mix them with ordinary seams, so both score less than the true ones.
double sign_of_cut(const Tileset& sheet, const std::vector<double>& columns, const std::vector<double>& rows) {
    double sum = 0;
    int count = 0;
    const auto add_edges = [&](const std::vector<double>& breaks, int side) {
        const auto add = [&](int at) {
            if (at <= 0 || at >= std::ssize(breaks)) return;
            sum += breaks[at];
            ++count;
        };
        for (int at = sheet.margin; at < std::ssize(breaks); at += side + sheet.spacing) {
            add(at);
            if (sheet.spacing > 0) add(at + side);
        }
    };
    add_edges(columns, sheet.tile_size.width);
    add_edges(rows, sheet.tile_size.height);
    return sum / std::sqrt(std::max(1, count));
}

// How likely a cut is before the art is looked at. Of a rare size, gaps and pixels left over, it may have only one.
double likelihood_of_cut(const Tileset& sheet, Size usual, int enlargement) {
    const bool is_usual = sheet.tile_size == usual;
    const bool rare = !is_usual && std::ranges::count(kCommonTileSides, sheet.tile_size.width / enlargement) == 0;
    const bool gaps = sheet.margin > 0 || sheet.spacing > 0;
    const bool exact = cuts_exactly(sheet);
    if ((rare && gaps) || (!exact && (rare || gaps))) return 0;
    return (is_usual ? 1.15 : 1) * (rare || gaps ? 0.7 : 1) * (exact ? 1 : 0.8);
}

}  // namespace

Tileset guess_sheet(const Image& picture, Size usual) {
    PixelSeams columns(picture.size.width);
    PixelSeams rows(picture.size.height);
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            if (x > 0) columns[x].add(picture.at(x - 1, y), picture.at(x, y));
            if (y > 0) rows[y].add(picture.at(x, y - 1), picture.at(x, y));
        }
    }
    const int step = enlargement_of(columns, rows);
    const std::vector<double> column_breaks = unusual_breaks(columns, step);
    const std::vector<double> row_breaks = unusual_breaks(rows, step);

    std::vector<Size> sizes{usual};
    for (int side = kLeastGuessedSide * step; side <= kMostGuessedSide; side += step) sizes.push_back({side, side});
    Tileset best = cut_by_size_alone(picture.size, usual);
    double best_sign = kClearSignOfACut;
    for (const Size tile : sizes) {
        for (int margin = 0; margin <= kWidestGuessedGap; margin += step) {
            for (int spacing = 0; spacing <= kWidestGuessedGap; spacing += step) {
                const Tileset cut{.tile_size = tile, .image_size = picture.size, .margin = margin, .spacing = spacing};
                const double sign = likelihood_of_cut(cut, usual, step) * sign_of_cut(cut, column_breaks, row_breaks);
                if (sign <= best_sign) continue;
                best = cut;
                best_sign = sign;
            }
        }
    }
    return best;
}

}  // namespace ledge
