#include "shared/formats/tile_numbers.hpp"

#include <fmt/core.h>

#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {
namespace {

// The furthest column and row that cells name in a tileset, each plus one.
struct SheetReach {
    int columns = 0;
    int rows = 0;
};
using SheetReaches = std::array<SheetReach, kMaxTilesets + 1>;

void reach_to(SheetReaches& reaches, Cell cell) {
    SheetReach& reach = reaches[cell.tileset()];
    if (sheet_column(cell.tile()) >= reach.columns) [[unlikely]]
        reach.columns = sheet_column(cell.tile()) + 1;
    if (sheet_row(cell.tile()) >= reach.rows) [[unlikely]]
        reach.rows = sheet_row(cell.tile()) + 1;
}

SheetReaches reaches_of(const World* world, const std::vector<const Layer*>& layers) {
    std::vector<SheetReaches> of_layer(layers.size());
    parallel_for(layers.size(), [&](std::size_t index) {
        layers[index]->tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) {
            for (const Cell cell : tiles.cells) reach_to(of_layer[index], cell);
            for (const LooseTile& loose : tiles.loose) reach_to(of_layer[index], loose.cell);
        });
    });
    SheetReaches all;
    for (const SheetReaches& reaches : of_layer) {
        for (TilesetId id = 1; id <= kMaxTilesets; ++id) {
            all[id] = {std::max(all[id].columns, reaches[id].columns), std::max(all[id].rows, reaches[id].rows)};
        }
    }
    const auto holds_entities = [](const Layer* layer) { return layer->type == LayerType::Entities; };
    if (std::none_of(layers.begin(), layers.end(), holds_entities)) return all;
    world->entities.for_each([&](const Entity& entity) { reach_to(all, entity.tile); });
    return all;
}

// Readers count columns on the image, so a sheet that was widened since the project last saw it must be measured.
Tileset with_present_sheet_size(Tileset tileset, const Assets& assets) {
    try {
        if (tileset.is_sheet()) tileset.image_size = image_size(assets, tileset.image);
    } catch (const Error&) {
        return tileset;  // the last size seen serves; copying the image reports what is wrong with it
    }
    return tileset;
}

std::uint32_t numbers_needed(const Tileset& tileset, SheetReach reach) {
    const int columns = numbering_columns(tileset);
    const TileId last_listed = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first;
    const int rows = std::max({tileset.is_sheet() ? tileset.rows() : 0, reach.rows, sheet_row(last_listed) + 1});
    if (tileset.is_sheet() || rows > 1) return rows * columns;
    return std::max<std::uint32_t>(reach.columns, last_listed + 1);
}

}  // namespace

std::optional<std::uint32_t> parse_tile_number(std::string_view text) {
    text = trim(text);
    const std::size_t point = text.find_last_not_of('0');
    const auto value =
        parse_integer(point != std::string_view::npos && text[point] == '.' ? text.substr(0, point) : text);
    if (!value || *value < INT32_MIN || *value > UINT32_MAX) return {};
    return static_cast<std::uint32_t>(*value);
}

int numbering_columns(const Tileset& tileset) {
    return tileset.is_sheet() ? std::max(1, tileset.columns()) : kMaxSheetColumns;
}

std::optional<TileId> tile_numbered(std::int64_t index, int columns) {
    if (index < 0 || index / columns >= kMaxSheetRows) return {};
    return sheet_tile(static_cast<int>(index % columns), static_cast<int>(index / columns));
}

TileNumbers::TileNumbers(ExportJob& job, const std::vector<const Layer*>& layers,
                         const std::vector<std::string>& names) {
    const SheetReaches reaches = reaches_of(job.world, layers);
    std::uint32_t next = 1;
    const auto take = [&](const Tileset& stored) {
        if (ranges_[stored.id].first != 0) return;
        const Tileset& tileset =
            entries_.emplace_back(Entry{with_present_sheet_size(stored, job.assets), next}).tileset;
        ranges_[tileset.id] = {next, numbering_columns(tileset)};
        next += numbers_needed(tileset, reaches[tileset.id]);
        if (reaches[tileset.id].columns <= numbering_columns(tileset)) return;
        job.notes.push_back({Severity::Warning,
                             {job.target},
                             fmt::format("tiles past the right edge of the sheet of \"{}\" were left out; restore the "
                                         "sheet's width",
                                         tileset.name)});
    };
    for (const std::string& name : names) {
        const auto& all = job.project.tilesets;
        const auto free = [&](const Shared<Tileset>& it) { return it->name == name && ranges_[it->id].first == 0; };
        const auto used = [&](const Shared<Tileset>& it) { return free(it) && reaches[it->id].rows > 0; };
        auto found = std::find_if(all.begin(), all.end(), used);
        if (found == all.end()) found = std::find_if(all.begin(), all.end(), free);
        if (found != all.end()) take(**found);
    }
    for (const Shared<Tileset>& tileset : job.project.tilesets) {
        if (reaches[tileset->id].rows > 0) take(*tileset);
    }
}

}  // namespace ledge
