// Where a layer's cells are on the canvas, with its offset and parallax allowed for, and ways to mark them.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "shared/model/tile_area.hpp"

namespace ledge {

class LayerOnCanvas {
public:
    // With no layer, the world's own cells.
    LayerOnCanvas(Canvas& canvas, const Layer* layer);

    TilePos tile_under(Vec2 world) const { return grid_.tile_under(world - Vec2{1.0 * shift_.x, 1.0 * shift_.y}); }
    TilePos mouse_tile() const { return tile_under(canvas_.mouse); }
    PixelRect pixels_of(TileRect area) const { return grid_.pixels_of(area).moved(shift_); }

    // A light line with a dark edge, which shows on any tiles.
    void cursor(TileRect area, ImU32 colour = IM_COL32_WHITE) const;
    // That, with the box's size in tiles written over it.
    void measured_box(TileRect area, ImU32 colour = IM_COL32_WHITE) const;
    // A faint copy of a tile, as a preview.
    void ghost(TilePos at, Cell cell) const;
    // Tints an area and draws its outline. The cost follows the canvas's size, however intricate the area is.
    void highlight(const TileArea& area, ImU32 colour) const;

private:
    Canvas& canvas_;
    Grid grid_;
    PixelPos shift_;
};

}  // namespace ledge
