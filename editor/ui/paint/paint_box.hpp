// What the painting tools, the selection tools and the palette share: the brush, and how it is used.
#pragma once

#include "editor/core/paint/painting.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class PaintBox : public Part {
public:
    // Adds the actions that change the brush.
    explicit PaintBox(Desk& desk);

    Brush brush;
    TerrainId terrain;      // the one last chosen, which the terrain tool goes back to
    TilesetId tileset = 0;  // the one that the palette and the Tilesets workspace show
    int width = 1;          // tiles
    bool hollow = false;
    std::optional<Cell> picked;  // from the level, for the palette to scroll to

    // These also change to a tool that can paint with the choice, unless the current one can.
    void choose_tiles(Stamp tiles);
    void choose_terrain(TerrainId id);

    // Whether edits refit the terrain beside them.
    bool mends() const;
    // The tile layer to paint on: the current one, else the one last painted on. Null if the world has none.
    const Layer* layer() const;

    // The layer for a stroke in a copy of the current world. It adds one if there is none, or if the first brush would
    // be solid on none.
    LayerId layer_for_stroke(World& world, bool erasing);

    void opened() override;
    void update() override;

private:
    void add_brush_action(Action action, const std::function<void()>& run);
    GroundBrush start_with_ground();

    Desk& desk_;
    std::optional<GroundBrush> first_brush_;  // until the brush, the layer or the project is changed
    LayerId last_layer_ = 0;
    std::uint64_t checked_revision_ = 0;
};

}  // namespace ledge
