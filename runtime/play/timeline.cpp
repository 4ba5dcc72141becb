#include "runtime/play/timeline.hpp"

namespace ledge {
namespace {

constexpr int kTicksBetweenKeyframes = kTicksPerSecond;

// An edit may have moved the world in the list, or renamed it.
std::size_t same_world_in(const Project& project, const Stage& before) {
    const std::size_t index = before.world_index();
    if (index < project.worlds.size() && project.worlds[index]->name == before.world().name) return index;
    return project.find_world(before.world().name).value_or(index);
}

}  // namespace

Timeline::Timeline(Project project, std::size_t world, std::optional<PixelPos> feet)
    : latest_(std::make_shared<const Project>(std::move(project))),
      stage_(std::make_shared<const Stage>(*latest_, world)),
      state_(start_state(*stage_, feet)),
      run_{{}, stage_->world().name, feet} {
    keep();
}

void Timeline::keep() {
    if (!keyframes_.empty() && keyframes_.back().tick == position_) keyframes_.pop_back();
    keyframes_.push_back({position_, latest_, stage_->world_index(), state_});
}

void Timeline::advance(Input input, Events* events) {
    if (over()) return;
    run_.inputs.resize(position_);
    while (keyframes_.back().tick > position_) keyframes_.pop_back();
    if (keyframes_.back().project != latest_) keep();

    run_.inputs.push_back(input);
    step(*stage_, state_, input, events);
    ++position_;
    if (const auto next = next_world(*stage_, state_)) {
        stage_ = std::make_shared<const Stage>(*latest_, *next, stage_.get());
        state_ = enter_world(*stage_, state_);
        keep();
    } else if (position_ - keyframes_.back().tick >= kTicksBetweenKeyframes) {
        keep();
    }
}

void Timeline::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    if (tick == position_) return;
    const auto after = std::partition_point(keyframes_.begin(), keyframes_.end(),
                                            [&](const Keyframe& keyframe) { return keyframe.tick <= tick; });
    const Keyframe& from = *std::prev(after);
    const bool current = from.project == latest_;
    const auto then = current && from.world == stage_->world_index()
                          ? stage_
                          : std::make_shared<const Stage>(*from.project, from.world, stage_.get());
    state_ = from.state;
    for (position_ = from.tick; position_ < tick; ++position_) step(*then, state_, run_.inputs[position_]);
    if (current) {
        stage_ = then;
    } else {
        fit_to_latest(*then);
    }
}

void Timeline::edit(Project project) {
    latest_ = std::make_shared<const Project>(std::move(project));
    fit_to_latest(*stage_);
}

void Timeline::fit_to_latest(const Stage& before) {
    auto stage = std::make_shared<const Stage>(*latest_, same_world_in(*latest_, before), stage_.get());
    rebind(before, *stage, state_);
    stage_ = std::move(stage);
}

std::vector<int> Timeline::edit_ticks() const {
    std::vector<int> ticks;
    for (std::size_t index = 1; index < keyframes_.size(); ++index) {
        if (keyframes_[index].project != keyframes_[index - 1].project) ticks.push_back(keyframes_[index].tick);
    }
    return ticks;
}

}  // namespace ledge
