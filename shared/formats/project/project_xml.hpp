// The text of project.ledge and of a world's file. docs/file-formats.md describes both.
#pragma once

#include "shared/base/error.hpp"
#include "shared/model/project.hpp"

namespace ledge {

constexpr int kProjectFormatVersion = 1;

// The files that project.ledge lists, as paths from its folder, in the order of the project's own lists.
struct ProjectLayout {
    std::vector<std::string> worlds;
    std::vector<std::string> shelf;
    std::vector<std::string> animations;

    std::vector<std::string> all() const;
};

std::string write_project_xml(const Project& project, const ProjectLayout& layout);
// The project's worlds are left empty, and its animation sets have only their names.
Project read_project_xml(std::string bytes, const std::string& file_name, ProjectLayout& layout);

// With a `base`, which must have the same grid, the text holds only the screens that differ from it.
std::string write_world_xml(const World& world, const World* base = nullptr);
World read_world_xml(std::string bytes, const std::string& file_name, Notes& notes, const World* base = nullptr);

}  // namespace ledge
