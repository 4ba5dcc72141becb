// The Tilesets workspace, and the actions that add and remove tilesets.
#pragma once

#include "editor/ui/paint/paint_box.hpp"
#include "editor/ui/tilesets/sheet_job.hpp"

namespace ledge {

class TilesetsPart : public Part {
public:
    TilesetsPart(Desk& desk, PaintBox& box);

    void opened() override;
    // Follows pictures that change size on disk.
    void poll() override;
    // A picture dropped on the window becomes a sheet, and several become a set.
    bool take_event(const InputEvent& event) override;

private:
    void add_actions();
    void add_sheet(const Path& file);
    // To a set of images, or for 0 to a new one.
    void add_images(TilesetId set, const std::vector<Path>& files);
    void choose_images(TilesetId set);
    void add_built_in();
    void take_up(TilesetId added);
    std::vector<FileStamp> sheet_stamps() const;

    void draw();
    void draw_list();
    void draw_settings(const Tileset& tileset);
    void draw_sheet(const Tileset& tileset);

    Desk& desk_;
    PaintBox& box_;
    SheetView view_;
    std::vector<std::unique_ptr<SheetJob>> jobs_;  // one for each tab
    int job_ = 0;
    std::vector<FileStamp> seen_stamps_;
    std::uint64_t seen_images_ = 0;
};

}  // namespace ledge
