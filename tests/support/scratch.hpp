// A temporary folder for one test, and a way to see what an operation refuses with.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "shared/base/error.hpp"

namespace ledge {

// The folder's name has accents, other scripts and a space, so that every test of files also tests such paths.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

// The text of the Error that `work` throws, or "" if it throws none.
template <class Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

}  // namespace ledge
