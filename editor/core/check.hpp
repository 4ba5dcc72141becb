// Checks a whole project: its problems, its routes and its saved runs.
#pragma once

#include "editor/core/problems.hpp"
#include "runtime/play/route/survey.hpp"

namespace ledge {

// A larger world is surveyed only when that is asked for.
constexpr int kMostScreensSurveyedUnasked = 12;

struct CheckOptions {
    RouteOptions route;
    bool survey_all = false;
};

struct WorldCheck {
    std::size_t world = 0;
    Route route;
    std::optional<Survey> survey;
};

struct RunCheck {
    Path file;
    std::string world;
    bool finishes = false;
};

struct ProjectCheck {
    std::vector<Problem> problems;  // the project's own, then what the searches and the runs showed
    std::vector<WorldCheck> worlds;
    std::vector<RunCheck> runs;

    bool passes() const;
};

// `progress` has one for each of the worlds, which are searched side by side.
ProjectCheck check_project(const Opened& opened, std::span<const std::size_t> worlds, const CheckOptions& options,
                           std::span<Progress> progress);

// A place as messages give it: "tile 4,10".
std::string tile_words(const World& world, PixelPos at);

}  // namespace ledge
