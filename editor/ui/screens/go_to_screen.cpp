// The dialog that finds a screen by its name or its place.
#include <fmt/core.h>

#include "editor/ui/screens/screen_tool.hpp"
#include "editor/ui/screens/worlds_part.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

struct ScreenEntry {
    std::size_t world = 0;
    ScreenPos at;
    std::string title;
};

struct ScreenFinder {
    Desk& desk;
    std::vector<ScreenEntry> named;
    std::vector<ScreenEntry> listed = named;
    std::string query;
    int chosen = 0;

    void filter() {
        listed.clear();
        chosen = 0;
        const std::vector<std::string_view> parts = split(query, ',');
        const auto x = parts.size() == 2 ? parse_integer(parts[0]) : std::nullopt;
        const auto y = parts.size() == 2 ? parse_integer(parts[1]) : std::nullopt;
        if (x && y && desk.world() != nullptr) {
            const ScreenPos at{static_cast<int>(*x), static_cast<int>(*y)};
            if (kAllScreens.contains(at) && desk.world()->screens.contains(at)) {
                listed.push_back({desk.world_index(), at, screen_title(*desk.world(), at)});
            }
        }
        std::copy_if(named.begin(), named.end(), std::back_inserter(listed),
                     [&](const ScreenEntry& it) { return contains_ignoring_case(it.title, trim(query)); });
        std::stable_partition(listed.begin(), listed.end(),
                              [&](const ScreenEntry& it) { return equal_ignoring_case(it.title, trim(query)); });
    }

    bool draw_list(bool stepped) {
        bool clicked = false;
        const float row = list_row_height();
        begin_child("screens", {0, 8 * row});
        if (stepped) ImGui::SetScrollY(static_cast<float>(chosen - 4) * row);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(listed.size()), row);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                const ScreenEntry& entry = listed[index];
                const std::string place =
                    fmt::format("{}  {}, {}", desk.project().worlds.at(entry.world)->name, entry.at.x, entry.at.y);
                ImGui::PushID(index);
                if (list_row(entry.title, index == chosen, "", place))
                    std::tie(chosen, clicked) = std::pair(index, true);
                ImGui::PopID();
            }
        }
        if (listed.empty()) {
            empty_hint("explore", named.empty()
                                      ? "No screen has a name yet. With the Screens tool, double-click one to name it."
                                      : "No screen has that name or place.");
        }
        ImGui::EndChild();
        return clicked;
    }

    bool operator()() {
        // A reload from the disk can take worlds away while the dialog is open.
        std::erase_if(listed, [&](const ScreenEntry& it) { return it.world >= desk.project().worlds.size(); });
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        if (live_text_field("##Screen", query, "A name, or a column and row such as 3,-1")) filter();
        const int step = (chord_pressed(desk, "Down") ? 1 : 0) - (chord_pressed(desk, "Up") ? 1 : 0);
        chosen = std::max(0, std::min(chosen + step, static_cast<int>(listed.size()) - 1));
        const bool clicked = draw_list(step != 0);
        const int pressed = dialog_buttons(desk, {"Go", "Cancel"}, !listed.empty());
        if (!clicked && pressed != 0) return pressed < 0;
        desk.choose_world(listed[chosen].world);
        desk.frame(pixels_of_screen(*desk.world(), listed[chosen].at));
        if (desk.tool == "screens") desk.selection.screens = {listed[chosen].at};
        return false;
    }
};

}  // namespace

void ask_for_screen(Desk& desk) {
    std::vector<ScreenEntry> named;
    for (std::size_t world = 0; world < desk.project().worlds.size(); ++world) {
        desk.project().worlds[world]->screens.for_each([&](ScreenPos at, const Screen& screen) {
            if (!screen.name.empty()) named.push_back({world, at, screen.name});
        });
    }
    std::sort(named.begin(), named.end(), [](const ScreenEntry& a, const ScreenEntry& b) {
        return a.world != b.world ? a.world < b.world : a.at < b.at;
    });
    desk.dialog({"Go to screen", 440, ScreenFinder{desk, std::move(named)}});
}

}  // namespace ledge
