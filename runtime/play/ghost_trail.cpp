#include "runtime/play/ghost_trail.hpp"

namespace ledge {
namespace {

constexpr int kGhostTicksAFrame = 5 * 60 * kTicksPerSecond;

}  // namespace

void GhostTrail::restart(const Project& project) {
    if (world_ >= project.worlds.size() || project.worlds[world_]->name != run_.world) {
        world_ = project.find_world(run_.world).value_or(world_);
    }
    stage_ = std::make_unique<const Stage>(project, world_, stage_.get());
    run_.world = stage_->world().name;
    state_ = start_state(*stage_, run_.start);
    next_ = 0;
    settled_ = false;
    note(TrailPoint::Mark::None, false);
}

void GhostTrail::note(TrailPoint::Mark mark, bool joined) {
    if (next_ == points_.size()) points_.emplace_back();
    points_[next_++] = {state_.player.feet(), static_cast<std::uint32_t>(stage_->world_index()), mark,
                        state_.player.grounded, joined};
}

void GhostTrail::work() {
    using Mark = TrailPoint::Mark;
    Events events;
    const auto happened = [&](EventKind kind) {
        return std::any_of(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; });
    };
    for (int count = 0; count < kGhostTicksAFrame && !settled_; ++count) {
        if (next_ > run_.inputs.size() || state_.outcome != Outcome::Playing) {
            points_.resize(next_);
            settled_ = true;
            return;
        }
        events.clear();
        step(*stage_, state_, run_.inputs[next_ - 1], &events);
        if (const auto world = next_world(*stage_, state_)) {
            points_[next_ - 1].mark = Mark::Exit;
            stage_ = std::make_unique<const Stage>(stage_->project(), *world, stage_.get());
            state_ = enter_world(*stage_, state_);
            note(Mark::None, false);
            continue;
        }
        Mark mark = happened(EventKind::Jump) ? Mark::Jump : Mark::None;
        if (happened(EventKind::Die)) mark = Mark::Death;
        if (happened(EventKind::Exit)) mark = Mark::Exit;
        note(mark, !happened(EventKind::Respawn));
    }
}

}  // namespace ledge
