// What can be done with the selected screens.
#include "editor/core/screens/shelf.hpp"
#include "editor/ui/screens/screen_tool.hpp"
#include "editor/ui/screens/world_settings.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

struct ScreenWay {
    const char* key;
    const char* words;
    ScreenPos step;
};
constexpr ScreenWay kScreenWays[] = {{"Left", "to the left", {-1, 0}},
                                     {"Right", "to the right", {1, 0}},
                                     {"Up", "above", {0, -1}},
                                     {"Down", "below", {0, 1}}};

void shift_places(Screens& screens, ScreenPos by) {
    for (ScreenPos& at : screens) at = at + by;
}

}  // namespace

void ScreenTool::edit(const std::string& label, const ScreenChange& change, bool done) {
    Screens selected = gesture_ == Gesture::Move ? moving_ : desk_.selection.screens;
    const auto run = [&](Project& project) {
        change(project, project.worlds.at(desk_.world_index()).edit(), selected);
    };
    if (desk_.edit(label, run, done)) desk_.selection.screens = std::move(selected);
}

void ScreenTool::add_screen_action(Action action, const ScreenChange& change) {
    action.scope = Scope::Level;
    if (action.menu.empty()) action.menu = "World/Selected screens";
    if (!action.enabled)
        action.enabled = [this] { return desk_.world() != nullptr && !desk_.selection.screens.empty(); };
    if (change) action.run = [this, change, label = action.label] { edit(label, change); };
    desk_.add(std::move(action));
}

void ScreenTool::add_selection_actions() {
    const auto selected_are = [this](std::size_t count) {
        return [this, count] { return desk_.world() != nullptr && desk_.selection.screens.size() == count; };
    };
    const auto ask_name = [this] {
        const ScreenPos at = desk_.selection.screens.front();
        const Screen* screen = desk_.world()->screens.find(at);
        ask_for_name(desk_, "Name the screen", screen != nullptr ? screen->name : "",
                     [this, at](const std::string& name) { return name_screen(desk_, at, name); });
    };
    add_screen_action({.id = "screens.name",
                       .label = "Name screen…",
                       .icon = "edit",
                       .shortcut = "F2",
                       .run = ask_name,
                       .enabled = selected_are(1)},
                      {});
    add_screen_action({"screens.duplicate", "Duplicate screens", "control_point_duplicate", "Ctrl+D"},
                      [this](Project& project, World& world, Screens& selected) {
                          const ScreenPos by = room_beside(world, selected);
                          desk_.show(pixels_of_screen(world, selected.front() + by),
                                     pixels_of_screen(world, selected.front()));
                          duplicate_screens(project, desk_.world_index(), selected, by);
                          shift_places(selected, by);
                      });
    add_screen_action(
        {.id = "screens.swap", .label = "Swap two screens", .icon = "compare_arrows", .enabled = selected_are(2)},
        [](Project& project, World& world, Screens& it) { move_screens(project, world, {it[0]}, it[1] - it[0]); });
    add_screen_action(
        {"screens.mirror-x", "Mirror screens horizontally", "swap_horiz", "X"},
        [](Project& project, World& world, Screens& it) { mirror_screens(project, world, it, Flip::LeftRight); });
    add_screen_action(
        {"screens.mirror-y", "Mirror screens vertically", "swap_vert", "Y"},
        [](Project& project, World& world, Screens& it) { mirror_screens(project, world, it, Flip::UpDown); });
    for (const bool keep : {false, true}) {
        add_screen_action({keep ? "screens.copy-to-shelf" : "screens.shelve",
                           keep ? "Copy to the shelf" : "Put on the shelf", keep ? "library_add" : "archive"},
                          [this, keep](Project& project, World&, Screens& selected) {
                              shelve_screens(project, desk_.world_index(), selected, keep);
                              desk_.show_panel("shelf");
                          });
    }
    add_screen_action(
        {"screens.delete", "Delete screens", "delete", "Delete"},
        [](Project& project, World& world, Screens& it) { remove_screens(project, world, std::exchange(it, {})); });
    for (const ScreenWay& way : kScreenWays) {
        const std::string word = lower_case(way.key);
        add_screen_action(
            {.id = "screens.move-" + word, .label = "Move screens " + word, .shortcut = way.key, .group = 1},
            [step = way.step](Project& project, World& world, Screens& selected) {
                move_screens(project, world, selected, step);
                shift_places(selected, step);
            });
    }
}

void ScreenTool::add_line_actions() {
    for (const ScreenWay& way : kScreenWays) {
        const ScreenLine line = way.step.x != 0 ? ScreenLine::Column : ScreenLine::Row;
        const std::string noun = line == ScreenLine::Row ? "row" : "column";
        const bool after = way.step.x + way.step.y > 0;
        const auto span_of = [line](const Screens& screens) {
            const ScreenRect rect = rect_around(screens);
            return line == ScreenLine::Row ? std::pair(rect.y, rect.bottom()) : std::pair(rect.x, rect.right());
        };
        const auto mention_backdrops = [this](const World& world) {
            if (world.first_layer(LayerType::Image) == nullptr) return;
            desk_.toast("Backdrops stay where they are. To move one, change its Offset in the Layer panel.");
        };
        add_screen_action({.id = "screens.insert-" + lower_case(way.key),
                           .label = "Insert a " + noun + " " + way.words,
                           .menu = "World/Rows and columns"},
                          [=, step = way.step](Project& project, World& world, Screens& selected) {
                              insert_screen_line(project, world, line,
                                                 after ? span_of(selected).second : span_of(selected).first);
                              if (!after) shift_places(selected, ScreenPos{} - step);
                              mention_backdrops(world);
                          });
        if (!after) continue;
        add_screen_action({.id = "screens.remove-" + noun,
                           .label = "Remove this " + noun,
                           .menu = "World/Rows and columns",
                           .group = 1},
                          [=](Project& project, World& world, Screens& selected) {
                              remove_screen_line(project, world, line, span_of(std::exchange(selected, {})).first);
                              mention_backdrops(world);
                          });
    }
}

// They start from the selected screen, or else the one nearest the middle of the view, and go on to the first free
// place.
void ScreenTool::add_growing_actions() {
    for (const ScreenWay& way : kScreenWays) {
        add_screen_action({.id = "screens.add-" + lower_case(way.key),
                           .label = std::string("Add a screen ") + way.words,
                           .menu = "World/Add a screen",
                           .enabled = [this] { return desk_.world() != nullptr; }},
                          [this, step = way.step](Project& project, World& world, Screens& selected) {
                              const ScreenRect all = world.grid.screens_over(world.bounds);
                              ScreenPos at = world.grid.screen_at(world.grid.tile_under(desk_.camera.centre));
                              at = {std::max(all.x, std::min(at.x, all.right() - 1)),
                                    std::max(all.y, std::min(at.y, all.bottom() - 1))};
                              if (!selected.empty()) at = selected.front();
                              while (world.screens.contains(at)) at = at + step;
                              add_screen(project, world, at);
                              desk_.show(pixels_of_screen(world, at), pixels_of_screen(world, at - step));
                          });
    }
}

}  // namespace ledge
