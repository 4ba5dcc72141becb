#include "runtime/game/menu.hpp"

namespace ledge {

std::optional<Menu::Choice> Menu::feed(ControlChange change) {
    if (rows_.empty()) return {};
    if (!change.pressed) {
        if (pressed_with_ != change.control) return {};
        pressed_with_.reset();
        return rows_[current_].choice;
    }
    if (change.control == GameControl::Jump || change.control == GameControl::Confirm) pressed_with_ = change.control;
    if (change.control == GameControl::Up || change.control == GameControl::Down) {
        current_ = (current_ + (change.control == GameControl::Up ? rows_.size() - 1 : 1)) % rows_.size();
        pressed_with_.reset();
    }
    return {};
}

}  // namespace ledge
