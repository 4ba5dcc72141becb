#include "runtime/host/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <chrono>
#include <thread>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/platform/process.hpp"

namespace ledge {
namespace {

Error window_failure(const std::string& advice) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    Error error("cannot open a window (" + std::string(cause ? cause : "no cause given") + "); " + advice);
    glfwTerminate();
    return error;
}

Window& owner_of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

// X11 reports the modifiers as they were before the event.
int modifiers_after(int key, int action, int before) {
    const bool modifier = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
    const int bit = modifier ? 1 << (key - GLFW_KEY_LEFT_SHIFT) % 4 : 0;
    return (action == GLFW_RELEASE ? before & ~bit : before | bit) & (Shift | Control | Alt | Super);
}

int letter_of_key(int key) {
    const char* name = key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, 0) : nullptr;
    return name && name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : 0;
}

}  // namespace

Window::Window(const std::string& title, Size size, bool visible) : title_(title) {
    if (!glfwInit()) throw window_failure("run this from a desktop");
    survive_display_errors();
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        float scale = 1;
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        const auto enlarged = [&](int length) { return static_cast<int>(static_cast<float>(length) * scale); };
        if (visible) size = {enlarged(size.width), enlarged(size.height)};
        Size room;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
        if (room.area() > 0) size = {std::min(size.width, room.width), std::min(size.height, room.height)};
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "ledge");
    window_ = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (window_ == nullptr) throw window_failure("Ledge needs OpenGL 3.3");
    glfwMakeContextCurrent(window_);
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(1);
    cursors_.resize(static_cast<int>(Cursor::ResizeDown) + 1);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

void Window::listen() {
    using Type = InputEvent::Type;
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, [](GLFWwindow* from, int key, int, int action, int modifiers) {
        if (key == GLFW_KEY_UNKNOWN) return;
        const Type held = action == GLFW_PRESS ? Type::KeyDown : Type::KeyRepeat;
        owner_of(from).events_.push_back({action == GLFW_RELEASE ? Type::KeyUp : held, key,
                                          modifiers_after(key, action, modifiers), owner_of(from).mouse_,
                                          letter_of_key(key)});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* from, unsigned character) {
        owner_of(from).events_.push_back({Type::Text, static_cast<int>(character)});
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) {
        Window& self = owner_of(from);
        self.mouse_ = self.in_framebuffer(x, y);
        self.events_.push_back({Type::MouseMove, 0, 0, self.mouse_});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* from, int button, int action, int modifiers) {
        owner_of(from).events_.push_back({action == GLFW_PRESS ? Type::MouseDown : Type::MouseUp, button,
                                          modifiers_after(0, action, modifiers), owner_of(from).mouse_});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* from, double x, double y) {
        owner_of(from).events_.push_back({Type::Wheel, 0, 0, {x, y}});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* from, int count, const char** paths) {
        owner_of(from).events_.push_back({.type = Type::Drop, .files = std::vector<std::string>(paths, paths + count)});
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* from, int focused) {
        if (!focused) owner_of(from).events_.push_back({Type::FocusLost});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* from) { owner_of(from).events_.push_back({Type::Close}); });
    // A window that was uncovered or resized needs a frame, and any event brings one.
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* from) {
        owner_of(from).events_.push_back({Type::MouseMove, 0, 0, owner_of(from).mouse_});
    });
    glfwGetCursorPos(window_, &mouse_.x, &mouse_.y);
    mouse_ = in_framebuffer(mouse_.x, mouse_.y);
    events_.push_back({Type::MouseMove, 0, 0, mouse_});
}

Vec2 Window::in_framebuffer(double x, double y) const {
    return Vec2{x, y} * (static_cast<double>(framebuffer_size().width) / std::max(1, size().width));
}

std::vector<InputEvent> Window::take_events(double seconds) {
    if (seconds > 0 && events_.empty()) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(events_, {});
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::present() {
    constexpr double kShortestFrame = 1.0 / 62;  // a little quick, so that a 60 Hz display sets the pace
    glfwSwapBuffers(window_);
    const double due = presented_at_ + kShortestFrame;
    presented_at_ = std::max(due, time());
    std::this_thread::sleep_for(std::chrono::duration<double>(due - time()));
}

Size Window::framebuffer_size() const {
    Size pixels;
    glfwGetFramebufferSize(window_, &pixels.width, &pixels.height);
    return pixels;
}

Size Window::size() const {
    Size units;
    glfwGetWindowSize(window_, &units.width, &units.height);
    return units;
}

double Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale;
}

double Window::time() const {
    return glfwGetTime();
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::set_icon(const Image& icon) {
    std::vector<Colour> pixels = icon.pixels;
    const GLFWimage image{icon.size.width, icon.size.height, reinterpret_cast<unsigned char*>(pixels.data())};
    glfwSetWindowIcon(window_, 1, &image);
}

void Window::set_cursor(Cursor cursor) {
    constexpr int kShapes[] = {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR, GLFW_HRESIZE_CURSOR,
                               GLFW_VRESIZE_CURSOR};
    if (std::exchange(cursor_, cursor) == cursor) return;
    GLFWcursor*& made = cursors_[static_cast<int>(cursor)];
    if (made == nullptr) made = glfwCreateStandardCursor(kShapes[static_cast<int>(cursor)]);
    glfwSetCursor(window_, made);
}

void Window::toggle_full_screen() {
    if (glfwGetWindowMonitor(window_) != nullptr) {
        glfwSetWindowMonitor(window_, nullptr, windowed_.x, windowed_.y, windowed_.width, windowed_.height, 0);
    } else if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetWindowPos(window_, &windowed_.x, &windowed_.y);
        glfwGetWindowSize(window_, &windowed_.width, &windowed_.height);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(window_);
    return text ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

}  // namespace ledge
