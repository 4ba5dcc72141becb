// What a project can start from, shown as cards with a picture: the samples and the templates.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

struct Starter {
    std::string title;
    std::string blurb;
    Opened opened;
    std::shared_ptr<const Image> picture;
};

std::vector<Starter> sample_starters();
// Classic, cinematic, and last an empty level.
std::vector<Starter> template_starters();

// True when clicked.
bool starter_card(Desk& desk, const Starter& starter, float width, bool chosen = false);

// Asks for a template, a name and the sizes of an empty level.
void show_new_project_dialog(Desk& desk, const std::function<void(Opened)>& made);

}  // namespace ledge
