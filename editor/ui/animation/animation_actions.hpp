// The actions that edit sequences and frames and drive the preview. Their keys are Aseprite's where it has them.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

// Adds "animation.ID" to the Animation menu. Unless `enabled` is given, it is enabled while there is a set.
void add_studio_action(Workbench& bench, Action action);

void add_editing_actions(Workbench& bench);

}  // namespace ledge
