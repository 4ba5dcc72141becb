#include "shared/sim/rules.hpp"

#include <cmath>

#include "shared/base/whole_pixels.hpp"
#include "shared/sim/input.hpp"

namespace ledge {
namespace {

Fixed fixed_of(double pixels) {
    return static_cast<Fixed>(std::min<double>(std::ceil(pixels * kFixedOne), kFastest));
}

Tuning held_to_ranges(Tuning tuning) {
    for (const TuningSetting& setting : tuning_settings()) {
        double& value = tuning.*setting.member;
        value = value >= setting.minimum ? std::min(value, setting.maximum) : setting.minimum;
    }
    return tuning;
}

Rules::Steering steering_of(double speed, double run_up_time, double stop_time, int side) {
    const Fixed full = speed_of(speed, side);
    const auto rate = [&](double seconds) { return full / std::max(1, ticks_of(seconds)) + 1; };
    return {full, rate(run_up_time), rate(stop_time)};
}

// What brings a body to rest after `height` pixels and `ticks` ticks.
Fixed gravity_of(double height, double ticks) {
    return fixed_of(2 * height / (ticks * ticks));
}

}  // namespace

int ticks_of(double seconds) {
    return static_cast<int>(std::lround(std::clamp(seconds, 0.0, 1e7) * kTicksPerSecond));
}

Fixed speed_of(double tiles_a_second, int side) {
    return fixed_of(tiles_a_second * side / kTicksPerSecond);
}

Rules::Rules(const Tuning& tuning, const Grid& grid) {
    const Tuning held = held_to_ranges(tuning);
    const auto [width, height] = grid.tile;
    movement = held.movement;
    body = {2 * std::max(1, nearest_pixel(held.body_width * width / 2)),
            std::max(1, nearest_pixel(held.body_height * height))};
    // Rounding up to an even width must not close a gap of whole tiles that the tuning fits through.
    if (body.width > 2 && body.width > std::ceil(held.body_width) * width) body.width -= 2;
    run = steering_of(held.run_speed, held.run_up_time, held.stop_time, width);
    air = steering_of(held.air_speed, held.air_run_up_time, held.air_stop_time, width);

    // A player who cannot jump still falls, as from a jump of three tiles.
    const int jump = nearest_pixel(held.jump_height * height);
    const int arc = jump > 0 ? jump : 3 * height;
    const int rise_ticks = ticks_of(held.rise_time);
    rise_gravity = gravity_of(arc, rise_ticks);
    rise_gravity += rise_gravity % 2;
    // The ticks move by (n - 1/2), (n - 3/2) ... 1/2 times gravity, which sums to the height exactly.
    const std::int64_t take_off = std::int64_t{rise_gravity} * rise_ticks - rise_gravity / 2;
    jump_speed = jump > 0 ? static_cast<Fixed>(std::min<std::int64_t>(take_off, kFastest)) : 0;
    // A tap rises for one tick at full speed, and then under this gravity: v * v / 2g + v / 2 in all.
    const double first_tick = static_cast<double>(jump_speed) / kFixedOne;
    const double tap = std::max(held.tap_height * height - first_tick / 2, 0.5);
    released_gravity = std::max(rise_gravity, fixed_of(first_tick * first_tick / (2 * tap)));
    fall_gravity = gravity_of(arc, held.fall_time * kTicksPerSecond);
    fall_speed = speed_of(held.fall_speed, height);

    coyote_ticks = ticks_of(held.coyote_time);
    buffer_ticks = ticks_of(held.jump_buffer);
    corner_pixels = nearest_pixel(held.corner_correction * width);
    slope_step = (height + width - 1) / width;
    climb_speed = speed_of(held.climb_speed, height);
    push_speed = speed_of(held.push_speed, width);
    step_grid = nearest_pixel(held.step_grid);
    shot_speed = speed_of(held.shot_speed, width);
    shots = nearest_pixel(held.shots);
    shot = {std::min(body.width, 2 * std::max(1, width / 8)), std::min(body.height, std::max(1, height / 4))};
    crumble_ticks = ticks_of(held.crumble_time);
    crumble_return_ticks = ticks_of(held.crumble_return);
    respawn_ticks = ticks_of(held.respawn_time);
}

Fixed Rules::launch_speed(double height) const {
    const double gravity = static_cast<double>(rise_gravity) / kFixedOne;
    return fixed_of(std::sqrt(2 * gravity * height) + gravity / 2);
}

}  // namespace ledge
