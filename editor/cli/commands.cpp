#include "editor/cli/commands.hpp"

#include <fmt/core.h>

#include "editor/core/worker.hpp"
#include "shared/base/platform/process.hpp"

namespace ledge {

void print_notes(const Notes& notes) {
    for (const Note& note : notes) {
        const char* label = note.severity == Severity::Info      ? "note: "
                            : note.severity == Severity::Warning ? "warning: "
                                                                 : "";
        fmt::print(stderr, "{}\n", located(note.where, label + note.message));
    }
}

Opened open_and_report(const Source& source) {
    Opened opened = open_source(source);
    print_notes(std::exchange(opened.notes, {}));
    return opened;
}

int run(const Answered& answered) {
    return answered.status;
}

int run_command_line(int count, const char* const* arguments) {
    survive_file_size_limit();
    try {
        const int status =
            std::visit([](const auto& command) { return run(command); }, parse_command_line(count, arguments));
        if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
        return status;
    } catch (const std::exception&) {
        std::fputs((message_of(std::current_exception()) + '\n').c_str(), stderr);
        return kExitBadInput;
    }
}

}  // namespace ledge
