// The path that a run's inputs take through the project as it is now.
#pragma once

#include "runtime/play/input_file.hpp"
#include "shared/sim/step.hpp"

namespace ledge {

struct TrailPoint {
    enum class Mark : std::uint8_t { None, Jump, Death, Exit };

    PixelPos feet;
    std::uint32_t world = 0;
    Mark mark = Mark::None;
    bool grounded = false;
    bool joined = false;  // to the point before: not after a respawn or in a new world
};

class GhostTrail {
public:
    // If the project has no world of the run's name, as after a rename, the run is played in `world`.
    GhostTrail(InputFile run, std::size_t world) : run_(std::move(run)), world_(world) {}

    // Begins to play the inputs again, in an edited project.
    void restart(const Project& project);
    // Plays a frame's worth of them. Until it is settled, the later points are those from before the edit.
    void work();
    bool settled() const { return settled_; }

    const InputFile& run() const { return run_; }
    std::size_t world() const { return world_; }
    // One for the start, and one a tick.
    const std::vector<TrailPoint>& points() const { return points_; }

private:
    void note(TrailPoint::Mark mark, bool joined);

    InputFile run_;
    std::size_t world_;
    std::unique_ptr<const Stage> stage_;
    State state_;
    std::size_t next_ = 0;
    bool settled_ = true;
    std::vector<TrailPoint> points_;
};

}  // namespace ledge
