#include "editor/core/route/route_check.hpp"

namespace ledge {

RouteOptions route_options_for(const RouteWishes& wishes) {
    return {.hold_ticks = wishes.human_input ? kHumanHoldTicks : 1};
}

void RouteCheck::follow(const History& history, std::size_t world, const RouteWishes& wishes, ScreenRect view) {
    const Project& project = history.project();
    if (!wishes.enabled || world >= project.worlds.size()) return reset();
    const bool changed =
        world != world_ || wishes.human_input != wishes_.human_input || !plays_alike(project_, project, world);
    if (changed) note_change(project, world, wishes);
    const bool gesture_ended = std::exchange(drafting_, history.drafting()) && !drafting_;
    if (changed || gesture_ended || wishes != wishes_) {
        wishes_ = wishes;
        worker_.ask({project, world, route_options_for(wishes), wishes.survey ? std::optional(view) : std::nullopt,
                     !drafting_, wishes.survey && !drafting_, drafting_ ? std::nullopt : earlier_tuning_});
    }
    take_answer();
}

void RouteCheck::note_change(const Project& project, std::size_t world, const RouteWishes& wishes) {
    const bool same_world = world == world_ && world < project_.worlds.size() &&
                            project_.worlds[world]->grid == project.worlds[world]->grid;
    if (!same_world || !wishes.survey) {
        shown_glimpse_.reset();
        shown_survey_.reset();
    }
    // Tuning is the whole project's, so what it has lost is asked of whichever world is current.
    if (!earlier_tuning_ && !project_.worlds.empty()) earlier_tuning_ = project_.tuning;
    if (earlier_tuning_ == project.tuning) earlier_tuning_.reset();
    project_ = project;
    world_ = world;
    known_ = {};
}

void RouteCheck::take_answer() {
    taken_ = worker_.answer();
    if (taken_.route) known_.route = taken_.route;
    if (taken_.survey) shown_survey_ = known_.survey = taken_.survey;
    if (taken_.glimpse) shown_glimpse_ = taken_.glimpse;
    if (known_.survey) shown_glimpse_.reset();
    if (taken_.losses && earlier_tuning_) known_.losses = taken_.losses;
    if (known_.losses && known_.losses->empty()) accept_losses();
}

void RouteCheck::accept_losses() {
    earlier_tuning_.reset();
    known_.losses.reset();
}

void RouteCheck::reset() {
    if (project_.worlds.empty()) return;
    worker_.cancel();
    project_ = {};
    earlier_tuning_.reset();
    taken_ = worker_.answer();
    known_ = {};
    shown_glimpse_.reset();
    shown_survey_.reset();
}

const std::vector<std::uint8_t>* RouteCheck::reach_in(ScreenPos screen) const {
    if (shown_glimpse_ && shown_glimpse_->area.contains(screen)) return shown_glimpse_->map.screens.find(screen);
    return shown_survey_ ? shown_survey_->map.screens.find(screen) : nullptr;
}

std::vector<ScreenPos> RouteCheck::screens_known_in(ScreenRect area) const {
    std::vector<ScreenPos> screens;
    for (const ReachMap* map :
         {shown_glimpse_ ? &shown_glimpse_->map : nullptr, shown_survey_ ? &shown_survey_->map : nullptr}) {
        if (map == nullptr) continue;
        map->screens.for_each_in(area, [&](ScreenPos screen, const std::vector<std::uint8_t>& flags) {
            if (&flags == reach_in(screen)) screens.push_back(screen);
        });
    }
    return screens;
}

}  // namespace ledge
