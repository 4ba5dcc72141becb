// How the player moves, in a designer's units: tiles and seconds.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace ledge {

enum class Movement : std::uint8_t { Classic, Xna, Cinematic };
constexpr int kMovementCount = 3;
// "classic", "xna", "cinematic".
std::string_view name_of(Movement movement);
std::optional<Movement> movement_named(std::string_view name);

// The defaults are the classic preset. tuning_settings() gives each member's unit and meaning.
struct Tuning {
    Movement movement = Movement::Classic;

    double body_width = 0.75;
    double body_height = 0.9375;

    double run_speed = 7;
    double run_up_time = 0.12;
    double stop_time = 0.08;
    double air_speed = 7;
    double air_run_up_time = 0.18;
    double air_stop_time = 0.25;

    double jump_height = 3.4;
    double tap_height = 1.1;
    double rise_time = 0.36;
    double fall_time = 0.3;
    double fall_speed = 22;

    double coyote_time = 0.1;
    double jump_buffer = 0.1;
    double corner_correction = 0.25;

    double climb_speed = 4.5;
    double push_speed = 3;
    double step_grid = 16;

    double shot_speed = 18;
    double shots = 3;

    double crumble_time = 0.5;
    double crumble_return = 0;
    double respawn_time = 0.8;

    bool operator==(const Tuning&) const = default;
};

Tuning tuning_preset(Movement movement);

struct TuningSetting {
    const char* key;  // in the project file
    const char* group;
    const char* label;
    const char* unit;
    double minimum;
    double maximum;
    double Tuning::* member;
    const char* help;
    bool whole = false;  // takes whole numbers only
};
// Every number of a Tuning, group by group. The game holds each to its range.
std::span<const TuningSetting> tuning_settings();

}  // namespace ledge
