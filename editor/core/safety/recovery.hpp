// Unsaved work, kept outside the project so that it outlives a crash.
//
// Each editor has a folder in the store. `base` holds the whole project as it once was, and `changes` the screens
// that differ from that now. Either is replaced in one step, and `changes` names the base that it belongs to.
#pragma once

#include "editor/core/safety/project_pack.hpp"
#include "shared/base/platform/locks.hpp"

namespace ledge {

// What the work was on.
struct WorkOrigin {
    std::string title;
    Path place;  // its home, else the file that it was imported from, else empty
    bool has_home = false;
    std::string stamps;  // of its home's files, to tell whether they have changed since
};

// One thread at a time may use it.
class RecoveryWriter {
public:
    explicit RecoveryWriter(Path store) : store_(std::move(store)) {}

    // Throws Error if it cannot write.
    void record(const Opened& work, const WorkOrigin& origin);
    void clear();
    // Goes on in an orphan's folder. A copy would not do: a kill could leave both, and the older would come back later.
    void adopt(const Path& folder);

private:
    Path store_;
    Path folder_;
    std::optional<Presence> presence_;
    std::optional<Opened> base_;
    std::string base_id_;
    std::size_t base_size_ = 0;
};

// Work that an editor left behind when it ended.
struct Orphan {
    Path folder;
    WorkOrigin origin;
};
// The latest first.
std::vector<Orphan> find_orphans(const Path& store);
// Its assets hold only what was not yet in its home. Throws Error if it is damaged.
Opened read_orphan(const Orphan& orphan);

}  // namespace ledge
