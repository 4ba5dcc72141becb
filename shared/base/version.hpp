// The version of this build.
#pragma once

namespace ledge {

const char* version();

}  // namespace ledge
