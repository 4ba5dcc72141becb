// One of the things that the mouse can do on the sheet of the Tilesets workspace, with its own side panel.
#pragma once

#include "editor/ui/paint/sheet_view.hpp"

namespace ledge {

// What a job works on in one frame.
struct SheetBench {
    Desk& desk;
    const Tileset& tileset;  // with any draft
    const SheetView& view;

    void edit(const std::string& label, const std::function<void(Tileset&)>& change, bool done = true) const {
        desk.edit(label, [&](Project& project) { change(project.edit_tileset(tileset.id)); }, done);
    }
    std::optional<TileId> hovered_tile() const {
        return view.pointer().over ? view.tile_at(*view.pointer().over) : std::nullopt;
    }
};

class SheetJob {
public:
    SheetJob() = default;
    SheetJob(const SheetJob&) = delete;
    SheetJob& operator=(const SheetJob&) = delete;
    virtual ~SheetJob() = default;

    // Marks the tiles, and acts on the mouse.
    virtual void over_sheet(const SheetBench& bench) = 0;
    virtual void side_panel(const SheetBench& bench) = 0;
};

std::unique_ptr<SheetJob> make_kinds_job();
std::unique_ptr<SheetJob> make_terrains_job();
std::unique_ptr<SheetJob> make_tiles_job();
std::unique_ptr<SheetJob> make_properties_job();

}  // namespace ledge
