// "Can this level be finished?", answered by searching with step() itself.
// Each call makes its own stage, so it can run on any thread, and the same question always gets the same answer.
#pragma once

#include "runtime/play/input_file.hpp"
#include "shared/base/progress.hpp"
#include "shared/model/project.hpp"

namespace ledge {

// A node is one step() of the player alone, with its lookup. A step among actors counts as more.
constexpr std::int64_t kDefaultRouteBudget = 24'000'000;
constexpr std::int64_t kDefaultRouteMemory = std::int64_t{512} << 20;
// A tenth of a second.
constexpr int kHumanHoldTicks = 6;

struct RouteOptions {
    std::int64_t budget = kDefaultRouteBudget;
    std::int64_t memory = kDefaultRouteMemory;  // bytes
    int hold_ticks = 1;                         // the input changes no more often than this
    std::optional<PixelPos> start;              // the feet, in place of the world's start
    std::optional<PixelRect> goal;              // somewhere for the player to touch, in place of any exit
};

enum class Verdict : std::uint8_t {
    Reached,    // and the route has been replayed from the start
    NotFound,   // the search ran dry
    Undecided,  // it ran out of budget or memory, or ran dry only by simplifying
};
// "reached", "not-found", "undecided".
std::string_view name_of(Verdict verdict);

struct Route {
    Verdict verdict = Verdict::Undecided;
    std::string reason;  // why it was not reached, as a clause: "the world has no exit"
    InputFile run;       // to the goal or, if that was not reached, as near to it as the player got
    PixelPos end;        // the feet when that run ends
    std::int64_t nodes = 0;
};

// Throws Cancelled, within a millisecond or so, once `progress` is cancelled.
Route find_route(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress);

}  // namespace ledge
