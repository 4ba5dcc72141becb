// Spreads independent pieces of work over the machine's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace ledge {

// Calls work(0) to work(count - 1), in any order. If some throw, the exception of the lowest index is rethrown.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace ledge
