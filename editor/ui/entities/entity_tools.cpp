#include "editor/ui/entities/entity_tools.hpp"

#include <cmath>

#include "editor/core/entities/fields.hpp"
#include "editor/ui/entities/markers.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/shell/canvas_drag.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/mouse.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostDraftedMoves = 2000;  // more than this move when they are dropped
constexpr std::size_t kMostPlacedInAStroke = 500;

// A move along one axis that leaves a side of the box on the grid: the one that is on it now, or else the far one.
double move_to_grid(double near, double far, double by, double step) {
    const bool near_fits = std::fmod(near, step) == 0 || step == 1;
    const double side = near_fits ? near : far;
    return step == 1 ? std::round(by) : std::round((side + by) / step) * step - side;
}

}  // namespace

EntityTools::EntityTools(Desk& desk, ThingBox& box) : desk_(desk), box_(box) {
    const auto add = [&](Tool tool, std::function<std::string()> hint) {
        tool.group = 2;
        tool.hint = std::move(hint);
        tool.use = [this](Canvas& canvas) { use(canvas); };
        tool.options = [this] { draw_options(); };
        tool.cancel = [this] {
            if (std::exchange(gesture_, Gesture::None) != Gesture::None) desk_.history().drop_draft();
        };
        desk.add(std::move(tool));
    };
    add({"place", "Place things", "add_location_alt", "N"}, [this] {
        return "Click to place " + box_.type().name +
               ", or drag for a row. Ctrl ignores the grid; right-click picks a type.";
    });
    add({"things", "Select things", "open_with", "V"}, [] {
        return "Click or drag around things to select them; Shift adds. Drag to move; Alt copies; Ctrl ignores the "
               "grid.";
    });
}

void EntityTools::draw_options() {
    box_.snap_field();
    toolbar_gap();
    if (placing()) {
        const bool narrow = ImGui::GetContentRegionAvail().x < 2 * button_width("Place the start", "flag");
        for (const char* id : {"things.place-start", "things.place-exit"}) {
            narrow ? action_icon(desk_, id) : action_button(desk_, id, ButtonLook::Flat);
            ImGui::SameLine();
        }
        return;
    }
    action_icons(desk_, {"things.flip-x", "things.flip-y", "things.rotate-left", "things.rotate", "things.duplicate",
                         "edit.delete"});
}

Entity EntityTools::new_entity(Vec2 at) const {
    const Grid& grid = desk_.world()->grid;
    const Vec2 step = box_.snap_step();
    const bool on_tiles = step.x == grid.tile.width;
    Entity entity = entity_of_type(grid, box_.type(), at, on_tiles);
    if (on_tiles) return entity;
    const Vec2 corner = entity.position;
    entity.position = {std::round(corner.x / step.x) * step.x, std::round(corner.y / step.y) * step.y};
    return entity;
}

void EntityTools::preview(Canvas& canvas) {
    const Entity entity = new_entity(canvas.mouse);
    draw_entity_shape(canvas, entity, {}, box_.colour_of(entity), faded(box_.colour_of(entity), 0.15F));
    if (desk_.playing) {
        // Its picture would pass for a part of the game.
        const PixelRect box = entity.extent();
        return canvas.caption({1.0 * box.x, box.y - 3 / canvas.zoom()}, "Click to place " + entity.type);
    }
    for (Sprite sprite : box_.sprites_of(entity)) {
        sprite.opacity = 0.65;
        canvas.scene.sprites.push_back(std::move(sprite));
    }
}

void EntityTools::place(const Canvas& canvas, bool done) {
    const Role role = box_.type().role;
    const std::size_t had = placed_.size();
    const bool just_one = role == Role::Start || role == Role::Exit || role == Role::Elevator;
    const auto add = [&](Vec2 at) {
        Entity entity = new_entity(at);
        const auto in_the_way = [&](const Entity& it) {
            return it.type == entity.type && it.extent().overlaps(entity.extent());
        };
        bool blocked = std::any_of(placed_.begin(), placed_.end(), in_the_way);
        const World& world = *desk_.world();
        if (had > 0)
            world.entities.for_each_over(world.grid, entity.extent(),
                                         [&](const Entity& it) { blocked = blocked || in_the_way(it); });
        if (!blocked && placed_.size() < kMostPlacedInAStroke) placed_.push_back(std::move(entity));
    };
    if (had == 0 || (just_one && press_became_a_drag())) {
        placed_ = {new_entity(canvas.mouse)};
    } else if (press_became_a_drag()) {
        const Vec2 from = middle_of(placed_.back());
        const Vec2 way = canvas.mouse - from;
        const double tiles = std::max(std::abs(way.x), std::abs(way.y)) / desk_.world()->grid.tile.width;
        const int steps = static_cast<int>(std::clamp<double>(std::ceil(tiles), 1, kMostPlacedInAStroke));
        for (int step = 1; step <= steps; ++step) add(from + way * (1.0 * step / steps));
    }
    if (!done && !just_one && placed_.size() == had) return;
    EntityIds ids;
    const bool made = desk_.edit(
        "Place " + box_.type().name,
        [&](Project& project) {
            for (const Entity& entity : placed_)
                ids.push_back(place_entity(project, desk_.world_index(), desk_.layer_id, entity));
        },
        done);
    if (made && done) box_.select(ids);
}

