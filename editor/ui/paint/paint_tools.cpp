#include "editor/ui/paint/paint_tools.hpp"

#include "editor/ui/paint/sheet_view.hpp"
#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/widgets/theme.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kMostGhostTiles = 1024;

// The tile that shows at a place: the given layer's, else the topmost.
Cell tile_in_sight(const World& world, const Layer& first_choice, TilePos at) {
    Cell cell = cell_at(first_choice, world.grid, at);
    for (auto layer = world.layers.rbegin(); layer != world.layers.rend() && cell.empty(); ++layer) {
        if (look_of(world, *layer).visible) cell = cell_at(*layer, world.grid, at);
    }
    return cell;
}

}  // namespace

PaintTools::PaintTools(Desk& desk, PaintBox& box) : desk_(desk), box_(box) {
    using enum StrokeShape;
    add_tool({"brush", "Brush", "brush", "B"}, Freehand,
             "Drag to paint, also past the edge. Shift+click draws a line. Right-click or right-drag picks.");
    add_tool({"terrain", "Terrain", "terrain", "T"}, Freehand,
             "Drag to paint ground that finds its own edges. Ctrl+drag digs it away.");
    add_tool({"eraser", "Eraser", "cleaning_services", "E"}, Freehand, "Drag to erase. Shift+click erases a line.");
    add_tool({"fill", "Fill", "format_color_fill", "F"}, Fill,
             "Click to fill joined tiles that are alike. Ctrl+click erases them.");
    add_tool({"line", "Line", "timeline", "L"}, Line, "Drag a line. Shift keeps it straight; Ctrl erases.");
    add_tool({"rectangle", "Rectangle", "crop_square", "P"}, Rectangle,
             "Drag a rectangle. Shift makes a square; Ctrl erases.");
    add_tool({"ellipse", "Ellipse", "radio_button_unchecked", "C"}, Ellipse,
             "Drag an ellipse. Shift makes a circle; Ctrl erases.");
    desk.add(Tool{.id = "picker",
                  .label = "Picker",
                  .icon = "colorize",
                  .shortcut = "I",
                  .hint = [] { return "Click a tile, or drag over several, to paint with them."; },
                  .use =
                      [this](Canvas& canvas) {
                          const LayerOnCanvas layer(canvas, box_.layer());
                          const bool picking = use_picker(layer, canvas.left) || use_picker(layer, canvas.right);
                          if (!picking && canvas.hovered)
                              layer.cursor(TileRect::spanning(layer.mouse_tile(), layer.mouse_tile()));
                      },
                  .options =
                      [this] {
                          draw_brush_button();
                          text("Right-click picks with any painting tool, too.", theme().dim);
                      }});
}

void PaintTools::add_tool(Tool tool, StrokeShape shape, const std::string& hint) {
    tool.hint = [this, hint] { return obstacle().empty() ? hint : obstacle(); };
    tool.use = [this, shape](Canvas& canvas) { use(canvas, shape); };
    tool.options = [this, shape] { draw_options(shape); };
    tool.cancel = [this] {
        if (stroke_) desk_.history().drop_draft();
        stroke_.reset();
    };
    desk_.add(std::move(tool));
}

void PaintTools::opened() {
    last_end_.reset();
}

StrokeStyle PaintTools::style_of(StrokeShape shape) const {
    const bool erase = desk_.tool == "eraser" || desk_.input.has(Control);
    StrokeStyle style{shape, box_.brush, erase, box_.width, box_.hollow, box_.mends(), strokes_};
    if (desk_.tool == "eraser" && !style.mend) style.brush.terrain.reset();
    return style;
}

std::string PaintTools::obstacle() const {
    if (const Layer* layer = box_.layer()) {
        const LayerLook look = look_of(*desk_.world(), *layer);
        if (look.locked) return "The layer \"" + layer->name + "\" is locked. Unlock it, or choose another.";
        if (!look.visible) return "The layer \"" + layer->name + "\" is hidden. Show it, or choose another.";
    }
    if (desk_.tool == "terrain" && !box_.brush.terrain)
        return "There is no terrain yet. Set one up in the Tilesets workspace.";
    const bool has_paint = desk_.tool == "eraser" || box_.brush.terrain || !is_blank(box_.brush.tiles);
    return has_paint ? "" : "There is nothing to paint with. Add a tileset in the Tiles panel.";
}

void PaintTools::use(Canvas& canvas, StrokeShape shape) {
    const LayerOnCanvas layer(canvas, box_.layer());
    // Something else, such as a reload from the disk, may have changed the project under the stroke.
    if (drafted_revision_ != desk_.history().revision()) stroke_.reset();
    if (!stroke_ && use_picker(layer, canvas.right)) return;
    if (canvas.left.pressed) {
        start(layer.mouse_tile(), shape);
    } else if (stroke_) {
        drag(canvas, layer);
    }
    if (!stroke_ && canvas.hovered) preview(layer, shape);
    if (!stroke_) return;
    if (shape == StrokeShape::Freehand) {
        layer.cursor(style_of(shape).footprint(stroke_->end()));
    } else if (shape != StrokeShape::Fill) {
        layer.measured_box(stroke_->box());
    }
}

