#include "shared/base/platform/process.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

// What the system's loader says it would load for a program, as ldd prints it.
std::string loader_listing(const Path& program) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        throw Error({program}, "cannot list its libraries; close some programs and try again");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    std::string tool = "ldd";
    std::string path = program.string();
    const std::array<char*, 3> arguments{tool.data(), path.data(), nullptr};
    pid_t child = 0;
    int status = posix_spawnp(&child, tool.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    std::string listing;
    std::array<char, 4096> buffer;
    for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;)
        listing.append(buffer.data(), count);
    close(ends[0]);
    if (status == 0) waitpid(child, &status, 0);
    if (status != 0) throw Error({program}, "ldd could not list its libraries; install Ledge again");
    return listing;
}

}  // namespace

Path program_folder() {
    return real_path("/proc/self/exe").parent_path();
}

std::map<std::string, Path> libraries_of(const Path& program) {
    std::map<std::string, Path> libraries;
    const std::string listing = loader_listing(program);
    for (const std::string_view line : split_lines(listing)) {  // "libfmt.so.9 => /usr/lib/libfmt.so.9 (0x...)"
        const std::size_t arrow = line.find(" => ");
        if (arrow == std::string_view::npos) continue;
        const std::string_view place = line.substr(arrow + 4);
        libraries[Path(trim(line.substr(0, arrow))).filename().string()] = place.substr(0, place.rfind(" ("));
    }
    return libraries;
}

void with_standard_error_shut(const std::function<void()>& work) {
    const int errors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    work();
    dup2(errors, STDERR_FILENO);
    close(errors);
}

void lower_thread_priority() {
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void grow_heap_in_large_steps() {
    mallopt(M_TOP_PAD, 32 << 20);
}

}  // namespace ledge
