#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/colour_tileset.hpp"
#include "shared/formats/csv/csv_grid.hpp"
#include "shared/formats/csv/csv_rows.hpp"
#include "shared/formats/guess/collision.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/stitching.hpp"
#include "shared/formats/tile_numbers.hpp"

namespace ledge {
namespace {

constexpr const char* kCsvMapName = "csv-map";
constexpr std::int32_t kBlankCsvCell = INT32_MAX;
constexpr int kMostCsvColours = 1 << 14;

struct CsvNumbers {
    std::vector<std::vector<std::int32_t>> rows;
    std::vector<int> lines;
    int width = 0;
};

std::int32_t csv_cell_value(const std::string& cell, const CsvReader& reader) {
    if (cell.empty()) return kBlankCsvCell;
    const std::optional<std::uint32_t> value = parse_tile_number(cell);
    if (!value) {
        throw Error(reader.where(), fmt::format("\"{}\" is not a tile's number. Remove any heading; if it is a tile's "
                                                "name from Tiled, import the map itself",
                                                cell.substr(0, 40)));
    }
    return static_cast<std::int32_t>(*value);
}

// Separators with nothing after them make empty cells and rows only where blank cells are in use between numbers.
CsvNumbers read_csv_numbers(const Path& file, Progress& progress) {
    const std::string text = read_csv_text(file);
    CsvReader reader(text, file.string());
    reader.keep_rows_of_separators();
    CsvNumbers grid;
    bool uses_blanks = false;
    int most_cells = 0;
    for (std::vector<std::string> cells; reader.next(cells);) {
        most_cells = std::max(most_cells, static_cast<int>(cells.size()));
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
        std::vector<std::int32_t>& row = grid.rows.emplace_back();
        row.reserve(cells.size());
        for (const std::string& cell : cells) row.push_back(csv_cell_value(cell, reader));
        uses_blanks = uses_blanks || std::count(row.begin(), row.end(), kBlankCsvCell) > 0;
        grid.lines.push_back(reader.where().line);
        grid.width = std::max(grid.width, static_cast<int>(row.size()));
        if (most_cells * std::ssize(grid.rows) > kMaxCells) {
            throw Error(reader.where(), fmt::format("the limit is {} cells; split the file", kMaxCells));
        }
        progress.report(0);
    }
    CsvNumbers kept{{}, {}, uses_blanks ? most_cells : grid.width};
    while (!grid.rows.empty() && grid.rows.back().empty()) grid.rows.pop_back();
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        if (grid.rows[index].empty() && !uses_blanks) continue;
        if (uses_blanks) grid.rows[index].resize(kept.width, kBlankCsvCell);
        kept.rows.push_back(std::move(grid.rows[index]));
        kept.lines.push_back(grid.lines[index]);
    }
    if (kept.rows.empty()) throw Error({file}, "there are no numbers in it; name a grid of tile numbers");
    return kept;
}

Tileset csv_sheet(Opened& into, const ImportOptions& options) {
    Tileset tileset{.name = options.sheet.stem().string()};
    const Size size = image_size(options.sheet);
    constexpr int kTallestStrip = 64;
    const bool strip = size.height <= kTallestStrip && size.width >= 4 * size.height && size.width % size.height == 0;
    tileset.tile_size = options.tile_size.value_or(strip ? Size{size.height, size.height} : Grid{}.tile);
    tileset.image = into.assets.add_file(options.sheet);
    tileset.image_size = size;
    if (tileset.columns() * tileset.rows() == 0)
        throw Error({options.sheet}, "it is smaller than a tile; set the tile size");
    if (!options.tile_size) {
        into.notes.push_back({Severity::Info,
                              {options.sheet},
                              fmt::format("assumed tiles of {0} by {0} pixels; to change that, use --tile-size",
                                          tileset.tile_size.width)});
    }
    return tileset;
}

Tileset csv_blocks(Opened& into, const ImportOptions& options, int count) {
    constexpr Colour kBlocks[] = {{120, 132, 150, 255}, {148, 112, 84, 255},  {96, 156, 100, 255}, {92, 132, 188, 255},
                                  {196, 164, 84, 255},  {180, 100, 100, 255}, {148, 112, 176, 255}};
    std::vector<Colour> colours(std::min(count, kMostCsvColours));
    for (std::size_t index = 0; index < colours.size(); ++index) colours[index] = kBlocks[index % std::size(kBlocks)];
    return colour_tileset(into.assets, "blocks", options.tile_size.value_or(Grid{}.tile), colours);
}

// How a file counts.
struct CsvCounting {
    int empty = 0;
    int first = 0;  // the value of the sheet's first tile
    int highest = 0;
};

CsvCounting csv_counting(const CsvNumbers& grid, const ImportOptions& options) {
    bool counts_from_zero = false;
    int highest = 0;
    for (const auto& row : grid.rows) {
        for (const std::int32_t value : row) {
            if (value == kBlankCsvCell) continue;
            counts_from_zero =
                counts_from_zero || value == -1 || (value != 0 && (value & ~kFlips) == 0);  // tile 0, flipped
            if (value != -1 && value != options.empty_value)
                highest = std::max(highest, static_cast<int>(value & ~kFlips));
        }
    }
    return {options.empty_value.value_or(counts_from_zero ? -1 : 0), 0, highest};
}

void fill_csv_layer(Layer& layer, const Grid& grid, const CsvNumbers& numbers, CsvCounting counting,
                    const Tileset& tileset, const Path& file) {
    const int columns = numbering_columns(tileset);
    const int count = tileset.columns() * tileset.rows();
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(numbers.rows); ++y) {
        cells.clear();
        for (const std::int32_t value : numbers.rows[y]) {
            const int index = static_cast<int>(value & ~kFlips) - counting.first;
            if (value == counting.empty || value == kBlankCsvCell) {
                cells.emplace_back();
            } else if (index >= 0 && index < count) {
                cells.push_back(Cell::of(tileset.id, *tile_numbered(index, columns), value & kFlips));
            } else {
                throw Error({file, numbers.lines[y]},
                            fmt::format("{} is not one of the {}, and {} is taken as empty; check the sheet, the tile "
                                        "size and the empty value",
                                        value, counted(count, "tile"), counting.empty));
            }
        }
        write_row(layer, grid, {0, y}, cells);
    }
}

