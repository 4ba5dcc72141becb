// Copies screens: within a world, onto the project's shelf of spare ones, and back.
#pragma once

#include "editor/core/screens/stitching.hpp"

namespace ledge {

// Whether the screens, moved by so much, would all land on free places.
bool has_room_for(const World& world, const Screens& screens, ScreenPos by);
// The least move to the right that has room.
ScreenPos room_beside(const World& world, const Screens& screens);
// The copies' links point at each other, and a start is not copied. Throws if there is no room.
void duplicate_screens(Project& project, std::size_t index, const Screens& screens, ScreenPos by);

// A screen as a world of its own, at 0,0. It has the name of the world that it came from, where its links still hold.
World spare_screen(const World& world, ScreenPos at);
void shelve_screens(Project& project, std::size_t world, const Screens& screens, bool keep_in_world);
// A screen that is in the way goes onto the shelf.
void unshelve_screen(Project& project, std::size_t index, std::size_t world, ScreenPos at, bool keep_on_shelf);

}  // namespace ledge
