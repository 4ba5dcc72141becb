// Runs the real editor with no window, and uses it as a person would, through its own input queue.
#pragma once

#include "editor/ui/shell/shell.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {

class UiDriver {
public:
    // Each driver has user folders of its own. A frame is a sixtieth of a second.
    explicit UiDriver(Opened opened, Size window = {1600, 900});
    // With no project open.
    UiDriver();

    Shell& shell() { return *shell_; }
    Desk& desk() { return shell_->desk(); }
    const Project& project() { return desk().project(); }
    const World& world() { return *desk().world(); }
    const Scratch& scratch() const { return scratch_; }
    template <class T>
    T& part() {
        for (const auto& candidate : desk().parts) {
            if (auto* found = dynamic_cast<T*>(candidate.get())) return *found;
        }
        throw std::logic_error("the editor has no such part");
    }

    void frames(int count = 1);
    // Runs frames and polls, in real time, until other threads have made `done` true. Throws after a minute.
    void wait_until(const std::function<bool()>& done);
    void poll();
    void resize(Size window) { window_ = window; }
    // Quits and starts again with the same user folders, as after a crash or on another day.
    void restart();

    // Widgets, by name. Of several, `nth` counts from the first drawn, and -1 is the last: the one in a dialog or menu.
    bool has(std::string_view name) const;
    bool shows(std::string_view part_of_a_name) const;
    // Scrolls it into sight, and gives its middle. Throws, listing the names, if there is no such widget.
    Vec2 find(std::string_view name, int nth = -1);
    Mark mark_of(std::string_view name, int nth = -1);
    void click(std::string_view name, int nth = -1) { click_at(find(name, nth)); }
    // Opens a menu and clicks its rows in turn.
    void menu(std::string_view name, std::string_view row, std::string_view subrow = "");
    // Clicks a field and types over its text, with no Enter.
    void fill(std::string_view name, std::string_view words, int nth = -1);

    // The mouse, in window pixels. Buttons are 0 left, 1 right, 2 middle.
    Vec2 at_pixel(Vec2 world_pixel);
    Vec2 at_tile(TilePos tile);
    void move(Vec2 to);
    void mouse_down(int button = 0);
    void mouse_up(int button = 0);
    void click_at(Vec2 at, int button = 0);
    void double_click_at(Vec2 at);
    void drag(Vec2 from, Vec2 to, int button = 0);
    void wheel(double turns);

    // The keyboard: "B", "Ctrl+Shift+Z", "Space".
    void press(std::string_view chord);
    void key_down(std::string_view chord);
    void key_up(std::string_view chord);
    void hold_modifiers(int modifiers);
    void type(std::string_view words);
    void drop(const std::vector<std::string>& files);
    void send(InputEvent event);

private:
    void start();
    const Mark* search(std::string_view name, int nth) const;

    Scratch scratch_;
    Size window_{1600, 900};
    std::unique_ptr<Shell> shell_;
    double now_ = 0;
    int modifiers_ = 0;
};

}  // namespace ledge
