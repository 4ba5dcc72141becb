// How a feature joins the editor: a Part, whose constructor adds its actions, tools, panels or workspace to the Desk.
// parts.cpp lists them all.
#pragma once

#include <functional>
#include <string>

#include "editor/core/actions.hpp"
#include "runtime/host/input_event.hpp"

namespace ledge {

struct Canvas;

// What the mouse does on the level canvas. It gets a button on the tool strip and the action "tool.ID".
struct Tool {
    std::string id;
    std::string label;
    std::string icon;
    std::string shortcut;
    int group = 0;                      // the strip shows groups in order, with a gap between them
    std::function<std::string()> hint;  // for the status bar
    std::function<void(Canvas&)> use;   // each frame while it is the current tool and there is a world
    std::function<void()> options;      // widgets on one line, in the bar over the canvas; optional
    std::function<void()> cancel;       // its gesture was dropped, or another tool was chosen; optional
};

enum class Dock { Left, RightTop, RightBottom, Bottom };

// A tab beside the level canvas. It gets the action "panel.ID".
struct Panel {
    std::string id;
    std::string title;
    Dock dock = Dock::Left;
    std::function<void()> draw;  // inside a padded window that scrolls
};

// A view that fills the window in place of the level's. It gets the action "workspace.ID".
struct Workspace {
    std::string id;
    std::string title;
    std::string icon;
    std::string shortcut;
    Scope scope = Scope::Anywhere;
    std::function<void()> draw;  // inside an unpadded window with no background: see begin_pane()
};

class Part {
public:
    Part() = default;
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    virtual ~Part() = default;

    // Another project is now open: forget the last one.
    virtual void opened() {}
    // Twice a second, also while the editor sleeps, outside any ImGui frame. Call Desk::redraw_in() to wake it.
    virtual void poll() {}
    // True takes the event from the shortcuts. Keys come only while no field or dialog has the keyboard.
    virtual bool take_event(const InputEvent& /*event*/) { return false; }
    // Each frame, before anything is drawn.
    virtual void update() {}

    // On the canvas, before the tool: true takes the mouse from it for this frame.
    virtual bool take_mouse(Canvas& /*canvas*/) { return false; }
    // On the canvas, after the tool and under every overlay: colour the level.
    virtual void underlay(Canvas& /*canvas*/) {}
    // On the canvas, after the tool: change the scene, draw over it, or place widgets with SetCursorScreenPos().
    virtual void overlay(Canvas& /*canvas*/) {}
    // A bar under the canvas, such as the play-test's timeline: its height now, or 0, and its widgets.
    virtual float under_canvas_height() const { return 0; }
    virtual void under_canvas() {}
    // Widgets on one line, in the middle of the top bar and at the right of the status bar. End with SameLine().
    virtual void toolbar() {}
    virtual void status() {}
    // Rows after a menu's actions, for those that are not in the table, such as recent files.
    virtual void menu(std::string_view /*name*/) {}
    // True if it drew a view, such as the welcome screen, in place of the workspace.
    virtual bool cover() { return false; }
};

}  // namespace ledge
