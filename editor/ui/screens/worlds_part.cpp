#include "editor/ui/screens/worlds_part.hpp"

#include "editor/core/screens/world_edits.hpp"
#include "editor/ui/files/notes_view.hpp"
#include "editor/ui/screens/world_settings.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/csv/placements.hpp"

namespace ledge {

WorldsPart::WorldsPart(Desk& desk) : desk_(desk) {
    desk.add(Panel{"worlds", "Worlds", Dock::RightTop, [this] { draw_panel(); }});
    add_world_actions();
    add_world_action(
        {.id = "screens.go-to", .label = "Go to screen…", .icon = "explore", .shortcut = "Ctrl+J", .group = 1},
        [this] { ask_for_screen(desk_); });
    add_world_action({.id = "world.place", .label = "Import placements…", .icon = "pin_drop", .group = 4}, [this] {
        desk_.choose_file({.title = "Import placements",
                           .verb = "Import",
                           .extensions = {".csv", ".tsv", ".txt"},
                           .chosen = [this](const std::vector<Path>& files) { import_placements(files.front()); }});
    });
    // The Inspector shows the world when nothing in it is selected.
    add_world_action({.id = "world.settings", .label = "World settings", .icon = "settings", .group = 4}, [this] {
        desk_.selection = {};
        desk_.show_panel("inspector");
    });
}

void WorldsPart::add_world_action(Action action, std::function<void()> run) {
    action.scope = Scope::Level;
    action.menu = "World";
    action.run = std::move(run);
    if (!action.enabled) action.enabled = [this] { return desk_.world() != nullptr; };
    desk_.add(std::move(action));
}

void WorldsPart::add_world_actions() {
    const auto count = [this] { return desk_.project().worlds.size(); };
    add_world_action(
        {.id = "world.add", .label = "Add a world", .icon = "add", .group = 2, .enabled = [] { return true; }},
        [this, count] {
            if (const World* model = desk_.world();
                model != nullptr && model->first_layer(LayerType::Image) != nullptr) {
                desk_.toast("The new world starts with the layers and backdrops of \"" + model->name + "\".");
            }
            desk_.edit("Add world", [&](Project& project) { add_world(project, desk_.world()); });
            desk_.choose_world(count() - 1);
            desk_.show_panel("worlds");
        });
    add_world_action({.id = "world.duplicate", .label = "Duplicate world", .icon = "content_copy", .group = 2}, [this] {
        if (desk_.edit("Duplicate world", [&](Project& project) { duplicate_world(project, desk_.world_index()); })) {
            desk_.choose_world(desk_.world_index() + 1);
        }
    });
    add_world_action({.id = "world.rename", .label = "Rename world…", .icon = "edit", .group = 2}, [this] {
        ask_for_name(desk_, "Rename the world", desk_.world()->name,
                     [this](const std::string& name) { return name_world(desk_, name); });
    });
    add_world_action({.id = "world.earlier",
                      .label = "Move world up",
                      .icon = "arrow_upward",
                      .group = 2,
                      .enabled = [this] { return desk_.world() != nullptr && desk_.world_index() > 0; }},
                     [this] { reorder(desk_.world_index() - 1); });
    add_world_action({.id = "world.later",
                      .label = "Move world down",
                      .icon = "arrow_downward",
                      .group = 2,
                      .enabled = [this, count] { return desk_.world_index() + 1 < count(); }},
                     [this] { reorder(desk_.world_index() + 1); });
    add_world_action({.id = "world.delete", .label = "Delete world", .icon = "delete", .group = 2}, [this] {
        const std::string name = desk_.world()->name;
        if (!desk_.edit("Delete world", [&](Project& project) { remove_world(project, desk_.world_index()); })) return;
        desk_.selection = {};
        desk_.layer_id = 0;
        desk_.toast_until_undo("Deleted \"" + name + "\". Undo brings it back.");
        desk_.run("view.fit");
    });
}

void WorldsPart::reorder(std::size_t to) {
    if (desk_.edit("Reorder worlds", [&](Project& project) { move_world(project, desk_.world_index(), to); })) {
        desk_.choose_world(to);
        desk_.run("view.fit");
    }
}

void WorldsPart::import_placements(const Path& file) {
    Placed placed;
    const auto read = [&](Project& project) { placed = read_placements(project, file, desk_.world_index()); };
    if (desk_.edit("Import placements", read)) {
        toast_with_notes(desk_, "Moved " + counted(static_cast<std::int64_t>(placed.moved), "thing"), placed.notes);
    }
}

void WorldsPart::draw_panel() {
    action_icons(desk_, {"world.add", "world.duplicate", "world.rename", "world.earlier", "world.later", "world.delete",
                         "screens.go-to"});
    begin_child("worlds");
    const std::vector<Shared<World>>& worlds = desk_.project().worlds;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(worlds.size()), list_row_height());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const auto index = static_cast<std::size_t>(row);
            const std::string size = counted(static_cast<std::int64_t>(worlds[index]->screens.size()), "screen");
            ImGui::PushID(row);
            if (list_row(worlds[index]->name, index == desk_.world_index(), row == 0 ? "flag" : "public", size))
                desk_.choose_world(index);
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) desk_.run("world.rename");
            if (row == 0) tooltip("The game starts in the first world");
            ImGui::PopID();
        }
    }
    if (worlds.empty()) empty_hint("public", "There is no world yet. Click + to add one.");
    ImGui::EndChild();
}

}  // namespace ledge
