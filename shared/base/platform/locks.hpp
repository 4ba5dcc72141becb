// Locks between processes. They write nothing, and end with the process.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

// Keeps other processes' saves out of a folder while it is read or written. It waits for one that is under way.
class FolderLock {
public:
    enum class Purpose { Read, Write };
    FolderLock(const Path& folder, Purpose purpose);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

// Shows other editors that this one is using a file or a folder.
class Presence {
public:
    explicit Presence(const Path& path);
    ~Presence();
    Presence(const Presence&) = delete;
    Presence& operator=(const Presence&) = delete;

    bool others_present() const;

private:
    int descriptor_;
};

}  // namespace ledge
