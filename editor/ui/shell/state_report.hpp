// What the editor shows, as text, so that a script that drives the real window can find widgets and wait for results.
#pragma once

#include "editor/ui/shell/shell.hpp"

namespace ledge {

// One fact a line, in tab-separated words: `title`, `workspace`, `tool`, `playing`, `step` (the place in the history),
// `busy` (another frame is due at once), `time`, `mouse`, `origin` (where world pixel 0,0 is in the window, and the
// zoom), then `widget X Y WIDTH HEIGHT NAME` for each widget in sight.
std::string state_report(Shell& shell);

}  // namespace ledge
