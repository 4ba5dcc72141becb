// Runs the editor in a window until the user quits.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "editor/core/document.hpp"

namespace ledge {

struct Launch {
    // Runs on another thread while the window opens. With none, or if it throws, the editor starts with no project.
    std::function<std::unique_ptr<Document>()> open;
    std::string world;  // to show first
};

class FrameDrawer;
class Shell;

// Works through the shell's waiting input, and draws the result in the current OpenGL context. False if the window
// shows that already.
bool draw_editor_frame(Shell& shell, FrameDrawer& drawer, Size size, double now);

// Throws Error if there can be no window.
void run_editor(const Launch& launch);

}  // namespace ledge
