#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "shared/base/files.hpp"

namespace ledge {

Process::Process(const std::vector<std::string>& arguments) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) pointers.push_back(const_cast<char*>(argument.c_str()));
    pointers.push_back(nullptr);

    const Path log = scratch_.write("output", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int failure = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw Error("cannot start " + arguments[0]);
}

Process::~Process() {
    signal(SIGTERM);
    reap(0);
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
    return read_file(scratch_ / "output");
}

std::string output_of(const std::vector<std::string>& arguments) {
    Process process(arguments);
    if (process.wait() != 0) throw Error(arguments[0] + " failed: " + process.output());
    return process.output();
}

}  // namespace ledge
