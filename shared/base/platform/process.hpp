// What Ledge asks of the system about programs and threads.
#pragma once

#include <functional>
#include <map>

#include "shared/base/files.hpp"

namespace ledge {

// Where the running program is.
Path program_folder();
// The shared libraries that a program would load, by the names that it asks for.
std::map<std::string, Path> libraries_of(const Path& program);

// Whatever `work` prints there is lost. It must not throw.
void with_standard_error_shut(const std::function<void()>& work);

// For work in the background: the calling thread gives way to the others.
void lower_thread_priority();
// A write past the size that `ulimit -f` allows then fails like any other, and leaves no partial file.
void survive_file_size_limit();
// Xlib ends a program at any error, such as an answer to a window that closed during a drag. Call it once the window
// library has started.
void survive_display_errors();
// A large world is many small allocations. By default the heap grows for them a few pages at a time, and each step
// stalls the other threads.
void grow_heap_in_large_steps();

}  // namespace ledge
