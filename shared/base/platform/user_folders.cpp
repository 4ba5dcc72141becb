#include "shared/base/user_folders.hpp"

#include <cstdlib>

namespace ledge {
namespace {

// The specification says to ignore a relative path.
Path folder_from_environment(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && Path(value).is_absolute() ? Path(value) : otherwise;
}

}  // namespace

Path user_folder(UserFolder which) {
    Path home = folder_from_environment("HOME", "/tmp");
    switch (which) {
        case UserFolder::Settings: return folder_from_environment("XDG_CONFIG_HOME", home / ".config") / "ledge";
        case UserFolder::State: return folder_from_environment("XDG_STATE_HOME", home / ".local/state") / "ledge";
        case UserFolder::Data: return folder_from_environment("XDG_DATA_HOME", home / ".local/share") / "ledge";
        case UserFolder::Home: break;
    }
    return home;
}

}  // namespace ledge
