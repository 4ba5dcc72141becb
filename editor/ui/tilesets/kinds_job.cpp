// Painting what tiles do onto the sheet.
#include "editor/core/paint/tileset_edits.hpp"
#include "editor/ui/tilesets/kind_marks.hpp"
#include "editor/ui/tilesets/sheet_job.hpp"

namespace ledge {
namespace {

class KindsJob : public SheetJob {
public:
    void over_sheet(const SheetBench& bench) override {
        bench.view.for_each_visible(
            [&](TileId tile, ImVec2 min, ImVec2 max) { draw_kind_mark(bench.tileset.kind_of(tile), min, max); });
        if (const auto tile = bench.hovered_tile()) {
            bench.desk.hint = kind_title(bench.tileset.kind_of(*tile)) + ". Click or drag to make tiles \"" +
                              kind_title(kind_) + "\"; the right button makes them decoration.";
        }
        const SheetView::Pointer& pointer = bench.view.pointer();
        if (!pointer.held) return;
        const TileKind kind = pointer.right ? TileKind::Decoration : kind_;
        const auto paint = [&](Tileset& tileset) {
            edit_tiles(tileset, bench.view.tiles_in(pointer.span), [&](Tile& tile) { tile.kind = kind; });
        };
        bench.edit("Paint tile kinds", paint, pointer.released);
    }

    void side_panel(const SheetBench& bench) override {
        dim_text("Choose what a tile does in the game, then click or drag on the sheet.");
        for (int index = 0; index < kTileKindCount; ++index) {
            const auto kind = static_cast<TileKind>(index);
            if (list_row(kind_title(kind), kind == kind_)) kind_ = kind;
            tooltip(kind_help(kind));
            const ImVec2 max = ImGui::GetItemRectMax();
            const float side = ImGui::GetFrameHeight() - scaled(4);
            draw_kind_mark(kind, {max.x - side - scaled(4), max.y - side - scaled(2)},
                           {max.x - scaled(4), max.y - scaled(2)});
        }
        const auto acts = [](const auto& entry) { return entry.second.kind != TileKind::Decoration; };
        if (std::none_of(bench.tileset.tiles.begin(), bench.tileset.tiles.end(), acts)) {
            ImGui::Spacing();
            wrapped_text(
                "All of these tiles are decoration so far, which the player falls through. Make some solid here, or "
                "set up a terrain.",
                theme().warning);
        }
    }

private:
    TileKind kind_ = TileKind::Solid;
};

}  // namespace

std::unique_ptr<SheetJob> make_kinds_job() {
    return std::make_unique<KindsJob>();
}

}  // namespace ledge
