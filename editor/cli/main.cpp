#include "editor/cli/commands.hpp"
#include "shared/base/platform/process.hpp"

int main(int count, char** arguments) {
    ledge::grow_heap_in_large_steps();
    return ledge::run_command_line(count, arguments);
}
