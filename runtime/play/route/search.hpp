// One pass of the search, at one resolution.
//
// From each state that it takes up, it holds each useful input and follows the player: a ray. Every state on a ray
// whose key is new becomes a node, and the ray ends at a key that is known. A ray that leaves the ground is followed
// until it lands whatever it meets, so that no full jump is ever lost to rounding. Two queues take turns to give the
// next node: one favours those nearest the goal, and the other those in tiles that have had the fewest.
#pragma once

#include <deque>
#include <functional>
#include <queue>

#include "runtime/play/route/guide.hpp"
#include "runtime/play/route/key_table.hpp"
#include "runtime/play/route/route.hpp"
#include "runtime/play/route/state_key.hpp"

namespace ledge {

inline bool is_at_goal(const RouteOptions& options, const State& state) {
    return options.goal ? state.player.alive && state.player.box.overlaps(*options.goal)
                        : state.outcome == Outcome::Exited;
}

// The nodes that one question may spend, over all its passes.
struct Allowance {
    std::int64_t total = 0;
    Progress& progress;
    std::int64_t spent = 0;

    std::int64_t left() const { return total - spent; }
};

class Search {
public:
    using NodeId = std::uint32_t;  // from 1
    enum class End : std::uint8_t { Goal, Dry, Budget, Memory };

    struct Plan {
        Resolution resolution;
        std::int64_t budget = 0;
        bool hurry = false;                // against a time limit: the earliest arrival anywhere is the one that counts
        bool flood = false;                // carry on past the goal
        std::optional<PixelRect> confine;  // rays end where they leave this
        bool thrifty = false;  // the arrival that has crumbled and broken the fewest blocks is the one that counts
    };
    // What a survey listens to. Any may be empty.
    struct Watcher {
        std::function<void(const State& state, PixelPos from)> node;  // `from` is where the player last stood
        std::function<void(const State& state)> pick_up;              // a gem, a key or an exit
        std::function<bool(const State& state)> is_goal;              // in place of the options' goal
    };

    // The guide must outlive it. Reaching the options' goal, or with none an exit, ends the search.
    Search(const Stage& stage, const RouteOptions& options, const Guide& guide, Plan plan, Watcher watcher = {});

    void add_start(const State& state);
    End run(Allowance& allowance);

    // 0 if the goal has not been reached.
    NodeId goal() const { return goal_; }
    // The standing place nearest to the guide's aims or, with none, the one that took longest to get to.
    NodeId nearest() const { return nearest_; }
    int nearest_distance() const { return nearest_distance_; }

    std::vector<Input> inputs_to(NodeId node) const;

    const StateKeys& keys() const { return keys_; }
    bool ran_out_of_time() const { return ran_out_of_time_; }
    bool wore_blocks() const { return wore_blocks_; }

private:
    struct Link {
        NodeId parent = 0;
        std::int32_t tick = 0;
        Input input;            // held since the parent's tick
        std::int32_t wear = 0;  // blocks crumbled and broken
    };
    struct Open {
        State state;
        PixelPos haven;
        NodeId id = 0;
    };
    struct Queued {
        std::int64_t priority = 0;
        NodeId id = 0;
        std::uint32_t slot = 0;

        bool operator<(const Queued& other) const {
            return priority != other.priority ? priority > other.priority : id > other.id;
        }
    };
    struct Ray;

    std::optional<std::uint32_t> take_next();
    void follow(const Open& from, Input input);
    bool ray_goes_on(Ray& ray);
    bool ray_is_over(const Ray& ray);
    NodeId add_link(NodeId parent, Input input, const State& state);
    bool improves_on(const Link& known, const State& state) const;
    void enqueue(NodeId id, const State& state, PixelPos haven);

    std::int64_t bytes() const;

    const Stage& stage_;
    const RouteOptions& options_;
    const Guide& guide_;
    Plan plan_;
    Watcher watcher_;
    StateKeys keys_;

    KeyTable visited_;
    KeyTable crowds_;  // how many nodes each tile has had
    std::deque<Link> links_;
    std::deque<Open> open_;
    std::vector<std::uint32_t> free_slots_;
    std::array<std::priority_queue<Queued>, 2> queues_;
    int turn_ = 0;
    State moving_;  // the state on the ray being followed
    std::int64_t held_bytes_ = 0;

    std::int64_t cost_ = 0;  // in quarters of a node

    NodeId goal_ = 0;
    NodeId nearest_ = 0;
    int nearest_distance_ = INT32_MAX;
    bool ran_out_of_time_ = false;
    bool wore_blocks_ = false;
};

}  // namespace ledge
