// What is wrong with a project, and where: the list of the Problems panel and of `ledge check`.
#pragma once

#include "shared/formats/assets.hpp"
#include "shared/sim/sequences/place.hpp"

namespace ledge {

class ImageCache;

struct Problem {
    Severity severity = Severity::Warning;
    // "no-start", "extra-start", "no-exit", "outside", "broken-link", "no-targets", "no-switch", "no-path",
    // "no-world", "no-key", "bad-seam", "missing-file", "binding" or "animation".
    std::string kind;
    std::string message;

    // Where its cause is. Each is set only if it applies.
    std::optional<std::size_t> world;  // in Project::worlds
    PixelRect area;
    EntityId entity = 0;
    LayerId layer = 0;
    TilesetId tileset = 0;
    std::optional<std::size_t> animation;  // in Project::animations
    FramePlace frame;

    bool operator==(const Problem&) const = default;
};

// Past this many of one kind in one world, the last says how many more there are.
constexpr int kMostProblemsOfAKind = 100;

// Errors first. It reads all of the project, so the editor calls it on another thread.
std::vector<Problem> find_problems(const Project& project, const Assets& assets);
// The same, with images that were decoded before.
std::vector<Problem> find_problems(const Project& project, const Assets& assets, ImageCache& images);

}  // namespace ledge
