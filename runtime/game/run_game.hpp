// Runs a game in a window until the player quits.
#pragma once

#include "runtime/play/input_file.hpp"
#include "shared/formats/assets.hpp"

namespace ledge {

// Throws Error if there can be no window.
void run_game(Opened opened, std::size_t world, const std::optional<InputFile>& replay = {});

}  // namespace ledge