// Takes back from the project the world that this file is another layer of, or makes one. Also names the layer.
std::pair<World, std::string> world_for_csv(Opened& into, const std::string& stem, Size tile, TileRect bounds) {
    std::vector<Shared<World>>& worlds = into.project.worlds;
    const std::string_view map = worlds.empty() ? "" : property_value(worlds.back()->foreign, kCsvMapName);
    if (!map.empty() && worlds.back()->bounds == bounds && worlds.back()->grid.tile == tile) {
        for (const std::string& prefix : {std::string(map) + "_", std::string(map.substr(0, map.rfind('_'))) + "_"}) {
            const std::string name = stem.substr(std::min(stem.size(), prefix.size()));
            if (!stem.starts_with(prefix) || parse_integer(name)) continue;  // level_1 and level_2 are two levels
            World world = *worlds.back();
            worlds.pop_back();
            const std::string shared_name = prefix.substr(0, prefix.size() - 1);
            if (world.name != shared_name) world.layers.front().name.erase(0, prefix.size());
            world.name = shared_name;
            // What was said of the world so far is said again with this layer in it.
            std::erase_if(into.notes, [&](const Note& note) {
                const bool of_play = note.message.ends_with("--solid LAYER") || note.message.ends_with("place one");
                return of_play && Path(note.where.file).stem().string().starts_with(shared_name);
            });
            return {std::move(world), name};
        }
    }
    World world{stem, {tile}};
    world.cover(bounds);
    world.foreign = {{kCsvMapName, stem}};
    return {std::move(world), stem};
}

}  // namespace

bool looks_like_csv_grid(std::string_view start) {
    return start.find_first_not_of("0123456789-,; \t\r\n\"") == std::string_view::npos &&
           start.find_first_of(",;") != std::string_view::npos;
}

void read_csv_grid(Opened& into, const Path& file, const ImportOptions& options, Progress& progress) {
    const CsvNumbers numbers = read_csv_numbers(file, progress);
    CsvCounting counting = csv_counting(numbers, options);
    const bool has_sheet = !options.sheet.empty();
    const Tileset fresh = has_sheet ? csv_sheet(into, options) : csv_blocks(into, options, counting.highest + 1);
    const Tileset tileset = *into.project.find_tileset(find_or_add_tileset(into.project, fresh));
    // Some tools leave the sheet's first tile unused for 0, and others count from 1. Only the last tile can tell.
    if (has_sheet && counting.empty == 0 && counting.highest == tileset.columns() * tileset.rows()) counting.first = 1;

    const TileRect bounds{0, 0, numbers.width, static_cast<int>(numbers.rows.size())};
    auto [world, name] = world_for_csv(into, file.stem().string(), tileset.tile_size, bounds);
    Layer& layer = world.add_layer(LayerType::Tiles, name);
    layer.foreign = {{kCsvEmptyValue, std::to_string(counting.empty)},
                     {kCsvFirstValue, std::to_string(counting.first)}};
    fill_csv_layer(layer, world.grid, numbers, counting, tileset, file);

    const auto assume = [&](const std::string& what) {
        into.notes.push_back({Severity::Info, {file}, "assumed that " + what});
    };
    if (!options.empty_value) assume(fmt::format("{} is empty; to choose another value, use --empty", counting.empty));
    if (has_sheet) assume(fmt::format("{} is the sheet's first tile", counting.first));
    for (std::size_t index = 0; index < numbers.rows.size(); ++index) {
        if (std::ssize(numbers.rows[index]) == numbers.width) continue;
        into.notes.push_back({Severity::Warning,
                              {file, numbers.lines[index]},
                              fmt::format("this is the first row shorter than {}; the rest of each is empty",
                                          counted(numbers.width, "cell"))});
        break;
    }
    set_guessed_collision(into.project, world);
    // A name in --solid may belong to a file that is still to come, so it is no error if this world lacks it.
    ImportOptions present;
    for (const Layer& it : world.layers) {
        const auto names_it = [&](const std::string& wanted) {
            return equal_ignoring_case(wanted, it.name) || lower_case(it.name).ends_with("_" + lower_case(wanted));
        };
        if (std::any_of(options.solid_layers.begin(), options.solid_layers.end(), names_it))
            present.solid_layers.push_back(it.name);
    }
    add_imported_worlds(into, {std::move(world)}, file, present);
}

}  // namespace ledge
