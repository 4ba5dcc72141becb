#include "shared/formats/tiled/meanings.hpp"

#include <cmath>
#include <numbers>

#include "shared/base/text.hpp"
#include "shared/formats/guess/meaning.hpp"
#include "shared/formats/tiled/kept.hpp"

namespace ledge {
namespace {

std::vector<Vec2> collision_outline(const Properties& object) {
    const auto number = [&](const char* name) { return parse_number(property_value(object, name)).value_or(0); };
    const double width = number("width");
    const double height = number("height");
    std::vector<Vec2> outline;
    if (width > 0 && height > 0) outline = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    for (const char* shape : {"polygon", "polyline"}) {
        if (const Property* found = find_property(object, shape)) {
            outline = parse_points(property_value(found->children, "points"));
        }
    }
    for (Vec2& point : outline) point = point + Vec2{number("x"), number("y")};
    return outline;
}

std::optional<TileKind> kind_from_shapes(const Properties& kept, Size size) {
    std::optional<TileKind> found;
    for (const Property* group : kept_elements(kept, "objectgroup")) {
        for (const Property* object : kept_elements(group->children, "object")) {
            for (const char* label : {"type", "class", "name"}) {
                const auto named = kind_from_name(property_value(object->children, label));
                if (named && named != TileKind::Solid) return named;
            }
            const auto kind = kind_from_outline(collision_outline(object->children), size);
            if (kind) found = found && found != kind ? TileKind::Solid : kind;
        }
    }
    return found;
}

Size size_of_tile(const Project& project, Cell cell) {
    const Tileset* tileset = project.find_tileset(cell.tileset());
    return tileset ? tileset->region_of(cell.tile()).size() : Size{};
}

}  // namespace

TileKind implied_tile_kind(const Tile& tile, Size size) {
    const Properties& kept = kept_in(tile.foreign);
    std::optional<TileKind> kind = kind_from_name(property_value(kept, "type"));
    if (!kind) kind = kind_from_properties(tile.properties);
    // A shape says more than "solid": it may be a slope.
    if (!kind || kind == TileKind::Solid) {
        if (const auto shaped = kind_from_shapes(kept, size)) kind = shaped;
    }
    return kind.value_or(TileKind::Decoration);
}

Role implied_role(const Project& project, const Entity& object) {
    if (const auto named = role_named(object.type)) return *named;
    Role role = role_from_name(object.type);
    if (role == Role::None) role = role_from_name(object.name);
    const Tileset* tileset = object.type.empty() ? project.find_tileset(object.tile.tileset()) : nullptr;
    const Tile* tile = tileset ? tileset->find(object.tile.tile()) : nullptr;
    return role == Role::None && tile ? role_from_name(property_value(kept_in(tile->foreign), "type")) : role;
}

Vec2 tiled_anchor(const Project& project, const Entity& object) {
    if (object.tile.empty()) return {};
    const Tileset* tileset = project.find_tileset(object.tile.tileset());
    const std::string_view alignment = tileset ? property_value(kept_in(tileset->foreign), "objectalignment") : "";
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto side = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {side(alignment.ends_with("left"), alignment.ends_with("right")),
            side(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

void move_pivot(Entity& entity, Vec2 pivot) {
    if (entity.points.empty() && pivot != entity.pivot) {
        const Vec2 by{(pivot.x - entity.pivot.x) * entity.size.x, (pivot.y - entity.pivot.y) * entity.size.y};
        const double angle = entity.rotation * std::numbers::pi / 180;
        // Rounded, so that a quarter turn leaves whole pixels whole.
        const auto tidy = [](double value) { return std::round(value * 1e9) / 1e9; };
        entity.position = entity.position + Vec2{tidy(by.x * std::cos(angle) - by.y * std::sin(angle)),
                                                 tidy(by.x * std::sin(angle) + by.y * std::cos(angle))};
    }
    entity.pivot = pivot;
}

Entity loose_tile_as_object(const Project& project, const Grid& grid, PixelPos origin, const LooseTile& loose) {
    const Size size = size_of_tile(project, loose.cell);
    const bool turned = (loose.cell.flips() & kFlipDiagonal) != 0;
    const Cell upright = turned ? loose.cell.rotated_clockwise().flipped_x().flipped_y() : loose.cell;
    const PixelPos at = origin + loose.position + PixelPos{0, grid.tile.height - (turned ? size.width : 0)};
    Entity object;
    object.position = {static_cast<double>(at.x), static_cast<double>(at.y)};
    object.size = {static_cast<double>(size.width), static_cast<double>(size.height)};
    object.pivot = {0, 1};
    object.rotation = turned ? 90 : 0;
    object.tile = upright.unflipped();
    object.flip_x = (upright.flips() & kFlipX) != 0;
    object.flip_y = (upright.flips() & kFlipY) != 0;
    if (loose.opacity != 1) edit_kept(object.foreign).push_back({"opacity", number_text(loose.opacity)});
    return object;
}

void add_object_as_loose_tile(const Project& project, const Grid& grid, Entity object, Layer& layer) {
    move_pivot(object, {0, 1});
    Cell cell{object.tile.bits | (object.flip_x ? kFlipX : 0) | (object.flip_y ? kFlipY : 0)};
    const int turn_offset = object.rotation == 0 ? 0 : size_of_tile(project, cell).width;
    if (object.rotation != 0) cell = cell.rotated_clockwise();
    object.size = {};
    const double opacity = parse_number(property_value(kept_in(object.foreign), "opacity")).value_or(1);
    add_loose_tile(layer, grid, object.box().origin() + PixelPos{0, turn_offset - grid.tile.height}, cell,
                   std::clamp(opacity, 0.0, 1.0));
}

}  // namespace ledge
