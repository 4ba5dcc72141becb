// Other programs, as tests run and watch them.
#pragma once

#include <sys/wait.h>

#include "shared/base/error.hpp"
#include "shared/base/platform/child_process.hpp"

namespace ledge {

// Runs a program to its end, and returns what it printed. Throws, with that, if it fails.
inline std::string output_of(const std::vector<std::string>& arguments) {
    Process process(arguments);
    if (process.wait() != 0) throw Error(arguments[0] + " failed: " + process.output());
    return process.output();
}

// It leaves the exit status for Process::wait().
inline bool is_running(const Process& process) {
    siginfo_t ended{};
    return waitid(P_PID, process.id(), &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

}  // namespace ledge
