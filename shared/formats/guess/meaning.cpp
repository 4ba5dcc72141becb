#include "shared/formats/guess/meaning.hpp"

#include <cmath>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

bool is_capital_letter(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

bool is_listed_word(std::string_view word, std::string_view listed) {
    const std::vector<std::string_view> choices = split(listed, ' ');
    return std::any_of(choices.begin(), choices.end(), [&](std::string_view choice) {
        return word == choice || (word.ends_with('s') && word.substr(0, word.size() - 1) == choice);
    });
}

std::string run_together(std::string_view name) {
    return joined(words_of(name), "");
}

// The top of an outline over the column `x`, if it reaches that column.
std::optional<double> outline_top_at(std::span<const Vec2> outline, double x) {
    std::optional<double> top;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 from = outline[index];
        const Vec2 to = outline[(index + 1) % outline.size()];
        if ((from.x <= x) == (to.x <= x)) continue;
        const double y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
        top = std::min(top.value_or(y), y);
    }
    return top;
}

// The heights, in tiles, are those a quarter of the way in from each side.
std::optional<TileKind> slope_with_heights(double left, double right) {
    struct Slope {
        double left;
        double right;
        TileKind kind;
    };
    using enum TileKind;
    constexpr Slope kSlopes[] = {{0.25, 0.75, SlopeUp},        {0.75, 0.25, SlopeDown},
                                 {0.125, 0.375, SlopeUpLow},   {0.625, 0.875, SlopeUpHigh},
                                 {0.375, 0.125, SlopeDownLow}, {0.875, 0.625, SlopeDownHigh}};
    constexpr double kTolerance = 0.1;
    for (const Slope& slope : kSlopes) {
        if (std::abs(left - slope.left) < kTolerance && std::abs(right - slope.right) < kTolerance) return slope.kind;
    }
    return {};
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    char before = ' ';
    for (const char c : name) {
        if (is_capital_letter(c) || is_small_letter(c)) {
            if (!is_capital_letter(before) && !(is_small_letter(before) && is_small_letter(c))) words.emplace_back();
            words.back() += lower_case({&c, 1});
        }
        before = c;
    }
    return words;
}

bool has_word(std::string_view name, std::string_view listed) {
    const std::vector<std::string> words = words_of(name);
    return std::any_of(words.begin(), words.end(), [&](const auto& word) { return is_listed_word(word, listed); });
}

std::optional<TileKind> kind_from_name(std::string_view name) {
    if (name.empty()) return {};
    if (const auto exact = tile_kind_named(name)) return exact;
    const std::string whole = run_together(name);
    if (has_word(name, "no non not background bg")) return {};
    for (const char* part : {"oneway", "jumpthr", "semisolid", "passthr"}) {
        if (whole.find(part) != std::string::npos) return TileKind::OneWay;
    }
    if (has_word(name, "spike hazard lava kill deadly death danger acid")) return TileKind::Spikes;
    if (has_word(name, "ladder climbable")) return TileKind::Ladder;
    if (has_word(name, "breakable destructible")) return TileKind::Breakable;
    if (has_word(name, "crumbling crumble")) return TileKind::Crumbling;
    if (has_word(name, "solid collision collide collider collidable wall ground floor terrain platform obstacle") ||
        is_listed_word(whole, "block blocked dirt stone rock brick")) {
        return TileKind::Solid;
    }
    return {};
}

std::optional<TileKind> kind_from_properties(const Properties& properties) {
    std::optional<TileKind> found;
    for (const Property& property : properties) {
        const std::optional<bool> flag = parse_flag(property.value);
        std::optional<TileKind> kind;
        if (flag == true) kind = kind_from_name(property.name);
        if (flag == false && is_listed_word(run_together(property.name), "solid collide collision collidable")) {
            kind = TileKind::Decoration;
        }
        if (!flag && has_word(property.name, "type kind collision")) kind = kind_from_name(property.value);
        // "One-way" or "spikes" says more than the "collides" that often goes with it.
        if (kind && (!found || *found == TileKind::Solid || *found == TileKind::Decoration)) found = kind;
    }
    return found;
}

std::optional<TileKind> kind_from_outline(std::span<const Vec2> outline, Size tile) {
    if (outline.size() < 2 || tile.area() == 0) return {};
    const auto height_at = [&](double across) {
        return 1 - outline_top_at(outline, across * tile.width).value_or(tile.height) / tile.height;
    };
    if (const auto slope = slope_with_heights(height_at(0.25), height_at(0.75))) return slope;
    double lowest = outline.front().y;
    for (const Vec2 point : outline) lowest = std::max(lowest, point.y);
    constexpr double kThickestLedge = 0.4;  // tiles
    return lowest <= kThickestLedge * tile.height ? TileKind::OneWay : TileKind::Solid;
}

Role role_from_name(std::string_view name) {
    if (name.empty()) return Role::None;
    const std::string whole = run_together(name);
    if (is_listed_word(whole,
                       "start player hero spawn entrance playerstart playerspawn playerspawnpoint herospawn herostart "
                       "spawnpoint spawnplayer startpoint startpos startposition levelstart infoplayerstart")) {
        return Role::Start;
    }
    if (is_listed_word(whole, "exit goal finish end win levelend levelexit endlevel exitdoor finishline goalflag")) {
        return Role::Exit;
    }
    if (is_listed_word(whole, "gem coin collectible collectable")) return Role::Gem;
    if (is_listed_word(whole, "enemy mob monster")) return Role::Enemy;
    return whole == "checkpoint" ? Role::Checkpoint : Role::None;
}

}  // namespace ledge
