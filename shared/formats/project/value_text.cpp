#include "shared/formats/project/value_text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "shared/base/enum_names.hpp"
#include "shared/base/limits.hpp"
#include "shared/formats/project/cell_rows.hpp"
#include "shared/formats/xml/xml_writer.hpp"

namespace ledge {
namespace {

constexpr std::string_view kLayerTypeWords[] = {"tiles", "entities", "image", "group"};
constexpr std::string_view kCollisionWords[] = {"by-tile", "solid", "scenery"};
constexpr std::string_view kShapeWords[] = {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
constexpr std::string_view kCameraWords[] = {"follow", "flip"};
constexpr std::string_view kDrawOrderWords[] = {"right-down", "right-up", "left-down", "left-up"};

// U+F700 to U+F7FF are EF 9C 80 to EF 9F BF.
bool starts_with_escaped_byte(std::string_view text) {
    return text.size() >= 3 && text[0] == '\xEF' && (text[1] & 0xFC) == 0x9C && (text[2] & 0xC0) == 0x80;
}

template <class T>
bool assign_if_read(const std::optional<T>& read, T& value) {
    if (read) value = *read;
    return read.has_value();
}

template <class Number>
bool read_whole_number(std::string_view text, Number& value) {
    text = trim(text);

    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    return result.ec == std::errc() && result.ptr == text.data() + text.size();
}

template <class... Numbers>
bool read_comma_separated(std::string_view text, Numbers&... numbers) {
    const std::vector<std::string_view> parts = split(text, ',');
    std::size_t next = 0;
    return parts.size() == sizeof...(numbers) && (read_spelled(parts[next++], numbers) && ...);
}

// Small enough that adding a few of them cannot overflow.
bool within_pixel_range(std::initializer_list<int> numbers) {
    return std::all_of(numbers.begin(), numbers.end(),
                       [](int it) { return it >= -kMaxPixelCoordinate && it <= kMaxPixelCoordinate; });
}

}  // namespace

std::string spelled(const std::string& text) {
    std::string result;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t length = starts_with_escaped_byte(rest) ? 0 : xml_character_length(rest);
        const auto byte = static_cast<unsigned char>(rest[0]);
        if (length > 0) {
            result += rest.substr(0, length);
        } else {
            result += {'\xEF', static_cast<char>(0x9C | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

bool read_spelled(std::string_view text, std::string& value) {
    value.clear();
    while (!text.empty()) {
        const bool escaped = starts_with_escaped_byte(text);
        value += escaped ? static_cast<char>((text[1] & 3) << 6 | (text[2] & 0x3F)) : text[0];
        text.remove_prefix(escaped ? 3 : 1);
    }
    return true;
}

// clang-format off
std::string spelled(bool flag) { return flag ? "true" : "false"; }
std::string spelled(int number) { return std::to_string(number); }
std::string spelled(std::uint32_t number) { return std::to_string(number); }
std::string spelled(std::uint64_t number) { return std::to_string(number); }
std::string spelled(double number) { return number_text(std::isfinite(number) ? number : 0); }
std::string spelled(Colour colour) { return colour_text(colour); }
std::string spelled(Size size) { return fmt::format("{},{}", size.width, size.height); }
std::string spelled(Vec2 point) { return spelled(point.x) + "," + spelled(point.y); }
std::string spelled(PixelPos point) { return fmt::format("{},{}", point.x, point.y); }
std::string spelled(PixelRect area) { return spelled(area.origin()) + "," + spelled(area.size()); }
std::string spelled(const std::vector<Vec2>& points) { return points_text(points); }
std::string spelled(LayerType type) { return std::string(kLayerTypeWords[static_cast<int>(type)]); }
std::string spelled(LayerCollision collision) { return std::string(kCollisionWords[static_cast<int>(collision)]); }
std::string spelled(Shape shape) { return std::string(kShapeWords[static_cast<int>(shape)]); }
std::string spelled(CameraMode camera) { return std::string(kCameraWords[static_cast<int>(camera)]); }
std::string spelled(DrawOrder order) { return std::string(kDrawOrderWords[static_cast<int>(order)]); }
std::string spelled(Role role) { return std::string(name_of(role)); }
std::string spelled(TileKind kind) { return std::string(name_of(kind)); }
std::string spelled(PropertyType type) { return std::string(name_of(type)); }
std::string spelled(Movement movement) { return std::string(name_of(movement)); }

bool read_spelled(std::string_view text, bool& value) { return assign_if_read(parse_flag(text), value); }
bool read_spelled(std::string_view text, int& value) { return read_whole_number(text, value); }
bool read_spelled(std::string_view text, std::uint32_t& value) { return read_whole_number(text, value); }
bool read_spelled(std::string_view text, std::uint64_t& value) { return read_whole_number(text, value); }
bool read_spelled(std::string_view text, double& value) { return assign_if_read(parse_number(text), value); }
bool read_spelled(std::string_view text, Colour& value) { return assign_if_read(parse_colour(text), value); }
bool read_spelled(std::string_view text, Vec2& value) { return read_comma_separated(text, value.x, value.y); }
bool read_spelled(std::string_view text, Role& value) { return assign_if_read(role_named(text), value); }
bool read_spelled(std::string_view text, TileKind& value) { return assign_if_read(tile_kind_named(text), value); }
bool read_spelled(std::string_view text, Movement& value) { return assign_if_read(movement_named(text), value); }
// clang-format on

std::string spelled(Cell cell) {
    std::string row;
    append_cell_rows(row, {&cell, 1}, 1);
    row.pop_back();
    return row;
}

bool read_spelled(std::string_view text, Cell& value) {
    return !read_cell_rows(std::string(text).c_str(), {&value, 1}, 1);
}

bool read_spelled(std::string_view text, Size& value) {
    return read_comma_separated(text, value.width, value.height) && within_pixel_range({value.width, value.height});
}

bool read_spelled(std::string_view text, PixelPos& value) {
    return read_comma_separated(text, value.x, value.y) && within_pixel_range({value.x, value.y});
}

bool read_spelled(std::string_view text, PixelRect& value) {
    return read_comma_separated(text, value.x, value.y, value.width, value.height) &&
           within_pixel_range({value.x, value.y, value.width, value.height});
}

bool read_spelled(std::string_view text, std::vector<Vec2>& value) {
    for (const std::string_view point : split(text, ' ')) {
        if (!point.empty() && !read_spelled(point, value.emplace_back())) return false;
    }
    return true;
}

bool read_spelled(std::string_view text, PropertyType& value) {
    return assign_if_read(property_type_named(text), value);
}

bool read_spelled(std::string_view text, LayerType& value) {
    return assign_if_read(enum_named<LayerType>(kLayerTypeWords, text), value);
}

bool read_spelled(std::string_view text, LayerCollision& value) {
    return assign_if_read(enum_named<LayerCollision>(kCollisionWords, text), value);
}

bool read_spelled(std::string_view text, Shape& value) {
    return assign_if_read(enum_named<Shape>(kShapeWords, text), value);
}

bool read_spelled(std::string_view text, CameraMode& value) {
    return assign_if_read(enum_named<CameraMode>(kCameraWords, text), value);
}

bool read_spelled(std::string_view text, DrawOrder& value) {
    return assign_if_read(enum_named<DrawOrder>(kDrawOrderWords, text), value);
}

}  // namespace ledge
