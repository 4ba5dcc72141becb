#include "tests/e2e/desktop.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "shared/base/files.hpp"
#include "shared/base/text.hpp"

namespace ledge {

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-fbdir", scratch_.path(), "-noreset", "-screen", "0", "1600x900x24"}) {
    wait_until("the X server", [&] {
        const std::string output = server_.output();
        for (const std::string_view printed : split_lines(output)) {
            if (parse_integer(printed) && output.ends_with('\n')) display_ = "DISPLAY=:" + std::string(printed);
        }
        return !display_.empty();
    });
}

bool Desktop::shows_colour(unsigned colour) const {
    const std::string blue_green_red{static_cast<char>(colour), static_cast<char>(colour >> 8),
                                     static_cast<char>(colour >> 16)};
    return read_file(scratch_ / "Xvfb_screen0").find(blue_green_red) != std::string::npos;
}

void Desktop::launch(const std::string& program, const std::vector<std::string>& arguments) {
    program_.reset();
    std::filesystem::remove(scratch_ / "state");
    // Mesa does not free all that it allocates, and the tests without a window look for Ledge's own leaks.
    std::vector<std::string> command{"env",
                                     "-u",
                                     "WAYLAND_DISPLAY",
                                     display_,
                                     "ALSOFT_DRIVERS=null",
                                     "ASAN_OPTIONS=detect_leaks=0",
                                     "LEDGE_STATE_FILE=" + (scratch_ / "state").string()};
    for (const char* folder : {"HOME=", "XDG_CONFIG_HOME=", "XDG_STATE_HOME=", "XDG_DATA_HOME="}) {
        command.push_back(folder + scratch_.path().string());
    }
    command.push_back(Path(LEDGE_BIN_DIR) / program);
    command.insert(command.end(), arguments.begin(), arguments.end());
    program_.emplace(command);
    wait_until("a window", [&] {
        return Process({"env", display_, "xdotool", "search", "--onlyvisible", "--name", "Ledge", "windowmove", "0",
                        "0", "windowfocus"})
                   .wait() == 0;
    });
}

std::string Desktop::xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"env", display_, "LC_ALL=C.UTF-8", "xdotool"});
    return output_of(arguments);
}

std::string Desktop::report() const {
    return is_file(scratch_ / "state") ? read_file(scratch_ / "state") : "";
}

std::vector<std::string> Desktop::line(std::string_view first, std::string_view last) const {
    const std::string text = report();
    std::vector<std::string> found;
    for (const std::string_view candidate : split_lines(text)) {
        const auto words = split(candidate, '\t');
        if (words.front() == first && (last.empty() || words.back() == last)) found.assign(words.begin(), words.end());
    }
    return found;
}

std::string Desktop::fact(std::string_view name) const {
    const auto words = line(name);
    return words.empty() ? "" : words.back();
}

bool Desktop::shows(std::string_view part_of_a_name) const {
    return report().find(part_of_a_name) != std::string::npos;
}

void Desktop::wait_until(const std::string& what, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline || (program_ && !is_running(*program_) && !done())) {
            throw Error("waited in vain for " + what + "\n" + report() + (program_ ? program_->output() : ""));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

void Desktop::wait_for(std::string_view name, std::string_view value) {
    wait_until(std::string(name) + " " + std::string(value), [&] { return fact(name) == value; });
}

void Desktop::wait_to_show(std::string_view part_of_a_name) {
    wait_until(std::string(part_of_a_name), [&] { return shows(part_of_a_name); });
}

std::vector<std::string> Desktop::steady_line(std::string_view first, std::string_view last) {
    std::vector<std::string> words;
    std::string frame;
    wait_until(std::string(first) + " " + std::string(last), [&] {
        const bool idle = fact("busy") == "0";
        if (std::exchange(frame, fact("time")) == fact("time") && !idle) return false;
        const auto before = std::exchange(words, line(first, last));
        return !words.empty() && words == before;
    });
    return words;
}

void Desktop::move_to(double x, double y) {
    const std::string across = std::to_string(static_cast<int>(x));
    const std::string down = std::to_string(static_cast<int>(y));
    xdotool({"mousemove", across, down});
    // Events keep their order, so once the editor has seen this one it has seen all before it.
    wait_for("mouse", across + "," + down);
}

void Desktop::click(std::string_view widget) {
    const auto words = steady_line("widget", widget);
    move_to(std::stod(words[1]) + std::stod(words[3]) / 2, std::stod(words[2]) + std::stod(words[4]) / 2);
    xdotool({"mousedown", "1", "sleep", "0.1", "mouseup", "1"});  // a person's click lasts several frames
}

void Desktop::fill(std::string_view widget, const std::string& words) {
    click(widget);
    xdotool({"key", "ctrl+a"});
    xdotool({"type", "--", words});
}

void Desktop::point_at(TilePos tile) {
    const auto origin = steady_line("origin");
    const double side = 16 * std::stod(origin[3]);
    move_to(std::stod(origin[1]) + (tile.x + 0.5) * side, std::stod(origin[2]) + (tile.y + 0.5) * side);
}

}  // namespace ledge
