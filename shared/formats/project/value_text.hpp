// How each kind of value is spelled in a project's files. Every value reads back exactly.
#pragma once

#include <span>

#include "shared/model/project.hpp"

namespace ledge {

// Bytes that XML cannot hold become the private characters U+F700 to U+F7FF, as do the bytes of those characters.
std::string spelled(const std::string& text);
std::string spelled(bool flag);
std::string spelled(int number);
std::string spelled(std::uint32_t number);
std::string spelled(std::uint64_t number);
std::string spelled(double number);
std::string spelled(Colour colour);
std::string spelled(Size size);
std::string spelled(Vec2 point);
std::string spelled(PixelPos point);
std::string spelled(PixelRect area);
std::string spelled(const std::vector<Vec2>& points);
std::string spelled(Cell cell);
std::string spelled(LayerType type);
std::string spelled(LayerCollision collision);
std::string spelled(Shape shape);
std::string spelled(CameraMode camera);
std::string spelled(DrawOrder order);
std::string spelled(Role role);
std::string spelled(TileKind kind);
std::string spelled(PropertyType type);
std::string spelled(Movement movement);
template <class T>
std::string spelled(const std::optional<T>& value) {
    return spelled(*value);
}

// Each returns whether the text is such a value, and within the limits.
bool read_spelled(std::string_view text, std::string& value);
bool read_spelled(std::string_view text, bool& value);
bool read_spelled(std::string_view text, int& value);
bool read_spelled(std::string_view text, std::uint32_t& value);
bool read_spelled(std::string_view text, std::uint64_t& value);
bool read_spelled(std::string_view text, double& value);
bool read_spelled(std::string_view text, Colour& value);
bool read_spelled(std::string_view text, Size& value);
bool read_spelled(std::string_view text, Vec2& value);
bool read_spelled(std::string_view text, PixelPos& value);
bool read_spelled(std::string_view text, PixelRect& value);
bool read_spelled(std::string_view text, std::vector<Vec2>& value);
bool read_spelled(std::string_view text, Cell& value);
bool read_spelled(std::string_view text, LayerType& value);
bool read_spelled(std::string_view text, LayerCollision& value);
bool read_spelled(std::string_view text, Shape& value);
bool read_spelled(std::string_view text, CameraMode& value);
bool read_spelled(std::string_view text, DrawOrder& value);
bool read_spelled(std::string_view text, Role& value);
bool read_spelled(std::string_view text, TileKind& value);
bool read_spelled(std::string_view text, PropertyType& value);
bool read_spelled(std::string_view text, Movement& value);
template <class T>
bool read_spelled(std::string_view text, std::optional<T>& value) {
    return read_spelled(text, value.emplace());
}

}  // namespace ledge
