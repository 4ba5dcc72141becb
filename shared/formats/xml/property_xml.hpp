// Properties as Ledge's own files hold them: <property name type class value>, with any children inside.
#pragma once

#include "shared/formats/xml/xml_writer.hpp"
#include "shared/model/property.hpp"

namespace pugi {
class xml_node;  // NOLINT(readability-identifier-naming)
}

namespace ledge {

class XmlFile;

Property read_property(const XmlFile& file, pugi::xml_node node);
// Those of the <property> children of `parent`.
Properties read_properties(const XmlFile& file, pugi::xml_node parent);
void write_properties(XmlWriter& xml, const Properties& properties);

}  // namespace ledge
