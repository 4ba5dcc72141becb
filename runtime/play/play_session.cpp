#include "runtime/play/play_session.hpp"

#include "shared/formats/assets.hpp"
#include "shared/sim/cues.hpp"

namespace ledge {
namespace {

// After a longer stall the game waits, instead of rushing on unseen.
constexpr double kLongestFrameSeconds = 0.25;

}  // namespace

PlaySession::PlaySession(Project project, std::size_t world, InputFile replay)
    : timeline_(std::move(project), world, replay.start), replay_(std::move(replay.inputs)) {}

int PlaySession::ticks_in(double seconds) {
    part_of_a_tick_ += std::clamp(seconds, 0.0, kLongestFrameSeconds) * speed * kTicksPerSecond;
    const int ticks = static_cast<int>(part_of_a_tick_);
    part_of_a_tick_ -= ticks;
    return ticks;
}

void PlaySession::play_for(double seconds, InputLatch& controls) {
    for (int ticks = ticks_in(seconds); ticks > 0; --ticks) {
        const bool replayed = replaying();
        play_tick(controls);
        if (replayed && !replaying()) break;  // so that the caller can stop on a replay's very last tick
    }
}

void PlaySession::rewind_for(double seconds) {
    seek(timeline_.position() - ticks_in(seconds));
}

void PlaySession::play_tick(InputLatch& controls) {
    Input input = controls.take();
    if (timeline_.over()) return;
    if (input != Input{}) replay_.clear();
    if (replaying()) input = replay_[timeline_.position()];

    const std::shared_ptr<const Stage> stage = timeline_.stage();  // the events point into it
    Events events;
    timeline_.advance(input, &events);
    if (stage == timeline_.stage()) add_cues_of_things(*stage, timeline_.state(), events);
    particles_.go_to(timeline_.position());
    for (const Event& event : events) {
        hear(*stage, event);
        if (stage == timeline_.stage()) particles_.add(*stage, event);
    }
}

void PlaySession::seek(int tick) {
    timeline_.seek(tick);
    particles_.go_to(timeline_.position());
}

void PlaySession::hear(const Stage& stage, const Event& event) {
    const auto& bound = *stage.project().sounds;
    const auto found = bound.find(std::string(name_of(event.kind)));
    std::string sound = found == bound.end() ? "" : found->second;
    if (event.kind == EventKind::Sound) sound = animation_asset(event.name);
    if (!sound.empty() && std::find(sounds_.begin(), sounds_.end(), sound) == sounds_.end()) {
        sounds_.push_back(std::move(sound));
    }
}

}  // namespace ledge
