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
    signal(SIGTERM);
    reap(0);
    close(output_);
}

void Process::reap(int options) {
    int status = 0;
    if (status_ || waitpid(id_, &status, options) != id_) return;
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int Process::wait() {
    reap(0);
    return status_.value_or(-1);
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

std::string Process::output() const {
    return read_file("/proc/self/fd/" + std::to_string(output_));
}

std::string output_of(const std::vector<std::string>& arguments) {
    Process process(arguments);
    if (process.wait() != 0) throw Error(arguments[0] + " failed: " + process.output());
    return process.output();
}

}  // namespace ledge
