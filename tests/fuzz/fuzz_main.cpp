// libFuzzer's entry point. LEDGE_FUZZ_TARGET names the target, and LEDGE_FUZZ_FOLDER an empty folder for it to use.
#include <cstdlib>

#include "tests/fuzz/fuzz_targets.hpp"

namespace {

std::string required_variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) throw ledge::Error(std::string("set ") + name + ", or use tests/fuzz/run");
    return value;
}

const ledge::FuzzTarget& prepared_target(const ledge::Path& folder) {
    ledge::prepare_fuzz_folder(folder);
    for (const ledge::FuzzTarget& target : ledge::fuzz_targets()) {
        if (target.name == required_variable("LEDGE_FUZZ_TARGET")) return target;
    }
    throw ledge::Error("LEDGE_FUZZ_TARGET names no folder of tests/fuzz/seeds");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const ledge::Path folder = required_variable("LEDGE_FUZZ_FOLDER");
    static const ledge::FuzzTarget& target = prepared_target(folder);
    ledge::run_fuzz_target(target, folder, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
