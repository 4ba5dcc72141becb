// Reads the sequence XML that PrinceOfPersia.net ships.
#pragma once

#include "shared/formats/animation/animation_xml.hpp"

namespace ledge {

class XmlFile;

// The root is <ArrayOfSequence>. Fields that Ledge has no use for are kept as unknown attributes.
AnimationSet read_popnet_xml(const XmlFile& file, AnimationLines* lines);

}  // namespace ledge
