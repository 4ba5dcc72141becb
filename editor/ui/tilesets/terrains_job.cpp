// Setting up terrains: by placing a common layout on the sheet, or by marking the edges of tiles.
#include <fmt/core.h>

#include <cmath>

#include "editor/core/paint/brush.hpp"
#include "editor/core/paint/tileset_edits.hpp"
#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/tilesets/sheet_job.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "shared/base/text.hpp"
#include "shared/model/terrain_layouts.hpp"

namespace ledge {
namespace {

// A tile as three by three parts, row by row. The middle stands for the tile itself.
constexpr int kTileParts[9] = {NorthWest, North, NorthEast, West, 0, East, SouthWest, South, SouthEast};
constexpr float kPartEdges[4] = {0, 0.3F, 0.7F, 1};

// Ground is seldom this colour.
constexpr ImU32 kTerrainMark = IM_COL32(235, 70, 255, 255);

int part_under(Vec2 within) {
    const auto third = [](double along) { return (along >= kPartEdges[1] ? 1 : 0) + (along >= kPartEdges[2] ? 1 : 0); };
    return third(within.y) * 3 + third(within.x);
}

void fill_part(int part, ImVec2 min, ImVec2 max, ImU32 colour) {
    const auto at = [&](int column, int row) {
        return ImVec2(min.x + (max.x - min.x) * kPartEdges[column], min.y + (max.y - min.y) * kPartEdges[row]);
    };
    ImGui::GetWindowDrawList()->AddRectFilled(at(part % 3, part / 3), at(part % 3 + 1, part / 3 + 1), colour);
}

void draw_terrain_mask(int mask, ImVec2 min, ImVec2 max, ImU32 colour) {
    for (int part = 0; part < 9; ++part) {
        if ((mask & kTileParts[part]) == kTileParts[part]) fill_part(part, min, max, colour);
    }
}

bool layout_button(const TerrainLayout& layout, bool chosen, ImVec2 size) {
    const bool pressed = ImGui::InvisibleButton(layout.name.c_str(), size);
    mark(layout.name);
    tooltip(layout.name);
    const ImU32 plain = ImGui::IsItemHovered() ? theme().hover : theme().well;
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              chosen ? theme().chosen : plain, scaled(3));
    const Vec2 slots{1.0 * layout.size().width, 1.0 * layout.size().height};
    const double side =
        std::min({(size.x - scaled(6)) / slots.x, (size.y - scaled(6)) / slots.y, 10.0 * theme().scale});
    const Vec2 corner = from_imgui(ImGui::GetItemRectMin()) + (from_imgui(size) - slots * side) * 0.5;
    for (int index = 0; index < std::ssize(layout.masks); ++index) {
        if (layout.masks[index] == TerrainLayout::kGap) continue;
        const int row = index / layout.columns;
        const Vec2 at = corner + Vec2{side * (index % layout.columns), side * row};
        draw_terrain_mask(layout.masks[index], to_imgui(at), to_imgui(at + Vec2{side, side}),
                          chosen ? theme().accent : theme().dim);
    }
    return pressed;
}

// A small level with every kind of edge, painted with the terrain.
void draw_terrain_sample(Desk& desk, TerrainId terrain) {
    constexpr std::string_view kSample[] = {"###...#.###.", "#####.#....#", "##.#######..", "######.##..."};
    Stamp sample{"", {12, 4}};
    World world;
    const LayerId layer = world.add_layer(LayerType::Tiles, "").id;
    world.cover(TileRect{0, 0, 12, 4}.grown(1));
    std::vector<TileRun> cells;
    for (int index = 0; index < sample.size.area(); ++index) {
        if (kSample[index / 12][index % 12] == '#') cells.push_back({index % 12, index / 12});
    }
    paint_terrain(desk.project(), world, layer, TileArea(cells), terrain);
    sample = stamp_from(world.layers.front(), world.grid, TileRect{0, 0, 12, 4});
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::Dummy({width, width / 3});
    draw_stamp(desk, sample, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

class TerrainsJob : public SheetJob {
public:
    void over_sheet(const SheetBench& bench) override {
        const Terrain* terrain = current(bench);
        bench.view.for_each_visible([&](TileId tile, ImVec2 min, ImVec2 max) {
            if (terrain == nullptr || !terrain->masks.contains(tile)) return;
            const std::uint8_t mask = terrain->masks.at(tile);
            draw_terrain_mask(terrain->corners ? mask : with_corners(mask), min, max, faded(kTerrainMark, 0.55F));
            ImGui::GetWindowDrawList()->AddRect(min, max, kTerrainMark);
        });
        const SheetView::Pointer& pointer = bench.view.pointer();
        if (pointer.held && pointer.right) {
            remove_tiles(bench);
        } else if (by_layout(bench)) {
            place_layout(bench);
        } else {
            mark_edges(bench);
        }
    }

    void side_panel(const SheetBench& bench) override {
        for (int index = 0; index < std::ssize(bench.tileset.terrains); ++index) {
            const Terrain& terrain = bench.tileset.terrains[index];
            ImGui::PushID(index);
            const std::string shapes = fmt::format("{} of {}", shapes_covered(terrain), terrain.corners ? 47 : 16);
            if (list_row(terrain.name, index == index_, "terrain", shapes)) index_ = index;
            tooltip("A shape that has no tile gets the nearest one.");
            ImGui::PopID();
        }
        if (button("New terrain", "add", ButtonLook::Flat)) {
            index_ = static_cast<int>(bench.tileset.terrains.size());
            bench.edit("Add terrain", [&](Tileset& tileset) { own_terrain(tileset); });
        }
        if (const Terrain* terrain = current(bench)) draw_settings(bench, *terrain);
        ImGui::Separator();
        draw_ways(bench);
    }

private:
    const Terrain* current(const SheetBench& bench) {
        const int count = static_cast<int>(bench.desk.project().find_tileset(bench.tileset.id)->terrains.size());
        index_ = std::clamp(index_, 0, std::max(0, count - 1));
        return find_terrain(bench.desk.project(), {bench.tileset.id, index_});
    }

    bool by_layout(const SheetBench& bench) const { return way_ == 0 && bench.tileset.is_sheet(); }

    // The first click on a sheet makes its first terrain.
    Terrain& own_terrain(Tileset& tileset) const {
        if (index_ < std::ssize(tileset.terrains)) return tileset.terrains[index_];
        const auto taken = [&](const std::string& name) {
            return std::any_of(tileset.terrains.begin(), tileset.terrains.end(),
                               [&](const Terrain& it) { return it.name == name; });
        };
        tileset.terrains.push_back({unique_name("Ground", taken), false});
        return tileset.terrains.back();
    }

    // New tiles are solid, unless the terrain is scenery so far.
    void add_tiles(const SheetBench& bench, const std::map<TileId, std::uint8_t>& masks, bool corners,
                   bool done) const {
        bench.edit(
            "Set up terrain",
            [&](Tileset& tileset) {
                Terrain& terrain = own_terrain(tileset);
                if (corners && !terrain.corners) use_corners(terrain, true);
                const bool solid =
                    terrain.masks.empty() || is_solid_terrain(bench.desk.history().committed(), {tileset.id, index_});
                add_terrain_tiles(tileset, index_, masks, solid ? TileKind::Solid : TileKind::Decoration);
            },
            done);
    }

    static void use_corners(Terrain& terrain, bool corners) {
        for (auto& entry : terrain.masks) entry.second = corners ? with_corners(entry.second) : entry.second;
        terrain.corners = corners;
    }

    void remove_tiles(const SheetBench& bench) {
        if (current(bench) == nullptr) return;
        const auto remove = [&](Tileset& tileset) {
            for (const TileId tile : bench.view.tiles_in(bench.view.pointer().span))
                tileset.terrains[index_].masks.erase(tile);
        };
        bench.edit("Remove terrain tiles", remove, bench.view.pointer().released);
    }

    void place_layout(const SheetBench& bench) const {
        const auto corner = bench.hovered_tile();
        if (!corner) return;
        bench.desk.hint = "Click the top left tile of the set. The right button takes tiles out of the terrain.";
        const TerrainLayout& layout = terrain_layouts()[layout_];
        const std::map<TileId, std::uint8_t> masks = lay_out(bench.tileset, layout, *corner);
        for (const auto& [tile, mask] : masks) {
            const auto [min, max] = bench.view.corners({sheet_column(tile), sheet_row(tile), 1, 1});
            draw_terrain_mask(mask, min, max, IM_COL32(255, 255, 255, 110));
        }
        bench.view.outline({sheet_column(*corner), sheet_row(*corner), layout.size().width, layout.size().height},
                           IM_COL32_WHITE);
        if (bench.view.pointer().released) add_tiles(bench, masks, layout.corners, true);
    }

    void mark_edges(const SheetBench& bench) {
        const SheetView::Pointer& pointer = bench.view.pointer();
        if (const auto tile = bench.hovered_tile()) {
            bench.desk.hint =
                "Click or drag over the parts of tiles where the ground goes on. The right button takes tiles out.";
            const int part = part_under(pointer.within);
            const auto [min, max] = bench.view.corners({pointer.over->x, pointer.over->y, 1, 1});
            fill_part(part, min, max, IM_COL32(255, 255, 255, 130));
            if (pointer.held) mark_part(current(bench), *tile, kTileParts[part], pointer.pressed);
        }
        if (pointer.held) add_tiles(bench, marked_, false, pointer.released);
    }

    // A drag joins parts, or parts them if it began on one that was joined.
    void mark_part(const Terrain* terrain, TileId tile, int part, bool first) {
        const bool corners = terrain != nullptr && terrain->corners;
        const bool listed = terrain != nullptr && terrain->masks.contains(tile);
        std::uint8_t mask = listed ? terrain->masks.at(tile) : 0;
        if (!corners) mask = with_corners(mask);
        if (first) {
            marked_.clear();
            joining_ = (mask & part) == 0;
        }
        if (!listed && !joining_) return;
        marked_[tile] = part == 0 ? mask : marked_mask(mask, static_cast<Neighbour>(part), joining_, corners);
    }

    void draw_settings(const SheetBench& bench, const Terrain& terrain) const {
        const TerrainId id{bench.tileset.id, index_};
        ImGui::SameLine();
        if (button("Remove", "delete", ButtonLook::Flat)) {
            bench.edit("Remove terrain",
                       [&](Tileset& tileset) { tileset.terrains.erase(tileset.terrains.begin() + index_); });
            return;
        }
        if (const auto name = text_field("Terrain name", terrain.name)) {
            bench.edit("Rename terrain", [&](Tileset& tileset) { own_terrain(tileset).name = *name; });
        }
        if (const auto corners = flag_field("Inner corners", terrain.corners)) {
            bench.edit("Terrain corners", [&](Tileset& tileset) { use_corners(own_terrain(tileset), *corners); });
        }
        tooltip("A 47-tile set has tiles for inner corners. A 16-tile set looks only at the sides.");
        if (terrain.masks.empty()) return;
        if (const auto solid = flag_field("Solid", is_solid_terrain(bench.desk.project(), id))) {
            std::vector<TileId> tiles;
            tiles.reserve(terrain.masks.size());
            for (const auto& entry : terrain.masks) tiles.push_back(entry.first);
            bench.edit("Terrain kind", [&](Tileset& tileset) {
                edit_tiles(tileset, tiles,
                           [&](Tile& tile) { tile.kind = *solid ? TileKind::Solid : TileKind::Decoration; });
            });
        }
        draw_terrain_sample(bench.desk, id);
    }

    void draw_ways(const SheetBench& bench) {
        if (bench.tileset.is_sheet()) way_ = tab_row({"Place a layout", "Mark edges"}, way_);
        if (!by_layout(bench)) {
            dim_text(
                "On each tile, mark the sides and corners where the ground goes on into the next tile. Tiles with the "
                "same marks are variants.");
            return;
        }
        dim_text(
            "Choose how your tiles are arranged, then click their top left tile. Place several to join parts or add "
            "variants.");
        text(terrain_layouts()[layout_].name, theme().accent);
        const float width = std::floor((ImGui::GetContentRegionAvail().x - 3 * scaled(4)) / 4);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(4), scaled(4)});
        for (int index = 0; index < std::ssize(terrain_layouts()); ++index) {
            if (index % 4 != 0) ImGui::SameLine();
            if (layout_button(terrain_layouts()[index], index == layout_, {std::max(1.0F, width), scaled(42)}))
                layout_ = index;
        }
        ImGui::PopStyleVar();
    }

    int index_ = 0;  // of the terrain
    int way_ = 0;    // the tab
    int layout_ = 0;
    std::map<TileId, std::uint8_t> marked_;  // in this drag
    bool joining_ = true;
};

}  // namespace

std::unique_ptr<SheetJob> make_terrains_job() {
    return std::make_unique<TerrainsJob>();
}

}  // namespace ledge
