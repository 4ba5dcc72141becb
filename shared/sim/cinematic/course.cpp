// Fits a move's authored offsets to where it has to end: on the step grid, or on top of a ledge.
#include <cstdlib>
#include <utility>

#include "shared/sim/cinematic/cinematic.hpp"

namespace ledge {
namespace {

// What the offsets of a pose add up to, from its start until it has played through.
PixelPos authored_travel(const Tick& tick, Pose pose) {
    constexpr int kMostSprites = 1000;
    const CastPart& part = tick.stage.cast().part(pose);
    if (!part.bound()) return {};
    PixelPos total;
    int facing = sign_of(tick.state.player.facing);
    const auto enter = [&](const Cue& cue) {
        total = total + cue.movement(facing);
        total = {std::clamp(total.x, -kMaxFrameOffset, kMaxFrameOffset),
                 std::clamp(total.y, -kMaxFrameOffset, kMaxFrameOffset)};
        facing = cue.facing_after(facing);
    };
    SequenceCursor cursor = part.player->start(part.start, enter);
    for (int count = 0; count < kMostSprites; ++count) {
        const FramePlace from = cursor.place;
        if (!part.player->next_sprite(cursor, enter) || has_played_through(part, from, cursor)) break;
    }
    return total;
}

// This frame's share of what is left. It rounds away from zero at a half, so that left mirrors right.
int share_of(int offset, int& authored_left, int travel_left) {
    if (offset == 0 || authored_left == 0) return offset;
    const std::int64_t twice = std::int64_t{2} * offset * travel_left / authored_left;
    const auto share = std::clamp<std::int64_t>((twice + (twice > 0 ? 1 : -1)) / 2, -kMaxFrameOffset, kMaxFrameOffset);
    authored_left -= offset;
    return static_cast<int>(share);
}

// The grid's lines pass through the middle of the first tile, which is where a player starts.
// This is the way to the first one that is at least `least` pixels ahead, counted along the facing.
int way_to_grid(const Tick& tick, int least) {
    const Player& player = tick.state.player;
    const int along = player.facing * (player.feet().x - tick.stage.grid().tile.width / 2);
    return least + floor_mod(-(along + least), tick.rules().step_grid);
}

// The line nearest to where the offsets would end.
int way_to_nearest_line(const Tick& tick, int authored, int least) {
    return way_to_grid(tick, std::max(least, authored * tick.state.player.facing - tick.rules().step_grid / 2));
}

// Where a walk of this many pixels ahead leaves the body, if it stays on the ground all the way.
std::optional<PixelRect> end_of_walk(const Tick& tick, Body body, int ahead) {
    const Space space = tick.space_of(tick.state.player);
    const int direction = body.facing * sign_of(ahead);
    for (int left = std::abs(ahead); left > 0 && body.grounded && space.walk(body, direction);) --left;
    return body.grounded ? std::optional(body.box) : std::nullopt;
}

Course fitted_course(const Tick& tick, PixelPos authored, int ahead, int down = 0) {
    return {.fitted = true, .authored = authored, .travel = {tick.state.player.facing * ahead, down}};
}

}  // namespace

Course course_of_step(const Tick& tick) {
    const Player& player = tick.state.player;
    const int authored = authored_travel(tick, Pose::Step).x;
    const auto safe = [&](int ahead) {
        const std::optional<PixelRect> end = end_of_walk(tick, player, ahead);
        return end && !touches_spikes(tick.stage, player.box.united(*end));
    };
    int ahead = way_to_nearest_line(tick, authored, 1);
    while (ahead > 0 && !safe(ahead)) ahead -= tick.rules().step_grid;
    return fitted_course(tick, {authored, 0}, std::max(ahead, 0));
}

Course course_of_stop(const Tick& tick) {
    const Player& player = tick.state.player;
    const int authored = authored_travel(tick, Pose::Stop).x;
    int ahead = way_to_nearest_line(tick, authored, 0);
    while (ahead > 0 && !end_of_walk(tick, player, ahead)) ahead -= tick.rules().step_grid;
    // At the brink it rocks back to the last line.
    return fitted_course(tick, {authored, 0}, end_of_walk(tick, player, ahead) ? ahead : 0);
}

Course course_of_climb(const Tick& tick, int height) {
    const Player& player = tick.state.player;
    const PixelPos authored = authored_travel(tick, Pose::ClimbUp);
    const int least = player.box.width / 2;
    const int on_grid = way_to_nearest_line(tick, authored.x, least);
    const bool stands = tick.space_of(player).supports(player.box.moved({player.facing * on_grid, -height}));
    return fitted_course(tick, authored, stands ? on_grid : least, -height);
}

void move_on_course(Tick& tick, PixelPos by) {
    Player& player = tick.state.player;
    Course& course = player.course;
    const bool climbs = course.fitted && player.pose == Pose::ClimbUp;
    const int authored_rise = std::clamp(course.lift - by.y, -kMaxFrameOffset, kMaxFrameOffset);
    if (course.fitted) by.x = share_of(by.x, course.authored.x, course.travel.x);
    if (climbs) {
        by.y = share_of(by.y, course.authored.y, course.travel.y);
    } else if (by.y > 0) {
        // A jump that a ceiling has flattened comes down only as far as it went up.
        const int skipped = std::min(by.y, course.lift_lost);
        course.lift_lost -= skipped;
        by.y -= skipped;
    }
    const PixelPos from = player.box.origin();
    const bool was_grounded = player.grounded;
    tick.space_of(player).move(player, by);
    const PixelPos made = player.box.origin() - from;
    if (course.fitted) course.travel = course.travel - PixelPos{made.x, climbs ? made.y : 0};
    if (climbs) return;
    if (by.y < 0) course.lift_lost = std::min(course.lift_lost + std::max(0, made.y - by.y), kMaxFrameOffset);
    if (authored_rise > 0 && is_jump(player.pose) && !std::exchange(course.took_off, true))
        tick.emit(EventKind::Jump, player.box);
    if (player.grounded && !was_grounded) tick.emit(EventKind::Land, player.box);
    course.lift = authored_rise;
}

void finish_course(Tick& tick) {
    Player& player = tick.state.player;
    const Course course = player.course;
    player.course = {};
    if (!course.fitted || course.travel == PixelPos{}) return;
    const Space space = tick.space_of(player);
    space.move(player, {0, course.travel.y});
    space.move(player, {course.travel.x, 0});
}

}  // namespace ledge
