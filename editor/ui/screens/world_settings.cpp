#include "editor/ui/screens/world_settings.hpp"

#include <fmt/core.h>

#include "editor/core/screens/regrid.hpp"
#include "editor/core/screens/stitching.hpp"
#include "editor/core/screens/world_edits.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/property_fields.hpp"
#include "editor/ui/widgets/size_field.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr double kLongestTimeLimit = 36'000;  // seconds

}  // namespace

bool name_screen(Desk& desk, ScreenPos at, const std::string& name) {
    return desk.edit_world("Name screen", [&](World& world) {
        if (world.screens.contains(at)) world.screens.edit(at).name = trim(name);
    });
}

bool name_world(Desk& desk, const std::string& name) {
    return desk.world() != nullptr &&
           desk.edit("Rename world", [&](Project& project) { rename_world(project, desk.world_index(), name); });
}

void draw_world_settings(Desk& desk) {
    const World& world = *desk.world();
    ImGui::PushID(static_cast<int>(desk.world_index()));
    heading("World");
    dim_text(fmt::format("{}, {} × {} tiles, {}", counted(static_cast<std::int64_t>(world.screens.size()), "screen"),
                         world.bounds.width, world.bounds.height,
                         counted(static_cast<std::int64_t>(world.entities.size()), "thing")));
    if (const auto name = text_field("World name", world.name)) name_world(desk, *name);
    if (const auto mode =
            choice_field("Camera", static_cast<int>(world.camera), {"Follows player", "Flips by screen"})) {
        desk.edit_world("Set camera", [&](World& it) { it.camera = static_cast<CameraMode>(*mode); });
    }
    const auto limit =
        text_field("Time limit", world.time_limit > 0 ? number_text(world.time_limit) : "", "None, or seconds");
    if (limit && (trim(*limit).empty() || parse_number(*limit))) {
        const double seconds = std::clamp(parse_number(*limit).value_or(0), 0.0, kLongestTimeLimit);
        desk.edit_world("Set time limit", [&](World& it) { it.time_limit = seconds; });
    }
    if (const auto colour = colour_field("Background", backdrop_colour(&world))) {
        desk.edit_world("Set background", [&](World& it) { it.background = colour->value; }, colour->done);
    }
    if (const auto changed = property_fields(world.properties)) {
        desk.edit_world("Edit properties", [&](World& it) { it.properties = changed->value; }, changed->done);
    }
    ImGui::Separator();
    action_button(desk, "project.settings", ButtonLook::Plain, -1);
    ImGui::PopID();
}

void draw_screen_settings(Desk& desk) {
    const Screens& screens = desk.selection.screens;
    const ScreenPos at = screens.front();
    const Screen* screen = desk.world()->screens.find(at);
    if (screens.size() > 1 || screen == nullptr) {
        heading(counted(std::ssize(screens), "screen"));
        dim_text("Drag them to move them, or right-click them for more.");
        return;
    }
    ImGui::PushID(at.x ^ static_cast<int>(static_cast<unsigned>(at.y) << 16U));
    heading(fmt::format("Screen {}, {}", at.x, at.y));
    if (const auto name = text_field("Screen name", screen->name)) name_screen(desk, at, *name);
    if (const auto changed = property_fields(screen->properties)) {
        desk.edit_world(
            "Edit properties", [&](World& it) { it.screens.edit(at).properties = changed->value; }, changed->done);
    }
    ImGui::PopID();
}

void ask_project_settings(Desk& desk) {
    const Grid old = desk.world() != nullptr ? desk.world()->grid : desk.project().grid;
    desk.dialog({"Project settings", 460, [&desk, old, grid = old, name = desk.project().name]() mutable {
                     live_text_field("Game title", name);
                     grid.screen = size_field("Screen, in tiles", grid.screen, kMaxScreenSide).value_or(grid.screen);
                     dim_text("Every world is cut into screens of this size. No tile or thing moves.");
                     grid.tile = size_field("Tile, in pixels", grid.tile, kMaxTileSide).value_or(grid.tile);
                     dim_text("Things and their paths are scaled to stay on their tiles. The art keeps its own size.");
                     const int pressed = dialog_buttons(desk, {"Apply", "Cancel"});
                     if (pressed != 0) return pressed < 0;
                     const bool applied = desk.edit("Project settings", [&](Project& project) {
                         if (!trim(name).empty()) project.name = trim(name);
                         if (grid.screen != old.screen) set_screen_size(project, grid.screen);
                         if (grid.tile != old.tile) set_tile_size(project, grid.tile);
                     });
                     if (grid != old) desk.selection.screens.clear();
                     if (grid.tile != old.tile) desk.run("view.fit");
                     return !applied;
                 }});
}

void ask_for_name(Desk& desk, const std::string& title, std::string name,
                  std::function<bool(const std::string&)> named) {
    desk.dialog({title, 380, [&desk, name = std::move(name), named = std::move(named)]() mutable {
                     if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
                     live_text_field("##New name", name);
                     const int pressed = dialog_buttons(desk, {"OK", "Cancel"});
                     return pressed < 0 || (pressed == 0 && !named(name));
                 }});
}

}  // namespace ledge
