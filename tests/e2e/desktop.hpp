// A private X server on which a test runs the real programs, and uses them with a real mouse and keyboard.
#pragma once

#include <functional>

#include "shared/base/geometry.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {

class Desktop {
public:
    Desktop();

    const Scratch& scratch() const { return scratch_; }
    // Starts one of Ledge's programs in place of any earlier one, and gives its window the keyboard.
    void launch(const std::string& program, const std::vector<std::string>& arguments);
    Process& program() { return *program_; }
    std::string xdotool(std::vector<std::string> arguments);

    // What the editor last reported: see editor/ui/shell/state_report.hpp.
    std::string fact(std::string_view name) const;
    bool shows(std::string_view part_of_a_name) const;
    // Whether the screen has a pixel of this colour, which is given as 0xRRGGBB.
    bool shows_colour(unsigned colour) const;
    // These throw, with the editor's state, if what they wait for has not happened within a minute.
    void wait_until(const std::string& what, const std::function<bool()>& done);
    void wait_for(std::string_view name, std::string_view value);
    void wait_to_show(std::string_view part_of_a_name);

    // These wait for the widget to stand still.
    void click(std::string_view widget);
    void fill(std::string_view widget, const std::string& words);
    void point_at(TilePos tile);

private:
    std::string report() const;
    // The words of the last line that starts with `first` and ends with `last`.
    std::vector<std::string> line(std::string_view first, std::string_view last = "") const;
    std::vector<std::string> steady_line(std::string_view first, std::string_view last = "");
    void move_to(double x, double y);

    Scratch scratch_;
    Process server_;
    std::string display_;
    std::optional<Process> program_;
};

}  // namespace ledge
