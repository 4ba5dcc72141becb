// Replays, routes and hand-written scripts: on each line, a count of ticks and the buttons held for them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/files.hpp"
#include "shared/base/geometry.hpp"
#include "shared/sim/input.hpp"

namespace ledge {

constexpr int kMaxRunTicks = 24 * 60 * 60 * kTicksPerSecond;

struct InputFile {
    std::vector<Input> inputs;      // one a tick
    std::string world;              // from a "# world: NAME" comment; empty if it names none
    std::optional<PixelPos> start;  // from "# start: X,Y": the feet, if the run did not begin at the world's start

    bool operator==(const InputFile&) const = default;
};

// These throw Error, naming the file and line.
InputFile parse_input_file(std::string_view text, const std::string& file_name);
InputFile read_input_file(const Path& path);

std::string input_file_text(const InputFile& file);

}  // namespace ledge
