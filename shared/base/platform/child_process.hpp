// Running another program. Arguments go to it as they are, with no shell.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ledge {

// It is ended when it goes out of scope. Put "env", "NAME=VALUE" first to set its environment.
class Process {
public:
    // Throws Error if it cannot be started.
    explicit Process(const std::vector<std::string>& arguments);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // The exit status, or 128 plus the signal that ended it.
    int wait();
    // The system's number for it, which is its own until wait() returns.
    int id() const { return id_; }
    // What it has printed so far, standard error included.
    std::string output() const;

private:
    int output_;  // the descriptor of a file in memory, which never fills as a pipe would
    int id_ = 0;
    std::optional<int> status_;
};

}  // namespace ledge
