// What can be done with the selection: the clipboard, nudging, filling and replacing.
#include "editor/core/paint/matching.hpp"
#include "editor/ui/paint/replace_dialog.hpp"
#include "editor/ui/paint/select_tools.hpp"
#include "shared/base/text.hpp"

namespace ledge {

void SelectTools::add_edit_action(Action action, int group, std::function<bool()> enabled, std::function<void()> run) {
    action.scope = Scope::Level;
    if (action.menu.empty()) action.menu = "Edit";
    action.group = group;
    action.enabled = [this, enabled = std::move(enabled)] { return desk_.world() != nullptr && enabled(); };
    action.run = std::move(run);
    desk_.add(std::move(action));
}

void SelectTools::add_clipboard_actions() {
    const auto anything = [this] { return has_anything(); };
    const auto pastable = [this] { return clipboard_.has_value(); };
    add_edit_action({"edit.cut", "Cut", "content_cut", "Ctrl+X"}, 1, anything, [this] {
        clipboard_ = selected_clip();
        clipboard_->moving = true;
        remove("Cut", *clipboard_);
    });
    add_edit_action({"edit.copy", "Copy", "content_copy", "Ctrl+C"}, 1, anything, [this] {
        clipboard_ = selected_clip();
        desk_.toast("Copied. Point at a place and paste.");
    });
    add_edit_action({"edit.paste", "Paste", "content_paste", "Ctrl+V"}, 1, pastable,
                    [this] { paste(*clipboard_, paste_corner()); });
    add_edit_action({"edit.paste-in-place", "Paste in place", "", "Ctrl+Shift+V"}, 1, pastable,
                    [this] { paste(*clipboard_, clipboard_->area.bounds().origin()); });
    add_edit_action({"edit.delete", "Delete", "delete", "Delete"}, 1, anything,
                    [this] { remove("Delete", selected_clip()); });
}

void SelectTools::add_selection_actions() {
    const auto always = [] { return true; };
    const auto tiles = [this] { return has_tiles(); };
    const auto on_a_layer = [this] { return has_tiles() && box_.layer() != nullptr; };
    add_edit_action({"select.all", "Select all", "select_all", "Ctrl+A"}, 2, always,
                    [this] { desk_.selection = {whole_world(*desk_.world())}; });
    add_edit_action(
        {"edit.deselect", "Deselect", "", "Escape|Ctrl+Shift+A"}, 2,
        [this] { return !desk_.playing && (has_anything() || !desk_.selection.screens.empty()); },
        [this] { desk_.selection = {}; });
    add_edit_action({"select.invert", "Invert selection", "", "Ctrl+Shift+I"}, 2, tiles,
                    [this] { desk_.selection.tiles = whole_world(*desk_.world()).without(desk_.selection.tiles); });
    add_edit_action(
        {.id = "select.all-layers", .label = "All layers", .icon = "layers", .checked = [this] { return all_layers_; }},
        2, always, [this] {
            all_layers_ = !all_layers_;
            floating_.reset();
        });
    add_edit_action({"select.fill", "Fill selection", "format_color_fill", "Shift+F"}, 3, on_a_layer,
                    [this] { fill_selection(); });
    add_edit_action({"select.to-brush", "Make a brush of the selection", "brush", "Ctrl+B"}, 3, on_a_layer, [this] {
        Stamp stamp = stamp_from(*box_.layer(), desk_.world()->grid, desk_.selection.tiles);
        if (is_blank(stamp)) throw Error("the selection has no tiles on this layer; choose the layer that they are on");
        box_.choose_tiles(std::move(stamp));
        desk_.selection.tiles = {};
    });
    add_edit_action(
        {"select.replace", "Replace a tile everywhere…", "find_replace", "Ctrl+H"}, 3,
        [this] { return box_.layer() != nullptr && !desk_.project().tilesets.empty(); },
        [this] { replace_selected_tile(); });
    for (const auto& [key, way] :
         {std::pair{"Left", TilePos{-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        const std::string word = lower_case(key);
        add_edit_action(
            {.id = "select.move-" + word,
             .label = "Move tiles " + word,
             .shortcut = key,
             .menu = "Edit/Move tiles",
             .repeats = true},
            4, [this] { return has_tiles() && in_use() && !desk_.playing; },
            [this, step = way] {
                FloatingClip clip = floating_selection();
                clip.shift = clip.shift + step;
                land("Move tiles", std::move(clip));
            });
    }
}

bool SelectTools::has_tiles() const {
    return !desk_.selection.tiles.empty();
}

bool SelectTools::has_anything() const {
    return has_tiles() || !desk_.selection.entities.empty();
}

bool SelectTools::in_use() const {
    return desk_.tool == "select" || desk_.tool == "wand" || desk_.tool == "same-tile";
}

Clip SelectTools::selected_clip() const {
    const World& world = *desk_.history().committed().worlds[desk_.world_index()];
    Clip clip = has_tiles() ? copy_clip(world, all_layers_ ? 0 : desk_.layer_id, desk_.selection.tiles)
                            : copy_clip(world, desk_.selection.entities);
    if (clip.source.layers.empty()) {
        throw Error("nothing is selected on a layer that can be edited; choose one that is shown and not locked");
    }
    return clip;
}

FloatingClip SelectTools::floating_selection() const {
    const bool floats = floating_ && floating_->at == LayerAddress{desk_.world_index(), desk_.layer_id} &&
                        floating_revision_ == desk_.history().revision() && floating_->area() == desk_.selection.tiles;
    if (floats) return *floating_;
    return FloatingClip::lift(desk_.history().committed(), {desk_.world_index(), desk_.layer_id}, selected_clip(),
                              box_.mends());
}

void SelectTools::land(const std::string& label, FloatingClip floating) {
    desk_.history().commit(label, floating.landed());
    desk_.selection = {floating.area()};
    floating_ = std::move(floating);
    floating_revision_ = desk_.history().revision();
}

void SelectTools::remove(const std::string& label, const Clip& clip) {
    desk_.edit(label, [&](Project& project) {
        remove_clip(project, project.worlds[desk_.world_index()].edit(), clip, box_.mends());
    });
    desk_.selection = {};
}

TilePos SelectTools::paste_corner() const {
    const TileRect box = clipboard_->area.bounds();
    const TilePos middle = pointed_at_.value_or(desk_.world()->grid.tile_under(desk_.camera.centre));
    return middle - TilePos{box.width / 2, box.height / 2};
}

void SelectTools::paste(const Clip& clip, TilePos corner) {
    const LayerAddress at{desk_.world_index(), desk_.layer_id};
    const TilePos shift = corner - clip.area.bounds().origin();
    if (clip.source.first_layer(LayerType::Tiles) == nullptr) {
        desk_.edit("Paste", [&](Project& project) { desk_.selection = {{}, paste_clip(project, at, clip, shift)}; });
        return;
    }
    land("Paste", {desk_.history().committed(), at, clip, shift, box_.mends()});
    if (!in_use()) desk_.choose_tool("select");
    desk_.show(desk_.world()->grid.pixels_of(desk_.selection.tiles.bounds()));
}

void SelectTools::fill_selection() {
    const Layer& layer = *box_.layer();
    if (look_of(*desk_.world(), layer).locked)
        throw Error("the layer \"" + layer.name + "\" is locked; unlock it first");
    const TileArea& area = desk_.selection.tiles;
    desk_.edit("Fill selection", [&](Project& project) {
        paint_area(project, {desk_.world_index(), layer.id}, area, box_.brush,
                   {area.bounds().origin(), 0, box_.mends()});
    });
}

void SelectTools::replace_selected_tile() {
    const Stamp& tiles = box_.brush.tiles;
    const Cell in_brush = tiles.cells.empty() ? Cell{} : tiles.cells.front();
    const TileRun first = has_tiles() ? desk_.selection.tiles.runs().front() : TileRun{};
    const Cell selected = has_tiles() ? cell_at(*box_.layer(), desk_.world()->grid, {first.x, first.y}) : Cell{};
    ask_to_replace_tile(desk_, box_.layer()->id, selected.empty() ? in_brush : selected, in_brush);
}

}  // namespace ledge
