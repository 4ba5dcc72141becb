// Choosing a picture's file, and the colour of it that is see-through: for sheets and image layers.
#pragma once

#include "editor/ui/shell/desk.hpp"
#include "editor/ui/widgets/fields.hpp"

namespace ledge {

struct Picture {
    Path file;
    std::string asset;
    Image image;
};

// Makes the file one of the project's assets. Throws if it is not a picture that can be shown.
Picture take_picture(Desk& desk, const Path& file);
void choose_picture(Desk& desk, const std::string& title, const std::function<void(const Picture&)>& chosen);

// A labelled button with an asset's file name, and under it what is wrong with that file, if anything.
bool picture_button(Desk& desk, std::string_view label, const std::string& asset);
// Ticking it starts with the colour of the picture's top left pixel.
std::optional<Dragged<std::optional<Colour>>> colour_key_field(Desk& desk, const std::string& asset,
                                                               std::optional<Colour> key);

}  // namespace ledge
