// One target for each parser. A target returns for any input: a crash, or any exception but Error, is a finding.
#pragma once

#include <span>
#include <string_view>

#include "shared/base/files.hpp"

namespace ledge {

struct FuzzTarget {
    std::string_view name;  // that of its folder under seeds/
    // The bytes are in this file, beside a few others that they may name.
    std::string_view file;
    void (*read)(const Path& file);
};

std::span<const FuzzTarget> fuzz_targets();

// Fills an empty folder with the files that inputs may name.
void prepare_fuzz_folder(const Path& folder);
// Returns the Error that the input was refused with, or "".
std::string run_fuzz_target(const FuzzTarget& target, const Path& folder, std::string_view bytes);

}  // namespace ledge
