#include "shared/sim/stage.hpp"

#include "shared/model/collision_kind.hpp"

namespace ledge {
namespace {

std::shared_ptr<const Cast> cast_for(const Project& project, const std::shared_ptr<const Cast>& before) {
    return before && before->suits(project) ? before : std::make_shared<const Cast>(project, before.get());
}

}  // namespace

Stage::Stage(Project project, std::size_t world_index, const Stage* before)
    : project_(std::move(project)),
      world_index_(world_index),
      world_(world_index < project_.worlds.size() ? project_.worlds[world_index] : Shared<World>()),
      grid_(world_->grid),
      rules_(project_.tuning, grid_),
      cast_(cast_for(project_, before != nullptr ? before->cast_ : nullptr)),
      bounds_(grid_.pixels_of(world_->bounds.empty() ? grid_.tiles_of({0, 0}) : world_->bounds)),
      time_limit_ticks_(ticks_of(world_->time_limit)),
      column_of_(grid_.tile.width),
      row_of_(grid_.tile.height) {
    bounds_.width = std::max(bounds_.width, rules_.body.width);
}

Stage::Things Stage::things_over(PixelRect area, Things Chunk::* list) const {
    Things found;
    if (area.empty()) return found;
    int chunks_with_finds = 0;
    for_each_chunk(tiles_over(area), [&](const Chunk& chunk) {
        const std::size_t before = found.size();
        for (const Thing* other : chunk.*list) {
            if (!other->reach.overlaps(area)) continue;
            if (found.empty()) found.reserve(16);
            found.push_back(other);
        }
        if (found.size() > before) ++chunks_with_finds;
    });
    if (chunks_with_finds > 1) {
        std::ranges::sort(found, {}, &Thing::id);
        found.erase(std::unique(found.begin(), found.end()), found.end());
    }
    return found;
}

const Thing* Stage::thing(EntityId id) const {
    if (const auto known = things_.find(id); known != things_.end()) return &known->second;
    const Entity* entity = world_->entities.find(id);
    return entity != nullptr ? thing_of(*entity) : nullptr;
}

const Thing* Stage::thing_of(const Entity& entity) const {
    if (role_of(project_, entity) == Role::None) return nullptr;
    return &things_.try_emplace(entity.id, project_, grid_, rules_, entity).first->second;
}

const Stage::Chunk& Stage::load(TilePos place) const {
    const auto [found, added] = chunks_.try_emplace(pack(place.x, place.y));
    if (added) {
        const TileRect area{place.x * kChunkSide, place.y * kChunkSide, kChunkSide, kChunkSide};
        load_ground(area, found->second);
        load_things(area, found->second);
    }
    return found->second;
}

void Stage::load_ground(TileRect area, Chunk& chunk) const {
    // With the row above, which says where ladders end.
    std::array<Ground, std::size_t{kChunkSide} * (kChunkSide + 1)> rows;
    std::array<Cell, kChunkSide> cells;
    for (const Layer& layer : world_->layers) {
        if (layer.type != LayerType::Tiles || layer.collision == LayerCollision::Scenery) continue;
        Cell last;
        TileKind kind = TileKind::Decoration;
        for (int row = 0; row <= kChunkSide; ++row) {
            read_row(layer, grid_, {area.x, area.y + row - 1}, cells);
            for (int column = 0; column < kChunkSide; ++column) {
                const Cell cell = cells[column];
                if (cell.empty()) continue;
                if (cell != last) kind = collision_kind(project_, layer, cell.unflipped());
                last = cell;
                rows[row * kChunkSide + column].add(kind, cell.flips());
            }
        }
    }
    for (std::size_t index = 0; index < chunk.ground.size(); ++index) {
        Ground& ground = chunk.ground[index] = rows[index + kChunkSide];
        if (ground.ladder && !rows[index].ladder) ground.add(TileKind::OneWay, 0);
        chunk.has_spikes = chunk.has_spikes || ground.spikes != Ground::Spikes::None;
        chunk.has_crumbling = chunk.has_crumbling || ground.form == Ground::Form::Crumbling;
        chunk.has_shootable = chunk.has_shootable || ground.form == Ground::Form::Breakable;
    }
}

void Stage::load_things(TileRect area, Chunk& chunk) const {
    const PixelRect pixels = grid_.pixels_of(area);
    // An entity that is only a point grows to the size of its role, which is less than this margin.
    const PixelRect around = grid_.pixels_of(area.grown(3));
    Things found;
    world_->entities.for_each_reaching(grid_, around, [&](const Entity& entity) {
        const Thing* other = thing_of(entity);
        if (other != nullptr && other->reach.overlaps(pixels)) found.push_back(other);
    });
    std::ranges::sort(found, {}, &Thing::id);
    for (const Thing* other : found) {
        chunk.has_shootable = chunk.has_shootable || other->role == Role::Target;
        switch (other->role) {
            case Role::Crate:
            case Role::Enemy: chunk.actors.push_back(other); break;
            case Role::Door: chunk.triggers.push_back(other); [[fallthrough]];
            case Role::Gate:
            case Role::Target:
            case Role::Elevator:
            case Role::TimedBlock: chunk.solids.push_back(other); break;
            default: chunk.triggers.push_back(other); break;
        }
    }
}

}  // namespace ledge
