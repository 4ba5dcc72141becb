#include "runtime/play/route/search.hpp"

#include <cstdlib>

#include "runtime/play/route/moves.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

// What holds a node back in a queue, in tiles of distance from the goal.
struct Taste {
    int for_each_earlier_node;
    int for_being_aloft;
    int for_old_ground;
};
// The first queue presses on to the goal. The second covers the level in outline, for a key that lies the other way.
constexpr Taste kTastes[] = {{2, 6, 6}, {40, 80, 1000}};
constexpr int kTurnsOfTheFirstQueue = 3;
constexpr std::int64_t kForEachWornBlock = 2000;
constexpr std::int64_t kAfterAllElse = std::int64_t{1} << 50;

constexpr int kLongestFlight = 10 * kTicksPerSecond;
constexpr int kQuartersPerNode = 4;
constexpr std::int64_t kQuartersBetweenReports = 4096;
// A state's rough share of the versions of the lasting record, each of which many states have.
constexpr int kLastingBytes = 200;

bool same_motion(const Body& a, const Body& b) {
    return a.box == b.box && a.speed_x == b.speed_x && a.speed_y == b.speed_y && a.remainder_x == b.remainder_x &&
           a.remainder_y == b.remainder_y;
}

std::int64_t ticks_to_cover(const Stage& stage, std::int64_t distance) {
    const std::int64_t speed = std::max(stage.rules().run.speed, stage.rules().air.speed);
    return distance * stage.grid().tile.width * kFixedOne / (Guide::kPerTile * speed);
}

int pick_ups_of(const State& state) {
    return state.gems + (state.lasting ? state.lasting->changes.count(Change::Kind::Taken) : 0);
}

int wear_of(const State& state) {
    const int gone = state.lasting ? state.lasting->changes.count(Change::Kind::Gone) : 0;
    return gone + static_cast<int>(state.crumbling.size());
}

std::int64_t heap_bytes_of(const State& state) {
    return static_cast<std::int64_t>(state.actors.capacity() * sizeof(Actor) + state.shots.capacity() * sizeof(Shot) +
                                     state.crumbling.capacity() * sizeof(CrumblingTile)) +
           (state.lasting ? kLastingBytes : 0);
}

}  // namespace

struct Search::Ray {
    Input input;
    PixelPos haven;
    NodeId last_added = 0;

    PixelPos last_haven;  // as it was at the last node
    std::uint64_t last_key = 0;
    int ticks = 0;
    int ticks_on_key = 0;
    bool in_first_flight = false;
    bool still = false;
};

Search::Search(const Stage& stage, const RouteOptions& options, const Guide& guide, Plan plan, Watcher watcher)
    : stage_(stage),
      options_(options),
      guide_(guide),
      plan_(plan),
      watcher_(std::move(watcher)),
      keys_(stage, plan.resolution) {}

Search::NodeId Search::add_link(NodeId parent, Input input, const State& state) {
    links_.push_back({parent, state.tick, input, wear_of(state)});
    wore_blocks_ = wore_blocks_ || links_.back().wear > 0;
    return static_cast<NodeId>(links_.size());
}

bool Search::improves_on(const Link& known, const State& state) const {
    return plan_.hurry ? state.tick + 2 < known.tick : plan_.thrifty && wear_of(state) < known.wear;
}

void Search::add_start(const State& state) {
    PixelPos haven = state.player.feet();
    const NodeId id = add_link(0, {}, state);
    visited_[keys_.of(state, haven).hash] = id;
    if (watcher_.node) watcher_.node(state, haven);
    enqueue(id, state, haven);
    if (nearest_ == 0) nearest_ = id;
}

