// A list of choices, worked by presses and releases from the keyboard or a gamepad.
#pragma once

#include "runtime/host/controls.hpp"

namespace ledge {

class Menu {
public:
    enum class Choice : std::uint8_t { Play, Resume, Restart, Title, Quit };
    struct Row {
        Choice choice;
        std::string label;
    };

    explicit Menu(std::vector<Row> rows = {}) : rows_(std::move(rows)) {}

    // A row is chosen when a button that was pressed on it is released. So a jump that is still held as the menu
    // opens chooses nothing, and the button that closes it is not also a jump.
    std::optional<Choice> feed(ControlChange change);

    const std::vector<Row>& rows() const { return rows_; }
    std::size_t current() const { return current_; }
    bool pressed() const { return pressed_with_.has_value(); }

private:
    std::vector<Row> rows_;
    std::size_t current_ = 0;
    std::optional<GameControl> pressed_with_;
};

}  // namespace ledge
