// How long work on another thread reports its progress and learns that it should stop.
#pragma once

#include <atomic>
#include <exception>

namespace ledge {

struct Cancelled : std::exception {};

class Progress {
public:
    // Called by the work, with a fraction from 0 to 1. Throws Cancelled once cancel() was called.
    void report(double fraction) {
        fraction_ = fraction;
        if (cancelled_) throw Cancelled();
    }
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    double fraction() const { return fraction_; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace ledge
