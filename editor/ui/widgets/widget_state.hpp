// What the widgets remember between frames. It hangs on the ImGui context, as ImGui's own state does.
#pragma once

#include <string>
#include <vector>

#include "editor/ui/widgets/theme.hpp"

namespace ledge {

// A widget as the last frame drew it, for tests and scripts that drive the editor.
struct Mark {
    std::string name;
    ImVec2 min;
    ImVec2 max;
    bool visible = true;  // else it is scrolled out of sight
    unsigned window = 0;
    unsigned id = 0;  // Dear ImGui's, of a widget that has one
};

struct WidgetState {
    Theme theme{};
    bool recording = false;
    std::vector<Mark> marks;
    ImGuiStorage name_uses;  // how often each name has been given to a button in this frame

    // The field that is being typed in, if any.
    ImGuiID typing_in = 0;
    std::string typed;
    ImVec2 typing_min;
    ImVec2 typing_max;
    bool typing_drawn = false;
    // Set for one frame before a click elsewhere or a shortcut, so that the value lands before anything else changes.
    bool finish_typing = false;
    bool escape_pressed = false;
};

inline WidgetState& widget_state() {
    return *static_cast<WidgetState*>(ImGui::GetIO().UserData);
}

}  // namespace ledge
