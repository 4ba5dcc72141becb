// A game in real time: fixed ticks at any frame rate, from live or recorded input. The editor and ledge-play share it.
#pragma once

#include <utility>

#include "runtime/play/input_latch.hpp"
#include "runtime/play/particles.hpp"
#include "runtime/play/timeline.hpp"

namespace ledge {

class PlaySession {
public:
    // It plays the inputs of `replay`, from that file's start, until they end or the player presses something.
    PlaySession(Project project, std::size_t world, InputFile replay = {});

    // These take as many ticks as fit in the time at this speed, and carry the rest over.
    void play_for(double seconds, InputLatch& controls);
    void rewind_for(double seconds);
    void play_tick(InputLatch& controls);
    void seek(int tick);
    void edit(Project project) { timeline_.edit(std::move(project)); }

    double speed = 1;
    bool replaying() const { return timeline_.position() < std::ssize(replay_); }
    const Timeline& timeline() const { return timeline_; }
    const Stage& stage() const { return *timeline_.stage(); }
    const State& state() const { return timeline_.state(); }
    const Particles& particles() const { return particles_; }
    // The assets of the sounds that began since the last call.
    std::vector<std::string> take_sounds() { return std::exchange(sounds_, {}); }

private:
    int ticks_in(double seconds);
    void hear(const Stage& stage, const Event& event);

    Timeline timeline_;
    std::vector<Input> replay_;
    // It starts midway between ticks, so that frames of about a tick each get one tick each.
    double part_of_a_tick_ = 0.5;
    Particles particles_;
    std::vector<std::string> sounds_;
};

}  // namespace ledge
