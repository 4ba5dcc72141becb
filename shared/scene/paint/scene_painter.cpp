#include "shared/scene/paint/scene_painter.hpp"

#include <cmath>

#include "shared/scene/paint/tile_painter.hpp"

namespace ledge {
namespace {

// With more entities than this, those that would be dots themselves are left out of a view in which tiles are dots.
constexpr std::size_t kMostDistantEntities = 4000;
// From so far that a screen is narrower than this, they all are.
constexpr int kFewestDotsOfAScreen = 4;

// Whether a picture lands on whole texels at its own size, so that it can just be copied.
bool lands_squarely(const Sprite& sprite, Size own_size, int level) {
    const bool own = sprite.size == Vec2{} || (sprite.size.x == own_size.width && sprite.size.y == own_size.height);
    const bool between =
        sprite.corner.x != std::floor(sprite.corner.x) || sprite.corner.y != std::floor(sprite.corner.y);
    const bool blurs = sprite.smooth && level == 0 && between && (sprite.flip_x || sprite.flip_y);
    return own && sprite.rotation == 0 && !blurs;
}

PixelRect rounded_box(const Placement& placement) {
    const Placement centred{placement.corner + Vec2{0.5, 0.5}, placement.size};
    const PixelRect extent = centred.extent();
    return {extent.x, extent.y, extent.width - 1, extent.height - 1};
}

// The first and last copy of a repeated image that touch a stretch of pixels.
std::pair<int, int> copies_over(int first, int end, int length, bool repeats) {
    return repeats ? std::pair(floor_div(first, length), floor_div(end - 1, length)) : std::pair(0, 0);
}

}  // namespace

ScenePainter::ScenePainter(const Scene& scene, PaintCaches& caches, ImageCache& images, const Assets& assets)
    : scene_(scene), world_(scene.shown_world()), caches_(caches), plans_(plan_layers(scene)) {
    caches.pictures.prepare(scene.project, images, assets);
    if (world_ == nullptr) return;
    if (scene.bound_sprites) caches.actors.prepare(scene.project, world_->grid, images, assets);
    // Only a crowded world needs it, and a small one in another view would make it start afresh in every frame.
    if (world_->entities.size() > kMostDistantEntities)
        largest_entity_ = caches.largest_entity.side_in(world_->entities);
    tile_overhang_ = caches.pictures.overhang(world_->grid);
}

int ScenePainter::entity_overhang() const {
    constexpr int kLargestStretch = 4;  // a tileset's offset is stretched with a tile object
    return std::max(tile_overhang_ * kLargestStretch, scene_.bound_sprites ? caches_.actors.overhang() : 0) + 1;
}

TimeSpan ScenePainter::paint(const Surface& surface) const {
    TileClock clock(scene_.time);
    const auto paint_sprites = [&](const LayerPlan& plan) {
        for (const Sprite& sprite : scene_.sprites) {
            if (&plan_of(sprite) == &plan) paint_sprite(surface, sprite, plan, clock);
        }
    };
    surface.clear(scene_.background);
    if (world_ != nullptr && scene_.screen_colour.a != 0) paint_screens(surface);
    for (const LayerPlan& plan : plans_) {
        const Layer& layer = world_->layers[plan.index];
        if (layer.type == LayerType::Image) paint_image_layer(surface, plan);
        if (layer.type == LayerType::Entities) paint_entities(surface, plan, clock);
        if (!layer.tiles.empty()) TilePainter(scene_, plan, surface, caches_.pictures, clock).paint();
        paint_sprites(plan);
    }
    paint_sprites(over_all_);
    return clock.steady();
}

void ScenePainter::paint_screens(const Surface& surface) const {
    const Grid& grid = world_->grid;
    const Colour colour = premultiplied(scene_.screen_colour);
    const ScreenRect screens = grid.screens_over(grid.tiles_over(pixels_under(surface.area, surface.level)));
    world_->screens.sample_in(screens, screen_spacing(grid, surface.level), [&](ScreenPos at, const Screen&) {
        const PixelRect pixels = grid.pixels_of(grid.tiles_of(at).clipped(world_->bounds));
        if (!pixels.empty()) surface.fill(texels_showing(pixels, surface.level), colour);
    });
}

void ScenePainter::paint_image_layer(const Surface& surface, const LayerPlan& plan) const {
    const Layer& layer = world_->layers[plan.index];
    if (layer.image.empty()) return;
    const Picture& picture =
        caches_.pictures.of_image(layer.image, {}, layer.colour_key, layer.image_size, {0, plan.tint, surface.level});
    const Size size = picture.full_size();
    if (size.area() == 0) return;

    Surface within = surface;
    if ((layer.repeat_x || layer.repeat_y) && !scene_.endless_backdrops) {
        within = surface.part(texels_of(world_->grid.pixels_of(world_->bounds), surface.level));
    }
    if (within.area.empty()) return;
    // A copy smaller than a texel is painted once for each texel.
    const Size period{std::max(size.width, 1 << surface.level), std::max(size.height, 1 << surface.level)};
    const PixelRect pixels = pixels_under(within.area, surface.level).moved({-plan.shift.x, -plan.shift.y});
    const auto [left, right] = copies_over(pixels.x, pixels.right(), period.width, layer.repeat_x);
    const auto [top, bottom] = copies_over(pixels.y, pixels.bottom(), period.height, layer.repeat_y);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const PixelRect copy{x * period.width, y * period.height, period.width, period.height};
            within.blit(picture, texels_of(copy.moved(plan.shift), surface.level), coverage_of(plan.opacity));
        }
    }
}

