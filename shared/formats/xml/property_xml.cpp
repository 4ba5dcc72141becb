#include "shared/formats/xml/property_xml.hpp"

#include "shared/formats/xml/xml_file.hpp"

namespace ledge {

Property read_property(const XmlFile& file, pugi::xml_node node) {
    const auto type = property_type_named(node.attribute("type").as_string("text"));
    if (!type) file.fail_attribute(node, "type", "a type such as text, integer, number or flag");
    return {node.attribute("name").value(), node.attribute("value").value(), *type, node.attribute("class").value(),
            read_properties(file, node)};
}

Properties read_properties(const XmlFile& file, pugi::xml_node parent) {
    Properties properties;
    for (const pugi::xml_node node : parent.children("property")) properties.push_back(read_property(file, node));
    return properties;
}

void write_properties(XmlWriter& xml, const Properties& properties) {
    for (const Property& property : properties) {
        xml.open("property").attribute("name", property.name);
        if (property.type != PropertyType::Text) xml.attribute("type", name_of(property.type));
        if (!property.custom_type.empty()) xml.attribute("class", property.custom_type);
        if (!property.value.empty()) xml.attribute("value", property.value);
        write_properties(xml, property.children);
        xml.close();
    }
}

}  // namespace ledge
