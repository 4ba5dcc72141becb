// Reads a sequence table (.S): the assembler listing in which Prince of Persia wrote its moves.
#pragma once

#include "shared/formats/animation/animation_xml.hpp"

namespace ledge {

// A sequence starts at each entry point, and at each label that nothing falls into. Other labels name frames.
AnimationSet read_sequence_table(std::string_view text, const std::string& file_name, AnimationLines* lines = nullptr);

}  // namespace ledge
