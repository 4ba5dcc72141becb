// What the canvas says over a running game: the score, and whether it is paused, rewinding or over.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "runtime/play/play_session.hpp"

namespace ledge {

void draw_play_banner(const Canvas& canvas, const PlaySession& session, bool paused, bool rewinding);

}  // namespace ledge
