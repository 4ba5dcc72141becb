// Checks XML against the limits before it is parsed, as its tree can take twenty times the file's size.
#pragma once

#include <optional>

#include "shared/base/value_count.hpp"

namespace ledge {

struct XmlTag {
    std::string_view text;  // between "<" and ">"; of a very long tag, its start
    int depth = 0;          // 0 for the root

    std::string_view name() const;
    // As it is written, or empty.
    std::string_view attribute(std::string_view wanted) const;
    bool has_content() const { return !text.ends_with('/'); }
};

// It throws past `nesting` or the limit on values, where a start tag is one, an attribute half and a comment two, and
// a tag's length counts too. Any other fault is left to the parser.
class XmlSurvey {
public:
    XmlSurvey(Scanner& text, int nesting, ValueCount& values) : text_(text), nesting_(nesting), values_(values) {}

    // The next start tag, with the scanner just after it. The caller may read on to the next "<", which ends the life
    // of the tag's text.
    std::optional<XmlTag> next();
    // Goes to the end of the open element, or else of the file, at one speed whatever is in it. Elements are not
    // counted as values: `count` is told of them, a piece of the file at a time.
    void pass_content(const std::function<void(std::int64_t elements)>& count);

private:
    XmlTag take_start_tag();
    void skip_remark();

    Scanner& text_;
    int nesting_;
    ValueCount& values_;
    int depth_ = 0;
    std::string spare_;  // a tag that spans pieces
};

std::string too_deep_for_xml(int nesting);

}  // namespace ledge
