// Writes a PNG of any size a band of rows at a time, painting and compressing the bands on every core.
#pragma once

#include <functional>
#include <string_view>

#include "shared/base/image.hpp"
#include "shared/base/progress.hpp"

namespace ledge {

// Fills `pixels` with some whole rows of the picture. It is called from several threads at once.
using PaintRows = std::function<void(int first_row, int rows, Colour* pixels)>;
using WriteBytes = std::function<void(std::string_view)>;

// The bytes depend only on the picture, never on the number of cores.
void write_png(const WriteBytes& write, Size size, Progress& progress, const PaintRows& paint_rows);

}  // namespace ledge
