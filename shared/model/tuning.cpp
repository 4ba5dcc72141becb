#include "shared/model/tuning.hpp"

#include "shared/base/enum_names.hpp"

namespace ledge {
namespace {

constexpr std::string_view kMovementNames[kMovementCount] = {"classic", "xna", "cinematic"};

constexpr TuningSetting kTuningSettings[] = {
    {"jump-height", "Jump", "Height", "tiles", 0, 40, &Tuning::jump_height, "With the button held"},
    {"tap-height", "Jump", "Tap height", "tiles", 0.1, 40, &Tuning::tap_height, "With the button let go at once"},
    {"rise-time", "Jump", "Time to apex", "s", 0.05, 3, &Tuning::rise_time,
     "From the ground to the top of a full jump"},
    {"fall-time", "Jump", "Time to fall", "s", 0.05, 3, &Tuning::fall_time,
     "From the top of a full jump back down. It sets gravity"},
    {"fall-speed", "Jump", "Top fall speed", "tiles/s", 1, 300, &Tuning::fall_speed, "Nothing falls faster"},

    {"run-speed", "Run", "Speed", "tiles/s", 0.1, 300, &Tuning::run_speed, "On the ground, at full tilt"},
    {"run-up-time", "Run", "Time to speed", "s", 0, 5, &Tuning::run_up_time, "From standing to full speed"},
    {"stop-time", "Run", "Time to stop", "s", 0, 5, &Tuning::stop_time, "From full speed to standing"},

    {"air-speed", "Air", "Speed", "tiles/s", 0.1, 300, &Tuning::air_speed, "Sideways in the air, at full tilt"},
    {"air-run-up-time", "Air", "Time to speed", "s", 0, 5, &Tuning::air_run_up_time,
     "From no sideways speed to full speed"},
    {"air-stop-time", "Air", "Time to stop", "s", 0, 5, &Tuning::air_stop_time, "From full speed to a straight fall"},

    {"coyote-time", "Forgiveness", "Coyote time", "s", 0, 1, &Tuning::coyote_time,
     "How long after leaving a ledge a jump still works"},
    {"jump-buffer", "Forgiveness", "Jump buffer", "s", 0, 1, &Tuning::jump_buffer,
     "How long before landing a press of jump counts"},
    {"corner-correction", "Forgiveness", "Corner correction", "tiles", 0, 0.5, &Tuning::corner_correction,
     "How far a rising player slides round a corner"},

    {"body-width", "Body", "Width", "tiles", 0.1, 8, &Tuning::body_width, "Of the player's collision box"},
    {"body-height", "Body", "Height", "tiles", 0.1, 8, &Tuning::body_height, "Of the player's collision box"},

    {"climb-speed", "Abilities", "Climb speed", "tiles/s", 0.1, 60, &Tuning::climb_speed, "On a ladder"},
    {"push-speed", "Abilities", "Push speed", "tiles/s", 0, 60, &Tuning::push_speed,
     "Pushing or dragging a crate; at 0 crates stay put"},
    {"shot-speed", "Abilities", "Shot speed", "tiles/s", 1, 300, &Tuning::shot_speed, "Shots fly level"},
    {"shots", "Abilities", "Shots", "at once", 0, 16, &Tuning::shots, "How many can be in flight; 0 is no shooting",
     true},
    {"step-grid", "Abilities", "Step grid", "px", 1, 256, &Tuning::step_grid,
     "Cinematic steps and stops end on this horizontal grid", true},

    {"crumble-time", "World", "Time to crumble", "s", 0.02, 30, &Tuning::crumble_time,
     "How long a crumbling block holds once stood on"},
    {"crumble-return", "World", "Time to return", "s", 0, 120, &Tuning::crumble_return,
     "How long a crumbled block stays away; 0 is for good"},
    {"respawn-time", "World", "Time to respawn", "s", 0.02, 10, &Tuning::respawn_time,
     "From dying to standing at the checkpoint"},
};

// Measured in the XNA Platformer starter kit, which has no coyote time, buffer or corner correction.
Tuning xna_tuning() {
    Tuning tuning;
    tuning.movement = Movement::Xna;
    tuning.body_width = 0.625;
    tuning.body_height = 1.6;
    tuning.run_speed = 4.7;
    tuning.run_up_time = 0.05;
    tuning.stop_time = 0.05;
    tuning.air_speed = 7.5;
    tuning.air_run_up_time = 0.07;
    tuning.air_stop_time = 0.07;
    tuning.jump_height = 4.2;
    tuning.tap_height = 1.2;
    tuning.rise_time = 0.317;
    tuning.fall_time = 0.283;
    tuning.fall_speed = 17.2;
    tuning.coyote_time = 0;
    tuning.jump_buffer = 0;
    tuning.corner_correction = 0;
    return tuning;
}

Tuning cinematic_tuning() {
    Tuning tuning;
    tuning.movement = Movement::Cinematic;
    tuning.body_width = 0.625;
    tuning.body_height = 1.75;
    tuning.run_speed = 5;
    tuning.air_speed = 3.5;
    tuning.air_run_up_time = 0.35;
    tuning.air_stop_time = 0.4;
    tuning.jump_height = 1.25;
    tuning.tap_height = 1.25;
    tuning.rise_time = 0.25;
    tuning.fall_time = 0.22;
    tuning.corner_correction = 0;
    tuning.climb_speed = 3;
    tuning.push_speed = 2;
    return tuning;
}

}  // namespace

std::string_view name_of(Movement movement) {
    return kMovementNames[static_cast<int>(movement)];
}

std::optional<Movement> movement_named(std::string_view name) {
    return enum_named<Movement>(kMovementNames, name);
}

Tuning tuning_preset(Movement movement) {
    if (movement == Movement::Xna) return xna_tuning();
    return movement == Movement::Cinematic ? cinematic_tuning() : Tuning{};
}

std::span<const TuningSetting> tuning_settings() {
    return kTuningSettings;
}

}  // namespace ledge