void Search::enqueue(NodeId id, const State& state, PixelPos haven) {
    const Player& player = state.player;
    const bool stands = player.alive && player.stands();
    const int distance = guide_.has_aims() ? guide_.distance(player.box) : -state.tick;
    if (stands && distance < nearest_distance_) {
        nearest_distance_ = distance;
        nearest_ = id;
    }

    const bool can_jump = (stands || player.coyote > 0) && (player.held & Input::Jump) == 0;
    const std::uint64_t crowd = mix(footing_key(stage_, state), (stands ? 1 : 0) + (can_jump ? 2 : 0));
    const std::int64_t earlier = crowds_[crowd]++;
    const auto priority_by = [&](const Taste& taste) {
        if (!player.alive) return kAfterAllElse;
        if (plan_.hurry) return state.tick + ticks_to_cover(stage_, distance);
        const std::int64_t tiles = earlier * taste.for_each_earlier_node +
                                   (plan_.thrifty ? kForEachWornBlock * wear_of(state) : 0) +
                                   (stands || player.coyote > 0 ? 0 : taste.for_being_aloft) +
                                   (stands && earlier == 0 ? 0 : taste.for_old_ground);
        return tiles * Guide::kPerTile + state.tick / 2 + (guide_.has_aims() ? distance : 0);
    };

    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(open_.size()));
        open_.emplace_back();
    }
    Open& open = open_[free_slots_.back()];
    held_bytes_ -= heap_bytes_of(open.state);
    open.state = state;
    held_bytes_ += heap_bytes_of(open.state);
    open.haven = haven;
    open.id = id;
    for (std::size_t queue = guide_.has_aims() ? 0 : 1; queue < queues_.size(); ++queue) {
        queues_[queue].push({priority_by(kTastes[queue]), id, free_slots_.back()});
    }
    free_slots_.pop_back();
}

// At the goal, an exit, a death or the end of the time.
bool Search::ray_is_over(const Ray& ray) {
    const State& state = moving_;
    const bool exited = state.outcome == Outcome::Exited;
    const bool at_goal = watcher_.is_goal ? watcher_.is_goal(state) : is_at_goal(options_, state);
    if (at_goal && goal_ == 0) goal_ = add_link(ray.last_added, ray.input, state);
    if (state.outcome == Outcome::Playing && state.player.alive) return at_goal && !plan_.flood;

    if (state.outcome == Outcome::TimeUp) ran_out_of_time_ = true;

    if (exited && watcher_.pick_up) watcher_.pick_up(state);
    // A checkpoint may stand where the player cannot, so one death after each is followed to the respawn.
    if (state.outcome == Outcome::Playing && state.respawn && ray.ticks >= options_.hold_ticks) {
        NodeId& known = visited_[mix(mix(progress_hash(*state.respawn), state.checkpoint), 1)];
        if (known == 0) enqueue(known = add_link(ray.last_added, ray.input, state), state, ray.haven);
    }
    return true;
}

bool Search::ray_goes_on(Ray& ray) {
    const State& state = moving_;
    const Player& player = state.player;
    if (plan_.confine && !player.box.overlaps(*plan_.confine)) return false;
    const StateKey key = keys_.of(state, ray.haven);
    // Until its key changes, a ray has yet to take off.
    if (player.stands() ? key.hash != ray.last_key : ray.ticks > kLongestFlight) ray.in_first_flight = false;
    if (ray.ticks < options_.hold_ticks) return true;
    // Each shot in flight would multiply the keys, so only a whole resolution changes the input before it ends.
    if (!plan_.resolution.whole && !state.shots.empty()) return true;

    if (key.hash == ray.last_key) {
        // Standing still with a button held leads nowhere that standing still without it does not.
        const int wait = ray.input == Input{} || !state.shots.empty() ? key.wait : 0;
        const bool may_move_on = !ray.still || stage_.cast().part(player.pose).drives;
        return ++ray.ticks_on_key <= std::max(wait, may_move_on ? keys_.crossing_ticks() : 0);
    }
    ray.last_key = key.hash;
    ray.ticks_on_key = 0;
    NodeId& known = visited_[key.hash];
    const bool is_new = known == 0 || improves_on(links_[known - 1], state);
    if (!is_new) return ray.in_first_flight;
    ray.last_added = known = add_link(ray.last_added, ray.input, state);
    if (watcher_.node) watcher_.node(state, ray.last_haven);
    ray.last_haven = ray.haven;
    enqueue(ray.last_added, state, ray.haven);
    return true;
}

