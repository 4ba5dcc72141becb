#include "editor/ui/entities/thing_box.hpp"

#include <cmath>

#include "editor/core/entities/fields.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/ui/paint/paint_box.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr int kThingsMenuGroup = 4;

enum SnapChoice : std::uint8_t { SnapToTiles, SnapToHalves, SnapToPixels };

int snap_choice(const Preferences& preferences) {
    return static_cast<int>(
        std::clamp<double>(preferences.number("things.snap", SnapToTiles), SnapToTiles, SnapToPixels));
}

}  // namespace

ThingBox::ThingBox(Desk& desk, const PaintBox& paint) : desk_(desk), paint_(paint) {
    for (const auto& [role, icon_name, key] :
         {std::tuple{Role::Start, "flag", "1"}, {Role::Exit, "meeting_room", "2"}}) {
        const std::string name(name_of(role));
        desk.add(Action{.id = "things.place-" + name,
                        .label = "Place the " + name,
                        .icon = icon_name,
                        .shortcut = key,
                        .scope = Scope::Level,
                        .menu = "Tools",
                        .group = 2,
                        .run = [this, name] { choose_type(name); },
                        .enabled = [this] { return desk_.world() != nullptr; }});
    }
    add_arranging_actions();
}

void ThingBox::add_arranging_action(Action action, const std::function<void(const Project&, World&, EntityIds&)>& run) {
    action.scope = Scope::Level;
    action.menu = "Edit/Things";
    action.group += kThingsMenuGroup;
    action.enabled = [this] { return desk_.world() != nullptr && tool_in_use() && !desk_.selection.entities.empty(); };
    action.run = [this, run, label = action.label] {
        edit(label, [&](const Project& project, World& world) { run(project, world, desk_.selection.entities); });
    };
    desk_.add(std::move(action));
}

