// Tells the document that stands in while nothing is open, when the editor shows its welcome screen.
#pragma once

#include "editor/core/document.hpp"

namespace ledge {

inline bool is_vacant(const Document& document) {
    return document.history.size() == 1 && document.source.files.empty() && document.project().worlds.empty() &&
           document.project() == Project{};
}

}  // namespace ledge