void Search::follow(const Open& from, Input input) {
    const Player& start = from.state.player;
    Ray ray{input, from.haven, from.id, from.haven};
    ray.in_first_flight = start.can_take_off();
    ray.last_key = start.alive ? keys_.of(from.state, ray.haven).hash : 0;
    moving_ = from.state;
    while (!moving_.player.alive && moving_.outcome == Outcome::Playing) step(stage_, moving_, input);
    const std::int64_t limit = plan_.budget * kQuartersPerNode;
    do {
        const Body before = moving_.player;
        const int pick_ups = watcher_.pick_up ? pick_ups_of(moving_) : 0;
        step(stage_, moving_, input);
        cost_ += kQuartersPerNode + std::ssize(moving_.actors) + keys_.movers_about();
        ++ray.ticks;
        ray.still = same_motion(before, moving_.player);
        if (watcher_.pick_up && pick_ups_of(moving_) != pick_ups) watcher_.pick_up(moving_);
    } while (!ray_is_over(ray) && ray_goes_on(ray) && cost_ < limit);
}

std::int64_t Search::bytes() const {
    // The queues' storage may be about to double.
    const std::size_t own = links_.size() * sizeof(Link) + open_.size() * sizeof(Open) +
                            3 * (queues_[0].size() + queues_[1].size()) * sizeof(Queued);
    return static_cast<std::int64_t>(own) + held_bytes_ + visited_.bytes() + crowds_.bytes();
}

std::optional<std::uint32_t> Search::take_next() {
    turn_ = (turn_ + 1) % (kTurnsOfTheFirstQueue + 1);
    std::priority_queue<Queued>& queue = queues_[turn_ == 0 || !guide_.has_aims() ? 1 : 0];
    // Each queue has every open node, and passes over those that the other has given out.
    while (!queue.empty()) {
        const Queued next = queue.top();
        queue.pop();
        if (open_[next.slot].id == next.id) return next.slot;
    }
    return {};
}

Search::End Search::run(Allowance& allowance) {
    const std::int64_t spent_before = allowance.spent;
    plan_.budget = std::min(plan_.budget, allowance.left());
    std::vector<Input> moves;
    std::int64_t reported = -kQuartersBetweenReports;
    while (const std::optional<std::uint32_t> slot = take_next()) {
        if (cost_ - reported >= kQuartersBetweenReports) {
            reported = cost_;
            allowance.progress.report(static_cast<double>(allowance.spent) / static_cast<double>(allowance.total));
            if (bytes() > options_.memory) return End::Memory;
        }
        const Open& from = open_[*slot];
        const Link link = links_[from.id - 1];
        list_moves(stage_, from.state, moves);
        for (const Input input : moves) {
            // The ray that made this node went on with its own input.
            if (link.parent == 0 || input != link.input || !from.state.player.alive) follow(from, input);
            allowance.spent = spent_before + cost_ / kQuartersPerNode;
            if (goal_ != 0 && !plan_.flood) return End::Goal;
            if (cost_ >= plan_.budget * kQuartersPerNode) return End::Budget;
        }
        open_[*slot].id = 0;
        free_slots_.push_back(*slot);
    }
    return End::Dry;
}

std::vector<Input> Search::inputs_to(NodeId node) const {
    std::vector<Input> inputs;
    for (; node != 0 && links_[node - 1].parent != 0; node = links_[node - 1].parent) {
        const Link& link = links_[node - 1];
        inputs.insert(inputs.end(), link.tick - links_[link.parent - 1].tick, link.input);
    }
    std::ranges::reverse(inputs);
    return inputs;
}

}  // namespace ledge
