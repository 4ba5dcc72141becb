#include "editor/cli/commands.hpp"

int main(int count, char** arguments) {
    return ledge::run_command_line(count, arguments);
}
