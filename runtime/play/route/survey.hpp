// Everywhere that the player can get to in a world, what is out of reach, and where there is no way on.
#pragma once

#include "runtime/play/route/reach_map.hpp"
#include "runtime/play/route/route.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

struct Landmark {
    EntityId id = 0;
    Role role = Role::None;  // Gem, Key or Exit
    PixelRect box;
};

// Where the search first stood in a screen.
struct Arrival {
    ScreenPos from;
    ScreenPos to;
    State state;
};

struct Survey {
    Route route;
    ReachMap map;
    // If the search did not finish, more may be reachable than these say.
    bool complete = false;
    std::vector<Landmark> reached;             // in id order
    std::vector<Landmark> unreached;           // in id order
    std::vector<ScreenPos> unreached_screens;  // in reading order
    std::vector<TileRect> traps;               // each around a row of tiles that the map marks so

    // What survey_area() starts from.
    Project project;
    std::size_t world = 0;
    std::vector<Arrival> arrivals;
};

// `route` is find_route()'s answer for the same project, which comes much sooner; it is found first if not given.
// The survey has a budget of its own, and if it comes upon a route that was missed, that takes the given one's place.
Survey survey_world(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress,
                    std::optional<Route> route = {});

// The same, in a fraction of the time where all is well: it looks closer only while something seems out of reach.
// Its map may have holes.
Survey brief_survey(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress,
                    Route route);

// A first look at the screens in view, in a small and fixed number of nodes however large the world. It is provisional:
// it is coarse, and trusts that the player still arrives where `before`, a survey from before the edit, says so.
ReachMap survey_area(const Project& project, std::size_t world, const RouteOptions& options, ScreenRect area,
                     const Survey* before, Progress& progress);

// What could be reached before a change and no longer can.
struct Losses {
    bool exit = false;  // there was a route, and now none is found
    std::vector<Landmark> landmarks;
    std::vector<ScreenPos> screens;
    std::vector<TileRect> ledges;  // rows of tiles to stand in

    bool empty() const { return !exit && landmarks.empty() && screens.empty() && ledges.empty(); }
};
Losses losses_between(const Survey& before, const Survey& after);

}  // namespace ledge
