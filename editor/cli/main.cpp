#include <malloc.h>

#include "editor/cli/commands.hpp"

int main(int count, char** arguments) {
    // A large world is many small allocations. By default the heap grows for them a few pages at a time, and each
    // step stalls the other threads.
    mallopt(M_TOP_PAD, 32 << 20);
    return ledge::run_command_line(count, arguments);
}
