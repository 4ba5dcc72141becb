// Finds the openings in a screen's side that meet a wall, or nothing.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

struct BadSeam {
    ScreenPos screen;
    ScreenPos side;    // a step towards the neighbour
    TileRect opening;  // in the screen's outermost row or column, with solid tiles at both its ends
    bool meets_wall = false;
    // Whether it is worth a warning. A dead end that happens to lie on a seam is not, so in the left or right side it
    // takes a doorway (a gap in the wall of a larger room) or a camera that flips. Above or below, it takes both.
    bool suspect = false;
};

// Pits and open sky are not bad seams, nor is an opening that holds an exit.
std::vector<BadSeam> bad_seams(const Project& project, const World& world, ScreenRect screens);
std::string describe(const BadSeam& seam);

}  // namespace ledge
