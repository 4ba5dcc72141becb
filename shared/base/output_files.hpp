// The files of one export, which appear together on commit(), or not at all.
#pragma once

#include <deque>
#include <functional>
#include <set>
#include <vector>

#include "shared/base/files.hpp"

namespace ledge {

class OutputFiles {
public:
    // `check` is given each path before it is written, and throws to forbid it.
    explicit OutputFiles(std::function<void(const Path&)> check = {}) : check_(std::move(check)) {}
    ~OutputFiles();
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;

    // These make any missing folders. Each path can be written once.
    void write(const Path& path, std::string_view bytes);
    // For a file that is written in pieces. Do not commit it yourself.
    AtomicFile& open(const Path& path);
    bool has(const Path& path) const { return paths_.contains(path); }
    const std::set<Path>& paths() const { return paths_; }

    void commit(Flush flush = Flush::No);

private:
    std::function<void(const Path&)> check_;
    std::deque<AtomicFile> files_;
    std::set<Path> paths_;
    std::vector<Path> made_folders_;  // outermost first
};

}  // namespace ledge