void ThingBox::add_arranging_actions() {
    add_arranging_action({"things.duplicate", "Duplicate things", "control_point_duplicate", "Ctrl+D"},
                         [this](const Project& project, World& world, EntityIds& ids) {
                             const int tiles = world.grid.tiles_over(extent_of(world, ids)).width;
                             ids = duplicate_entities(project, world, ids, {1.0 * tiles * world.grid.tile.width, 0});
                             if (ids.empty()) desk_.toast("A world has one start.");
                         });
    add_arranging_action(
        {"things.flip-x", "Flip things horizontally", "swap_horiz", "X"},
        [](auto& project, auto& world, auto& ids) { mirror_entities(project, world, ids, Flip::LeftRight); });
    add_arranging_action(
        {"things.flip-y", "Flip things vertically", "swap_vert", "Y"},
        [](auto& project, auto& world, auto& ids) { mirror_entities(project, world, ids, Flip::UpDown); });
    add_arranging_action({"things.rotate", "Rotate things right", "rotate_right", "Z"},
                         [](auto& project, auto& world, auto& ids) { rotate_entities(project, world, ids, 90); });
    add_arranging_action({"things.rotate-left", "Rotate things left", "rotate_left", "Shift+Z"},
                         [](auto& project, auto& world, auto& ids) { rotate_entities(project, world, ids, -90); });
    add_arranging_action({"things.to-front", "Bring to the front", "flip_to_front"},
                         [](auto&, auto& world, auto& ids) { restack_entities(world, ids, true); });
    add_arranging_action({"things.to-back", "Send to the back", "flip_to_back"},
                         [](auto&, auto& world, auto& ids) { restack_entities(world, ids, false); });
    for (const auto& [key, way] :
         {std::pair{"Left", Vec2{-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        for (const bool fine : {false, true}) {
            const std::string word = lower_case(key);
            add_arranging_action({.id = (fine ? "things.nudge-" : "things.move-") + word,
                                  .label = fine ? "Nudge things a pixel " + word : "Move things " + word,
                                  .shortcut = (fine ? "Shift+" : "") + std::string(key),
                                  .group = fine ? 2 : 1,
                                  .repeats = true},
                                 [this, fine, by = way](const Project& project, World& world, const EntityIds& ids) {
                                     const Vec2 step = fine ? Vec2{1, 1} : snap_step();
                                     move_entities(project, world, ids, {by.x * step.x, by.y * step.y});
                                 });
        }
    }
}

const EntityType& ThingBox::type() const {
    const EntityType* found = desk_.project().find_entity_type(type_);
    return found != nullptr ? *found : *builtin_entity_type(Role::Gem);
}

void ThingBox::choose_type(const std::string& name) {
    type_ = name;
    desk_.choose_tool("place");
}

Cell ThingBox::brush_tile() const {
    return paint_.brush.tiles.cells.empty() ? Cell{} : paint_.brush.tiles.cells.front();
}

Vec2 ThingBox::snap_step() const {
    const int choice = snap_choice(desk_.preferences);
    if (choice == SnapToPixels || desk_.input.has(Control)) return {1, 1};
    const Size tile = desk_.world()->grid.tile;
    return Vec2{1.0 * tile.width, 1.0 * tile.height} * (choice == SnapToHalves ? 0.5 : 1);
}

void ThingBox::snap_field() {
    const int chosen = snap_choice(desk_.preferences);
    if (const auto choice =
            choice_field("##Snap", chosen, {"On the grid", "On half tiles", "Off the grid"}, scaled(124))) {
        desk_.preferences.set_number("things.snap", *choice);
    }
}

bool ThingBox::is_selected(EntityId id) const {
    return std::binary_search(sorted_selection_.begin(), sorted_selection_.end(), id);
}

void ThingBox::select(EntityIds ids) {
    if (!ids.empty() && !desk_.playing) desk_.show_panel("inspector");
    desk_.selection = {{}, std::move(ids)};
    desk_.redraw_in();
}

void ThingBox::reveal(std::size_t world, EntityId id) {
    if (world >= desk_.project().worlds.size()) return;
    const Entity* entity = desk_.project().worlds[world]->entities.find(id);
    if (entity == nullptr) return;
    desk_.choose_world(world);
    desk_.choose_tool("things");
    select({id});
    const Size tile = desk_.world()->grid.tile;
    constexpr float kSmallestTile = 8;  // window pixels, before scaling
    if (desk_.camera.zoom * tile.width < scaled(kSmallestTile)) {
        desk_.frame(entity->extent().grown(8 * tile.height));
    } else {
        desk_.show(entity->extent());
    }
}

void ThingBox::edit(const std::string& label, const std::function<void(const Project&, World&)>& how, bool done) {
    desk_.edit_world(label, [&](World& world) { how(desk_.history().committed(), world); }, done);
}

void ThingBox::change(const std::string& label, const EntityIds& ids, const std::function<void(Entity&)>& how,
                      bool done) {
    desk_.edit_world(label, [&](World& world) { change_entities(world, ids, how); }, done);
}

std::vector<Sprite> ThingBox::sprites_of(const Entity& entity) {
    if (!entity.tile.empty()) return {tile_sprite(desk_.project(), entity)};
    looks_.prepare(desk_.project(), desk_.world() ? desk_.world()->grid : Grid{}, desk_.images, desk_.assets());
    std::vector<Sprite> sprites;
    looks_.add_at_rest(sprites, desk_.project(), entity);
    return sprites;
}

ImU32 ThingBox::colour_of(const Entity& entity) const {
    const EntityType* type = desk_.project().find_entity_type(entity.type);
    if (type == nullptr) type = builtin_entity_type(entity.role);
    return type != nullptr ? to_imgui(type->colour) | IM_COL32_A_MASK : IM_COL32(170, 178, 196, 255);
}

void ThingBox::draw_picture(const EntityType& type, ImVec2 corner, float side) {
    const ImVec2 end(corner.x + side, corner.y + side);
    if (!type.tile.empty()) return draw_tile(desk_, type.tile, corner, end);
    const Entity sample = entity_of_type(desk_.world() ? desk_.world()->grid : Grid{}, type, {}, true);
    const std::vector<Sprite> sprites = sprites_of(sample);
    if (sprites.empty()) {
        const float inset = side / 8;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled({corner.x + inset, corner.y + inset}, {end.x - inset, end.y - inset}, colour_of(sample),
                           inset);
        const std::string initial = type.name.substr(0, type.name.empty() ? 0 : utf8_character_length(type.name));
        const ImVec2 size = ImGui::CalcTextSize(initial.c_str());
        draw_clipped_text({corner.x + (side - size.x) / 2, corner.y + (side - size.y) / 2}, side, IM_COL32_BLACK,
                          initial);
        return;
    }
    // Frames have wide empty margins, so it is the entity's box that is fitted, with room above for a tall figure.
    const double zoom = side / std::max({sample.size.x * 1.2, sample.size.y * 1.2, sprites.front().size.y * 0.8, 1.0});
    const Vec2 feet = place_in_box(sample, {0.5, 1});
    const Vec2 base{corner.x + side / 2.0, end.y - std::max(0.0, side - sprites.front().size.y * zoom) / 2};
    ImGui::PushClipRect(corner, end, true);
    for (const Sprite& sprite : sprites) {
        const Vec2 min = base + (sprite.corner - feet) * zoom;
        draw_image(desk_, desk_.images.get(desk_.assets(), sprite.image), sprite.region, to_imgui(min),
                   to_imgui(min + sprite.size * zoom));
    }
    ImGui::PopClipRect();
}

void ThingBox::opened() {
    picked_ = nullptr;
    looks_ = {};
}

// The left dock shows what the tool in hand needs.
void ThingBox::follow_tool() {
    const std::string last = std::exchange(last_tool_, desk_.tool);
    if (last == desk_.tool || desk_.scope() != Scope::Level) return;
    if (desk_.tool == "place") desk_.show_panel("things");
    if (tool_in_use() || (last != "things" && last != "place")) return;
    desk_.selection.entities.clear();
    if (desk_.current_tool()->group == 0) desk_.show_panel("tiles");
}

void ThingBox::update() {
    follow_tool();
    EntityIds& selected = desk_.selection.entities;
    const History& history = desk_.history();
    if (!history.drafting() && std::exchange(pruned_revision_, history.revision()) != history.revision()) {
        std::erase_if(selected, [&](EntityId id) { return !desk_.world() || !desk_.world()->entities.find(id); });
    }
    if (selected == seen_selection_) return;
    picked_ = nullptr;
    sorted_selection_ = seen_selection_ = selected;
    std::sort(sorted_selection_.begin(), sorted_selection_.end());
}

bool ThingBox::take_event(const InputEvent& event) {
    if (!picked_ || event.type != InputEvent::Type::KeyDown || chord_of(event) != "Escape") return false;
    picked_ = nullptr;
    return true;
}

bool ThingBox::take_mouse(Canvas& canvas) {
    if (swallowing_click_) {
        swallowing_click_ = canvas.left.held;
        return true;
    }
    if (!picked_) return false;
    desk_.hint = "Click the thing to link to. Escape cancels.";
    const EntityId id = canvas.hovered ? entity_at(*desk_.world(), canvas.mouse, scaled(4) / canvas.zoom()) : 0;
    if (const Entity* entity = desk_.world()->entities.find(id)) {
        const PixelRect extent = entity->extent();
        canvas.outline(extent, theme().accent_on_art, 2);
        canvas.caption({1.0 * extent.x, 1.0 * extent.y}, "Link to " + title_of(*entity));
    }
    if (canvas.left.pressed) {
        swallowing_click_ = true;
        const auto picked = std::exchange(picked_, nullptr);
        if (id != 0) picked(id);
    }
    return true;
}

}  // namespace ledge
