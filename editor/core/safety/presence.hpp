// Shows other editors that this one is using a file or a folder. It writes nothing, and ends with the process.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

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
