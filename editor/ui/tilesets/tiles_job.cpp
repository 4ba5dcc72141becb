// Selecting tiles on the sheet, to set their weights, animation and properties.
#include <fmt/core.h>

#include <cmath>

#include "editor/core/paint/brush.hpp"
#include "editor/core/paint/tileset_edits.hpp"
#include "editor/core/property_change.hpp"
#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/tilesets/kind_marks.hpp"
#include "editor/ui/tilesets/sheet_job.hpp"
#include "editor/ui/widgets/property_fields.hpp"
#include "editor/ui/widgets/theme.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr int kLongestTileFrame = 600'000;  // milliseconds

// The frame that shows now. It asks for a redraw when the next is due.
TileId playing_frame(Desk& desk, const std::vector<TileFrame>& frames) {
    double whole = 0;
    for (const TileFrame& frame : frames) whole += frame.duration;
    double left = whole > 0 ? std::fmod(desk.now * 1000, whole) : 0;
    for (const TileFrame& frame : frames) {
        left -= frame.duration;
        if (left >= 0) continue;
        desk.redraw_in(-left / 1000);
        return frame.tile;
    }
    return frames.front().tile;
}

class TilesJob : public SheetJob {
public:
    void over_sheet(const SheetBench& bench) override {
        if (std::exchange(tileset_, bench.tileset.id) != bench.tileset.id) chosen_.clear();
        std::erase_if(chosen_, [&](TileId tile) { return !bench.view.slot_of(tile); });
        adding_frames_ = adding_frames_ && chosen_.size() == 1;
        bench.view.for_each_visible([&](TileId id, ImVec2 min, ImVec2 max) {
            if (const Tile* tile = bench.tileset.find(id)) draw_badge(*tile, min, max);
        });
        for (const TileId tile : chosen_) bench.view.outline_tile(tile, theme().accent_on_art);

        const SheetView::Pointer& pointer = bench.view.pointer();
        if (pointer.over)
            bench.desk.hint = adding_frames_ ? "Click the tile of each next frame."
                                             : "Click or drag to select tiles. Ctrl adds to them.";
        if (pointer.held) bench.view.outline(pointer.span, theme().accent_on_art);
        if (!pointer.released) return;
        const std::vector<TileId> tiles = bench.view.tiles_in(pointer.span);
        if (adding_frames_) {
            append_frames(bench, tiles);
        } else if (!bench.desk.input.has(Control)) {
            chosen_ = tiles;
        } else {
            for (const TileId tile : tiles) {
                if (std::erase(chosen_, tile) == 0) chosen_.push_back(tile);
            }
        }
    }

    void side_panel(const SheetBench& bench) override {
        if (chosen_.empty()) {
            empty_hint(
                "grid_view",
                "Select tiles on the sheet to set how often they are chosen, animate them or give them properties.");
            return;
        }
        const Tile* found = bench.tileset.find(chosen_.front());
        const Tile tile = found ? *found : Tile{};
        draw_title(bench, tile);
        if (const auto weight = number_field("Weight", tile.weight, 0, 1e6)) {
            edit_chosen(bench, "Tile weight", [&](Tile& each) { each.weight = *weight; });
        }
        tooltip("How often it is chosen, beside the others of a random brush or a terrain's variants.");
        heading("Animation");
        draw_animation(bench, tile.animation);
        heading("Properties");
        if (const auto changed = property_fields(tile.properties)) {
            const auto change = [&](Tile& each) {
                repeat_property_change(each.properties, tile.properties, changed->value);
            };
            edit_chosen(bench, "Tile properties", change, changed->done);
        }
        if (!bench.tileset.is_sheet() && button("Remove from the set", "delete", ButtonLook::Plain, -1)) {
            bench.desk.edit("Remove tiles",
                            [&](Project& project) { remove_tile_images(project, bench.tileset.id, chosen_); });
        }
    }

private:
    static void draw_badge(const Tile& tile, ImVec2 min, ImVec2 max) {
        std::string badge = tile.animation.empty() ? "" : icon("play_arrow");
        if (tile.weight != 1) badge += number_text(tile.weight);
        if (badge.empty()) return;
        const float top = std::max(min.y, max.y - ImGui::GetFontSize());
        ImGui::GetWindowDrawList()->AddRectFilled({min.x, top}, max, IM_COL32(0, 0, 0, 160));
        draw_clipped_text({min.x + 1, top}, max.x - min.x, IM_COL32_WHITE, badge);
    }

