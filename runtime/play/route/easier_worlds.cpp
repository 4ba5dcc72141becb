#include "runtime/play/route/easier_worlds.hpp"

#include <map>

#include "shared/base/limits.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostCratePlaces = 20'000;

std::vector<const Entity*> all_with_role(const Stage& stage, Role role) {
    return entities_with_role(stage.project(), stage.world(), role);
}

// Every tile that a crate could be pushed, dragged or dropped into, and some to spare.
class CratePlaces {
public:
    CratePlaces(const Stage& stage, int crates) : stage_(stage), crates_(crates) {}

    // Returns false if there are too many.
    bool spread_from(TilePos home, Progress& progress) {
        enter(home, kFalling);
        while (!open_.empty() && piles_.size() < kMostCratePlaces) {
            progress.report(progress.fraction());
            const TilePos at = open_.back();
            open_.pop_back();
            spread(at);
        }
        return open_.empty();
    }
    const std::map<TilePos, int>& places() const { return piles_; }

private:
    static constexpr int kFalling = INT32_MAX / 2;

    // A slope or a solid thing holds a crate at heights between the rows.
    bool is_uneven(TilePos at) const {
        return stage_.ground_at(at).form == Ground::Form::Slope ||
               !stage_.things_over(stage_.pixels_of(at), &Stage::Chunk::solids).empty();
    }

    void enter(TilePos at, int pile) {
        const PixelRect box = stage_.pixels_of(at);
        const PixelRect bounds = stage_.bounds();
        if (box.x < bounds.x || box.x >= bounds.right() || box.y >= bounds.bottom()) return;
        if (stage_.ground_at(at).form == Ground::Form::Solid) return;
        const auto [place, added] = piles_.try_emplace(at, pile);
        if (!added && place->second <= pile) return;
        place->second = pile;
        open_.push_back(at);
        if (const TilePos above = at - TilePos{0, 1}; piles_.contains(above)) open_.push_back(above);
    }

    void spread(TilePos at) {
        const TilePos below = at + TilePos{0, 1};
        const Ground::Form floor = stage_.ground_at(below).form;
        if (floor != Ground::Form::OneWay) enter(below, kFalling);
        if (is_uneven(at)) enter(at - TilePos{0, 1}, 1);

        const auto under = piles_.find(below);
        int pile = under != piles_.end() ? under->second + 1 : kFalling;
        if (floor != Ground::Form::Open || is_uneven(at) || is_uneven(below)) pile = 1;
        if (pile > crates_) return;
        // It rests with as little as a pixel on its floor, so the tiles to each side count too.
        for (const int side : {0, 1, -1}) enter(at + TilePos{side, 0}, pile);
    }

    const Stage& stage_;
    int crates_;
    std::map<TilePos, int> piles_;  // the fewest crates in a pile whose top one rests there
    std::vector<TilePos> open_;
};

// Elevators, switches and timed blocks do more with a crate than a floor can, and a fast push skips a hole.
bool crates_are_only_steps(const Stage& stage, const std::vector<const Entity*>& crates) {
    for (const Role role : {Role::Elevator, Role::Switch, Role::TimedBlock}) {
        if (!all_with_role(stage, role).empty()) return false;
    }
    return stage.rules().push_speed <= kFixedOne && std::ranges::all_of(crates, [&](const Entity* crate) {
               const PixelRect box = box_in_play(stage.grid(), *crate, Role::Crate);
               return box.size() == stage.grid().tile &&
                      stage.ground_at(stage.tiles_over(box).origin()).form != Ground::Form::Solid;
           });
}

bool put_floors_for_crates(const Stage& stage, const std::vector<const Entity*>& crates, Project& project,
                           Progress& progress) {
    if (!crates_are_only_steps(stage, crates) || std::ssize(project.tilesets) >= kMaxTilesets) return false;
    World& world = project.worlds[stage.world_index()].edit();
    CratePlaces reach(stage, static_cast<int>(crates.size()));
    for (const Entity* crate : crates) {
        const TilePos home = stage.tiles_over(box_in_play(stage.grid(), *crate, Role::Crate)).origin();
        if (!reach.spread_from(home, progress)) return false;
        world.entities.erase(crate->id);
    }
    Tileset floors{.name = "Floors", .tile_size = stage.grid().tile};
    floors.tiles[0].kind = TileKind::OneWay;
    const Cell floor = Cell::of(project.add_tileset(floors), 0);
    Layer& layer = world.add_layer(LayerType::Tiles, "Floors");
    for (const auto& [at, pile] : reach.places()) set_cell(layer, stage.grid(), at, floor);
    return true;
}

void put_floors_for_blocks(Project& project) {
    for (Shared<Tileset>& tileset : project.tilesets) {
        for (auto& [id, tile] : tileset.edit().tiles) {
            if (tile.kind == TileKind::Breakable || tile.kind == TileKind::Crumbling) tile.kind = TileKind::OneWay;
        }
    }
}

}  // namespace

std::optional<Project> without_threats(const Stage& stage) {
    const std::vector<const Entity*> enemies = all_with_role(stage, Role::Enemy);
    if (enemies.empty() && stage.time_limit_ticks() == 0) return {};
    Project project = stage.project();
    World& world = project.worlds[stage.world_index()].edit();
    world.time_limit = 0;
    for (const Entity* enemy : enemies) world.entities.erase(enemy->id);
    return project;
}

std::optional<Project> with_floors_for_loose_things(const Stage& stage, Progress& progress) {
    Project project = without_threats(stage).value_or(stage.project());
    put_floors_for_blocks(project);
    const std::vector<const Entity*> crates = all_with_role(stage, Role::Crate);
    if (!crates.empty() && !put_floors_for_crates(stage, crates, project, progress)) return {};
    return project;
}

}  // namespace ledge
