// The table of formats that Ledge exports.
#include "editor/core/transfer/export.hpp"
#include "shared/formats/text/text_level.hpp"
#include "shared/scene/png_export.hpp"

namespace ledge {

std::span<const Exporter> exporters() {
    static const std::vector<Exporter> table = {
        {"txt", "Text level", ".txt", "A character for each tile, as in the XNA Platformer.", ExportScope::Area,
         write_text_level},
        {"png", "Picture", ".png", "The visible layers at full size, on transparency.", ExportScope::Area,
         write_world_png},
    };
    return table;
}

}  // namespace ledge
