#include "editor/ui/entities/handles.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "editor/core/entities/fields.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/ui/entities/markers.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace ledge {
namespace {

using HandleKind = Handle::Kind;

constexpr std::size_t kMostEntitiesWithHandles = 8;
constexpr std::size_t kMostHandles = 600;
constexpr float kHandleReach = 7;  // window pixels, before scaling
constexpr float kHandleGap = 22;
constexpr double kAngleStep = 15;

double distance_between(Vec2 a, Vec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

// `gap` is kHandleGap in world pixels.
void add_box_handles(std::vector<Handle>& handles, const Entity& entity, double gap) {
    if (!entity.points.empty() || std::max(entity.size.x, entity.size.y) < gap * 0.8) return;
    for (const double y : {0.0, 0.5, 1.0}) {
        for (const double x : {0.0, 0.5, 1.0}) {
            // They stand just outside the box, so that a small thing can still be taken by its middle.
            const Vec2 outward = turned(Vec2{x - 0.5, y - 0.5} * (gap * 0.35), entity.rotation);
            const bool crowded = (x == 0.5 && entity.size.x < gap) || (y == 0.5 && entity.size.y < gap);
            if ((x == 0.5 && y == 0.5) || crowded) continue;
            handles.push_back({HandleKind::Resize,
                               entity.id,
                               place_in_box(entity, {x, y}) + outward,
                               fmt::format("Resize {},{}", x, y),
                               {x, y}});
        }
    }
    handles.push_back(
        {HandleKind::Rotate, entity.id, place_in_box(entity, {0.5, 0}) + turned({0, -gap}, entity.rotation), "Rotate"});
}

// New points and links start from knobs in a row at `knob`.
void add_point_handles(std::vector<Handle>& handles, const Project& project, const Entity& entity, double gap,
                       Vec2& knob) {
    for (const PointRun& run : point_runs(project, entity)) {
        const std::string name = run.field ? run.field->name : "outline";
        const auto add = [&](HandleKind kind, Vec2 at, std::size_t index, const std::string& label) {
            if (handles.size() < kMostHandles) handles.push_back({kind, entity.id, at, label, {}, run, index});
        };
        for (std::size_t index = 0; index < run.points.size(); ++index) {
            const Vec2 point = run.points[index];
            add(HandleKind::Point, point, index, fmt::format("Point {} of {}", index + 1, name));
            const Vec2 before = index > 0 ? run.points[index - 1] : run.field ? run.origin : point;
            if (run.grows && distance_between(before, point) > 3 * gap) {
                add(HandleKind::NewPoint, (before + point) * 0.5, index,
                    fmt::format("Insert point {} of {}", index + 1, name));
            }
        }
        if (!run.grows) continue;
        const Vec2 at =
            run.points.empty() ? std::exchange(knob, knob + Vec2{gap, 0}) : run.points.back() + Vec2{gap, 0};
        add(HandleKind::NewPoint, at, run.points.size(), "Add a point to " + name);
    }
}

void add_link_handles(std::vector<Handle>& handles, const Desk& desk, const Entity& entity, double gap, Vec2& knob) {
    for (const Field& field : editable_fields(desk.project(), entity)) {
        if (field.type != PropertyType::Reference) continue;
        handles.push_back({.kind = HandleKind::NewLink,
                           .entity = entity.id,
                           .at = std::exchange(knob, knob + Vec2{gap, 0}),
                           .name = "Link " + field.name,
                           .field = field});
        for (const std::string& value : values_of(entity, field)) {
            const Entity* target = desk.world()->entities.find(parse_id(value).value_or(0));
            if (target == nullptr || handles.size() >= kMostHandles) continue;
            // Short of the target's middle, by which the target itself is taken.
            const Vec2 way = middle_of(entity) - middle_of(*target);
            const double share = std::min(0.5, gap / std::max(1e-9, std::hypot(way.x, way.y)));
            handles.push_back({.kind = HandleKind::Link,
                               .entity = entity.id,
                               .at = middle_of(*target) + way * share,
                               .name = "Link to " + title_of(*target),
                               .field = field,
                               .target = target->id});
        }
    }
}

Vec2 snapped_from(Vec2 origin, Vec2 at, Vec2 step) {
    return origin +
           Vec2{std::round((at.x - origin.x) / step.x) * step.x, std::round((at.y - origin.y) / step.y) * step.y};
}

void drop_link(Entity& entity, const Handle& handle) {
    std::vector<std::string> values = values_of(entity, handle.field);
    std::erase_if(values, [&](const std::string& value) { return parse_id(value) == handle.target; });
    set_values(entity, handle.field, values);
}

void drag_link(Desk& desk, ThingBox& box, const Canvas& canvas, const Handle& handle, const Entity& source, bool done) {
    const World& world = *desk.world();
    const EntityId id = entity_at(world, canvas.mouse, scaled(kHandleReach) / canvas.zoom());
    const Entity* target = id == source.id ? nullptr : world.entities.find(id);
    draw_link_arrow(canvas, middle_of(source) + offset_of(world, source), canvas.mouse, theme().accent_on_art);
    if (target != nullptr) draw_entity_shape(canvas, *target, offset_of(world, *target), theme().good, 0, 2);
    // Even a draft that changes nothing holds the game's camera still.
    box.change(
        target != nullptr ? "Link" : "Remove link", {source.id},
        [&](Entity& entity) {
            if (!done || (target != nullptr && id == handle.target)) return;
            if (handle.kind == HandleKind::Link) drop_link(entity, handle);
            if (target != nullptr) add_link(entity, handle.field, id);
        },
        done);
}

}  // namespace

std::vector<Handle> handles_of_selection(const Desk& desk, double zoom, bool box_handles) {
    std::vector<Handle> handles;
    const EntityIds& ids = desk.selection.entities;
    if (ids.size() > kMostEntitiesWithHandles) return handles;
    const double gap = scaled(kHandleGap) / zoom;
    for (const EntityId id : ids) {
        const Entity* entity = desk.world()->entities.find(id);
        const Layer* layer = entity != nullptr ? desk.world()->find_layer(entity->layer) : nullptr;
        const LayerLook look = layer != nullptr ? look_of(*desk.world(), *layer) : LayerLook{.visible = false};
        if (look.locked || !look.visible) continue;
        const std::size_t first = handles.size();
        if (box_handles && ids.size() == 1) add_box_handles(handles, *entity, gap);
        Vec2 knob{entity->extent().right() + gap, middle_of(*entity).y};
        add_point_handles(handles, desk.project(), *entity, gap, knob);
        add_link_handles(handles, desk, *entity, gap, knob);
        for (Handle& handle : std::span(handles).subspan(first)) handle.at = handle.at + look.offset;
    }
    return handles;
}

const Handle* handle_under_mouse(const Canvas& canvas, const std::vector<Handle>& handles) {
    const Handle* nearest = nullptr;
    double least = scaled(kHandleReach + 1) / canvas.zoom();
    for (const Handle& handle : handles) {
        const double distance = distance_between(handle.at, canvas.mouse);
        if (canvas.hovered && distance <= least) std::tie(nearest, least) = std::pair(&handle, distance);
    }
    return nearest;
}

void draw_handles(const Canvas& canvas, const std::vector<Handle>& handles, const Handle* hot) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Handle& handle : handles) {
        const ImVec2 at = canvas.to_window(handle.at);
        const bool knob = handle.kind == HandleKind::NewPoint || handle.kind == HandleKind::NewLink ||
                          handle.kind == HandleKind::Rotate;
        const float radius = scaled(knob ? 9 : handle.kind == HandleKind::Resize ? 3.5F : 5);
        const ImVec2 min(at.x - radius, at.y - radius);
        const ImVec2 max(at.x + radius, at.y + radius);
        const float rounding = handle.kind == HandleKind::Resize ? 0 : radius;
        const ImU32 resting = knob ? theme().panel : IM_COL32_WHITE;
        list.AddRectFilled(min, max, &handle == hot ? theme().accent : resting, rounding);
        list.AddRect(min, max, knob ? theme().accent : IM_COL32_BLACK, rounding);
        mark(handle.name, min, max);
        if (!knob) continue;
        const std::string glyph(icon(handle.kind == HandleKind::NewPoint  ? "add"
                                     : handle.kind == HandleKind::NewLink ? "link"
                                                                          : "refresh"));
        const ImVec2 size = ImGui::CalcTextSize(glyph.c_str());
        list.AddText({at.x - size.x / 2, at.y - size.y / 2}, &handle == hot ? theme().on_accent : theme().text,
                     glyph.c_str());
    }
}

