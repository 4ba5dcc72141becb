#include "shared/formats/xml/xml_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shared/base/platform/system_files.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/xml/xml_survey.hpp"

namespace ledge {
namespace {

// As UTF-8, from the encoding that its mark or its declaration names. pugixml itself reads ISO-8859-1.
std::string decode_xml(std::string bytes, const std::string& file_name) {
    constexpr std::size_t kLongestDeclaration = 100;
    const std::string start = lower_case(std::string_view(bytes).substr(0, kLongestDeclaration));
    std::string declaration = start.starts_with("<?xml") ? start.substr(0, start.find('>')) : "";
    std::replace(declaration.begin(), declaration.end(), '\'', '"');
    const std::vector<std::string_view> parts =
        split(std::string_view(declaration).substr(std::min(declaration.size(), declaration.find("encoding"))), '"');
    const std::string encoding(parts.size() > 2 ? parts[1] : "");
    const bool read_as_it_is = encoding.empty() || encoding.starts_with("utf") || encoding.ends_with("ascii") ||
                               encoding == "iso-8859-1" || encoding == "latin1";
    const bool plain =
        read_as_it_is || std::all_of(bytes.begin(), bytes.end(), [](unsigned char c) { return c < 0x80; });
    return plain ? decode_text(std::move(bytes), file_name) : converted_to_utf8(std::move(bytes), encoding, file_name);
}

// Readers recurse, so this must be exact whatever a survey made of the text.
struct NestingCheck : pugi::xml_tree_walker {
    explicit NestingCheck(int most) : nesting(most) {}
    bool for_each(pugi::xml_node& node) override {
        if (depth() > nesting && node.type() == pugi::node_element) too_deep = node;
        return !too_deep;
    }

    int nesting;
    pugi::xml_node too_deep;
};

}  // namespace

XmlFile::XmlFile(std::string bytes, std::string file_name, unsigned options, int nesting)
    : name_(std::move(file_name)), text_(decode_xml(std::move(bytes), name_)) {
    parse(options, nesting);
}

XmlFile::XmlFile(std::string text, std::string file_name, std::vector<SourceLine> source_lines, int nesting)
    : name_(std::move(file_name)), text_(std::move(text)), source_lines_(std::move(source_lines)) {
    parse(pugi::parse_default, nesting);
}

void XmlFile::parse(unsigned options, int nesting) {
    // Parsing overwrites the text, so its lines are found first.
    const std::string_view text = text_;
    const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (auto at = text.find(line_end); at != std::string_view::npos; at = text.find(line_end, at + 1)) {
        line_ends_.push_back(static_cast<std::uint32_t>(at));
    }
    int conflict_line = starts_git_conflict(text) ? 1 : 0;
    for (std::size_t line = 0; conflict_line == 0 && line < line_ends_.size(); ++line) {
        if (starts_git_conflict(text.substr(line_ends_[line] + 1))) conflict_line = static_cast<int>(line) + 2;
    }

    // With its terminator, as pugixml gives up the last byte of a buffer that it parses in place.
    const pugi::xml_parse_result result = document_.load_buffer_inplace(text_.data(), text_.size() + 1, options);
    if (!result && conflict_line > 0) throw git_conflict_error({name_, conflict_line});
    if (!result) {
        throw Error(at_offset(result.offset), fmt::format("this is not well-formed XML ({}); mend it in a text editor",
                                                          lower_case(result.description())));
    }
    if (NestingCheck check(nesting); !document_.traverse(check)) fail(check.too_deep, too_deep_for_xml(nesting));
}

pugi::xml_node XmlFile::root(std::string_view expected) const {
    const pugi::xml_node node = document_.document_element();
    if (!equal_ignoring_case(node.name(), expected)) {
        fail(node,
             fmt::format("the file starts with <{}>, not <{}>; check that it is the right one", node.name(), expected));
    }
    return node;
}

Location XmlFile::at_offset(std::ptrdiff_t offset) const {
    if (offset < 0) return {name_};
    const auto after = std::partition_point(source_lines_.begin(), source_lines_.end(),
                                            [&](SourceLine it) { return std::cmp_less_equal(it.offset, offset); });
    if (after != source_lines_.begin()) return {name_, std::prev(after)->line};
    const auto line = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) - line_ends_.begin();
    return {name_, static_cast<int>(line) + 1};
}

void XmlFile::fail(pugi::xml_node node, const std::string& message) const {
    throw Error(where(node), message);
}

void XmlFile::fail_attribute(pugi::xml_node node, const char* attribute, const std::string& wanted) const {
    constexpr std::size_t kLongestQuote = 60;
    const std::string_view value = node.attribute(attribute).value();
    fail(node,
         fmt::format("<{}> has {}=\"{}\"; make it {}", node.name(), attribute, value.substr(0, kLongestQuote), wanted));
}

int XmlFile::integer(pugi::xml_node node, const char* attribute, int fallback, int least, int most) const {
    return static_cast<int>(wide_integer(node, attribute, fallback, least, most));
}

std::int64_t XmlFile::wide_integer(pugi::xml_node node, const char* attribute, std::int64_t fallback,
                                   std::int64_t least, std::int64_t most) const {
    const std::string_view text = trim(node.attribute(attribute).value());
    if (text.empty()) return fallback;
    const auto value = parse_integer(text);
    if (!value) fail_attribute(node, attribute, "a whole number");
    if (*value < least || *value > most) fail_attribute(node, attribute, fmt::format("from {} to {}", least, most));
    return *value;
}

double XmlFile::number(pugi::xml_node node, const char* attribute, double fallback) const {
    const std::string_view text = trim(node.attribute(attribute).value());
    const auto value = text.empty() ? fallback : parse_number(text);
    if (!value) fail_attribute(node, attribute, "a number");
    return *value;
}

bool XmlFile::flag(pugi::xml_node node, const char* attribute, bool fallback) const {
    const std::string_view text = trim(node.attribute(attribute).value());
    const auto value = text.empty() ? fallback : parse_flag(text);
    if (!value) fail_attribute(node, attribute, "true or false");
    return *value;
}

}  // namespace ledge
