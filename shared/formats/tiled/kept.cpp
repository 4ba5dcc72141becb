#include "shared/formats/tiled/kept.hpp"

#include <set>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr const char* kKeptGroup = "tiled";

Properties unknown_parts(pugi::xml_node node, TiledNames known) {
    Properties parts;
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (!is_one_of(attribute.name(), known)) parts.push_back({attribute.name(), attribute.value()});
    }
    for (const pugi::xml_node child : node.children()) {
        if (child.type() != pugi::node_element || is_one_of(child.name(), known)) continue;
        Property& element = parts.emplace_back(kept_element(child.name(), unknown_parts(child, {})));
        const bool holds_text = is_one_of(child.name(), {"text", "property", "item"});
        if (holds_text || !trim(child.child_value()).empty()) element.value = child.child_value();
    }
    return parts;
}

}  // namespace

bool is_xml_name(std::string_view name) {
    const auto letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    const auto allowed = [&](char c) { return letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '.'; };
    return !name.empty() && letter(name.front()) && std::all_of(name.begin(), name.end(), allowed) && name != "cells";
}

void keep_unknown(Properties& foreign, pugi::xml_node node, TiledNames known) {
    Properties parts = unknown_parts(node, known);
    if (parts.empty()) return;
    Properties& kept = edit_kept(foreign);
    std::erase_if(kept, [&](const Property& old) { return find_property(parts, old.name) != nullptr; });
    std::move(parts.begin(), parts.end(), std::back_inserter(kept));
}

const Properties& kept_in(const Properties& foreign) {
    static const Properties nothing;
    const Property* group = find_property(foreign, kKeptGroup);
    return group ? group->children : nothing;
}

Properties& edit_kept(Properties& foreign) {
    for (Property& group : foreign) {
        if (group.name == kKeptGroup) return group.children;
    }
    return foreign.emplace_back(kept_element(kKeptGroup, {})).children;
}

std::vector<const Property*> kept_elements(const Properties& children, std::string_view name) {
    std::vector<const Property*> found;
    for (const Property& child : children) {
        if (child.type == PropertyType::Group && child.name == name) found.push_back(&child);
    }
    return found;
}

Property kept_element(std::string name, Properties children) {
    return {std::move(name), "", PropertyType::Group, "", std::move(children)};
}

void write_kept_attributes(XmlWriter& xml, const Properties& kept, TiledNames known) {
    std::set<std::string_view> written;
    for (const Property& part : kept) {
        if (part.type == PropertyType::Group || !is_xml_name(part.name) || is_one_of(part.name, known)) continue;
        if (written.insert(part.name).second) xml.attribute(part.name, part.value);
    }
}

void write_kept_elements(XmlWriter& xml, const Properties& kept, TiledNames known) {
    for (const Property& part : kept) {
        if (part.type == PropertyType::Group && !is_one_of(part.name, known)) write_kept_element(xml, part);
    }
}

void write_kept_element(XmlWriter& xml, const Property& element) {
    if (!is_xml_name(element.name)) return;
    xml.open(element.name);
    write_kept_attributes(xml, element.children, {});
    write_kept_elements(xml, element.children, {});
    xml.close_with_text(element.value);
}

}  // namespace ledge
