#include "shared/formats/tiled/limits.hpp"

#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/model/cell.hpp"

namespace ledge {
namespace {

struct StatedTiledLimit {
    std::int64_t most;
    std::int64_t unit;
    const char* rest;
};
constexpr StatedTiledLimit kTiledLimits[] = {
    {kMaxCells, 1, "cells in all; split the map"},
    {kMaxLayers, 1, "layers; merge some"},
    {kMaxTilesets, 1, "tilesets; merge some"},
    {kMaxReferencedFiles, 1, "maps; split the world"},
    {kMaxReferencedFiles, 1, "files that it names; split the work"},
    {kMaxFileBytes, 1 << 20, "MB for it and the files that it names, with all their uses; split the work"},
    {96 << 20, 1 << 20, "MB for a compressed layer; save it as CSV, or split the map"},
    {kMostPackedBytes, 1 << 20, "MB of compressed layers, and less beside many objects; save them as CSV"},
    {32 << 20, 1 << 20, "MB of embedded images; keep them in files of their own"},
};

}  // namespace

std::int64_t cells_charged_for(TileRect area, const Grid& grid) {
    return std::max(area.size().area(), grid.screens_over(area).size().area() * grid.cells_per_screen() / 4);
}

std::int64_t cells_charged_for_map(Size size) {
    return size.area() / 4;
}

std::string tiled_excess(TiledLimit limit, std::int64_t count) {
    const auto [most, unit, rest] = kTiledLimits[static_cast<int>(limit)];
    return count > most ? fmt::format("the limit is {} {}", most / unit, rest) : "";
}

}  // namespace ledge
