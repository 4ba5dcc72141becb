// A tileset laid out as a grid to point at: the palette, and the sheet of the Tilesets workspace.
#pragma once

#include "editor/ui/shell/desk_widgets.hpp"

namespace ledge {

// A tile's column and row in the view. In a sheet that is not folded, these are its own.
using SlotPos = Pos<struct SlotUnit>;
using SlotRect = Rect<SlotUnit>;

class SheetView {
public:
    // What the mouse does this frame. Buttons count from a press on the tiles until their release.
    struct Pointer {
        std::optional<SlotPos> over;
        Vec2 within;    // the slot that it is over, from 0,0 to 1,1
        SlotRect span;  // from the press to here
        bool pressed = false;
        bool held = false;  // true for the frame of the release too
        bool released = false;
        bool right = false;  // which button it is
    };

    // Starts a scrolling area and draws the tiles in it. Draw over them, then call end(). Until it is zoomed, the view
    // fits the area, but shows tiles no smaller than `least_side`.
    void begin(Desk& desk, const Tileset& tileset, ImVec2 size, float least_side);
    void end() const;
    // Buttons that zoom out, fit and zoom in, on one line.
    void zoom_buttons();
    // Whether a sheet that is too wide to show well is cut into strips, one under another, where those fit.
    void allow_folding(bool allowed) { may_fold_ = allowed; }
    // Whether the sheet, as it was last laid out, is wide enough to gain by it.
    bool can_fold() const { return can_fold_; }
    // Scrolls to a tile, in the next frame.
    void reveal(TileId tile) { to_reveal_ = tile; }

    const Pointer& pointer() const { return pointer_; }
    std::optional<TileId> tile_at(SlotPos slot) const;
    std::optional<SlotPos> slot_of(TileId tile) const;
    std::vector<TileId> tiles_in(SlotRect slots) const;
    // Calls visit(tile, top left, bottom right) for the tiles in sight.
    void for_each_visible(const std::function<void(TileId, ImVec2, ImVec2)>& visit) const;
    std::pair<ImVec2, ImVec2> corners(SlotRect slots) const;
    void outline(SlotRect slots, ImU32 colour, float thickness = 2) const;
    void outline_tile(TileId tile, ImU32 colour) const;
    // Lines between the tiles.
    void draw_grid() const;

private:
    void lay_out(const Tileset& tileset, float least_side);
    void fold(ImVec2 room, float aspect);
    void draw_tiles(Desk& desk, const Tileset& tileset) const;
    void read_pointer(const Desk& desk);
    void navigate(const Desk& desk);
    SlotRect visible() const;

    bool sheet_ = true;
    std::vector<TileId> images_;  // of a set of images, in order
    Size sheet_tiles_;
    bool may_fold_ = false;
    bool can_fold_ = false;
    Size slots_;  // a folded sheet has an empty row between its strips
    ImVec2 slot_size_{1, 1};
    ImVec2 corner_;
    float zoom_ = 1;  // over the size that fits
    SlotPos pressed_at_;
    Pointer pointer_;
    std::optional<TileId> to_reveal_;
};

// A choice among the project's tilesets. Returns the one that is chosen now.
TilesetId tileset_field(const Desk& desk, TilesetId chosen, float width = 0);

}  // namespace ledge
