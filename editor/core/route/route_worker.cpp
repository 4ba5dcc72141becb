#include "editor/core/route/route_worker.hpp"

#include <functional>
#include <mutex>
#include <thread>

#include "editor/core/worker.hpp"
#include "shared/scene/scene.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

// A search of a huge world is long, so it lets the edit show first, and does not start if another edit follows.
void give_way_in_a_huge_world(const RouteQuestion& question, Progress& progress) {
    constexpr std::size_t kHugeWorldScreens = 1000;
    constexpr int kNaps = 25;
    if (question.project.worlds[question.world]->screens.size() < kHugeWorldScreens) return;
    for (int nap = 0; nap < kNaps; ++nap) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        progress.report(0);
    }
}

std::shared_ptr<const TracedRoute> traced_route(const RouteQuestion& question, Route route) {
    TracedRoute traced{std::move(route)};
    const Stage stage(question.project, question.world);
    State state = start_state(stage, traced.run.start);
    traced.feet.push_back(state.player.feet());
    for (const Input input : traced.run.inputs) {
        step(stage, state, input);
        traced.feet.push_back(state.player.feet());
    }
    const bool missed_the_exit = traced.verdict != Verdict::Reached && !question.options.goal;
    for (const Role role : {Role::Exit, Role::Start}) {
        if (missed_the_exit && entities_with_role(stage.project(), stage.world(), role).empty()) traced.lacks = role;
    }
    return std::make_shared<const TracedRoute>(std::move(traced));
}

// What has been found out about one version of a level.
class LevelKnowledge {
public:
    bool is_of(const RouteQuestion& question) const {
        return question_.world == question.world && question_.options.hold_ticks == question.options.hold_ticks &&
               question_.options.goal == question.options.goal &&
               plays_alike(question_.project, question.project, question.world);
    }
    void turn_to(const RouteQuestion& question) {
        if (!is_of(question)) *this = {};
        question_ = question;
    }

    bool surveyed() const { return survey_ != nullptr; }
    const std::shared_ptr<const TracedRoute>& route(Progress& progress) {
        if (route_) return route_;
        give_way_in_a_huge_world(question_, progress);
        route_ = traced_route(question_, find_route(question_.project, question_.world, question_.options, progress));
        return route_;
    }
    const std::shared_ptr<const Survey>& survey(Progress& progress) {
        if (survey_) return survey_;
        const Route& known = *route(progress);
        survey_ = std::make_shared<const Survey>(
            survey_world(question_.project, question_.world, question_.options, progress, known));
        if (survey_->route.verdict != known.verdict) route_ = traced_route(question_, survey_->route);
        return survey_;
    }

private:
    RouteQuestion question_;
    std::shared_ptr<const TracedRoute> route_;
    std::shared_ptr<const Survey> survey_;
};

class RouteAnswerer {
public:
    void answer(const RouteQuestion& question, Progress& progress,
                const std::function<void(const RouteAnswer&)>& tell) {
        RouteQuestion earlier = question;
        earlier.project.tuning = question.earlier_tuning.value_or(question.project.tuning);
        if (question.earlier_tuning && now_.is_of(earlier)) earlier_ = now_;
        now_.turn_to(question);
        if (last_survey_ && last_survey_->world != question.world) last_survey_.reset();

        RouteAnswer found;
        if (question.glimpse && !now_.surveyed()) {
            found.glimpse = std::make_shared<const Glimpse>(
                Glimpse{*question.glimpse, survey_area(question.project, question.world, question.options,
                                                       *question.glimpse, last_survey_.get(), progress)});
            tell(found);
        }
        if (question.route) {
            found.route = now_.route(progress);
            tell(found);
        }
        if (question.survey || question.earlier_tuning) {
            last_survey_ = found.survey = now_.survey(progress);
            found.route = now_.route(progress);
            tell(found);
        }
        if (question.earlier_tuning) {
            earlier_.turn_to(earlier);
            found.losses = std::make_shared<const Losses>(losses_between(*earlier_.survey(progress), *found.survey));
        }
        found.finished = true;
        tell(found);
    }

private:
    LevelKnowledge now_;
    LevelKnowledge earlier_;
    std::shared_ptr<const Survey> last_survey_;
};

RouteAnswer failed_route_answer(const std::string& cause) {
    return {.route = std::make_shared<const TracedRoute>(TracedRoute{{.reason = "the search failed: " + cause}}),
            .finished = true};
}

}  // namespace

bool plays_alike(const Project& a, const Project& b, std::size_t world) {
    return world < a.worlds.size() && world < b.worlds.size() && a.worlds[world].same(b.worlds[world]) &&
           all_same(a.tilesets, b.tilesets) && a.entity_types.same(b.entity_types) && a.tuning == b.tuning &&
           a.bindings.same(b.bindings) && all_same(a.animations, b.animations);
}

struct RouteWorker::State {
    std::mutex mutex;
    std::shared_ptr<Progress> latest;  // the progress of the latest question; an older one's results are not wanted
    RouteAnswer answer{.finished = true};
    RouteAnswerer answerer;  // the worker's own
    Worker worker;

    std::shared_ptr<Progress> start_afresh(bool finished) {
        const std::scoped_lock lock(mutex);
        if (latest) latest->cancel();
        answer = {.finished = finished};
        return latest = std::make_shared<Progress>();
    }

    void work_on(const RouteQuestion& question, Progress& progress) {
        const auto tell = [&](const RouteAnswer& found) {
            const std::scoped_lock lock(mutex);
            if (latest.get() == &progress) answer = found;
        };
        try {
            progress.report(0);
            answerer.answer(question, progress, tell);
        } catch (const std::exception& error) {
            tell(failed_route_answer(error.what()));  // a cancelled search has nobody to tell
        }
    }
};

RouteWorker::RouteWorker() : state_(std::make_unique<State>()) {}

RouteWorker::~RouteWorker() {
    cancel();
}

void RouteWorker::ask(RouteQuestion question) {
    state_->worker.deliver();
    const auto work = [state = state_.get(), question = std::move(question), progress = state_->start_afresh(false)] {
        state->work_on(question, *progress);
    };
    state_->worker.add(work, [](const std::exception_ptr& /*failure*/) {});
}

void RouteWorker::cancel() {
    state_->start_afresh(true);
}

RouteAnswer RouteWorker::answer() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->answer;
}

}  // namespace ledge
