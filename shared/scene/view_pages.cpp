#include "shared/scene/view_pages.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "shared/base/parallel.hpp"
#include "shared/scene/paint/tile_painter.hpp"

namespace ledge {
namespace {

constexpr int kFarthestLevel = 24;
constexpr std::int64_t kTexelsWorthAThread = 200'000;

bool drawn_alike(const Layer& a, const Layer& b) {
    const auto look = [](const Layer& it) {
        return std::tie(it.id, it.type, it.sorted_by_y, it.image, it.image_size, it.colour_key, it.repeat_x,
                        it.repeat_y);
    };
    return look(a) == look(b);
}

bool drawn_alike(const World& a, const World& b) {
    return a.grid == b.grid && a.bounds == b.bounds && a.draw_order == b.draw_order &&
           std::equal(a.layers.begin(), a.layers.end(), b.layers.begin(), b.layers.end(),
                      [](const Layer& first, const Layer& second) { return drawn_alike(first, second); });
}

// Whether the scenes differ only in ways that have a place: tiles, screens, entities and sprites.
bool drawn_alike(const Scene& a, const Scene& b) {
    const auto settings = [](const Scene& it) {
        return std::tie(it.world, it.background, it.screen_colour, it.endless_backdrops, it.bound_sprites,
                        it.hide_actors);
    };
    const World* first = a.shown_world();
    const World* second = b.shown_world();
    if (settings(a) != settings(b) || !all_same(a.project.tilesets, b.project.tilesets)) return false;
    if (first == nullptr || second == nullptr) return first == second;
    return all_same(a.project.animations, b.project.animations) && a.project.bindings.same(b.project.bindings) &&
           a.project.entity_types.same(b.project.entity_types) && drawn_alike(*first, *second);
}

// The least rectangle that holds all that differs between two versions of a screen. Either may be null.
TileRect changed_tiles(const Grid& grid, ScreenPos at, const ScreenTiles* first, const ScreenTiles* second) {
    const TileRect whole = grid.tiles_of(at);
    if (first == nullptr || second == nullptr || first->loose != second->loose) return whole;
    TileRect changed;
    for (int y = 0, index = 0; y < whole.height; ++y) {
        for (int x = 0; x < whole.width; ++x, ++index) {
            if (first->cells[index] != second->cells[index]) changed = changed.united({x, y, 1, 1});
        }
    }
    return changed.moved(whole.origin());
}

}  // namespace

int ViewPages::level_for(double zoom) {
    return static_cast<int>(std::clamp<double>(std::floor(0.5 - std::log2(zoom)), 0, kFarthestLevel));
}

ViewPages::PageRect ViewPages::pages_over(PixelRect texels) {
    return PageRect::spanning({floor_div(texels.x, kPageSide), floor_div(texels.y, kPageSide)},
                              {floor_div(texels.right() - 1, kPageSide), floor_div(texels.bottom() - 1, kPageSide)});
}

const std::vector<Surface>& ViewPages::update(const ScenePainter& painter, std::uint64_t images_revision,
                                              PixelRect wanted, int level) {
    const Scene& scene = painter.scene();
    const PageRect pages = pages_over(wanted);
    make_room(pages);
    std::vector<PixelRect> sprite_extents;
    sprite_extents.reserve(scene.sprites.size());
    for (const Sprite& sprite : scene.sprites) sprite_extents.push_back(painter.extent_of(sprite));

    if (level != level_ || images_revision != images_revision_ || painter.plans() != plans_ ||
        !drawn_alike(scene, scene_)) {
        std::fill(pages_.begin(), pages_.end(), Page{});
    } else {
        forget_changes(painter);
        if (scene.sprites != scene_.sprites) {
            for (const PixelRect extent : sprite_extents_) forget(extent);
            for (const PixelRect extent : sprite_extents) forget(extent);
        }
    }
    scene_ = scene;
    plans_ = painter.plans();
    sprite_extents_ = std::move(sprite_extents);
    images_revision_ = images_revision;
    level_ = level;
    paint_stale(painter, pages);
    return painted_;
}

// Its sides are powers of two, which software OpenGL wraps fastest. It never shrinks, so a zoom seldom starts afresh.
void ViewPages::make_room(PageRect wanted) {
    if (wanted.width <= columns_ && wanted.height <= rows_) return;
    columns_ = std::max(columns_, static_cast<int>(std::bit_ceil<unsigned>(wanted.width)));
    rows_ = std::max(rows_, static_cast<int>(std::bit_ceil<unsigned>(wanted.height)));
    pages_.assign(static_cast<std::size_t>(columns_) * rows_, Page{});
}

void ViewPages::forget(PixelRect pixels) {
    const PixelRect texels = texels_of(pixels, level_).grown(level_ == 0 ? 0 : 1);
    const PageRect pages = pages_over(texels).clipped(held_);
    for (int y = pages.y; y < pages.bottom(); ++y) {
        for (int x = pages.x; x < pages.right(); ++x) {
            PixelRect& stale = slot_of({x, y}).stale;
            stale = stale.united(texels.clipped(texels_of_page({x, y})));
        }
    }
}

void ViewPages::forget_changes(const ScenePainter& painter) {
    const World* before = scene_.shown_world();
    const World* now = painter.scene().shown_world();
    if (now == nullptr) return;
    forget_entity_changes(painter, *before, *now);
    const Grid& grid = now->grid;
    now->screens.for_each_difference(before->screens, [&](ScreenPos at) { forget(grid.pixels_of(grid.tiles_of(at))); });
    const PixelRect in_view = pixels_under(
        {held_.x * kPageSide, held_.y * kPageSide, held_.width * kPageSide, held_.height * kPageSide}, level_);
    const bool far = tiles_are_dots(grid, level_);
    for (const LayerPlan& plan : plans_) {
        const auto pixels_of = [&](TileRect tiles) {
            return grid.pixels_of(tiles.grown(1)).grown(painter.tile_overhang()).moved(plan.shift);
        };
        const ScreenGrid<ScreenTiles>& first = before->layers[plan.index].tiles;
        const ScreenGrid<ScreenTiles>& second = now->layers[plan.index].tiles;
        second.for_each_difference(first, [&](ScreenPos at) {
            const PixelRect whole = pixels_of(grid.tiles_of(at));
            if (far) return forget(whole);
            if (whole.overlaps(in_view)) forget(pixels_of(changed_tiles(grid, at, first.find(at), second.find(at))));
        });
    }
}

void ViewPages::forget_entity_changes(const ScenePainter& painter, const World& before, const World& now) {
    const auto forget_entity = [&](const Entity* entity) {
        if (entity == nullptr) return;
        for (const LayerPlan& plan : plans_) {
            if (now.layers[plan.index].id != entity->layer) continue;
            forget(entity->extent().grown(painter.entity_overhang()).moved(plan.shift));
        }
    };
    now.entities.by_screen().for_each_difference(before.entities.by_screen(), [&](ScreenPos at) {
        for (const World* world : {&before, &now}) {
            const std::vector<Entity>* entities = world->entities.by_screen().find(at);
            if (entities == nullptr) continue;
            for (const Entity& entity : *entities) forget_entity(&entity);
        }
    });
    const std::vector<EntityId>& hidden = painter.scene().hidden_entities;
    std::vector<EntityId> switched;
    std::set_symmetric_difference(hidden.begin(), hidden.end(), scene_.hidden_entities.begin(),
                                  scene_.hidden_entities.end(), std::back_inserter(switched));
    for (const EntityId id : switched) forget_entity(now.entities.find(id));
}

// Returns how many texels they have.
std::int64_t ViewPages::list_stale_parts(PageRect wanted) {
    const std::int64_t now = TileClock(scene_.time).now();
    painted_.clear();
    std::int64_t total = 0;
    for (int y = wanted.y; y < wanted.bottom(); ++y) {
        for (int x = wanted.x; x < wanted.right(); ++x) {
            Page& page = slot_of({x, y});
            if (page.at != PagePos{x, y} || !held_.contains({x, y}) || !page.steady.contains(now)) {
                page = {{x, y}, TimeSpan{}, texels_of_page({x, y})};
            }
            const PixelRect part = std::exchange(page.stale, {});
            if (part.empty()) continue;
            const PixelRect last = painted_.empty() ? PixelRect{} : painted_.back().area;
            const bool joins =
                last.y == part.y && last.height == part.height && last.right() == part.x && floor_mod(x, columns_) != 0;
            if (!joins) painted_.push_back({nullptr, part, level_});
            painted_.back().area = painted_.back().area.united(part);
            total += part.size().area();
        }
    }
    return total;
}

void ViewPages::paint_stale(const ScenePainter& painter, PageRect wanted) {
    const std::int64_t total = list_stale_parts(wanted);
    held_ = {};  // in case painting throws

    if (std::ssize(texels_) < total) texels_.resize(total);
    Colour* next = texels_.data();
    for (Surface& surface : painted_) {
        surface = {next, surface.area, level_};
        next += surface.area.size().area();
    }
    const auto paint = [&](std::size_t index) {
        const TimeSpan steady = painter.paint(painted_[index]);
        const PageRect done = pages_over(painted_[index].area);
        for (int x = done.x; x < done.right(); ++x) {
            TimeSpan& span = slot_of({x, done.y}).steady;
            span = {std::max(span.from, steady.from), std::min(span.until, steady.until)};
        }
    };
    if (total >= kTexelsWorthAThread) {
        parallel_for(painted_.size(), paint);
    } else {
        for (std::size_t index = 0; index < painted_.size(); ++index) paint(index);
    }

    held_ = wanted;
    steady_until_ = TimeSpan::kNever;
    for (int y = wanted.y; y < wanted.bottom(); ++y) {
        for (int x = wanted.x; x < wanted.right(); ++x) {
            steady_until_ = std::min(steady_until_, slot_of({x, y}).steady.until);
        }
    }
}

}  // namespace ledge
