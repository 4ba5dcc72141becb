#include "shared/scene/actor_looks.hpp"

#include <cmath>

#include "shared/base/text.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {
namespace {

constexpr int kMostRepeats = 32;

bool fills_its_box(Role role) {
    return role == Role::Crate || role == Role::Door || role == Role::Gate || role == Role::Elevator ||
           role == Role::TimedBlock;
}

PixelRect inked_part(const Image& image, const FrameArt& art) {
    PixelRect inked;
    for (int y = 0; y < art.region.height; ++y) {
        for (int x = 0; x < art.region.width; ++x) {
            if (image.at(art.region.x + x, art.region.y + y).a != 0) inked = inked.united({x, y, 1, 1});
        }
    }
    return inked.moved({-art.pivot.x, -art.pivot.y});
}

// Copies of the art side by side, each stretched just enough that together their inked parts fill the box.
void fill_with_art(std::vector<Sprite>& to, const FrameArt& art, PixelRect inked, PixelRect box, Size copies) {
    const Vec2 copy{1.0 * box.width / copies.width, 1.0 * box.height / copies.height};
    const Vec2 stretch{copy.x / inked.width, copy.y / inked.height};
    const PixelRect placed = art.placed(1).moved({-inked.x, -inked.y});
    for (int y = 0; y < copies.height; ++y) {
        for (int x = 0; x < copies.width; ++x) {
            const Vec2 corner{box.x + x * copy.x + placed.x * stretch.x, box.y + y * copy.y + placed.y * stretch.y};
            to.push_back({art.asset, art.region, {}, corner, {placed.width * stretch.x, placed.height * stretch.y}});
        }
    }
}

}  // namespace

Sprite tile_sprite(const Project& project, const Entity& entity) {
    Sprite sprite{.tile = entity.tile,
                  .corner = entity.corner(),
                  .size = entity.size,
                  .rotation = entity.rotation,
                  .pivot = entity.position,
                  .flip_x = entity.flip_x,
                  .flip_y = entity.flip_y,
                  .smooth = true,
                  .layer = entity.layer};
    if (find_property(entity.foreign, kDiagonalObject) != nullptr) {
        sprite.tile.bits |= kFlipDiagonal;
        sprite.corner.y += entity.size.y - entity.size.x;
        sprite.size = {entity.size.y, entity.size.x};
    }
    const Tileset* tileset = project.find_tileset(entity.tile.tileset());
    const PixelRect own = tileset ? tileset->region_of(entity.tile.tile()) : PixelRect{};
    if (!own.empty()) {
        sprite.corner = sprite.corner + Vec2{tileset->offset.x * entity.size.x / own.width,
                                             tileset->offset.y * entity.size.y / own.height};
    }
    return sprite;
}

ImageSizeOf image_sizes(ImageCache& images, const Assets& assets) {
    return [&images, &assets](const std::string& asset) {
        const std::shared_ptr<const Image> image = images.get(assets, asset);
        return image ? std::optional(image->size) : std::nullopt;
    };
}

std::optional<FrameArt> art_of(const AnimationSet& set, const Frame& frame, ImageCache& images, const Assets& assets) {
    return frame_art(set, frame, image_sizes(images, assets));
}

double art_scale(const AnimationSet& set, const Grid& grid) {
    if (!set.sheet) return 1;
    const auto drawn_for = parse_integer(property_value(set.sheet->handwriting.attributes, "tileSize")).value_or(0);
    return drawn_for > 0 ? grid.tile.height / static_cast<double>(drawn_for) : 1;
}

Sprite standing_sprite(const FrameArt& art, Vec2 feet, int facing, double scale) {
    const PixelRect placed = art.placed(facing);
    return {.image = art.asset,
            .region = art.region,
            .corner = feet + Vec2{placed.x * scale, placed.y * scale},
            .size = {placed.width * scale, placed.height * scale},
            .flip_x = facing < 0};
}

