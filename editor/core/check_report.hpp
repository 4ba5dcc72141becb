// What `ledge check` prints, for people and for scripts.
#pragma once

#include "editor/core/check.hpp"

namespace ledge {

std::string check_report_text(const Project& project, const ProjectCheck& check);
std::string check_report_json(const Project& project, const ProjectCheck& check);

}  // namespace ledge
