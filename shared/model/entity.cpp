#include "shared/model/entity.hpp"

#include <cmath>
#include <numbers>
#include <random>

#include "shared/base/enum_names.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/whole_pixels.hpp"

namespace ledge {
namespace {

constexpr std::string_view kRoleNames[kRoleCount] = {"none",   "start",  "exit",       "gem",         "enemy",
                                                     "crate",  "spring", "checkpoint", "key",         "door",
                                                     "switch", "gate",   "elevator",   "timed-block", "target"};

}  // namespace

// Fifteen decimal digits: exact in a spreadsheet and in JavaScript.
EntityId new_entity_id() {
    thread_local std::mt19937_64 random = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    return std::uniform_int_distribution<EntityId>(100'000'000'000'000, 999'999'999'999'999)(random);
}

std::string id_text(EntityId id) {
    return std::to_string(id);
}

std::optional<EntityId> parse_id(std::string_view text) {
    const auto number = parse_integer(text);
    return number && *number > 0 ? std::optional<EntityId>(*number) : std::nullopt;
}

std::string_view name_of(Role role) {
    return kRoleNames[static_cast<int>(role)];
}

std::optional<Role> role_named(std::string_view name) {
    return enum_named<Role>(kRoleNames, name);
}

PixelRect Entity::box() const {
    return {nearest_pixel(corner().x), nearest_pixel(corner().y), nearest_pixel(size.x), nearest_pixel(size.y)};
}

std::vector<Vec2> Entity::path() const {
    const Property* field = find_property(properties, "path");
    if (field == nullptr) return {};
    std::vector<Vec2> stops = parse_points(field->value);
    for (const Property& item : field->children) {
        for (const Vec2 point : parse_points(item.value)) stops.push_back(point);
    }
    return stops;
}

PixelRect Entity::reach() const {
    const PixelRect home = extent();
    PixelRect swept = home;
    const auto held = [](double pixels) {
        return nearest_pixel(std::clamp<double>(pixels, -kMaxPathPixels, kMaxPathPixels));
    };
    for (const Vec2 point : path()) swept = swept.united(home.moved({held(point.x), held(point.y)}));
    return swept;
}

PixelRect Entity::extent() const {
    const double angle = rotation * std::numbers::pi / 180;
    const double cosine = rotation == 0 ? 1 : std::cos(angle);
    const double sine = rotation == 0 ? 0 : std::sin(angle);
    Vec2 least = position;
    Vec2 most = position;
    const auto take_in = [&](Vec2 point) {
        const Vec2 turned = position + Vec2{point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
        least = {std::min(least.x, turned.x), std::min(least.y, turned.y)};
        most = {std::max(most.x, turned.x), std::max(most.y, turned.y)};
    };
    for (const Vec2 side : {Vec2{}, Vec2{size.x, 0}, Vec2{0, size.y}, size}) take_in(corner() - position + side);
    for (const Vec2 point : points) take_in(point);
    const int left = nearest_pixel(least.x);
    const int top = nearest_pixel(least.y);
    return {left, top, std::max(1, nearest_pixel(most.x) - left), std::max(1, nearest_pixel(most.y) - top)};
}

}  // namespace ledge
