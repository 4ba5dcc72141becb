#include <fmt/core.h>

#include <set>

#include "shared/base/text.hpp"
#include "shared/formats/cell_file.hpp"
#include "shared/formats/csv/csv_grid.hpp"

namespace ledge {
namespace {

bool layer_holds_number(const Layer& layer, const TileNumbers& numbers, std::int64_t number) {
    bool found = false;
    layer.tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) {
        found = found || std::any_of(tiles.cells.begin(), tiles.cells.end(),
                                     [&](Cell cell) { return numbers.of(cell) == number; });
    });
    return found;
}

// As the layer's own file counted, unless a tile painted since would then be mistaken for an empty cell.
CellStyle csv_style_of(const Layer& layer, const TileNumbers& numbers) {
    const auto kept = [&](const char* name, int otherwise) {
        return static_cast<int>(parse_integer(property_value(layer.foreign, name)).value_or(otherwise));
    };
    const CellStyle style{false, std::clamp(kept(kCsvFirstValue, 0), 0, 1), kept(kCsvEmptyValue, -1)};
    const bool clashes =
        style.empty >= style.first && layer_holds_number(layer, numbers, std::int64_t{style.empty} - style.first + 1);
    return clashes ? CellStyle{false, 0, -1} : style;
}

std::string describe_csv_numbers(const Layer& layer, const TileNumbers& numbers, CellStyle style) {
    std::string text = fmt::format("holds \"{}\"; {} is empty", layer.name, style.empty);
    for (const TileNumbers::Entry& entry : numbers.entries()) {
        text += fmt::format(", \"{}\" starts at {}", entry.tileset.name, entry.first - 1 + style.first);
    }
    return text;
}

}  // namespace

void write_csv_grids(ExportJob& job) {
    std::set<std::string> taken;
    std::size_t loose_tiles = 0;
    for (const Layer& layer : job.world->layers) {
        if (layer.type != LayerType::Tiles) continue;
        const std::string name =
            unique_name(safe_file_name(layer.name), [&](const auto& it) { return taken.contains(lower_case(it)); });
        Path path = job.target;
        if (!taken.empty()) path.replace_filename(job.target.stem().string() + "_" + name + ".csv");
        taken.insert(lower_case(name));
        const TileNumbers numbers(job, {&layer});
        const CellStyle style = csv_style_of(layer, numbers);
        CellFile file;
        file.add_cells(layer, job.area, style);
        file.write(job, numbers, path);
        job.notes.push_back({Severity::Info, {path}, describe_csv_numbers(layer, numbers, style)});
        layer.tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) { loose_tiles += tiles.loose.size(); });
    }
    if (taken.empty()) throw Error({job.target}, "the world has no tile layer; choose another format");
    if (loose_tiles > 0) {
        job.notes.push_back(
            {Severity::Warning,
             {job.target},
             "CSV holds one tile to a cell, so stacked and off-grid tiles were left out; TMX keeps them"});
    }
    if (job.world->entities.size() > 0) {
        job.notes.push_back({Severity::Info, {job.target}, "entities are not in a grid; export them as placements"});
    }
}

}  // namespace ledge
