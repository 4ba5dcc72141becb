// One world of a project, made ready to play. Nothing in it changes during play; an edit makes a new stage.
#pragma once

#include <unordered_map>

#include "shared/sim/cast.hpp"
#include "shared/sim/ground.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {

// Making one takes the same time in any world, since it reads the world in chunks as play comes near them.
// For that reason a stage belongs to one thread. Another makes its own: Stage(project(), world_index(), this).
class Stage {
public:
    static constexpr int kChunkShift = 4;
    static constexpr int kChunkSide = 1 << kChunkShift;  // tiles

    // Each list is in id order, and holds the things whose reach touches the chunk.
    using Things = std::vector<const Thing*>;
    struct Chunk {
        std::array<Ground, std::size_t{kChunkSide} * kChunkSide> ground;
        Things solids;    // doors, gates, targets, elevators and timed blocks
        Things triggers;  // what answers to the player's touch
        Things actors;    // crates and enemies, where they start
        bool has_spikes = false;
        bool has_crumbling = false;
        bool has_shootable = false;  // breakable tiles or targets
    };

    // `before` is a stage of the project before an edit, whose compiled sequences are reused.
    // If the project has no such world, the stage is an empty one.
    Stage(Project project, std::size_t world_index, const Stage* before = nullptr);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    const Project& project() const { return project_; }
    std::size_t world_index() const { return world_index_; }
    const World& world() const { return *world_; }
    const Grid& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    const Cast& cast() const { return *cast_; }
    // Whether the cinematic controls apply. A hero whose run has no offsets keeps the classic ones.
    bool cinematic() const { return rules_.movement == Movement::Cinematic && cast_->drives_run(); }
    // The world's bounds in pixels: its sides are walls and below it kills.
    PixelRect bounds() const { return bounds_; }
    int time_limit_ticks() const { return time_limit_ticks_; }

    // The same as the grid's, but quicker. The area is not empty.
    TileRect tiles_over(PixelRect area) const {
        const TilePos first{column_of_(area.x), row_of_(area.y)};
        return {first.x, first.y, column_of_(area.right() - 1) - first.x + 1, row_of_(area.bottom() - 1) - first.y + 1};
    }
    PixelRect pixels_of(TilePos at) const { return grid_.pixels_of({at.x, at.y, 1, 1}); }

    const Chunk& chunk_at(TilePos at) const {
        const TilePos place{at.x >> kChunkShift, at.y >> kChunkShift};
        Recent& recent = recent_[(place.y & 7) * 32 + (place.x & 31)];
        if (recent.chunk == nullptr || recent.place != place) recent = {place, &load(place)};
        return *recent.chunk;
    }
    const Ground& ground_at(TilePos at) const {
        return chunk_at(at).ground[(at.y & (kChunkSide - 1)) * kChunkSide + (at.x & (kChunkSide - 1))];
    }
    template <class Visit>
    void for_each_chunk(TileRect area, Visit&& visit) const {
        for (int y = area.y & -kChunkSide; y < area.bottom(); y += kChunkSide) {
            for (int x = area.x & -kChunkSide; x < area.right(); x += kChunkSide) visit(chunk_at({x, y}));
        }
    }
    // The things of one list whose reach overlaps the area: each once, in id order.
    Things things_over(PixelRect area, Things Chunk::* list) const;

    // Null if the world has no such entity, or if it has no role.
    const Thing* thing(EntityId id) const;

private:
    struct Recent {
        TilePos place;
        const Chunk* chunk = nullptr;
    };
    const Chunk& load(TilePos place) const;
    void load_ground(TileRect area, Chunk& chunk) const;
    void load_things(TileRect area, Chunk& chunk) const;
    const Thing* thing_of(const Entity& entity) const;

    Project project_;
    std::size_t world_index_;
    Shared<World> world_;
    Grid grid_;
    Rules rules_;
    std::shared_ptr<const Cast> cast_;
    PixelRect bounds_;
    int time_limit_ticks_;
    TileDivider column_of_;
    TileDivider row_of_;

    mutable std::array<Recent, 256> recent_{};
    mutable std::unordered_map<std::uint64_t, Chunk> chunks_;
    mutable std::unordered_map<EntityId, Thing> things_;
};

}  // namespace ledge
