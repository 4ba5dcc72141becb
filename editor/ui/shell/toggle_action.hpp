// Actions that turn a preference on and off.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// Adds the action with its `run` and `checked` filled in. The preference has the action's id as its key.
inline void add_toggle(Desk& desk, Action action, bool usual) {
    action.checked = [&desk, id = action.id, usual] { return desk.preferences.flag(id, usual); };
    action.run = [&desk, id = action.id, on = action.checked] { desk.preferences.set_flag(id, !on()); };
    desk.add(std::move(action));
}

}  // namespace ledge
