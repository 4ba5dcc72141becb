#include "shared/sim/collision.hpp"

#include <cstdlib>

#include "shared/base/limits.hpp"

namespace ledge {
namespace {

constexpr int kFreeSpotReach = 48;  // tiles

// How many lines of a strip, counted in the move's direction, pass before one meets the slope.
int lines_before_slope(const Ground& ground, PixelRect tile, PixelRect box, PixelPos move) {
    const PixelRect part = strip_ahead(box, move).clipped(tile);
    const Size size = tile.size();
    const PixelPos to_tile{-tile.x, -tile.y};
    if (part.empty() || !ground.slope_fills(part.moved(to_tile), size)) return std::abs(move.x + move.y);
    const PixelPos unit{sign_of(move.x), sign_of(move.y)};
    int lines = gap_ahead(box, move, part);
    PixelRect line = strip_ahead(box.moved({unit.x * lines, unit.y * lines}), unit).clipped(tile).moved(to_tile);
    for (; !ground.slope_fills(line, size); ++lines) line = line.moved(unit);
    return lines;
}

}  // namespace

bool is_on(const State& state, const Thing& thing) {
    return thing.starts_on != (state.find(Change::Kind::Flipped, thing.id) != nullptr);
}

int elevator_phase(const State& state, const Thing& elevator) {
    const Change* last = state.find(Change::Kind::Phase, elevator.id);
    if (last == nullptr) return elevator.starts_on ? state.clock : 0;
    return last->value.x + (is_on(state, elevator) ? state.clock - last->since : 0);
}

PixelRect solid_box(const State& state, const Thing& thing) {
    bool there = true;
    switch (thing.role) {
        case Role::Elevator: return thing.box.moved(thing.track.offset_at(elevator_phase(state, thing)));
        case Role::TimedBlock: there = timed_block_there(thing, state.clock); break;
        case Role::Gate: there = !is_on(state, thing); break;
        case Role::Door: there = state.find(Change::Kind::Taken, thing.id) == nullptr; break;
        default: there = state.find(Change::Kind::Broken, thing.id) == nullptr; break;
    }
    return there ? thing.box : PixelRect{};
}

Space Space::ignoring(const Thing* thing) const {
    Space space = *this;
    space.ignored_ = thing;
    return space;
}

Space Space::ignoring_bodies() const {
    Space space = *this;
    space.bodies_ = false;
    return space;
}

Space Space::ignoring_one_way() const {
    Space space = *this;
    space.one_way_ = false;
    return space;
}

bool Space::tile_is_whole(const Ground& ground, TilePos at) const {
    return ground.form == Ground::Form::Solid || (ground.form >= Ground::Form::Crumbling && !state_.tile_gone(at));
}

// Calls visit(box, one_way) for the things and bodies that overlap the area, some of them more than once.
template <class Visit>
void Space::for_each_solid(PixelRect area, TileRect tiles, Visit&& visit) const {
    stage_.for_each_chunk(tiles, [&](const Stage::Chunk& chunk) {
        for (const Thing* thing : chunk.solids) {
            if (!thing->reach.overlaps(area) || thing == ignored_) continue;
            const PixelRect box = solid_box(state_, *thing);
            if (box.overlaps(area)) visit(box, thing->one_way);
        }
    });
    if (!bodies_) return;
    for (const Actor& actor : state_.actors) {
        if (actor.role == Role::Crate && actor.alive && &actor != self_ && actor.box.overlaps(area)) {
            visit(actor.box, false);
        }
    }
    const Player& player = state_.player;
    if (self_ != nullptr && self_->role == Role::Crate && player.alive && player.box.overlaps(area)) {
        visit(player.box, false);
    }
}

template <bool Vertical>
int Space::room(PixelRect box, int move) const {
    const PixelPos by = Vertical ? PixelPos{0, move} : PixelPos{move, 0};
    const bool lands = Vertical && move > 0 && one_way_;
    const PixelRect strip = strip_ahead(box, by);
    const TileRect tiles = stage_.tiles_over(strip);
    int free = std::abs(move);
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            const Ground& ground = stage_.ground_at(at);
            if (ground.form == Ground::Form::Open) continue;
            const PixelRect tile = stage_.pixels_of(at);
            const int gap = gap_ahead(box, by, tile);
            if (ground.form == Ground::Form::Slope) {
                free = std::min(free, lines_before_slope(ground, tile, box, by));
            } else if (ground.form == Ground::Form::OneWay ? lands && gap >= 0 : tile_is_whole(ground, at)) {
                free = std::min(free, std::max(gap, 0));
            }
            if (free == 0) return 0;
        }
    }
    for_each_solid(strip, tiles, [&](PixelRect other, bool one_way) {
        const int gap = gap_ahead(box, by, other);
        if (gap >= 0 && (lands || !one_way)) free = std::min(free, gap);
    });
    return move < 0 ? -free : free;
}

int Space::room_x(PixelRect box, int move) const {
    const PixelRect bounds = stage_.bounds();
    move = std::clamp(move, std::min(0, bounds.x - box.x), std::max(0, bounds.right() - box.right()));
    return move == 0 ? 0 : room<false>(box, move);
}

