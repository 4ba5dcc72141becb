#include "shared/base/platform/locks.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace ledge {

// Where the file system has no locks, the work goes ahead without one.
FolderLock::FolderLock(const Path& folder, Purpose purpose)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, purpose == Purpose::Read ? LOCK_SH : LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

// Each holds a read lock, and sees the others by asking what would stand in the way of a write lock.
Presence::Presence(const Path& path) : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct flock lock{.l_type = F_RDLCK};
    fcntl(descriptor_, F_OFD_SETLK, &lock);
}

Presence::~Presence() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool Presence::others_present() const {
    struct flock lock{.l_type = F_WRLCK};
    return fcntl(descriptor_, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace ledge
