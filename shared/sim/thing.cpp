#include "shared/sim/thing.hpp"

#include <cmath>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/sim/input.hpp"

namespace ledge {
namespace {

constexpr int kLongestCycle = 1 << 28;  // ticks
constexpr int kLargestBody = 32;        // tiles

// Reads an entity's fields. A value that makes no sense gives way to the built-in default.
class FieldReader {
public:
    FieldReader(const Project& project, const Entity& entity, Role role)
        : project_(project), entity_(entity), builtin_(*builtin_entity_type(role)) {}

    std::string_view text(std::string_view name) const { return trim(field_value(project_, entity_, name)); }
    double number(std::string_view name) const {
        const Field& field = builtin(name);
        const double value = parse_number(text(name)).value_or(*parse_number(field.default_value));
        return std::clamp(value, *field.minimum, *field.maximum);
    }
    bool flag(std::string_view name) const {
        return parse_flag(text(name)).value_or(*parse_flag(builtin(name).default_value));
    }
    std::vector<EntityId> references(std::string_view name) const {
        std::vector<EntityId> ids;
        const Property* list = find_property(entity_.properties, name);
        if (list == nullptr) return ids;
        const auto add = [&](const Property& item) {
            const std::optional<EntityId> id = parse_id(item.value);
            if (id && std::ranges::find(ids, *id) == ids.end()) ids.push_back(*id);
        };
        add(*list);
        std::ranges::for_each(list->children, add);
        return ids;
    }

private:
    const Field& builtin(std::string_view name) const {
        return *std::ranges::find(builtin_.fields, name, &Field::name);
    }

