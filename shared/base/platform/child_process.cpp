#include "shared/base/platform/child_process.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "shared/base/files.hpp"

namespace ledge {
namespace {

Error start_error(const std::string& program, int cause) {
    return Error("cannot start " + program + ": " + std::generic_category().message(cause));
}

}  // namespace

Process::Process(const std::vector<std::string>& arguments) : output_(memfd_create("output", MFD_CLOEXEC)) {
    if (output_ < 0) throw start_error(arguments[0], errno);
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) pointers.push_back(const_cast<char*>(argument.c_str()));
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output_, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int failure = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure == 0) return;
    close(output_);
    throw start_error(arguments[0], failure);
}

Process::~Process() {
    if (!status_) kill(id(), SIGTERM);
    wait();
    close(output_);
}

int Process::wait() {
    int status = 0;
    if (!status_ && waitpid(id(), &status, 0) == id())
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return status_.value_or(-1);
}

std::string Process::output() const {
    return read_file("/proc/self/fd/" + std::to_string(output_));
}

}  // namespace ledge
