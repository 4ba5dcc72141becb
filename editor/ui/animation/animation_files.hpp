// Animation files in and out of the workspace: import, export, and reloading a source that the artist has changed.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

class AnimationFiles {
public:
    explicit AnimationFiles(Workbench& bench);

    static bool can_import(const Path& file);
    // Each file becomes a set of the open project.
    void import(const std::vector<Path>& files);
    // Reloads the sets whose source has changed, once the file has stopped changing.
    void poll();
    void reset() { sources_.clear(); }

private:
    struct Watched {
        FileStamp read;
        FileStamp seen;
    };
    void add_export(const char* id, const std::string& label, const std::string& extension);
    void reload(std::size_t index);

    Workbench& bench_;
    Desk& desk_;
    std::map<std::string, Watched> sources_;  // by the name of the set
};

}  // namespace ledge
