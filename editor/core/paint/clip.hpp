// A piece of a world, with its entities: what is copied, cut, pasted and moved.
#pragma once

#include "editor/core/paint/painting.hpp"

namespace ledge {

struct Clip {
    TileArea area;            // where it was taken from
    World source;             // with only the layers and entities that were taken; the layers are whole
    bool all_layers = false;  // else it is pasted on whichever layer is chosen
    bool moving = false;      // its entities keep their ids and links, where the originals are gone
    bool lifted = false;      // out of the world that it lands in, so even a second start goes back
};

// Takes one layer, the layers of a group, or for layer 0 all of them, but none that is hidden or locked. An entity is
// in the area if its middle is.
Clip copy_clip(const World& world, LayerId layer, const TileArea& area);
// Just these entities.
Clip copy_clip(const World& world, const std::vector<EntityId>& entities);
// Removes from the world what the clip took from it.
void remove_clip(const Project& project, World& world, const Clip& clip, bool mend = true);

// Puts the clip `shift` away from where it was taken. Its empty cells leave the level as it is. A clip of several
// layers goes to the layers of the same names, which are added if need be. Throws if its layer is locked.
// Returns the entities that it added.
std::vector<EntityId> paste_clip(Project& project, LayerAddress at, const Clip& clip, TilePos shift, bool mend = true);

// A clip that lies on a level but is not yet part of it, so that moving it again uncovers what it hid.
struct FloatingClip {
    Project under;
    LayerAddress at;
    Clip clip;
    TilePos shift;
    bool mend = true;

    static FloatingClip lift(Project project, LayerAddress at, Clip clip, bool mend = true);
    Project landed() const;
    TileArea area() const { return clip.area.moved(shift); }
};

}  // namespace ledge
