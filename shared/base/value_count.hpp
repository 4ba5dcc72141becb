// Counts what a survey must look at one by one. The limit on that bounds both its time and the size of the tree that
// the reader will build.
#pragma once

#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"

namespace ledge {

class ValueCount {
public:
    // What takes a ByteMachine as long as a value takes a survey.
    static constexpr std::int64_t kBytesToAValue = 100;

    // These throw past kMaxValues, naming the place that `text` has come to.
    void add(Scanner& text, std::int64_t values = 1) { add_bytes(text, values * kBytesToAValue); }
    void add_bytes(Scanner& text, std::int64_t bytes) {
        bytes_ += bytes;
        if (bytes_ > kMaxValues * kBytesToAValue) [[unlikely]] {
            refuse(text);
        }
    }
    std::int64_t values() const { return bytes_ / kBytesToAValue; }

private:
    [[noreturn]] static void refuse(Scanner& text);

    std::int64_t bytes_ = 0;
};

}  // namespace ledge