    const Project& project_;
    const Entity& entity_;
    const EntityType& builtin_;
};

std::uint64_t lock_of(std::string_view word) {
    std::uint64_t hash = 0;
    for (const char letter : lower_case(word)) hash = mix(hash, static_cast<unsigned char>(letter));
    return hash;
}

// Every tile under a body is looked at on every tick, so an absurdly large one is cut down from the top right.
PixelRect held_to_body_size(PixelRect box, Size tile) {
    const Size size{std::min(box.width, kLargestBody * tile.width), std::min(box.height, kLargestBody * tile.height)};
    return {box.x, box.bottom() - size.height, size.width, size.height};
}

PixelPos path_pixel(Vec2 point) {
    const auto whole = [](double value) {
        return static_cast<int>(std::lround(std::clamp<double>(value, -kMaxPathPixels, kMaxPathPixels)));
    };
    return {whole(point.x), whole(point.y)};
}

}  // namespace

Track::Track(const std::vector<Vec2>& path, double speed, int wait_ticks, bool loop, Size tile) {
    std::vector<PixelPos> stops{PixelPos{}};
    for (const Vec2 point : path) {
        if (path_pixel(point) != stops.back()) stops.push_back(path_pixel(point));
    }
    if (stops.size() == 1) return;
    if (loop && stops.back() != stops.front()) stops.push_back(stops.front());

    period_ = 0;
    const auto add_leg = [&](PixelPos from, PixelPos to) {
        const double across = static_cast<double>(to.x - from.x) / tile.width;
        const double down = static_cast<double>(to.y - from.y) / tile.height;
        const int travel = std::max(1, ticks_of(std::sqrt(across * across + down * down) / speed));
        const int ticks = std::min(from == to ? wait_ticks : travel, kLongestCycle - period_);
        if (ticks > 0) legs_.push_back({period_, ticks, from, to});
        period_ += ticks;
    };
    for (std::size_t index = 1; index < stops.size(); ++index) add_leg(stops[index - 1], stops[index]);
    add_leg(stops.back(), stops.back());
    if (loop) return;
    turn_ = period_;
    for (std::size_t index = stops.size() - 1; index > 0; --index) add_leg(stops[index], stops[index - 1]);
    add_leg(stops.front(), stops.front());
}

const Track::Leg& Track::leg_at(int phase) const {
    return *std::prev(std::ranges::upper_bound(legs_, phase, {}, &Leg::start));
}

PixelPos Track::offset_at(int phase) const {
    if (legs_.empty()) return {};
    phase %= period_;
    const Leg& leg = leg_at(phase);
    const auto part = [&](int whole) {
        return whole == 0 ? 0 : static_cast<int>(std::int64_t{whole} * (phase - leg.start) / leg.ticks);
    };
    return leg.from + PixelPos{part(leg.to.x - leg.from.x), part(leg.to.y - leg.from.y)};
}

bool Track::sets_off_at(int phase) const {
    return !legs_.empty() && (phase % period_ == 0 || phase % period_ == turn_);
}

PixelRect Track::swept_by(PixelRect box) const {
    PixelRect swept = box;
    for (const Leg& leg : legs_) swept = swept.united(box.moved(leg.to));
    return swept;
}

Thing::Thing(const Project& project, const Grid& grid, const Rules& rules, const Entity& source)
    : entity(&source), id(source.id), role(role_of(project, source)), box(box_in_play(grid, source, role)), reach(box) {
    if (role == Role::Crate || role == Role::Enemy) reach = box = held_to_body_size(box, grid.tile);
    const FieldReader fields(project, source, role);
    switch (role) {
        case Role::Gem:
        case Role::Target: score = static_cast<int>(fields.number("score")); break;
        case Role::Enemy:
            speed = speed_of(fields.number("speed"), grid.tile.width);
            wait_ticks = ticks_of(fields.number("wait"));
            armoured = fields.flag("armoured");
            break;
        case Role::Spring: speed = rules.launch_speed(fields.number("height") * grid.tile.height + 0.5); break;
        case Role::Key:
        case Role::Door: lock = lock_of(fields.text("lock")); break;
        case Role::Switch:
            targets = fields.references("targets");
            if (equal_ignoring_case(fields.text("mode"), "once")) mode = SwitchMode::Once;
            if (equal_ignoring_case(fields.text("mode"), "hold")) mode = SwitchMode::Hold;
            break;
        case Role::Gate: starts_on = fields.flag("open"); break;
        case Role::Elevator:
            track = Track(source.path(), fields.number("speed"), ticks_of(fields.number("wait")), fields.flag("loop"),
                          grid.tile);
            reach = track.swept_by(box);
            period = track.period();
            one_way = fields.flag("one-way");
            starts_on = fields.flag("running");
            break;
        case Role::TimedBlock:
            on_ticks = ticks_of(fields.number("on"));
            period = on_ticks + ticks_of(fields.number("off"));
            phase = ticks_of(fields.number("phase"));
            break;
        default: break;
    }
}

PixelRect box_in_play(const Grid& grid, const Entity& entity, Role role) {
    const PixelRect box = entity.rotation == 0 && entity.points.empty() ? entity.box() : entity.extent();
    if (!entity.points.empty() || !entity.box().empty()) return box;
    const Vec2 tiles = builtin_entity_type(role)->size;
    const Size size{std::max(1, static_cast<int>(tiles.x * grid.tile.width)),
                    std::max(1, static_cast<int>(tiles.y * grid.tile.height))};
    const PixelRect point = entity.box();
    const bool floats = role == Role::Gem || role == Role::Key;
    return {point.x + point.width / 2 - size.width / 2, point.bottom() - (floats ? size.height / 2 : size.height),
            size.width, size.height};
}

std::vector<const Entity*> entities_with_role(const Project& project, const World& world, Role role) {
    std::vector<const Entity*> found;
    world.entities.for_each_like([&](const Entity& sample) { return role_of(project, sample) == role; },
                                 [&](const Entity& entity) { found.push_back(&entity); });
    std::ranges::sort(found, {}, &Entity::id);
    return found;
}

}  // namespace ledge
