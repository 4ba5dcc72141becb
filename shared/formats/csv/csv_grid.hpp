// Tile layers as CSV: a number for each cell, and a file for each layer.
#pragma once

#include "shared/formats/export_job.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

bool looks_like_csv_grid(std::string_view start);
// "cave_ground.csv" becomes another layer of the world that "cave.csv" or "cave_sky.csv" made, if it is as large.
void read_csv_grid(Opened& into, const Path& file, const ImportOptions& options, Progress& progress);
// The bottom tile layer goes to the target, and each other one to TARGET_LAYER.csv.
void write_csv_grids(ExportJob& job);

// Names in a layer's `foreign`: how its file counted, so that the export counts in the same way.
constexpr const char* kCsvEmptyValue = "csv-empty";
constexpr const char* kCsvFirstValue = "csv-first";

}  // namespace ledge
