// Shows what an import, a save or an export assumed or could not keep.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// A list that scrolls once it is taller than `most_height`, before scaling.
void draw_notes(const Notes& notes, float most_height);
// "Saved", or "Saved, with 2 notes" and a button that shows them.
void toast_with_notes(Desk& desk, const std::string& words, const Notes& notes);
Severity worst_of(const Notes& notes);

}  // namespace ledge
