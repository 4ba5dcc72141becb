// The table of formats that Ledge imports.
#include "editor/core/transfer/import.hpp"
#include "shared/formats/text/text_level.hpp"

namespace ledge {

std::span<const Importer> importers() {
    static const std::vector<Importer> table = {
        {"Text level", {".txt"}, nullptr, read_text_level},
    };
    return table;
}

}  // namespace ledge
