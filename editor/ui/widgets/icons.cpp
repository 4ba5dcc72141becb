#include "editor/ui/widgets/icons.hpp"

#include <map>
#include <stdexcept>
#include <vector>

namespace ledge {
namespace {

// Only these are drawn into the font atlas, which keeps the start quick.
const std::map<std::string_view, ImWchar>& icon_characters() {
    static const std::map<std::string_view, ImWchar> characters{
        // clang-format off
        {"animation", 0xe71c},
        {"border_all", 0xe228},
        {"check", 0xe5ca},
        {"check_circle", 0xe86c},
        {"chevron_right", 0xe5cc},
        {"close", 0xe5cd},
        {"error", 0xe000},
        {"expand_more", 0xe5cf},
        {"fit_screen", 0xea10},
        {"grid_on", 0xe3ec},
        {"history", 0xe889},
        {"info", 0xe88e},
        {"keyboard", 0xe312},
        {"map", 0xe55b},
        {"redo", 0xe15a},
        {"search", 0xe8b6},
        {"undo", 0xe166},
        {"warning", 0xe002},
        {"workspaces", 0xe1a0},
        {"zoom_in", 0xe8ff},
        {"zoom_out", 0xe900},
        // clang-format on
    };
    return characters;
}

}  // namespace

std::string icon(std::string_view name) {
    if (name.empty()) return "";
    const auto found = icon_characters().find(name);
    if (found == icon_characters().end()) throw std::logic_error("icons.cpp does not list " + std::string(name));
    const ImWchar c = found->second;  // all take three bytes in UTF-8
    return {static_cast<char>(0xE0 | c >> 12), static_cast<char>(0x80 | (c >> 6 & 63)),
            static_cast<char>(0x80 | (c & 63))};
}

const ImWchar* icon_ranges() {
    static const std::vector<ImWchar> ranges = [] {
        std::vector<ImWchar> pairs;
        for (const auto& entry : icon_characters()) pairs.insert(pairs.end(), 2, entry.second);
        pairs.push_back(0);
        return pairs;
    }();
    return ranges.data();
}

}  // namespace ledge
