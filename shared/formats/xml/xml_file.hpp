// A parsed XML file that can say on which line each node was, and reads typed attributes.
#pragma once

#include <climits>
#include <pugixml.hpp>
#include <vector>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/limits.hpp"

namespace ledge {

class XmlFile {
public:
    // These throw Error for broken XML, git conflict markers, and past `nesting`. Only an XmlSurvey limits the
    // number of elements. `options` are pugixml's.
    XmlFile(std::string bytes, std::string file_name, unsigned options = pugi::parse_default,
            int nesting = kMaxNesting);
    // For XML that was translated from another syntax: the line of the original that each offset came from, in order.
    struct SourceLine {
        std::size_t offset;
        int line;
    };
    XmlFile(std::string text, std::string file_name, std::vector<SourceLine> source_lines, int nesting);
    // The nodes point into the text, so it cannot move.
    XmlFile(const XmlFile&) = delete;
    XmlFile& operator=(const XmlFile&) = delete;

    const std::string& name() const { return name_; }
    const pugi::xml_document& document() const { return document_; }
    // Throws unless the root element has this name.
    pugi::xml_node root(std::string_view expected) const;

    Location where(pugi::xml_node node) const { return at_offset(node.offset_debug()); }
    [[noreturn]] void fail(pugi::xml_node node, const std::string& message) const;

    // An attribute that is absent or blank gives the fallback; one that is not of the type, or out of range, throws.
    int integer(pugi::xml_node node, const char* attribute, int fallback = 0, int least = INT_MIN,
                int most = INT_MAX) const;
    std::int64_t wide_integer(pugi::xml_node node, const char* attribute, std::int64_t fallback, std::int64_t least,
                              std::int64_t most) const;
    double number(pugi::xml_node node, const char* attribute, double fallback = 0) const;
    bool flag(pugi::xml_node node, const char* attribute, bool fallback = false) const;
    // Says that an attribute's value is not `wanted`: "a whole number".
    [[noreturn]] void fail_attribute(pugi::xml_node node, const char* attribute, const std::string& wanted) const;

private:
    void parse(unsigned options, int nesting);
    Location at_offset(std::ptrdiff_t offset) const;

    std::string name_;
    std::string text_;
    std::vector<std::uint32_t> line_ends_;
    std::vector<SourceLine> source_lines_;
    pugi::xml_document document_;
};

}  // namespace ledge