std::string hint_of(const Handle& handle) {
    switch (handle.kind) {
        case HandleKind::Resize: return "Drag to resize. Ctrl ignores the grid.";
        case HandleKind::Rotate: return "Drag to rotate, in steps of 15 degrees. Ctrl turns freely.";
        case HandleKind::Point: return handle.name + ": drag to move it, or right-click to remove it.";
        case HandleKind::NewPoint: return handle.name + ": drag to where it goes.";
        case HandleKind::Link: return handle.name + ": drag to another thing, or right-click to remove it.";
        default: return handle.name + ": drag onto the thing to link to.";
    }
}

void drag_handle(Desk& desk, ThingBox& box, const Canvas& canvas, const Handle& handle, bool done) {
    const Project& project = desk.history().committed();
    const Entity* old = project.worlds.at(desk.world_index())->entities.find(handle.entity);
    if (old == nullptr) return;
    const Vec2 offset = offset_of(*desk.world(), *old);
    const Vec2 dragged = canvas.mouse - canvas.left.pressed_at;
    const Vec2 step = box.snap_step();
    if (handle.kind == HandleKind::Resize) {
        const Vec2 to = snapped_from({}, place_in_box(*old, handle.in_box) + dragged, step);
        box.change("Resize", {old->id}, [&](Entity& entity) { resize_entity(entity, handle.in_box, to); }, done);
    } else if (handle.kind == HandleKind::Rotate) {
        const Vec2 way = canvas.mouse - offset - middle_of(*old);
        const double fineness = desk.input.has(Control) ? 1 : kAngleStep;
        const double angle = std::round(std::atan2(way.x, -way.y) * 180 / std::numbers::pi / fineness) * fineness;
        const auto turn = [&](Entity& entity) {
            rotate_entity(project, entity, middle_of(*old), angle - old->rotation);
        };
        box.change("Rotate", {old->id}, turn, done);
    } else if (handle.kind == HandleKind::Point || handle.kind == HandleKind::NewPoint) {
        PointRun run = handle.run;
        if (handle.kind == HandleKind::NewPoint)
            run.points.emplace(run.points.begin() + static_cast<std::ptrdiff_t>(handle.index));
        run.points[handle.index] = snapped_from(run.origin, handle.at - offset + dragged, step);
        box.change(
            handle.kind == HandleKind::Point ? "Move point" : "Add point", {old->id},
            [&](Entity& entity) { set_point_run(entity, run); }, done);
    } else {
        drag_link(desk, box, canvas, handle, *old, done);
    }
}

bool remove_handle(ThingBox& box, const Handle& handle) {
    if (handle.kind == HandleKind::Link) {
        box.change("Remove link", {handle.entity}, [&](Entity& entity) { drop_link(entity, handle); });
        return true;
    }
    if (handle.kind != HandleKind::Point || handle.run.points.size() <= handle.run.fewest) return false;
    PointRun run = handle.run;
    run.points.erase(run.points.begin() + static_cast<std::ptrdiff_t>(handle.index));
    box.change("Remove point", {handle.entity}, [&](Entity& entity) { set_point_run(entity, run); });
    return true;
}

}  // namespace ledge