void PaintTools::start(TilePos at, StrokeShape shape) {
    if (!obstacle().empty()) {
        desk_.toast(obstacle(), Severity::Warning);
        return;
    }
    const TileArea& limit = desk_.selection.tiles;
    if (!limit.empty() && !limit.contains(at)) desk_.toast("Painting stays inside the selection. Escape deselects.");
    Project project = desk_.history().committed();
    const std::size_t world = desk_.world_index();
    desk_.layer_id = box_.layer_for_stroke(project.worlds[world].edit(), style_of(shape).erase);
    const bool joins_last = shape == StrokeShape::Freehand && desk_.input.has(Shift) && last_end_;
    stroke_.emplace(std::move(project), LayerAddress{world, desk_.layer_id}, style_of(shape),
                    joins_last ? *last_end_ : at, limit);
    stroke_->move_to(at);
    desk_.history().draft(stroke_->result());
    drafted_revision_ = desk_.history().revision();
    ++strokes_;
}

void PaintTools::drag(const Canvas& canvas, const LayerOnCanvas& layer) {
    const bool freehand = stroke_->shape() == StrokeShape::Freehand;
    bool moved = false;
    for (const Vec2 place : std::span(canvas.path).last(freehand ? canvas.path.size() : 1)) {
        moved = stroke_->move_to(layer.tile_under(place), desk_.input.has(Shift)) || moved;
    }
    if (moved) desk_.history().draft(stroke_->result());
    drafted_revision_ = desk_.history().revision();
    if (canvas.left.held) return;
    desk_.history().commit_draft(stroke_->label());
    last_end_ = stroke_->end();
    stroke_.reset();
}

void PaintTools::preview(const LayerOnCanvas& layer, StrokeShape shape) const {
    const StrokeStyle style = style_of(shape);
    const TilePos at = layer.mouse_tile();
    const TileRect covered = style.footprint(at);
    const bool blocked = !obstacle().empty();
    layer.cursor(covered, blocked || style.erase ? theme().bad : IM_COL32_WHITE);
    // In a running game, the tiles would pass for ground.
    if (blocked || style.erase || desk_.playing || covered.size().area() > kMostGhostTiles) return;
    const Brush& brush = style.brush;
    const WeightedTiles choices = random_choices(desk_.project(), brush);
    const Cell lone = brush.terrain ? terrain_tile(desk_.project(), *brush.terrain, box_.width > 1 ? 0xFF : 0) : Cell{};
    for (int y = covered.y; y < covered.bottom(); ++y) {
        for (int x = covered.x; x < covered.right(); ++x) {
            Cell cell = lone;
            if (!brush.terrain) {
                cell = brush.random ? choices.pick({x, y}, style.seed)
                                    : pattern_cell(brush.tiles, TilePos{x, y} - covered.origin());
            }
            layer.ghost({x, y}, cell);
        }
    }
}

bool PaintTools::use_picker(const LayerOnCanvas& layer, const MouseButton& button) {
    if (!button.held && !button.released) return false;
    const TileRect area = TileRect::spanning(layer.tile_under(button.pressed_at), layer.mouse_tile());
    layer.measured_box(area, theme().accent_on_art);
    if (button.released && box_.layer() != nullptr) pick(area);
    return true;
}

void PaintTools::pick(TileRect area) {
    const World& world = *desk_.world();
    refuse_if_too_large(area);
    Stamp tiles = stamp_from(*box_.layer(), world.grid, area);
    if (tiles.cells.size() == 1) tiles = single_tile(tile_in_sight(world, *box_.layer(), area.origin()));
    if (is_blank(tiles)) {
        desk_.toast("There is no tile there to pick.");
        return;
    }
    const Cell first = *std::find_if(tiles.cells.begin(), tiles.cells.end(), [](Cell cell) { return !cell.empty(); });
    box_.picked = first;
    box_.tileset = first.tileset();
    const auto terrain = terrain_of(desk_.project(), first);
    if (terrain && box_.brush.terrain && tiles.cells.size() == 1) {
        box_.choose_terrain(*terrain);
    } else {
        box_.choose_tiles(std::move(tiles));
    }
}

void PaintTools::draw_brush_button() {
    const Brush& brush = box_.brush;
    const Terrain* terrain = brush.terrain ? find_terrain(desk_.project(), *brush.terrain) : nullptr;
    const Stamp shown = terrain ? single_tile(terrain_tile(desk_.project(), *brush.terrain, 0)) : brush.tiles;
    const std::string name = terrain ? "Painting with " + terrain->name : "Painting with these tiles";
    if (stamp_button(desk_, name, shown, false, ImGui::GetFrameHeight())) desk_.show_panel("tiles");
    ImGui::SameLine();
}

void PaintTools::draw_options(StrokeShape shape) {
    if (desk_.tool != "eraser") draw_brush_button();
    if (desk_.tool != "eraser" && desk_.tool != "terrain") {
        action_icons(desk_, {"brush.flip-x", "brush.flip-y", "brush.rotate", "brush.random", "brush.save"});
        ImGui::SameLine(0, scaled(2));
    }
    if (desk_.tool != "terrain" && shape != StrokeShape::Fill) action_icon(desk_, "brush.mend");
    if (shape == StrokeShape::Rectangle || shape == StrokeShape::Ellipse) {
        toolbar_gap();
        if (button("Outline only", "", box_.hollow ? ButtonLook::Chosen : ButtonLook::Flat)) box_.hollow = !box_.hollow;
    } else if (shape != StrokeShape::Fill && (!box_.brush.is_pattern() || desk_.tool == "eraser")) {
        toolbar_gap();
        action_icon(desk_, "brush.narrower");
        ImGui::SameLine(0, scaled(4));
        text("Width " + std::to_string(box_.width), theme().dim);
        ImGui::SameLine(0, scaled(4));
        action_icon(desk_, "brush.wider");
    }
}

}  // namespace ledge
