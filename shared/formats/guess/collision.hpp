// Decides what the player can stand on in a level from another editor, and tells the user what was assumed.
#pragma once

#include "shared/formats/assets.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

// One for each layer, from names, properties and the kinds of their tiles. Exporters ask too, so that they spell out
// only what an import would get wrong.
std::vector<LayerCollision> guess_collision(const Project& project, const World& world);
void set_guessed_collision(const Project& project, World& world);

// Gives the plain tiles of a layer called "Ladders" or "Spikes" that kind.
void take_kinds_from_layer_names(Project& project, const World& world);
// Whether that would change nothing.
bool layer_names_fit_kinds(const Project& project, const World& world);
// The kind that take_kinds_from_layer_names() gave a tile.
std::optional<TileKind> kind_taken_from_layer(const Tile& tile);

// Many maps draw their collision as objects, and Ledge collides with tiles. This adds a hidden tile layer under the
// objects that are called walls or the like, or are in a layer so called or in one of `solid_layers`.
void add_layer_under_solid_shapes(Opened& into, World& world, const std::vector<std::string>& solid_layers);
// Whether the world has just the layer that the function above would add: none if it would add none.
bool solid_shapes_unchanged(const World& world);
bool lies_under_solid_shapes(const Layer& layer);

// The last step of every import of levels: obeys `options.solid_layers`, notes what collides and where play starts
// and ends, and adds the worlds to the project.
void add_imported_worlds(Opened& into, std::vector<World> worlds, const Path& file, const ImportOptions& options);

}  // namespace ledge
