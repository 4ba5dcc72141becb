#include "shared/base/platform/process.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "shared/base/platform/child_process.hpp"
#include "shared/base/text.hpp"

namespace ledge {

Path program_folder() {
    return real_path("/proc/self/exe").parent_path();
}

std::map<std::string, Path> libraries_of(const Path& program) {
    std::map<std::string, Path> libraries;
    Process ldd({"ldd", program.string()});
    if (ldd.wait() != 0) throw Error({program}, "ldd could not list its libraries; install Ledge again");
    const std::string listing = ldd.output();
    for (const std::string_view line : split_lines(listing)) {  // "libfmt.so.9 => /usr/lib/libfmt.so.9 (0x...)"
        const std::size_t arrow = line.find(" => ");
        if (arrow == std::string_view::npos) continue;
        const std::string_view place = line.substr(arrow + 4);
        libraries[Path(trim(line.substr(0, arrow))).filename().string()] = place.substr(0, place.rfind(" ("));
    }
    return libraries;
}

void with_standard_error_shut(const std::function<void()>& work) {
    const int errors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    work();
    dup2(errors, STDERR_FILENO);
    close(errors);
}

void lower_thread_priority() {
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void survive_display_errors() {
    using Handler = int (*)(void* display, void* error);
    // By name, as only the programs with a window load Xlib.
    const auto set_handler = reinterpret_cast<Handler (*)(Handler)>(dlsym(RTLD_DEFAULT, "XSetErrorHandler"));
    if (set_handler != nullptr) set_handler([](void*, void*) { return 0; });
}

void grow_heap_in_large_steps() {
    mallopt(M_TOP_PAD, 32 << 20);
}

}  // namespace ledge