void ScenePainter::paint_entities(const Surface& surface, const LayerPlan& plan, TileClock& clock) const {
    const bool crowded = tiles_are_dots(world_->grid, surface.level) && world_->entities.size() > kMostDistantEntities;
    if (crowded && world_->grid.screen_pixels().width >> surface.level < kFewestDotsOfAScreen) return;
    const double smallest_shown = crowded ? 2 << surface.level : 0;
    if (largest_entity_ < smallest_shown) return;
    const Layer& layer = world_->layers[plan.index];
    const PixelRect reach =
        pixels_under(surface.area, surface.level).moved({-plan.shift.x, -plan.shift.y}).grown(entity_overhang());
    std::vector<const Entity*> shown;
    world_->entities.for_each_over(world_->grid, reach, [&](const Entity& entity) {
        if (entity.layer != layer.id || !entity.visible) return;
        if (crowded && std::max(entity.size.x, entity.size.y) < smallest_shown) return;
        if (scene_.hide_actors && role_of(scene_.project, entity) != Role::None) return;
        const auto& hidden = scene_.hidden_entities;
        if (!std::binary_search(hidden.begin(), hidden.end(), entity.id)) shown.push_back(&entity);
    });
    std::sort(shown.begin(), shown.end(), [&](const Entity* a, const Entity* b) {
        if (layer.sorted_by_y && a->position.y != b->position.y) return a->position.y < b->position.y;
        return std::pair(a->order, a->id) < std::pair(b->order, b->id);
    });
    std::vector<Sprite> sprites;
    for (const Entity* entity : shown) {
        if (!entity->tile.empty()) {
            sprites.push_back(tile_sprite(scene_.project, *entity));
        } else if (scene_.bound_sprites) {
            caches_.actors.add_at_rest(sprites, scene_.project, *entity);
        }
    }
    for (const Sprite& sprite : sprites) paint_sprite(surface, sprite, plan, clock);
}

const LayerPlan& ScenePainter::plan_of(const Sprite& sprite) const {
    if (sprite.layer == 0) return over_all_;
    const auto found = std::find_if(plans_.begin(), plans_.end(), [&](const LayerPlan& plan) {
        return world_->layers[plan.index].id == sprite.layer;
    });
    return found == plans_.end() ? over_all_ : *found;
}

const Picture& ScenePainter::picture_of(const Sprite& sprite, Treatment treatment, TileClock& clock) const {
    constexpr Size kStandInSize{16, 16};
    treatment.flips ^= sprite.tile.flips();
    if (sprite.pixels) return caches_.pictures.of_pixels(sprite.pixels, treatment);
    if (const Tileset* tileset = scene_.project.find_tileset(sprite.tile.tileset())) {
        return caches_.pictures.of_tile(*tileset, clock.shown_for(*tileset, sprite.tile.tile()), treatment);
    }
    return caches_.pictures.of_image(sprite.image, sprite.region, {}, kStandInSize, treatment);
}

PixelRect ScenePainter::extent_of(const Sprite& sprite) const {
    TileClock clock(scene_.time);
    const Size own_size = sprite.size == Vec2{} ? picture_of(sprite, {}, clock).full_size() : Size{};
    return placement_of(sprite, own_size, plan_of(sprite), 0).extent().grown(1);
}

Placement ScenePainter::placement_of(const Sprite& sprite, Size own_size, const LayerPlan& plan, int level) {
    const double scale = std::ldexp(1, -level);
    const Vec2 size = sprite.size == Vec2{} ? Vec2{1.0 * own_size.width, 1.0 * own_size.height} : sprite.size;
    const Vec2 shift{1.0 * plan.shift.x, 1.0 * plan.shift.y};
    return {(sprite.corner + shift) * scale,
            size * scale,
            sprite.rotation,
            (sprite.pivot + shift) * scale,
            sprite.flip_x,
            sprite.flip_y,
            sprite.smooth};
}

void ScenePainter::paint_sprite(const Surface& surface, const Sprite& sprite, const LayerPlan& plan,
                                TileClock& clock) const {
    const int coverage = coverage_of(plan.opacity * sprite.opacity);
    if (sprite.size != Vec2{} && !placement_of(sprite, {}, plan, surface.level).extent().overlaps(surface.area)) return;
    if (sprite.image.empty() && sprite.tile.empty() && !sprite.pixels) {
        surface.fill(rounded_box(placement_of(sprite, {}, plan, surface.level)), premultiplied(sprite.tint), coverage);
        return;
    }
    Treatment treatment{0, sprite.tint == kWhite ? plan.tint : sprite.tint, surface.level};
    const Picture& picture = picture_of(sprite, treatment, clock);
    const Placement placement = placement_of(sprite, picture.full_size(), plan, surface.level);
    if (!lands_squarely(sprite, picture.full_size(), surface.level)) {
        // A picture that is enlarged needs to be shrunk that much less.
        const double stretch =
            std::max(sprite.size.x / picture.full_size().width, sprite.size.y / picture.full_size().height);
        for (double left = stretch; left >= 2 && treatment.level > 0; left /= 2) --treatment.level;
        surface.warp(treatment.level == surface.level ? picture : picture_of(sprite, treatment, clock), placement,
                     coverage);
        return;
    }
    treatment.flips = (sprite.flip_x ? kFlipX : 0) | (sprite.flip_y ? kFlipY : 0);
    surface.blit(treatment.flips == 0 ? picture : picture_of(sprite, treatment, clock), rounded_box(placement),
                 coverage);
}

}  // namespace ledge
