// The editor's icons, as text in the UI font.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace ledge {

// By its Material Icons name, which icons.cpp must list. An empty name gives empty text.
std::string icon(std::string_view name);
// The characters of those icons, for the font atlas.
const ImWchar* icon_ranges();

}  // namespace ledge
