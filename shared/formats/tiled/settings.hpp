// What the game needs and Tiled has no place for travels in "ledge:" properties. An export writes one only where an
// import would otherwise assume something else, so a map that came from Tiled goes back without any.
#pragma once

#include "shared/base/enum_names.hpp"
#include "shared/model/project.hpp"

namespace ledge {

// In the order of Shape and of DrawOrder.
inline constexpr std::string_view kTiledShapeNames[] = {"rectangle", "ellipse",  "capsule", "point",
                                                        "polygon",   "polyline", "text"};
inline constexpr std::string_view kRenderOrderNames[] = {"right-down", "right-up", "left-down", "left-up"};

// Names in `foreign`, beside the kept attributes and elements.
constexpr const char* kInfiniteSize = "tiled-infinite";  // the width and height that an infinite map gave
constexpr const char* kTilesetOrder = "tiled-tilesets";
constexpr const char* kPaletteColumns = "tiled-palette";  // how wide Tiled shows a set of images
constexpr const char* kNextObjectId = "tiled-next-object";
constexpr const char* kRepeatedId = "tiled-id";  // the id that an object was given, and the repeated one that it had
constexpr const char* kDiagonalObject = "tiled-diagonal";

// The screen size, camera, time limit, movement, and the names and properties of the screens in an area.
Properties world_settings(const Project& project, const World& world, TileRect area);
// Takes all of those but the screen size. The movement goes to `tuning`, if that is not null.
void take_world_settings(World& world, Tuning* tuning);

Property collision_setting(const Layer& layer);
// Whether any layer stated its collision. The others then go by their tiles.
bool take_stated_collision(World& world);

// Its properties, with the defaults of its own type's fields and its settings.
Properties entity_settings(const Project& project, const Entity& entity);
// Gives it its role, stated or implied.
void take_entity_settings(Project& project, Entity& entity);

// "1,2,3": none unless there are `count` numbers, all within the limit on coordinates.
std::optional<std::vector<int>> parse_whole_numbers(std::string_view text, std::size_t count);

}  // namespace ledge
