// Where this user's own files go, as the XDG base directory specification places them.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

enum class UserFolder { Home, Settings, State, Data };

// All but Home are Ledge's own folders, which may not exist yet.
Path user_folder(UserFolder which);

}  // namespace ledge
