// What the names, properties and outlines of another editor's tiles and objects most likely mean in a platformer.
#pragma once

#include <span>

#include "shared/model/entity.hpp"
#include "shared/model/tileset.hpp"

namespace ledge {

// In lower case, without digits: "PlayerStart_2" gives "player" and "start".
std::vector<std::string> words_of(std::string_view name);
// Whether a word of the name, or its singular, is in a list that spaces separate.
bool has_word(std::string_view name, std::string_view listed);

// These give nothing where the meaning is not clear.
std::optional<TileKind> kind_from_name(std::string_view name);
std::optional<TileKind> kind_from_properties(const Properties& properties);
// The outline is in pixels from the tile's top left.
std::optional<TileKind> kind_from_outline(std::span<const Vec2> outline, Size tile);
Role role_from_name(std::string_view name);

}  // namespace ledge
