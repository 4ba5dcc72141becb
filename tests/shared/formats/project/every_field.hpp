// A project in which every stored field differs from its default. The version 1 fixture holds it.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// `text` is part of every name and value.
Project project_with_every_field(const std::string& text = "a \"b\" <&> é");

}  // namespace ledge
