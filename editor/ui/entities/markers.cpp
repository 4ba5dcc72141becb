#include "editor/ui/entities/markers.hpp"

#include <cmath>
#include <numbers>

#include "editor/core/entities/fields.hpp"
#include "editor/core/entities/points.hpp"
#include "editor/ui/shell/toggle_action.hpp"
#include "editor/ui/widgets/drawing.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace ledge {
namespace {

// What one frame draws at most, whatever is in view.
constexpr std::size_t kMostMarkers = 1200;
constexpr std::size_t kMostLabels = 60;
constexpr std::size_t kMostLinkedSelection = 50;
constexpr std::size_t kMostPins = 24;
constexpr double kSmallestMarkedTile = 5;  // window pixels, before scaling
constexpr double kSmallestLabelledTile = 20;

std::vector<Vec2> outline_points(const Entity& entity) {
    std::vector<Vec2> points;
    points.reserve(entity.points.size());
    for (const Vec2 point : entity.points) points.push_back(entity.position + turned(point, entity.rotation));
    if (!points.empty()) return points;
    if (entity.shape != Shape::Ellipse && entity.shape != Shape::Capsule) {
        for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) points.push_back(place_in_box(entity, corner));
        return points;
    }
    const double least = std::max(1.0, std::min(entity.size.x, entity.size.y));
    const Vec2 round = entity.shape == Shape::Ellipse
                           ? Vec2{0.5, 0.5}
                           : Vec2{least / std::max(least, entity.size.x), least / std::max(least, entity.size.y)} * 0.5;
    constexpr int kSides = 32;
    for (int side = 0; side < kSides; ++side) {
        const double angle = (side + 0.5) * 2 * std::numbers::pi / kSides;
        const Vec2 way{std::cos(angle), std::sin(angle)};
        const Vec2 centre{way.x < 0 ? round.x : 1 - round.x, way.y < 0 ? round.y : 1 - round.y};
        points.push_back(place_in_box(entity, centre + Vec2{way.x * round.x, way.y * round.y}));
    }
    return points;
}

// Thin lines are lost on bright or busy art without a dark edge.
ImU32 edge_of(ImU32 colour) {
    return faded(colour & IM_COL32_A_MASK, 0.55F);
}

void draw_edged_line(const Canvas& canvas, Vec2 from, Vec2 to, ImU32 colour) {
    canvas.line(from, to, edge_of(colour), 3.5F);
    canvas.line(from, to, colour, 1.5F);
}

bool is_a_dot(const Canvas& canvas, const Entity& entity) {
    return entity.points.empty() && std::max(entity.size.x, entity.size.y) * canvas.zoom() < 4;
}

}  // namespace

Vec2 offset_of(const World& world, const Entity& entity) {
    const Layer* layer = world.find_layer(entity.layer);
    return layer != nullptr ? look_of(world, *layer).offset : Vec2{};
}

void draw_entity_shape(const Canvas& canvas, const Entity& entity, Vec2 offset, ImU32 colour, ImU32 fill,
                       float thickness) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (is_a_dot(canvas, entity)) {
        const ImVec2 at = canvas.to_window(middle_of(entity) + offset);
        const float radius = scaled((entity.size == Vec2{} ? 4 : 1) + thickness);
        list.AddNgonFilled(at, radius, colour, 4);
        return;
    }
    std::vector<ImVec2> corners;
    for (const Vec2 point : outline_points(entity)) corners.push_back(canvas.to_window(point + offset));
    const int count = static_cast<int>(corners.size());
    // Filling a zone as large as the view would cost software OpenGL more than the level does.
    const bool small = entity.size.x * entity.size.y * canvas.zoom() * canvas.zoom() < 40'000;
    if (fill != 0 && small && entity.points.empty()) list.AddConvexPolyFilled(corners.data(), count, fill);
    const ImDrawFlags ends = entity.shape == Shape::Polyline ? ImDrawFlags_None : ImDrawFlags_Closed;
    if (canvas.zoom() >= 1) list.AddPolyline(corners.data(), count, edge_of(colour), ends, scaled(thickness + 2));
    list.AddPolyline(corners.data(), count, colour, ends, scaled(thickness));
}

void draw_link_arrow(const Canvas& canvas, Vec2 from, Vec2 to, ImU32 colour) {
    draw_edged_line(canvas, from, to, colour);
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    if (length * canvas.zoom() < scaled(14)) return;
    draw_arrowhead(from_imgui(canvas.to_window(to)), (to - from) * (1 / length), colour, 9);
}

MarkersPart::MarkersPart(Desk& desk, ThingBox& box) : desk_(desk), box_(box) {
    add_toggle(
        desk,
        {.id = "view.markers", .label = "Markers, paths and links", .scope = Scope::Level, .menu = "View", .group = 2},
        true);
}

bool MarkersPart::has_art(const Entity& entity) {
    if (!entity.visible) return false;
    if (!entity.tile.empty()) return true;
    const auto [known, added] = art_.try_emplace({entity.type, entity.role});
    if (added) known->second = !box_.sprites_of(entity).empty();
    return known->second;
}