    void edit_chosen(const SheetBench& bench, const std::string& label, const std::function<void(Tile&)>& change,
                     bool done = true) const {
        bench.edit(label, [&](Tileset& tileset) { edit_tiles(tileset, chosen_, change); }, done);
    }

    void edit_frames(const SheetBench& bench, const char* label,
                     const std::function<void(std::vector<TileFrame>&)>& change) const {
        bench.edit(label, [&](Tileset& tileset) {
            edit_tiles(tileset, {chosen_.front()}, [&](Tile& tile) { change(tile.animation); });
        });
    }

    void append_frames(const SheetBench& bench, const std::vector<TileId>& tiles) const {
        edit_frames(bench, "Add tile frames", [&](std::vector<TileFrame>& frames) {
            if (frames.empty() && tiles.front() != chosen_.front()) frames.push_back({chosen_.front(), 200});
            for (const TileId tile : tiles) frames.push_back({tile, frames.empty() ? 200 : frames.back().duration});
        });
    }

    void draw_title(const SheetBench& bench, const Tile& tile) const {
        const TileId id = chosen_.front();
        const TileId shown = tile.animation.empty() ? id : playing_frame(bench.desk, tile.animation);
        stamp_button(bench.desk, "The tile", single_tile(Cell::of(bench.tileset.id, shown)), false, scaled(56));
        ImGui::SameLine();
        ImGui::BeginGroup();
        const std::string place = bench.tileset.is_sheet()
                                      ? fmt::format("Column {}, row {}", sheet_column(id), sheet_row(id))
                                      : Path(tile.image).filename().string();
        heading(chosen_.size() > 1 ? counted(std::ssize(chosen_), "tile") : place);
        if (chosen_.size() == 1) text(kind_title(tile.kind), theme().dim);
        ImGui::EndGroup();
    }

    void draw_animation(const SheetBench& bench, const std::vector<TileFrame>& frames) {
        if (chosen_.size() > 1) {
            if (!button("Animate the first with these", "play_arrow", ButtonLook::Plain, -1)) return;
            edit_frames(bench, "Animate tile", [&](std::vector<TileFrame>& all) {
                all.clear();
                for (const TileId tile : chosen_) all.push_back({tile, 200});
            });
            chosen_.resize(1);
            return;
        }
        for (int index = 0; index < std::ssize(frames); ++index) {
            ImGui::PushID(index);
            draw_frame(bench, frames[index], index);
            ImGui::PopID();
        }
        if (button(adding_frames_ ? "Done adding frames" : "Add frames from the sheet",
                   adding_frames_ ? "check" : "add", adding_frames_ ? ButtonLook::Primary : ButtonLook::Flat)) {
            adding_frames_ = !adding_frames_;
        }
    }

    void draw_frame(const SheetBench& bench, TileFrame frame, int index) const {
        stamp_button(bench.desk, "Frame", single_tile(Cell::of(bench.tileset.id, frame.tile)), false,
                     ImGui::GetFrameHeight());
        ImGui::SameLine();
        if (const auto duration = integer_field("##Duration", frame.duration, 1, kLongestTileFrame, scaled(70))) {
            edit_frames(bench, "Time tile frame",
                        [&](std::vector<TileFrame>& all) { all[index].duration = *duration; });
        }
        ImGui::SameLine();
        text("ms", theme().dim);
        ImGui::SameLine();
        ImGui::BeginDisabled(index == 0);
        if (icon_button("arrow_upward", "Play earlier"))
            edit_frames(bench, "Reorder tile frames",
                        [&](std::vector<TileFrame>& all) { std::swap(all[index], all[index - 1]); });
        ImGui::EndDisabled();
        ImGui::SameLine(0, 0);
        if (icon_button("close", "Remove frame"))
            edit_frames(bench, "Remove tile frame",
                        [&](std::vector<TileFrame>& all) { all.erase(all.begin() + index); });
    }

    TilesetId tileset_ = 0;
    std::vector<TileId> chosen_;  // in the order of their choosing
    bool adding_frames_ = false;
};

}  // namespace

std::unique_ptr<SheetJob> make_tiles_job() {
    return std::make_unique<TilesJob>();
}

}  // namespace ledge
