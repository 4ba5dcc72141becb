#include "editor/ui/screens/screen_tool.hpp"

#include "editor/core/screens/shelf.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/shell/canvas_drag.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/mouse.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostDraftedScreens = 64;  // more than this move when they are dropped
constexpr std::size_t kMostOutlinedScreens = 400;

PixelRect pixels_around(const World& world, const Screens& screens) {
    const ScreenRect rect = rect_around(screens);
    return pixels_of_screen(world, rect.origin())
        .united(pixels_of_screen(world, {rect.right() - 1, rect.bottom() - 1}));
}

}  // namespace

PixelRect pixels_of_screen(const World& world, ScreenPos at) {
    return world.grid.pixels_of(tiles_in_screen(world, at));
}

ScreenRect screens_in_view(const World& world, const Canvas& canvas) {
    return world.grid.screens_over(world.grid.tiles_over(canvas.scene.camera.visible()));
}

ScreenTool::ScreenTool(Desk& desk) : desk_(desk) {
    const auto options = [this] {
        action_icons(desk_, {"screens.name", "screens.duplicate", "screens.swap", "screens.mirror-x",
                             "screens.mirror-y", "screens.shelve", "screens.delete"});
        ImGui::SameLine(0, scaled(2));
        context_menu(desk_, "lines", icon_button("table_rows", "Rows and columns"),
                     {"screens.insert-up", "screens.insert-down", "screens.insert-left", "screens.insert-right", "",
                      "screens.remove-row", "screens.remove-column"});
        toolbar_gap();
        action_icon(desk_, "screens.go-to");
    };
    desk.add(Tool{.id = "screens",
                  .label = "Screens",
                  .icon = "dashboard",
                  .shortcut = "G",
                  .group = 2,
                  .hint =
                      [] {
                          return "Drag a screen to move or swap it; Alt copies. Shift+click or Shift+drag selects "
                                 "more. Right-click for the rest.";
                      },
                  .use = [this](Canvas& canvas) { use(canvas); },
                  .options = options,
                  .cancel =
                      [this] {
                          if (std::exchange(gesture_, Gesture::None) != Gesture::Move) return;
                          desk_.history().drop_draft();
                          desk_.selection.screens = moving_;
                      }});
    add_growing_actions();
    add_selection_actions();
    add_line_actions();
}

void ScreenTool::update() {
    Screens& selected = desk_.selection.screens;
    const bool in_use = desk_.tool == "screens";
    if (std::exchange(was_in_use_, in_use) != in_use && in_use) desk_.selection = {{}, {}, selected};
    if (!in_use || desk_.world() == nullptr) selected.clear();
    if (desk_.history().drafting() ||
        std::exchange(pruned_revision_, desk_.history().revision()) == desk_.history().revision())
        return;
    std::erase_if(selected, [&](ScreenPos at) { return !desk_.world()->screens.contains(at); });
}

bool ScreenTool::is_selected(ScreenPos at) const {
    const Screens& selected = desk_.selection.screens;
    return std::find(selected.begin(), selected.end(), at) != selected.end();
}

void ScreenTool::select(Screens screens) {
    std::sort(screens.begin(), screens.end());
    screens.erase(std::unique(screens.begin(), screens.end()), screens.end());
    if (!screens.empty() && !desk_.playing) desk_.show_panel("inspector");
    desk_.selection = {{}, {}, std::move(screens)};
}

void ScreenTool::press(const Canvas& canvas, ScreenPos under) {
    const bool on_a_screen = desk_.world()->screens.contains(under);
    if (on_a_screen && !desk_.input.has(Shift) && !is_selected(under)) select({under});
    if (on_a_screen && canvas.left.double_clicked && !desk_.input.has(Shift)) return desk_.run("screens.name");
    gesture_ = on_a_screen && !desk_.input.has(Shift) ? Gesture::Move : Gesture::Marquee;
    grabbed_ = under;
    moving_ = desk_.selection.screens;
    drafted_.reset();
}

void ScreenTool::move(const Canvas& canvas, ScreenPos under, bool done) {
    if (!press_became_a_drag()) {
        if (done) select({grabbed_});
        return;
    }
    const ScreenPos by = under - grabbed_;
    const bool copying = desk_.input.has(Alt);
    const World& before = *desk_.history().committed().worlds.at(desk_.world_index());
    const bool blocked = copying && !has_room_for(before, moving_, by);
    if (!done && (blocked || moving_.size() > kMostDraftedScreens)) {
        const PixelPos shift = before.grid.pixels_of(before.grid.tiles_of(by)).origin();
        canvas.outline(pixels_around(before, moving_).moved(shift), blocked ? theme().bad : theme().accent_on_art, 3);
        if (blocked) desk_.hint = "A copy needs a free place.";
        if (!blocked) return;
    }
    if (std::exchange(drafted_, std::pair(by, copying)) == std::pair(by, copying) && !done) return;
    edit(
        copying ? "Duplicate screens" : "Move screens",
        [&](Project& project, World& world, Screens& selected) {
            if (blocked) return;
            if (copying) duplicate_screens(project, desk_.world_index(), selected, by);
            if (!copying) move_screens(project, world, selected, by);
            for (ScreenPos& at : selected) at = at + by;
        },
        done);
}

void ScreenTool::use(Canvas& canvas) {
    const World& world = *desk_.world();
    const ScreenPos under = world.grid.screen_at(canvas.tile);
    const bool done = canvas.left.released;
    if (!canvas.left.held && !done) gesture_ = Gesture::None;
    if (gesture_ == Gesture::Move) {
        move(canvas, under, done);
    } else if (gesture_ == Gesture::Marquee) {
        if (press_became_a_drag()) draw_marquee(canvas);
        Screens screens = done && desk_.input.has(Shift) ? moving_ : Screens{};
        if (done && (press_became_a_drag() || std::erase(screens, grabbed_) == 0)) {
            for (const ScreenPos at : world.screens.positions(ScreenRect::spanning(grabbed_, under)))
                screens.push_back(at);
        }
        if (done) select(std::move(screens));
    } else if (canvas.left.pressed) {
        press(canvas, under);
    } else if (canvas.hovered && world.screens.contains(under)) {
        canvas.outline(pixels_of_screen(world, under), faded(IM_COL32_WHITE, 0.7F));
        if (canvas.right.pressed && !is_selected(under)) select({under});
        menu_wanted_ = canvas.right.pressed;
    }
    if (done) gesture_ = Gesture::None;
    if (gesture_ != Gesture::None) scroll_towards_mouse(desk_, canvas);
}

void ScreenTool::draw_selection(const Canvas& canvas) const {
    const World& world = *desk_.world();
    const Screens& selected = desk_.selection.screens;
    if (selected.size() > kMostOutlinedScreens)
        return canvas.outline(pixels_around(world, selected), theme().accent_on_art, 3);
    for (const ScreenPos at : selected) canvas.outline(pixels_of_screen(world, at), theme().accent_on_art, 3);
}

void ScreenTool::overlay(Canvas& canvas) {
    draw_selection(canvas);
    context_menu(
        desk_, "screens menu", std::exchange(menu_wanted_, false),
        {"screens.name", "screens.duplicate", "screens.swap", "screens.mirror-x", "screens.mirror-y", "screens.shelve",
         "screens.copy-to-shelf", "screens.delete", "", "screens.insert-up", "screens.insert-down",
         "screens.insert-left", "screens.insert-right", "screens.remove-row", "screens.remove-column"});
}

}  // namespace ledge
