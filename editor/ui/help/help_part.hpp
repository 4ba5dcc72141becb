// Ways to find things and to suit the editor to oneself: the command palette, the shortcut sheet, theme and scale.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

class HelpPart : public Part {
public:
    explicit HelpPart(Desk& desk);
};

Dialog command_palette(Desk& desk);
Dialog shortcut_sheet(Desk& desk);
// The actions whose menu, label or shortcut hold every word of the query; those whose label starts with it first.
std::vector<const Action*> actions_matching(const ActionTable& actions, std::string_view query);

}  // namespace ledge
