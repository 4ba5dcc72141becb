// Checks a text level against the limits before it is read.
#pragma once

#include "shared/formats/text/legend.hpp"

namespace ledge {

// It leaves out blanks at the level's edges, so the reader checks the size again once it knows which of them count.
void survey_text_level(const Path& file, const Legend& legend);
void check_text_level_size(std::int64_t width, std::int64_t height, const Location& where);

}  // namespace ledge
