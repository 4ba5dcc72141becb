// Positions, sizes and rectangles. Each unit has its own types, so a tile is never mistaken for a pixel. y is downward.
#pragma once

#include <algorithm>
#include <cstdint>

namespace ledge {

// Division that rounds down, for a positive divisor, so that negative positions fall in the right cell.
constexpr int floor_div(int value, int divisor) {
    return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}
constexpr int floor_mod(int value, int divisor) {
    return value - floor_div(value, divisor) * divisor;
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    bool operator==(const Size&) const = default;
};

template <class Unit>
struct Pos {
    int x = 0;
    int y = 0;

    constexpr Pos operator+(Pos other) const { return {x + other.x, y + other.y}; }
    constexpr Pos operator-(Pos other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Pos&) const = default;
    // Reading order: by row, then by column.
    constexpr bool operator<(Pos other) const { return y != other.y ? y < other.y : x < other.x; }
};

// right() and bottom() are just outside the rectangle.
template <class Unit>
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    // The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Pos<Unit> a, Pos<Unit> b) { return Rect{a.x, a.y, 1, 1}.united({b.x, b.y, 1, 1}); }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Pos<Unit> origin() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Pos<Unit> p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }
    constexpr Rect moved(Pos<Unit> by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(int margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
    constexpr Rect clipped(Rect to) const {
        const int left = std::max(x, to.x);
        const int top = std::max(y, to.y);
        return {left, top, std::max(0, std::min(right(), to.right()) - left),
                std::max(0, std::min(bottom(), to.bottom()) - top)};
    }
    constexpr Rect united(Rect other) const {
        if (empty()) return other;
        if (other.empty()) return *this;
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    bool operator==(const Rect&) const = default;
};

using PixelPos = Pos<struct PixelUnit>;
using PixelRect = Rect<PixelUnit>;
using TilePos = Pos<struct TileUnit>;
using TileRect = Rect<TileUnit>;
using ScreenPos = Pos<struct ScreenUnit>;
using ScreenRect = Rect<ScreenUnit>;

// A place or a size that can lie between pixels. The simulation never computes with these.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec2&) const = default;
};

}  // namespace ledge