void EntityTools::move(const Canvas& canvas, bool done) {
    const Entity* grabbed = desk_.history().committed().worlds.at(desk_.world_index())->entities.find(grabbed_);
    if (grabbed == nullptr) return;
    if (!press_became_a_drag()) {
        if (done && !desk_.input.has(Shift)) box_.select({grabbed_});
        return;
    }
    const Vec2 step = box_.snap_step();
    const Vec2 corner = grabbed->rotation == 0 ? grabbed->corner() : grabbed->position;
    const Vec2 far = grabbed->rotation == 0 ? corner + grabbed->size : corner;
    const Vec2 dragged = canvas.mouse - canvas.left.pressed_at;
    const Vec2 by{move_to_grid(corner.x, far.x, dragged.x, step.x), move_to_grid(corner.y, far.y, dragged.y, step.y)};
    const bool copying = desk_.input.has(Alt);
    if (!done && moving_.size() > kMostDraftedMoves)
        return draw_link_arrow(canvas, middle_of(*grabbed), middle_of(*grabbed) + by, theme().accent_on_art);
    if (std::exchange(drafted_move_, std::pair(by, copying)) == std::pair(by, copying) && !done) return;
    box_.edit(
        copying ? "Duplicate things" : "Move things",
        [&](const Project& project, World& world) {
            if (!copying) move_entities(project, world, moving_, by);
            desk_.selection.entities =
                copying && by != Vec2{} ? duplicate_entities(project, world, moving_, by) : moving_;
        },
        done);
}

void EntityTools::select_in_marquee(const Canvas& canvas, bool done) {
    const PixelRect area = press_became_a_drag() ? draw_marquee(canvas) : PixelRect{};
    if (!done) return;
    EntityIds ids = desk_.input.has(Shift) ? desk_.selection.entities : EntityIds{};
    for (const EntityId id : entities_touching(*desk_.world(), area)) {
        if (!desk_.input.has(Shift) || !box_.is_selected(id)) ids.push_back(id);
    }
    box_.select(std::move(ids));
}

void EntityTools::press(const Canvas& canvas, const Handle* handle, EntityId under) {
    placed_.clear();
    drafted_move_.reset();
    if (handle != nullptr) {
        handle_ = *handle;
        gesture_ = Gesture::Handle;
    } else if (under == 0) {
        gesture_ = placing() ? Gesture::Place : Gesture::Marquee;
        if (placing()) place(canvas, false);
    } else {
        EntityIds ids = desk_.input.has(Shift) || box_.is_selected(under) ? desk_.selection.entities : EntityIds{};
        const bool leaves = desk_.input.has(Shift) && std::erase(ids, under) > 0;
        if (!leaves && std::find(ids.begin(), ids.end(), under) == ids.end()) ids.push_back(under);
        box_.select(moving_ = ids);
        grabbed_ = under;
        gesture_ = leaves ? Gesture::None : Gesture::Move;
    }
}

void EntityTools::right_click(const Handle* handle, EntityId under) {
    if (handle != nullptr && remove_handle(box_, *handle)) return;
    const Entity* entity = desk_.world()->entities.find(under);
    if (!placing()) {
        if (entity != nullptr && !box_.is_selected(under)) box_.select({under});
        menu_wanted_ = true;
    } else if (entity != nullptr && desk_.project().find_entity_type(entity->type) != nullptr) {
        box_.choose_type(entity->type);
    }
}

void EntityTools::hover(Canvas& canvas) {
    const World& world = *desk_.world();
    const std::vector<Handle> handles = handles_of_selection(desk_, canvas.zoom(), !placing());
    const Handle* handle = handle_under_mouse(canvas, handles);
    const double slack = placing() ? 0 : scaled(5) / canvas.zoom();
    const Entity* under = canvas.hovered ? world.entities.find(entity_at(world, canvas.mouse, slack)) : nullptr;
    if (canvas.right.pressed) return right_click(handle, under != nullptr ? under->id : 0);
    // The Place tool takes hold of a thing of its own type, so that a second click does not hide one under another.
    if (under != nullptr && placing() && under->type != box_.type().name) under = nullptr;
    if (canvas.left.pressed) return press(canvas, handle, under != nullptr ? under->id : 0);

    if (handle != nullptr) {
        desk_.hint = hint_of(*handle);
    } else if (under != nullptr) {
        const PixelRect extent = under->extent();
        draw_entity_shape(canvas, *under, offset_of(world, *under), IM_COL32_WHITE);
        if (!box_.is_selected(under->id)) {
            canvas.caption(Vec2{1.0 * extent.x, 1.0 * extent.y} + offset_of(world, *under), title_of(*under));
        }
    } else if (canvas.hovered && placing()) {
        preview(canvas);
    }
}

void EntityTools::use(Canvas& canvas) {
    if (!canvas.left.held && !canvas.left.released) gesture_ = Gesture::None;
    if (gesture_ == Gesture::None) return hover(canvas);
    const bool done = canvas.left.released;
    if (gesture_ == Gesture::Place) place(canvas, done);
    if (gesture_ == Gesture::Move) move(canvas, done);
    if (gesture_ == Gesture::Marquee) select_in_marquee(canvas, done);
    if (gesture_ == Gesture::Handle && (press_became_a_drag() || (done && handle_.kind == Handle::Kind::NewPoint))) {
        drag_handle(desk_, box_, canvas, handle_, done);
    }
    if (done) gesture_ = Gesture::None;
    if (!done) scroll_towards_mouse(desk_, canvas);
}

void EntityTools::overlay(Canvas& canvas) {
    if (box_.tool_in_use() && (gesture_ == Gesture::None || gesture_ == Gesture::Handle)) {
        const std::vector<Handle> handles = handles_of_selection(desk_, canvas.zoom(), !placing());
        draw_handles(canvas, handles, handle_under_mouse(canvas, handles));
    }
    context_menu(desk_, "things menu", std::exchange(menu_wanted_, false),
                 {"edit.cut", "edit.copy", "edit.paste", "things.duplicate", "edit.delete", "", "things.flip-x",
                  "things.flip-y", "things.rotate", "things.rotate-left", "", "things.to-front", "things.to-back"});
}

}  // namespace ledge
