#include "editor/core/route/route_worker.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "shared/scene/scene.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

constexpr int kSearchNiceness = 10;

std::shared_ptr<const TracedRoute> traced_route(const RouteQuestion& question, Route route) {
    TracedRoute traced{std::move(route)};
    const Stage stage(question.project, question.world);
    State state = start_state(stage, traced.run.start);
    traced.feet.push_back(state.player.feet());
    for (const Input input : traced.run.inputs) {
        step(stage, state, input);
        traced.feet.push_back(state.player.feet());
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
        if (!route_)
            route_ =
                traced_route(question_, find_route(question_.project, question_.world, question_.options, progress));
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

struct RouteWorker::Thread {
    std::mutex mutex;
    std::condition_variable_any asked;
    std::optional<RouteQuestion> waiting;
    std::shared_ptr<Progress> progress;  // of the latest question; an older one's results are not wanted
    RouteAnswer answer{.finished = true};
    std::jthread thread;

    void run(const std::stop_token& stop) {
        setpriority(PRIO_PROCESS, gettid(), kSearchNiceness);
        RouteAnswerer answerer;
        while (true) {
            std::unique_lock lock(mutex);
            if (!asked.wait(lock, stop, [&] { return waiting.has_value(); })) return;
            const RouteQuestion question = *std::exchange(waiting, std::nullopt);
            const std::shared_ptr<Progress> own = progress;
            lock.unlock();
            const auto tell = [&](const RouteAnswer& found) {
                const std::scoped_lock telling(mutex);
                if (progress == own) answer = found;
            };
            try {
                answerer.answer(question, *own, tell);
            } catch (const Cancelled&) {
                continue;
            } catch (const std::exception& error) {
                tell(failed_route_answer(error.what()));
            }
        }
    }

    void replace_question(std::optional<RouteQuestion> question) {
        const std::scoped_lock lock(mutex);
        if (progress) progress->cancel();
        progress = std::make_shared<Progress>();
        answer = {.finished = !question};
        waiting = std::move(question);
        asked.notify_one();
    }
};

RouteWorker::RouteWorker() : thread_(std::make_unique<Thread>()) {}

RouteWorker::~RouteWorker() {
    cancel();
}

void RouteWorker::ask(RouteQuestion question) {
    thread_->replace_question(std::move(question));
    if (!thread_->thread.joinable()) {
        thread_->thread = std::jthread([thread = thread_.get()](const std::stop_token& stop) { thread->run(stop); });
    }
}

void RouteWorker::cancel() {
    thread_->replace_question({});
}

RouteAnswer RouteWorker::answer() const {
    const std::scoped_lock lock(thread_->mutex);
    return thread_->answer;
}

}  // namespace ledge
