// Keeps the answer to "can this level be finished?" up to date as the project is edited.
#pragma once

#include "editor/core/history.hpp"
#include "editor/core/route/route_worker.hpp"

namespace ledge {

struct RouteWishes {
    bool enabled = true;
    bool human_input = false;
    bool survey = false;  // where the player can go, and not only whether the exit is reached

    bool operator==(const RouteWishes&) const = default;
};

RouteOptions route_options_for(const RouteWishes& wishes);

class RouteCheck {
public:
    // Starts the search again if the level has changed, and takes up what it has found. `view` gets the first look.
    // During a gesture that first look is all, and the search waits for its end.
    void follow(const History& history, std::size_t world, const RouteWishes& wishes, ScreenRect view);
    // Whether follow() would find something new.
    bool has_news() const { return worker_.answer() != taken_; }
    bool searching() const { return !taken_.finished; }
    // Another project is open.
    void reset();

    // Of the level as it is now; null while that is not known.
    const TracedRoute* route() const { return known_.route.get(); }
    const Survey* survey() const { return known_.survey.get(); }
    // What the changes of tuning have put out of reach. It stays until it is mended, undone or accepted.
    const Losses* losses() const { return known_.losses && !known_.losses->empty() ? known_.losses.get() : nullptr; }
    void accept_losses();

    // Each tile's ReachMap flags in a screen, or null, from the best that is known: the survey, or else a first look,
    // or else the survey from before the edit.
    const std::vector<std::uint8_t>* reach_in(ScreenPos screen) const;
    // The screens that reach_in() may know.
    std::vector<ScreenPos> screens_known_in(ScreenRect area) const;

private:
    void note_change(const Project& project, std::size_t world, const RouteWishes& wishes);
    void take_answer();

    RouteWorker worker_;
    Project project_;
    std::size_t world_ = 0;
    RouteWishes wishes_;
    bool drafting_ = false;
    std::optional<Tuning> earlier_tuning_;

    RouteAnswer taken_{.finished = true};
    RouteAnswer known_;
    std::shared_ptr<const Glimpse> shown_glimpse_;
    std::shared_ptr<const Survey> shown_survey_;
};

}  // namespace ledge
