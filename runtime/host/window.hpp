// A window with an OpenGL 3.3 context, and its queue of input events.
#pragma once

#include "runtime/host/input_event.hpp"
#include "shared/base/image.hpp"

struct GLFWcursor;
struct GLFWwindow;

namespace ledge {

class Window {
public:
    enum class Cursor { Arrow, Text, Hand, ResizeAcross, ResizeDown };

    // The size is cut down to fit the monitor. Throws Error if there is no display or no OpenGL 3.3.
    Window(const std::string& title, Size size, bool visible = true);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    // The events since the last call. If there are none, sleeps for up to `seconds` until there is one.
    std::vector<InputEvent> take_events(double seconds = 0);
    // Ends that sleep, from any thread.
    static void wake();
    // Shows what was drawn, at most about 60 times a second even where the driver does not wait for the display.
    void present();

    Size framebuffer_size() const;
    Size size() const;
    double content_scale() const;
    // Seconds since the window opened.
    double time() const;

    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    void set_cursor(Cursor cursor);
    void toggle_full_screen();
    std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    void listen();
    Vec2 in_framebuffer(double x, double y) const;

    GLFWwindow* window_ = nullptr;
    std::vector<InputEvent> events_;
    Vec2 mouse_;
    std::string title_;
    Cursor cursor_ = Cursor::Arrow;
    std::vector<GLFWcursor*> cursors_;
    PixelRect windowed_;  // where to go back to from full screen
    double presented_at_ = 0;
};

}  // namespace ledge
