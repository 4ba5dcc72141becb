#include "shared/base/version.hpp"

namespace ledge {

const char* version() {
    return LEDGE_VERSION;
}

}  // namespace ledge
