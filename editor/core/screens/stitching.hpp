// Adds, moves, mirrors and removes whole screens. Their entities go with them, on hidden and locked layers too, and
// terrain is refitted along the seams that change. An entity belongs to the screen that holds its middle.
#pragma once

#include "editor/core/entities/arranging.hpp"

namespace ledge {

using Screens = std::vector<ScreenPos>;

// The steps from a screen to its four neighbours.
constexpr ScreenPos kScreenSides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The part of a screen that is within the world's bounds, or would be if it were added: beside a level of 15 rows, a
// new screen does not make it 24.
TileRect tiles_in_screen(const World& world, ScreenPos at);
ScreenPos screen_of(const Grid& grid, const Entity& entity);
ScreenRect rect_around(const Screens& screens);
// Its name, or else "Screen 2, 0".
std::string screen_title(const World& world, ScreenPos at);
// The free places in an area that are next to a screen; in an empty world, the first place.
Screens places_to_add(const World& world, ScreenRect area);

void add_screen(const Project& project, World& world, ScreenPos at);
void remove_screens(const Project& project, World& world, const Screens& screens);
// Screens that are in the way take the places that were left, so moving one onto another swaps them.
void move_screens(const Project& project, World& world, const Screens& screens, ScreenPos by);
// Screens that are side by side in the direction of the flip are mirrored as one.
void mirror_screens(const Project& project, World& world, const Screens& screens, Flip flip);

enum class ScreenLine : std::uint8_t { Row, Column };
// The line at `index` and those after it make way. Empty screens join those that were neighbours, or the line's own
// at the world's edge. A path that crosses the gap grows with it.
void insert_screen_line(const Project& project, World& world, ScreenLine line, int index);
void remove_screen_line(const Project& project, World& world, ScreenLine line, int index);

}  // namespace ledge
