#include "shared/formats/project/element_io.hpp"

#include <fmt/core.h>

#include <cstring>

#include "shared/base/text.hpp"
#include "shared/formats/project/cell_rows.hpp"
#include "shared/formats/project/project_xml.hpp"

namespace ledge {

void ElementWriter::cell_rows(const std::vector<Cell>& cells, Size size) {
    if (!cells.empty()) append_cell_rows(xml_.content(), cells, size.width);
}

void ElementReader::cell_rows(std::vector<Cell>& cells, Size size) {
    remember("");
    if (size.width <= 0 || size.height <= 0) return;
    const pugi::xml_node text = node_.text().data();
    // Before any memory is taken for them, so that it stays in proportion to the file.
    constexpr int kSmallCount = 1024;
    check(size.area() <= kSmallCount || size.area() <= static_cast<std::int64_t>(std::strlen(text.value())),
          "most of its rows of tiles are missing; restore them");
    cells.resize(size.area());
    if (const auto fault = read_cell_rows(text.value(), cells, size.width)) {
        throw Error({file_.name(), file_.where(text ? text : node_).line + fault->line}, fault->message);
    }
}

pugi::xml_object_range<pugi::xml_named_node_iterator> ElementReader::nodes(const char* name) {
    if (node_.first_child()) remember(name);
    return node_.children(name);
}

bool ElementReader::was_asked(std::string_view name) const {
    return std::any_of(asked_.begin(), asked_.begin() + asked_count_, [&](const char* it) { return name == it; });
}

void ElementReader::finish() const {
    const auto refuse = [&](pugi::xml_node at, const std::string& what) {
        file_.fail(at, fmt::format("{} has no place in <{}>; correct it or remove it", what, node_.name()));
    };
    for (const pugi::xml_attribute attribute : node_.attributes()) {
        if (!was_asked(attribute.name())) refuse(node_, fmt::format("the attribute \"{}\"", attribute.name()));
    }
    for (const pugi::xml_node child : node_.children()) {
        if (was_asked(child.name())) continue;
        refuse(child, child.type() == pugi::node_element ? fmt::format("<{}>", child.name()) : "this text");
    }
}

void check_format_version(const XmlFile& file, ElementReader& root) {
    std::string written;
    root.required("version", written);
    const std::optional<double> version = parse_number(written);
    const pugi::xml_node node = file.document().document_element();
    if (!version || *version < 1) file.fail_attribute(node, "version", "1");
    if (*version > kProjectFormatVersion) {
        file.fail(node, fmt::format("a newer Ledge wrote this (format version {}; this one reads {}); update Ledge",
                                    written, kProjectFormatVersion));
    }
}

}  // namespace ledge
