// Checks XML against the limits before it is parsed, as its tree can take twenty times the file's size.
#pragma once

#include "shared/base/scanner.hpp"

namespace ledge {

struct XmlTag {
    std::string_view text;  // between "<" and ">"; of a very long tag, its start
    int depth = 0;          // 0 for the root

    std::string_view name() const;
    // As it is written, or empty.
    std::string_view attribute(std::string_view wanted) const;
    bool has_content() const { return !text.ends_with('/'); }
};

// Throws past `nesting` or the limit on elements. Any other fault is left to the parser. `watch` is shown each start
// tag but Tiled's cells, with `text` just after it; it may read on to the next "<", which ends the life of the tag's
// text.
void survey_xml(Scanner& text, int nesting, const std::function<void(const XmlTag&)>& watch = {});

}  // namespace ledge
