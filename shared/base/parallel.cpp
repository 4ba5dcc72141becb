#include "shared/base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace ledge {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_mutex;
    std::size_t failed_index = count;
    std::exception_ptr failure;
    const auto take_work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                const std::scoped_lock lock(failure_mutex);
                if (index < failed_index) {
                    failed_index = index;
                    failure = std::current_exception();
                }
                next = count;
            }
        }
    };
    {
        const std::size_t wanted = std::min<std::size_t>(count, std::thread::hardware_concurrency());
        std::vector<std::jthread> threads;
        while (threads.size() + 1 < wanted) threads.emplace_back(take_work);
        take_work();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace ledge
