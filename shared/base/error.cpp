#include "shared/base/error.hpp"

namespace ledge {

std::string located(const Location& where, const std::string& message) {
    if (where.file.empty()) return message;
    return where.file + (where.line > 0 ? ":" + std::to_string(where.line) : "") + ": " + message;
}

Error::Error(Location where, const std::string& message)
    : std::runtime_error(located(where, message)), where_(std::move(where)), message_(message) {}

}  // namespace ledge
