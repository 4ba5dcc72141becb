#include "editor/core/worker.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "shared/base/platform/process.hpp"

namespace ledge {

struct Worker::State {
    struct Job {
        std::function<void()> work;
        Done done;
        std::exception_ptr failure;
    };

    void run() {
        lower_thread_priority();  // frames come first; the threads that a job starts inherit this
        std::unique_lock lock(mutex);
        for (;;) {
            changed.wait(lock, [&] { return stopping || ended < jobs.size(); });
            if (ended == jobs.size()) return;
            Job& job = jobs[ended];  // a deque's elements stay where they are
            lock.unlock();
            try {
                std::exchange(job.work, {})();
            } catch (...) {
                job.failure = std::current_exception();
            }
            lock.lock();
            ++ended;
            changed.notify_all();
        }
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Job> jobs;
    std::size_t ended = 0;  // how many at the front
    bool stopping = false;
    std::thread thread;
};

Worker::Worker() : state_(std::make_unique<State>()) {
    state_->thread = std::thread([state = state_.get()] { state->run(); });
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(state_->mutex);
        state_->stopping = true;
    }
    state_->changed.notify_all();
    state_->thread.join();
}

void Worker::add(std::function<void()> work, Done done) {
    const std::scoped_lock lock(state_->mutex);
    state_->jobs.push_back({std::move(work), std::move(done)});
    state_->changed.notify_all();
}

void Worker::deliver() {
    std::unique_lock lock(state_->mutex);
    while (state_->ended > 0) {
        const State::Job job = std::move(state_->jobs.front());
        state_->jobs.pop_front();
        --state_->ended;
        lock.unlock();
        job.done(job.failure);
        lock.lock();
    }
}

bool Worker::busy() const {
    const std::scoped_lock lock(state_->mutex);
    return !state_->jobs.empty();
}

void Worker::wait(double seconds) const {
    std::unique_lock lock(state_->mutex);
    state_->changed.wait_for(lock, std::chrono::duration<double>(seconds),
                             [&] { return state_->ended == state_->jobs.size(); });
}

std::string message_of(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        return "there is not enough memory for this; try a smaller file";
    } catch (const std::exception& error) {
        return error.what();
    }
}

}  // namespace ledge
