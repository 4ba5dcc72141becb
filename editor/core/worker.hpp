// Does slow work on one other thread, in order, and hands each outcome back on the thread that asks for it.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <string>

namespace ledge {

class Worker {
public:
    // It is given what the work threw, or null.
    using Done = std::function<void(const std::exception_ptr&)>;

    Worker();
    // Finishes the work that was added, and delivers nothing.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void add(std::function<void()> work, Done done);
    // Calls `done` for the work that has ended.
    void deliver();
    // Whether any work has yet to be delivered.
    bool busy() const;
    // Waits until all work has ended, or for so many seconds, and delivers nothing.
    void wait(double seconds = 1e6) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// What to tell the user about a failure.
std::string message_of(const std::exception_ptr& failure);

}  // namespace ledge
