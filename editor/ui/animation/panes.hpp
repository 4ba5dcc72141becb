// The panes of the Animation workspace that keep nothing of their own between frames.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

// The fields of the chosen frames. A value that is set goes to all of them.
void draw_frame_inspector(Workbench& bench);
// The set's problems, and the bindings that lead nowhere.
void draw_problem_list(Workbench& bench);
std::size_t problem_count(const Workbench& bench);

}  // namespace ledge
