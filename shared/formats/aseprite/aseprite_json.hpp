// Reads the JSON that Aseprite exports beside a sheet: hash or array, trimmed or not.
#pragma once

#include "shared/base/files.hpp"
#include "shared/formats/aseprite/source_sheet.hpp"

namespace ledge {

struct JsonSheet {
    SourceSheet sheet;  // its image is empty, with a note, if the file is missing
    Path image;
};

JsonSheet read_aseprite_json(std::string_view text, const Path& file, Notes& notes);

}  // namespace ledge
