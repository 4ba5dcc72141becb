// The Tiles panel: a tileset's terrains and tiles, and the saved stamps.
#pragma once

#include "editor/ui/paint/paint_box.hpp"
#include "editor/ui/paint/sheet_view.hpp"

namespace ledge {

class Palette : public Part {
public:
    Palette(Desk& desk, PaintBox& box);

private:
    void draw();
    void draw_terrains(const Tileset& tileset);
    void draw_tiles(const Tileset& tileset, float height);
    void outline_brush(const Tileset& tileset) const;
    void choose_slots(const Tileset& tileset);
    void draw_stamps();
    void draw_stamp_menu(std::size_t index);

    Desk& desk_;
    PaintBox& box_;
    SheetView view_;
    bool gathering_ = false;  // the brush is random because tiles were added to it with Ctrl
};

}  // namespace ledge
