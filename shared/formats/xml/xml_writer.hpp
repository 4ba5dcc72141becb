// Writes XML straight into a string, an element to a line, for files too large to build as a tree first.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

// The result is well-formed whatever the text: what XML cannot hold becomes U+FFFD.
void append_xml_escaped(std::string& to, std::string_view text);
// The length of the character that starts `text`, or 0 if it is not UTF-8 or XML cannot hold it.
std::size_t xml_character_length(std::string_view text);

constexpr std::string_view kXmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

class XmlWriter {
public:
    // `depth` is the number of elements around what this writer makes, when it makes only a part of a file.
    explicit XmlWriter(std::string& out, int depth = 0) : out_(out), depth_(depth) {}

    // The name must outlive the element.
    XmlWriter& open(std::string_view element);
    XmlWriter& attribute(std::string_view name, std::string_view text);
    XmlWriter& attribute(std::string_view name, std::int64_t value);
    // Ends the start tag and its line. The caller may then append whole lines, already escaped, to the result.
    std::string& content();
    // An element with no content closes itself.
    void close();
    // Closes an element that holds exactly this text.
    void close_with_text(std::string_view text);

private:
    std::string& out_;
    int depth_;
    std::vector<std::string_view> open_;
    bool in_start_tag_ = false;
};

}  // namespace ledge
