#include "shared/formats/xml/xml_writer.hpp"

#include <utility>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

std::string_view xml_entity_for(char c) {
    switch (c) {
        case '&': return "&amp;";
        case '<': return "&lt;";
        case '>': return "&gt;";
        case '"': return "&quot;";
        case '\t': return "&#9;";
        case '\n': return "&#10;";
        case '\r': return "&#13;";
        default: return {};
    }
}

}  // namespace

std::size_t xml_character_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x80) return first >= ' ' || first == '\t' || first == '\n' || first == '\r' ? 1 : 0;
    if (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF")) return 0;
    return utf8_character_length(text);
}

void append_xml_escaped(std::string& to, std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = xml_character_length(text);
        const std::string_view entity = length == 0 ? "\xEF\xBF\xBD" : xml_entity_for(text[0]);
        to += entity.empty() ? text.substr(0, length) : entity;
        text.remove_prefix(length == 0 ? 1 : length);
    }
}

XmlWriter& XmlWriter::open(std::string_view element) {
    content().append(depth_ + open_.size(), ' ').append("<").append(element);
    open_.push_back(element);
    in_start_tag_ = true;
    return *this;
}

XmlWriter& XmlWriter::attribute(std::string_view name, std::string_view text) {
    out_.append(" ").append(name).append("=\"");
    append_xml_escaped(out_, text);
    out_ += '"';
    return *this;
}

XmlWriter& XmlWriter::attribute(std::string_view name, std::int64_t value) {
    return attribute(name, std::to_string(value));
}

std::string& XmlWriter::content() {
    if (std::exchange(in_start_tag_, false)) out_ += ">\n";
    return out_;
}

void XmlWriter::close_with_text(std::string_view text) {
    if (text.empty()) return close();
    if (std::exchange(in_start_tag_, false)) out_ += '>';
    append_xml_escaped(out_, text);
    out_.append("</").append(open_.back()).append(">\n");
    open_.pop_back();
}

void XmlWriter::close() {
    const std::string_view element = open_.back();
    open_.pop_back();
    if (std::exchange(in_start_tag_, false)) {
        out_ += "/>\n";
    } else {
        out_.append(depth_ + open_.size(), ' ').append("</").append(element).append(">\n");
    }
}

}  // namespace ledge
