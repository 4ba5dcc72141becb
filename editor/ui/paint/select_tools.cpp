// The selection's tools on the canvas. Its actions are in select_actions.cpp.
#include "editor/ui/paint/select_tools.hpp"

#include "editor/core/paint/matching.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/shell/desk_widgets.hpp"

namespace ledge {

SelectTools::SelectTools(Desk& desk, PaintBox& box) : desk_(desk), box_(box) {
    add_tool({"select", "Select", "highlight_alt", "R"}, Way::Rectangle, "Drag to select");
    add_tool({"wand", "Wand", "auto_fix_high", "W"}, Way::Wand, "Click to select joined tiles that are alike");
    add_tool({"same-tile", "Same tile", "apps", "S"}, Way::SameTile,
             "Click to select that tile everywhere in the layer");
    add_clipboard_actions();
    add_selection_actions();
}

void SelectTools::add_tool(Tool tool, Way way, const std::string& hint) {
    tool.group = 1;
    tool.hint = [hint] {
        return hint + "; Shift adds, Ctrl subtracts. Drag the selection, or use the arrows, to move it.";
    };
    tool.use = [this, way](Canvas& canvas) { use(canvas, way); };
    tool.options = [this] { draw_options(); };
    tool.cancel = [this] { cancel_drag(); };
    desk_.add(std::move(tool));
}

void SelectTools::opened() {
    clipboard_.reset();  // its tiles are those of another project
    floating_.reset();
}

void SelectTools::update() {
    if (!floating_ || drag_ || floating_revision_ == desk_.history().revision()) return;
    // After an undo the selection would mark where the tiles no longer are.
    if (desk_.history().can_redo() && desk_.selection.tiles == floating_->area()) desk_.selection.tiles = {};
    floating_.reset();
}

void SelectTools::overlay(Canvas& canvas) {
    const LayerOnCanvas layer(canvas, desk_.layer());
    pointed_at_ = canvas.hovered ? std::optional(layer.mouse_tile()) : std::nullopt;
    if (has_tiles() && !desk_.playing) layer.highlight(desk_.selection.tiles, theme().accent_on_art);
}

SelectTools::Mode SelectTools::mode() const {
    if (desk_.input.has(Shift)) return Mode::Add;
    return desk_.input.has(Control) ? Mode::Subtract : mode_;
}

void SelectTools::select(const TileArea& area) {
    TileArea& tiles = desk_.selection.tiles;
    if (mode() == Mode::Replace) {
        tiles = area;
    } else {
        tiles = mode() == Mode::Add ? tiles.united(area) : tiles.without(area);
    }
    desk_.selection.entities.clear();
    floating_.reset();
}

void SelectTools::select_like(TilePos at, Way way) {
    const Layer* layer = box_.layer();
    if (layer == nullptr) return;
    desk_.layer_id = layer->id;
    const World& world = *desk_.world();
    select(way == Way::Wand ? joined_cells(desk_.project(), world, *layer, at, Likeness::Terrain)
                            : cells_like(world, *layer, at));
}

void SelectTools::use(Canvas& canvas, Way way) {
    const LayerOnCanvas layer(canvas, desk_.layer());
    const TilePos at = layer.mouse_tile();
    const TilePos from = layer.tile_under(canvas.left.pressed_at);
    const bool grabs = mode() == Mode::Replace && desk_.selection.tiles.contains(at);
    if (canvas.left.pressed && grabs) {
        FloatingClip clip = floating_selection();
        const TilePos shift = clip.shift;
        drag_ = {std::move(clip), shift};
    }
    if (drag_ || (canvas.hovered && grabs && !canvas.left.held)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    if (canvas.right.pressed && !drag_) desk_.selection.tiles = {};
    if (drag_) {
        drag_selection(canvas, at - from);
        // A click that moves nothing is a click of the tool.
        if (canvas.left.released && at == from) way == Way::Rectangle ? select({}) : select_like(at, way);
    } else if (way != Way::Rectangle && canvas.left.pressed) {
        select_like(at, way);
    } else if (way == Way::Rectangle && canvas.left.held) {
        layer.measured_box(TileRect::spanning(from, at), theme().accent_on_art);
    } else if (way == Way::Rectangle && canvas.left.released) {
        refuse_if_too_large(TileRect::spanning(from, at));
        const bool deselects = from == at && mode() == Mode::Replace && has_tiles();
        select(deselects ? TileRect{} : TileRect::spanning(from, at));
    } else if (canvas.hovered && !grabs) {
        layer.cursor(TileRect::spanning(at, at));
    }
}

void SelectTools::drag_selection(const Canvas& canvas, TilePos by) {
    FloatingClip& clip = drag_->clip;
    if (clip.shift != drag_->first_shift + by) {
        clip.shift = drag_->first_shift + by;
        desk_.history().draft(clip.landed());
        desk_.selection.tiles = clip.area();
    }
    if (canvas.left.held) return;
    if (by == TilePos{}) {
        cancel_drag();
        return;
    }
    desk_.history().commit_draft("Move tiles");
    floating_ = std::move(clip);
    floating_revision_ = desk_.history().revision();
    drag_.reset();
}

void SelectTools::cancel_drag() {
    if (!drag_) return;
    desk_.history().drop_draft();
    desk_.selection.tiles = drag_->clip.clip.area.moved(drag_->first_shift);
    floating_revision_ = desk_.history().revision();
    drag_.reset();
}

void SelectTools::draw_options() {
    const auto mode_button = [&](Mode which, const char* icon_name, const char* label, const char* key) {
        if (icon_button(icon_name, label, mode() == which, key)) mode_ = which;
        ImGui::SameLine(0, scaled(2));
    };
    mode_button(Mode::Replace, "check_box_outline_blank", "New selection", "");
    mode_button(Mode::Add, "add_box", "Add to the selection", "Shift");
    mode_button(Mode::Subtract, "indeterminate_check_box", "Subtract from the selection", "Ctrl");
    action_button(desk_, "select.all-layers", ButtonLook::Flat);
    toolbar_gap();
    action_icons(desk_, {"edit.cut", "edit.copy", "edit.paste", "edit.delete", "select.fill", "select.to-brush",
                         "select.replace"});
}

}  // namespace ledge
