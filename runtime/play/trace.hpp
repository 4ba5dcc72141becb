// Plays a run with no window: to a trace of one CSV row a tick, or just to its last state.
#pragma once

#include <functional>

#include "runtime/play/input_file.hpp"
#include "shared/sim/step.hpp"

namespace ledge {

// Gives `write` the trace in pieces, header first. It ends with the input, at an exit, or when time is up.
void write_trace(const Stage& stage, const InputFile& run, const std::function<void(std::string_view)>& write);

State replay(const Stage& stage, const InputFile& run);

}  // namespace ledge
