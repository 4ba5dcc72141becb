// Other programs that a test runs. Arguments go to them as they are, with no shell.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace ledge {

// It is killed when it goes out of scope. Put "env", "NAME=VALUE" first to set its environment.
class Process {
public:
    explicit Process(const std::vector<std::string>& arguments);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // The exit status, or 128 plus the signal that ended it.
    int wait();
    bool running();
    void signal(int number) const;
    // What it has printed so far, standard error included.
    std::string output() const;

private:
    void reap(int options);

    Scratch scratch_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

// Runs a program to its end, and returns what it printed. Throws, with that, if it fails.
std::string output_of(const std::vector<std::string>& arguments);

}  // namespace ledge
