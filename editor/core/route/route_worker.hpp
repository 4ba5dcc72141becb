// Runs route searches on a thread of its own, which sleeps when there is no question and gives way to the editor's.
#pragma once

#include <memory>

#include "runtime/play/route/survey.hpp"

namespace ledge {

struct RouteQuestion {
    Project project;
    std::size_t world = 0;
    RouteOptions options;

    // What is wanted. It is worked out in this order, and each part is handed over as soon as it is known.
    std::optional<ScreenRect> glimpse;  // a first look at these screens
    bool route = true;
    bool survey = false;
    std::optional<Tuning> earlier_tuning;  // what has been lost since the tuning was this
};

struct TracedRoute : Route {
    std::vector<PixelPos> feet;  // at the start, and after each tick
    Role lacks = Role::None;     // Start or Exit, if there is no route and the world has none of those yet
};

struct Glimpse {
    ScreenRect area;
    ReachMap map;
};

// A part is null until it is known.
struct RouteAnswer {
    std::shared_ptr<const Glimpse> glimpse;
    std::shared_ptr<const TracedRoute> route;
    std::shared_ptr<const Survey> survey;
    std::shared_ptr<const Losses> losses;
    bool finished = false;

    bool operator==(const RouteAnswer&) const = default;
};

// Whether a world plays the same in both projects, as far as can be told at a glance.
bool plays_alike(const Project& a, const Project& b, std::size_t world);

// None of these waits for the search.
class RouteWorker {
public:
    RouteWorker();
    ~RouteWorker();
    RouteWorker(const RouteWorker&) = delete;
    RouteWorker& operator=(const RouteWorker&) = delete;

    // Drops the last question and its answer. What is known of the very same level is not searched for again.
    void ask(RouteQuestion question);
    void cancel();
    RouteAnswer answer() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ledge