int Space::room_y(PixelRect box, int move) const {
    move = std::max(move, std::min(0, -kMaxPixelCoordinate - box.y));
    return move == 0 ? 0 : room<true>(box, move);
}

bool Space::blocks(PixelRect box) const {
    if (box.x < stage_.bounds().x || box.right() > stage_.bounds().right()) return true;
    const TileRect tiles = stage_.tiles_over(box);
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            const Ground& ground = stage_.ground_at(at);
            if (tile_is_whole(ground, at)) return true;
            if (ground.form != Ground::Form::Slope) continue;
            const PixelRect tile = stage_.pixels_of(at);
            if (ground.slope_fills(box.clipped(tile).moved({-tile.x, -tile.y}), tile.size())) return true;
        }
    }
    bool blocked = false;
    for_each_solid(box, tiles, [&](PixelRect /*other*/, bool one_way) { blocked = blocked || !one_way; });
    return blocked;
}

bool Space::touches_slope(PixelRect area) const {
    const TileRect tiles = stage_.tiles_over(area);
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            if (stage_.ground_at(at).form == Ground::Form::Slope) return true;
        }
    }
    return false;
}

PixelRect Space::nearest_free(PixelRect box, int facing) const {
    const PixelRect bounds = stage_.bounds();
    box.x = std::max(bounds.x, std::min(box.x, bounds.right() - box.width));
    if (!blocks(box)) return box;

    // The top of the world is open, so that is the last resort.
    PixelRect best{box.x, std::min(box.y, bounds.y) - box.height, box.width, box.height};
    std::int64_t least = INT64_MAX;
    const auto consider = [&](PixelPos by) {
        const std::int64_t distance = std::int64_t{by.x} * by.x + std::int64_t{by.y} * by.y;
        const PixelRect place = box.moved(by);
        if (distance >= least || place.bottom() > std::max(bounds.bottom(), box.bottom()) || blocks(place)) return;
        least = distance;
        best = place;
    };
    const Size tile = stage_.grid().tile;
    const int near = 2 * std::max({tile.width, tile.height, box.width, box.height});
    for (int pixels = 1; pixels <= near && least == INT64_MAX; ++pixels) {
        for (const PixelPos by : {PixelPos{0, -pixels}, {facing * pixels, 0}, {-facing * pixels, 0}, {0, pixels}}) {
            consider(by);
        }
    }
    // Further off, or round a corner: standing on each tile of ever larger squares, against either of its sides.
    const int to_left = -floor_mod(box.x, tile.width);
    const int to_right = floor_mod(-box.right(), tile.width);
    const int to_floor = floor_mod(-box.bottom(), tile.height);
    const std::int64_t side = std::min(tile.width, tile.height);
    for (int ring = 0; ring <= kFreeSpotReach && (ring - 1) * side * (ring - 1) * side <= least; ++ring) {
        for (int row = -ring; row <= ring; ++row) {
            for (int column = ring; column >= -ring; column -= std::abs(row) == ring ? 1 : 2 * ring) {
                const PixelPos by{facing * column * tile.width, row * tile.height + to_floor};
                consider(by + PixelPos{facing > 0 ? to_right : to_left, 0});
                consider(by + PixelPos{facing > 0 ? to_left : to_right, 0});
            }
        }
    }
    return best;
}

bool Space::walk_one_pixel(Body& body, int direction) const {
    const int step = stage_.rules().slope_step;
    PixelRect box = body.box;
    if (room_x(box, direction) == 0) {
        if (!touches_slope(box.grown(1))) return false;
        // The least rise that clears the slope.
        const int headroom = -room_y(box, -step);
        int rise = 1;
        while (rise <= headroom && room_x(box.moved({0, -rise}), direction) == 0) ++rise;
        if (rise > headroom) return false;
        box.y -= rise;
    }
    box.x += direction;
    if (body.grounded) {
        const int drop = room_y(box, step + 1);
        body.grounded = drop == 0 || (drop <= step && touches_slope(box.grown(step + 1)));
        if (body.grounded) box.y += drop;
    }
    body.box = box;
    return true;
}

bool Space::walk(Body& body, int move) const {
    if (move == 0) return true;
    const PixelRect end = body.box.moved({move, 0});
    // A move longer than the body could skip a gap or a dip.
    const bool simple = !body.grounded || (std::abs(move) < body.box.width && supports(end));
    if (simple && room_x(body.box, move) == move) {
        body.box = end;
        return true;
    }
    for (int left = std::abs(move); left > 0; --left) {
        if (!walk_one_pixel(body, sign_of(move))) return false;
    }
    return true;
}

bool Space::rise_or_fall(Body& body, int move) const {
    const int made = room_y(body.box, move);
    body.box.y += made;
    return made == move;
}

void Space::move(Body& body, PixelPos by) const {
    if (by.y < 0) body.grounded = false;
    walk(body, by.x);
    rise_or_fall(body, by.y);
    body.grounded = body.speed_y >= 0 && supports(body.box);
}

}  // namespace ledge
