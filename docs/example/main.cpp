// Loads a project, and runs right for two seconds with one jump.
#include <iostream>

#include "shared/formats/project/project_folder.hpp"
#include "shared/sim/step.hpp"

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "usage: run-right PROJECT\n";
        return 2;
    }
    try {
        const ledge::Stage stage(ledge::load_project(arguments[1]).project, 0);
        ledge::State state = ledge::start_state(stage);
        for (int tick = 0; tick < 120; ++tick) {
            ledge::Input input{.x = ledge::kFullTilt};
            if (tick >= 30 && tick < 50) input.buttons = ledge::Input::Jump;
            ledge::step(stage, state, input);
        }
        std::cout << state.player.feet().x << "," << state.player.feet().y << "\n";
    } catch (const ledge::Error& error) {
        std::cerr << error.what() << "\n";
        return 2;
    }
}