void MarkersPart::draw_marker(const Canvas& canvas, const ShownEntity& shown, bool labelled) {
    const Entity& entity = *shown.entity;
    const ImU32 colour = faded(box_.colour_of(entity), entity.visible && !shown.locked ? 0.9F : 0.4F);
    draw_entity_shape(canvas, entity, shown.offset, colour, faded(colour, 0.22F));
    const std::string& words = entity.name.empty() ? entity.type : entity.name;
    if (!labelled || words.empty() || box_.is_selected(entity.id)) return;
    const PixelRect extent = entity.extent();
    canvas.caption(Vec2{1.0 * extent.x, 1.0 * extent.y} + shown.offset, words, colour);
}

void MarkersPart::draw_paths_and_links(const Canvas& canvas, const Entity& entity, Vec2 offset, bool selected) const {
    const ImU32 colour = selected ? theme().accent_on_art : faded(box_.colour_of(entity), 0.85F);
    const World& world = *desk_.world();
    for (const EntityId id : links_of(entity)) {
        if (const Entity* target = world.entities.find(id)) {
            draw_link_arrow(canvas, middle_of(entity) + offset, middle_of(*target) + offset_of(world, *target), colour);
        }
    }
    const bool travels = role_of(desk_.project(), entity) == Role::Elevator;
    for (const PointRun& run : point_runs(desk_.project(), entity)) {
        if (!run.field || run.points.empty()) continue;
        Vec2 last = run.origin;
        for (const Vec2 point : run.points) {
            draw_edged_line(canvas, std::exchange(last, point) + offset, point + offset, colour);
            ImGui::GetWindowDrawList()->AddNgonFilled(canvas.to_window(point + offset), scaled(3.5F), colour, 4);
            if (travels) draw_entity_shape(canvas, entity, offset + point - run.origin, faded(colour, 0.5F));
        }
        const bool loops = travels && field_value(desk_.project(), entity, "loop") == "true";
        if (loops) canvas.line(last + offset, run.origin + offset, faded(colour, 0.5F));
    }
}

// From far away the start and the exits are still worth finding.
void MarkersPart::draw_pins(const Canvas& canvas) {
    const World& world = *desk_.world();
    if (!pinned_store_.same(world.entities)) {
        pinned_store_ = world.entities;
        pins_.clear();
        for (const Role role : {Role::Start, Role::Exit}) {
            world.entities.for_each_like([&](const Entity& it) { return role_of(desk_.project(), it) == role; },
                                         [&](const Entity& it) {
                                             if (pins_.size() < kMostPins) pins_.push_back(it);
                                         });
        }
    }
    for (const Entity& pin : pins_) {
        const ImVec2 at = canvas.to_window(middle_of(pin));
        ImGui::GetWindowDrawList()->AddCircleFilled(at, scaled(5.5F), IM_COL32_BLACK);
        ImGui::GetWindowDrawList()->AddCircleFilled(at, scaled(4), box_.colour_of(pin));
    }
}

void MarkersPart::draw_selection(const Canvas& canvas, const std::vector<ShownEntity>& shown) const {
    const World& world = *desk_.world();
    const EntityIds& ids = desk_.selection.entities;
    if (ids.size() > kMostMarkers && !shown.empty()) {
        std::size_t drawn = 0;
        for (const ShownEntity& it : shown) {
            if (box_.is_selected(it.entity->id) && ++drawn < kMostMarkers) {
                draw_entity_shape(canvas, *it.entity, it.offset, theme().accent_on_art);
            }
        }
        return;
    }
    // Of a huge selection seen from afar, an even sample.
    for (std::size_t index = 0; index < ids.size(); index += ids.size() / kMostMarkers + 1) {
        const Entity* entity = world.entities.find(ids[index]);
        if (entity == nullptr) continue;
        const Vec2 offset = offset_of(world, *entity);
        if (ids.size() <= kMostLinkedSelection) draw_paths_and_links(canvas, *entity, offset, true);
        draw_entity_shape(canvas, *entity, offset, theme().accent_on_art, 0, 2);
    }
}

void MarkersPart::overlay(Canvas& canvas) {
    const World& world = *desk_.world();
    const bool wanted = box_.tool_in_use() || (!desk_.playing && desk_.actions["view.markers"].checked());
    if (!wanted && desk_.selection.entities.empty()) return;
    art_.clear();
    const double tile = world.grid.tile.width * canvas.zoom() / theme().scale;
    const bool near = tile >= kSmallestMarkedTile || world.entities.size() <= kMostMarkers;
    const std::vector<ShownEntity> shown =
        near ? entities_shown(world, canvas.scene.camera.visible(), true) : std::vector<ShownEntity>{};
    std::size_t drawn = 0;
    for (const ShownEntity& it : shown) {
        if (!wanted || drawn >= kMostMarkers) break;
        const Entity& entity = *it.entity;
        if (!has_art(entity)) {
            draw_marker(canvas, it, ++drawn <= kMostLabels && tile >= kSmallestLabelledTile);
        } else if (desk_.playing) {
            // The game's own figure may be elsewhere, or gone.
            draw_entity_shape(canvas, entity, it.offset, faded(box_.colour_of(entity), 0.55F));
            ++drawn;
        }
        if (!entity.properties.empty() && !box_.is_selected(entity.id))
            draw_paths_and_links(canvas, entity, it.offset, false);
    }
    if (wanted && tile < kSmallestMarkedTile) draw_pins(canvas);
    draw_selection(canvas, shown);
}

}  // namespace ledge
