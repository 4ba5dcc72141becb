// Seeded random levels and random play, for properties of the game and of route search.
#pragma once

#include <random>

#include "tests/support/ascii_level.hpp"

namespace ledge {

// The standard fixes an engine's numbers but not a distribution's, so these use only the engine.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    int below(int count) { return static_cast<int>(engine_() % count); }
    char one_of(std::string_view letters) { return letters[below(static_cast<int>(letters.size()))]; }

private:
    std::mt19937 engine_;
};

// A floor with holes, runs of `tiles` and single `things`, and a start at the left.
inline AsciiLevel::Rows random_rows(Dice& dice, Size size, std::string_view tiles, std::string_view things,
                                    int thing_count) {
    AsciiLevel::Rows rows(size.height, std::string(size.width, '.'));
    for (char& cell : rows.back()) cell = dice.below(6) == 0 ? '.' : '#';
    for (int run = 0; run < size.area() / 14; ++run) {
        const char letter = dice.one_of(tiles);
        const bool upright = letter == 'H' || (letter == '#' && dice.below(2) == 0);
        TilePos at{dice.below(size.width), dice.below(size.height - 1)};
        for (int left = 1 + dice.below(4); left > 0 && at.x < size.width && at.y < size.height - 1; --left) {
            rows[at.y][at.x] = letter;
            ++(upright ? at.y : at.x);
        }
    }
    for (int count = 0; count < thing_count; ++count) {
        const int row = dice.below(2) == 0 ? size.height - 2 : dice.below(size.height - 1);
        rows[row][dice.below(size.width)] = dice.one_of(things);
    }
    rows[size.height - 3][1] = '.';
    rows[size.height - 2][1] = '1';
    rows[size.height - 1][1] = '#';
    return rows;
}

// Gives each elevator a path and a speed of its own.
inline void send_elevators(Dice& dice, AsciiLevel& level) {
    for (const EntityId id : level.ids(Role::Elevator)) {
        const std::vector<Vec2> path{{dice.below(129) - 64.0, dice.below(129) - 64.0}};
        const Properties fields{{"path", points_text(path)},
                                {"speed", std::to_string(1 + dice.below(8))},
                                {"one-way", dice.below(3) == 0 ? "true" : "false"}};
        level.edit(id, [&](Entity& elevator) { elevator.properties = fields; });
    }
}

inline std::vector<Input> random_play(Dice& dice, int ticks) {
    constexpr std::int16_t kTilts[] = {kFullTilt, kFullTilt, kFullTilt, -kFullTilt, -kFullTilt, 0, 370, -90};
    std::vector<Input> inputs;
    while (std::ssize(inputs) < ticks) {
        Input input{kTilts[dice.below(8)]};
        if (dice.below(2) == 0) input.buttons = Input::Jump;
        for (const Input::Button button : {Input::Up, Input::Down, Input::Shoot, Input::Grab}) {
            if (dice.below(6) == 0) input.buttons |= button;
        }
        inputs.insert(inputs.end(), 1 + dice.below(24), input);
    }
    inputs.resize(ticks);
    return inputs;
}

}  // namespace ledge
