// The table of formats that Ledge exports.
#include "editor/core/transfer/export.hpp"
#include "shared/formats/text/text_level.hpp"

namespace ledge {

std::span<const Exporter> exporters() {
    static const std::vector<Exporter> table = {
        {"txt", "Text level", ".txt", "A character for each tile, as in the XNA Platformer.", ExportScope::Area,
         write_text_level},
    };
    return table;
}

}  // namespace ledge
