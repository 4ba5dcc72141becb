#include "runtime/play/game_scene.hpp"

#include <cmath>

#include "shared/formats/animation/placeholder.hpp"
#include "shared/sim/collision.hpp"

namespace ledge {
namespace {

constexpr Size kLivelyTiles{240, 150};
constexpr int kArtMarginTiles = 4;  // art can be larger than its collision box
constexpr double kFadedOpacity = 0.25;
constexpr int kWarningTicks = kTicksPerSecond * 2 / 3;
constexpr int kBlinkTicks = kTicksPerSecond / 6;
constexpr double kBlinkOpacity = 0.5;
constexpr Colour kPlainFigureColour{240, 240, 245, 255};

Vec2 as_point(PixelPos at) {
    return {1.0 * at.x, 1.0 * at.y};
}

// The player goes with the top entity layer, so that scenery above it passes in front. 0 is over everything.
LayerId layer_of_player(const World& world) {
    for (auto layer = world.layers.rbegin(); layer != world.layers.rend(); ++layer) {
        if (layer->type == LayerType::Tiles && layer->collision != LayerCollision::Scenery) return 0;
        if (layer->type != LayerType::Entities) continue;
        const LayerLook look = look_of(world, *layer);
        const bool plain =
            look.opacity == 1 && look.tint == kWhite && look.offset == Vec2{} && look.parallax == Vec2{1, 1};
        return plain ? layer->id : 0;
    }
    return 0;
}

// With no art, a figure is its box in its type's colour.
Sprite plain_sprite(const Project& project, const Figure& figure) {
    const EntityType* type = figure.entity ? project.find_entity_type(figure.entity->type) : nullptr;
    if (type == nullptr) type = builtin_entity_type(figure.role);
    return {.corner = as_point(figure.box.origin()),
            .size = {1.0 * figure.box.width, 1.0 * figure.box.height},
            .tint = type ? type->colour : kPlainFigureColour,
            .opacity = figure.faded ? kFadedOpacity : 1};
}

Sprite moved_tile_sprite(const Project& project, const Figure& figure) {
    Sprite sprite = tile_sprite(project, *figure.entity);
    sprite.corner = sprite.corner + as_point(figure.moved);
    sprite.pivot = sprite.pivot + as_point(figure.moved);
    sprite.flip_x = figure.facing < 0;
    sprite.opacity = figure.faded || figure.state == "die" ? kFadedOpacity : 1;
    return sprite;
}

// A timed block blinks before it goes, so that a player can jump in time.
double opacity_of_warning(const Stage& stage, const State& state, const Figure& figure) {
    if (figure.role != Role::TimedBlock || !figure.solid) return 1;
    const Thing& block = *stage.thing(figure.entity->id);
    const int left = block.on_ticks - timed_block_phase(block, state.clock);
    const bool goes_soon = block.on_ticks < block.period && left <= std::min(kWarningTicks, block.on_ticks / 2);
    return goes_soon && (left - 1) / kBlinkTicks % 2 == 1 ? kBlinkOpacity : 1;
}

// A tile that is gone leaves the scene's project. One that is crumbling becomes a sprite that shakes.
void wear_tiles(Scene& scene, std::vector<Sprite>& sprites, const std::vector<TileWear>& worn, int tick) {
    if (worn.empty()) return;
    World& world = scene.project.worlds[scene.world].edit();
    for (Layer& layer : world.layers) {
        if (layer.type != LayerType::Tiles || layer.collision != LayerCollision::ByTile) continue;
        const bool visible = look_of(world, layer).visible;
        for (const TileWear& wear : worn) {
            const Cell cell = cell_at(layer, world.grid, wear.at);
            const Tileset* tileset = scene.project.find_tileset(cell.tileset());
            const TileKind kind = tileset ? tileset->kind_of(cell.tile()) : TileKind::Decoration;
            if (kind != TileKind::Breakable && kind != TileKind::Crumbling) continue;
            set_cell(layer, world.grid, wear.at, {});
            if (wear.gone || !visible) continue;
            const PixelRect place = world.grid.pixels_of({wear.at.x, wear.at.y, 1, 1});
            const PixelPos shake{tick / 3 % 2 == 0 ? 1 : -1, static_cast<int>(wear.worn * 2)};
            const PixelPos corner{place.x, place.bottom() - tileset->region_of(cell.tile()).height};
            sprites.push_back({.tile = cell, .corner = as_point(corner + tileset->offset + shake), .layer = layer.id});
        }
    }
}

void add_particles(std::vector<Sprite>& sprites, const PlaySession& session, ImageCache& images, const Assets& assets) {
    const CastPart debris = session.stage().cast().part("debris", "idle");
    const int now = session.particles().now();
    for (const Particle& particle : session.particles().alive()) {
        const Vec2 exact = particle.place_at(now);
        const Vec2 at{std::round(exact.x), std::round(exact.y)};
        const Frame* frame = particle.debris && debris.bound() ? debris.frame_after(now - particle.born) : nullptr;
        if (const auto art = frame ? art_of(*debris.set, *frame, images, assets) : std::nullopt) {
            sprites.push_back(standing_sprite(*art, at, 1, art_scale(*debris.set, session.stage().grid())));
        } else {
            sprites.push_back({.corner = at, .size = {particle.side, particle.side}, .tint = particle.colour});
        }
        sprites.back().opacity = std::min(1.0, 2.0 * (particle.born + particle.life - now) / particle.life);
    }
}

}  // namespace

PixelRect lively_area(const Stage& stage, const Camera& camera) {
    const Grid& grid = stage.grid();
    const TilePos centre = grid.tile_under(camera.centre);
    const TileRect most{centre.x - kLivelyTiles.width / 2, centre.y - kLivelyTiles.height / 2, kLivelyTiles.width,
                        kLivelyTiles.height};
    return grid.pixels_of(grid.tiles_over(camera.visible()).grown(kArtMarginTiles).clipped(most));
}

Sprite GameScene::placeholder_sprite(const Figure& figure) {
    std::shared_ptr<const Image>& card = placeholders_[figure.frame->value];
    if (!card) card = std::make_shared<const Image>(placeholder_image(figure.frame->value));
    return {.corner = as_point(figure.feet - PixelPos{card->size.width / 2, card->size.height}),
            .flip_x = figure.facing < 0,
            .pixels = card};
}

std::vector<Sprite> GameScene::sprites_of(const Stage& stage, const Figure& figure, ImageCache& images,
                                          const Assets& assets) {
    const Project& project = stage.project();
    if (figure.entity != nullptr && !figure.entity->visible) return {};
    if (figure.entity != nullptr && !figure.entity->tile.empty()) return {moved_tile_sprite(project, figure)};
    const auto art = figure.frame ? art_of(*figure.set, *figure.frame, images, assets) : std::nullopt;
    if (!art && figure.kind == Figure::Kind::Player && figure.frame != nullptr) return {placeholder_sprite(figure)};
    if (!art) return figure.role == Role::Start ? std::vector<Sprite>() : std::vector{plain_sprite(project, figure)};

    const double scale = art_scale(*figure.set, stage.grid());
    if (figure.entity == nullptr) return {standing_sprite(*art, as_point(figure.feet), figure.facing, scale)};
    std::vector<Sprite> sprites;
    looks_.add(sprites, project, *figure.entity, {*art, scale, figure.box, figure.feet, figure.moved, figure.facing});
    return sprites;
}

void GameScene::dress(Scene& scene, const PlaySession& session, ImageCache& images, const Assets& assets) {
    const Stage& stage = session.stage();
    scene.world = stage.world_index();
    if (scene.shown_world() == nullptr) return;
    scene.time = 1.0 * session.timeline().position() / kTicksPerSecond;
    scene.parallax = true;
    scene.emphasised = 0;
    scene.hide_actors = true;
    looks_.prepare(stage.project(), stage.grid(), images, assets);

    const PixelRect area = lively_area(stage, scene.camera);
    const LayerId player_layer = layer_of_player(stage.world());
    std::vector<Sprite> sprites;
    wear_tiles(scene, sprites, tile_wear_in(stage, session.state(), stage.grid().tiles_over(area)),
               session.state().tick);
    for (const Figure& figure : figures_in(stage, session.state(), area)) {
        for (Sprite& sprite : sprites_of(stage, figure, images, assets)) {
            sprite.layer = figure.entity ? figure.entity->layer : player_layer;
            sprite.opacity *= opacity_of_warning(stage, session.state(), figure);
            sprites.push_back(std::move(sprite));
        }
    }
    add_particles(sprites, session, images, assets);
    scene.sprites.insert(scene.sprites.begin(), sprites.begin(), sprites.end());
}

}  // namespace ledge
