#include "editor/ui/paint/paint_box.hpp"

#include "editor/core/paint/layer_edits.hpp"
#include "editor/ui/shell/toggle_action.hpp"

namespace ledge {
namespace {

constexpr const char* kBrushMenu = "Tools/Change the brush";
constexpr int kBrushMenuGroup = 6;

bool paints_shapes(const std::string& tool) {
    return tool == "fill" || tool == "line" || tool == "rectangle" || tool == "ellipse";
}

std::optional<TerrainId> first_usable_terrain(const Project& project) {
    for (const Shared<Tileset>& tileset : project.tilesets) {
        for (TerrainId id{tileset->id, 0}; id.index < std::ssize(tileset->terrains); ++id.index) {
            if (!tileset->terrains[id.index].masks.empty()) return id;
        }
    }
    return {};
}

}  // namespace

PaintBox::PaintBox(Desk& desk) : desk_(desk) {
    add_brush_action({"brush.flip-x", "Flip brush horizontally", "swap_horiz", "X"},
                     [this] { brush.tiles = flipped_x(brush.tiles); });
    add_brush_action({"brush.flip-y", "Flip brush vertically", "swap_vert", "Y"},
                     [this] { brush.tiles = flipped_y(brush.tiles); });
    add_brush_action({"brush.rotate", "Rotate brush right", "rotate_right", "Z"},
                     [this] { brush.tiles = rotated_clockwise(brush.tiles); });
    add_brush_action({"brush.rotate-left", "Rotate brush left", "rotate_left", "Shift+Z"},
                     [this] { brush.tiles = flipped_x(flipped_y(rotated_clockwise(brush.tiles))); });
    add_brush_action({.id = "brush.random",
                      .label = "Random tiles",
                      .icon = "casino",
                      .shortcut = "D",
                      .checked = [this] { return brush.random; }},
                     [this] { brush.random = !brush.random; });
    add_brush_action({"brush.save", "Save brush as a stamp", "bookmark_add", ""}, [this] {
        Stamp stamp = brush.tiles;
        stamp.name.clear();
        desk_.edit("Save stamp", [&](Project& project) { save_stamp(project, stamp); });
        desk_.show_panel("tiles");
    });
    add_toggle(
        desk, {"brush.mend", "Mend terrain beside edits", "healing", "", Scope::Level, kBrushMenu, kBrushMenuGroup + 1},
        true);
    for (const int step : {-1, 1}) {
        desk.add(Action{.id = step < 0 ? "brush.narrower" : "brush.wider",
                        .label = step < 0 ? "Narrower brush" : "Wider brush",
                        .icon = step < 0 ? "remove" : "add",
                        .shortcut = step < 0 ? "[" : "]",
                        .scope = Scope::Level,
                        .menu = kBrushMenu,
                        .group = kBrushMenuGroup + 1,
                        .run = [this, step] { width = std::clamp(width + step, 1, 32); },
                        .repeats = true});
    }
}

void PaintBox::add_brush_action(Action action, const std::function<void()>& run) {
    action.scope = Scope::Level;
    action.menu = kBrushMenu;
    action.group = kBrushMenuGroup;
    action.run = run;
    // The keys are free for the tools of entities and screens.
    action.enabled = [this] {
        return (desk_.tool == "brush" || paints_shapes(desk_.tool)) && !brush.terrain && !is_blank(brush.tiles);
    };
    desk_.add(std::move(action));
}

void PaintBox::choose_tiles(Stamp tiles) {
    brush.tiles = std::move(tiles);
    brush.terrain.reset();
    if (!paints_shapes(desk_.tool)) desk_.choose_tool("brush");
}

void PaintBox::choose_terrain(TerrainId id) {
    brush.terrain = terrain = id;
    if (!paints_shapes(desk_.tool)) desk_.choose_tool("terrain");
}

bool PaintBox::mends() const {
    return desk_.actions["brush.mend"].checked();
}

const Layer* PaintBox::layer() const {
    const World* world = desk_.world();
    if (world == nullptr) return nullptr;
    // A world that opens with every tile layer hidden or locked is painted like one that has none.
    const auto paintable = [&](const Layer& it) {
        const LayerLook look = look_of(*world, it);
        return it.type == LayerType::Tiles && look.visible && !look.locked;
    };
    if (first_brush_ && std::none_of(world->layers.begin(), world->layers.end(), paintable)) return nullptr;
    for (const Layer* layer : {desk_.layer(), world->find_layer(last_layer_)}) {
        if (layer != nullptr && layer->type == LayerType::Tiles) return layer;
    }
    return world->first_layer(LayerType::Tiles);
}

LayerId PaintBox::layer_for_stroke(World& world, bool erasing) {
    const bool needs_ground = !erasing && first_brush_ && !first_brush_->solid;
    if (layer() != nullptr && !needs_ground) return layer()->id;
    const LayerId id = insert_layer(world, LayerType::Tiles, 0);
    if (needs_ground) {
        world.find_layer(id)->collision = LayerCollision::Solid;
        desk_.toast("No layer here takes solid ground, so this goes on a new one that is all solid.");
    }
    return id;
}

GroundBrush PaintBox::start_with_ground() {
    GroundBrush ground = ground_brush(desk_.project(), desk_.world() ? *desk_.world() : World{});
    brush = {ground.brush.tiles};
    terrain = ground.brush.terrain.value_or(TerrainId{});
    picked = brush.tiles.cells.front();
    tileset = picked->tileset();
    return ground;
}

void PaintBox::opened() {
    first_brush_ = start_with_ground();
    if (first_brush_->layer != 0) desk_.layer_id = first_brush_->layer;
    first_brush_->layer = desk_.layer_id;
    desk_.choose_tool("brush");
    last_layer_ = 0;
}

void PaintBox::update() {
    const Project& project = desk_.project();
    if (std::exchange(checked_revision_, desk_.history().revision()) != desk_.history().revision()) {
        brush = usable_brush(project, std::move(brush));
        if (is_blank(brush.tiles) && !project.tilesets.empty()) start_with_ground();
        if (terrain_tile(project, terrain, 0).empty()) terrain = first_usable_terrain(project).value_or(TerrainId{});
    }
    // The terrain tool goes to the tileset on show, and a terrain that was just set up is the next thing painted.
    if (terrain.tileset != tileset && desk_.tool != "terrain" && !brush.terrain &&
        !terrain_tile(project, {tileset, 0}, 0).empty()) {
        terrain = {tileset, 0};
        if (desk_.scope() == Scope::Tilesets && !is_blank(brush.tiles) && brush.tiles.cells[0].tileset() == tileset) {
            brush.terrain = terrain;
            if (!paints_shapes(desk_.tool)) desk_.tool = "terrain";
        }
    }
    if (project.find_tileset(tileset) == nullptr) tileset = project.tilesets.empty() ? 0 : project.tilesets.front()->id;
    if (first_brush_ && (first_brush_->brush.tiles != brush.tiles || first_brush_->layer != desk_.layer_id ||
                         desk_.world_index() != 0 || desk_.history().can_undo()))
        first_brush_.reset();
    if (const Layer* current = layer()) last_layer_ = current->id;
    if (desk_.tool == "brush") brush.terrain.reset();
    if (desk_.tool == "terrain" && find_terrain(project, terrain) != nullptr) brush.terrain = terrain;
}

}  // namespace ledge