void ActorLooks::prepare(const Project& project, const Grid& grid, ImageCache& images, const Assets& assets) {
    const bool same_sets = all_same(sets_, project.animations);
    if (same_sets && bindings_.same(project.bindings) && grid_ == grid && images_revision_ == images.revision()) return;
    if (!same_sets) {
        std::vector<SequencePlayer> players;
        players.reserve(project.animations.size());
        for (std::size_t index = 0; index < project.animations.size(); ++index) {
            players.emplace_back(*project.animations[index], index < players_.size() ? &players_[index] : nullptr);
        }
        players_ = std::move(players);
    }
    sets_ = project.animations;
    bindings_ = project.bindings;
    grid_ = grid;
    images_revision_ = images.revision();
    rests_.clear();
    overhang_ = 0;
    for (const char* state : {"idle", "walk"}) {
        for (const Binding& binding : *bindings_) {
            if (equal_ignoring_case(binding.state, state)) add_binding(binding, images, assets);
        }
    }
}

void ActorLooks::add_binding(const Binding& binding, ImageCache& images, const Assets& assets) {
    const auto set = std::find_if(sets_.begin(), sets_.end(), [&](const auto& it) { return it->name == binding.set; });
    if (set == sets_.end()) return;
    const SequencePlayer& player = players_[set - sets_.begin()];
    const Frame* frame = player.shown(player.start(player.find(binding.sequence), [](const Cue&) {}));
    const std::optional<FrameArt> art = frame ? art_of(**set, *frame, images, assets) : std::nullopt;
    if (!art) return;
    const Rest rest{*art, inked_part(*images.get(assets, art->asset), *art), art_scale(**set, grid_)};
    const PixelRect placed = art->placed(1);
    const int reach = std::max({-placed.x, -placed.y, placed.right(), placed.bottom()});
    overhang_ = std::max(overhang_, static_cast<int>(std::ceil(reach * rest.scale)) + grid_.tile.height);
    rests_.emplace(lower_case(binding.actor), rest);
}

const ActorLooks::Rest* ActorLooks::rest_of(const Project& project, const Entity& entity) const {
    auto found = rests_.find(lower_case(entity.type));
    if (found == rests_.end()) found = rests_.find(name_of(role_of(project, entity)));
    return found == rests_.end() ? nullptr : &found->second;
}

void ActorLooks::add_at_rest(std::vector<Sprite>& to, const Project& project, const Entity& entity) const {
    if (const Rest* rest = rest_of(project, entity)) {
        const PixelRect box = box_in_play(grid_, entity, role_of(project, entity));
        const PixelPos feet{box.x + box.width / 2, box.bottom()};
        add(to, project, entity, {rest->art, rest->scale, box, feet, {}, entity.flip_x ? -1 : 1});
    }
}

void ActorLooks::add(std::vector<Sprite>& to, const Project& project, const Entity& entity, const Posed& posed) const {
    // The game's box goes round a thing that is turned. Its art is laid in its own box, and then turned with it.
    const bool turned = entity.rotation != 0 && entity.points.empty() && !entity.box().empty();
    const PixelRect box = turned ? entity.box().moved(posed.moved) : posed.box;
    const PixelPos feet = turned ? PixelPos{box.x + box.width / 2, box.bottom()} : posed.feet;
    const std::size_t first = to.size();
    const Role role = role_of(project, entity);
    const Rest* rest = fills_its_box(role) ? rest_of(project, entity) : nullptr;
    if (rest != nullptr && !rest->inked.empty() && !box.empty()) {
        const auto copies = [&](int length, int inked) {
            return role == Role::Crate ? 1
                                       : std::clamp<int>(std::lround(length / (inked * posed.scale)), 1, kMostRepeats);
        };
        fill_with_art(to, posed.art, rest->inked, box,
                      {copies(box.width, rest->inked.width), copies(box.height, rest->inked.height)});
    } else {
        to.push_back(standing_sprite(posed.art, {1.0 * feet.x, 1.0 * feet.y}, posed.facing, posed.scale));
    }
    for (Sprite& sprite : std::span(to).subspan(first)) {
        sprite.layer = entity.layer;
        sprite.rotation = entity.rotation;
        sprite.pivot = entity.position + Vec2{1.0 * posed.moved.x, 1.0 * posed.moved.y};
    }
}

}  // namespace ledge
