#include "editor/ui/paint/palette.hpp"

#include <fmt/core.h>

#include <set>

#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/tilesets/kind_marks.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

constexpr float kPaletteButtonSide = 40;
constexpr std::size_t kMostOutlinedTiles = 1024;

}  // namespace

Palette::Palette(Desk& desk, PaintBox& box) : desk_(desk), box_(box) {
    desk.add(Panel{"tiles", "Tiles", Dock::Left, [this] { draw(); }});
}

void Palette::draw() {
    if (desk_.project().tilesets.empty()) {
        empty_hint("grid_view", "Add a sheet of tiles to paint with.");
        action_button(desk_, "tileset.add-sheet", ButtonLook::Primary, -1);
        action_button(desk_, "tileset.add-built-in", ButtonLook::Plain, -1);
        return;
    }
    const float buttons = 2 * ImGui::GetFrameHeight() + scaled(4);
    box_.tileset = tileset_field(desk_, box_.tileset, ImGui::GetContentRegionAvail().x - buttons);
    ImGui::SameLine(0, scaled(4));
    action_icon(desk_, "tileset.add-sheet");
    ImGui::SameLine(0, 0);
    if (icon_button("edit", "Edit this tileset")) desk_.workspace = "tilesets";

    const Tileset& tileset = *desk_.project().find_tileset(box_.tileset);
    const Size cell = desk_.world() != nullptr ? desk_.world()->grid.tile : Size{};
    if (const Size tile = tileset.tile_size;
        tileset.is_sheet() && (tile.width < cell.width || tile.height < cell.height)) {
        wrapped_text(fmt::format("These {} × {} tiles leave gaps in this world's {} × {} cells.", tile.width,
                                 tile.height, cell.width, cell.height),
                     theme().warning);
    }
    draw_terrains(tileset);
    const std::size_t stamps = desk_.project().stamps->size();
    const float stamp_rows = stamps > 4 ? 2 : 1;
    const float under = stamps == 0 ? 0
                                    : ImGui::GetTextLineHeightWithSpacing() +
                                          stamp_rows * (scaled(kPaletteButtonSide) + ImGui::GetStyle().ItemSpacing.y);
    draw_tiles(tileset,
               std::max(scaled(80), ImGui::GetContentRegionAvail().y - under - ImGui::GetFrameHeightWithSpacing()));
    if (stamps > 0) draw_stamps();
}

void Palette::draw_terrains(const Tileset& tileset) {
    const float side = scaled(kPaletteButtonSide);
    bool first = true;
    for (TerrainId id{tileset.id, 0}; id.index < std::ssize(tileset.terrains); ++id.index) {
        if (tileset.terrains[id.index].masks.empty()) continue;
        if (std::exchange(first, false)) {
            text("Terrains", theme().dim);
        } else {
            same_line_if_fits(side);
        }
        ImGui::PushID(id.index);
        Stamp patch{"", {2, 2}};
        for (const int mask :
             {East | SouthEast | South, West | SouthWest | South, North | NorthEast | East, North | NorthWest | West}) {
            patch.cells.push_back(terrain_tile(desk_.project(), id, static_cast<std::uint8_t>(mask)));
        }
        if (stamp_button(desk_, tileset.terrains[id.index].name, patch, box_.brush.terrain == id, side))
            box_.choose_terrain(id);
        ImGui::PopID();
    }
}

void Palette::draw_tiles(const Tileset& tileset, float height) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    text("Tiles", theme().dim);
    ImGui::SameLine(right - 4 * ImGui::GetFrameHeight());
    const bool folds = desk_.preferences.flag("palette.fold", true);
    ImGui::BeginDisabled(!view_.can_fold());
    if (icon_button("wrap_text", "Fold a wide sheet to fit", folds && view_.can_fold()))
        desk_.preferences.set_flag("palette.fold", !folds);
    ImGui::EndDisabled();
    view_.allow_folding(folds);
    ImGui::SameLine(0, 0);
    view_.zoom_buttons();

    if (box_.picked) view_.reveal(std::exchange(box_.picked, std::nullopt)->tile());
    view_.begin(desk_, tileset, {0, height}, scaled(13));
    const SheetView::Pointer& pointer = view_.pointer();
    if (pointer.held) view_.outline(pointer.span, theme().accent_on_art);
    if (pointer.released) choose_slots(tileset);
    if (!pointer.held && !box_.brush.terrain) outline_brush(tileset);
    if (pointer.over) {
        desk_.hint = kind_title(tileset.kind_of(*view_.tile_at(*pointer.over))) +
                     ". Drag to take several tiles; Ctrl+click adds one to a random brush.";
    }
    view_.end();
}

// One outline if the brush is a block of the palette, else one for each of its tiles.
void Palette::outline_brush(const Tileset& tileset) const {
    const std::vector<Cell>& cells = box_.brush.tiles.cells;
    std::set<SlotPos> slots;
    SlotRect block;
    for (const Cell cell : std::span(cells).first(std::min(cells.size(), kMostOutlinedTiles))) {
        const auto slot = cell.tileset() == tileset.id ? view_.slot_of(cell.tile()) : std::nullopt;
        if (slot && slots.insert(*slot).second) block = block.united(SlotRect::spanning(*slot, *slot));
    }
    if (block.size().area() != std::ssize(slots)) {
        for (const SlotPos slot : slots) view_.outline(SlotRect::spanning(slot, slot), theme().accent_on_art);
    } else if (!block.empty()) {
        view_.outline(block, theme().accent_on_art);
    }
}

void Palette::choose_slots(const Tileset& tileset) {
    const SlotRect span = view_.pointer().span.clipped({view_.pointer().span.x, view_.pointer().span.y, 256, 256});
    Stamp tiles{"", span.size()};
    for (int y = span.y; y < span.bottom(); ++y) {
        for (int x = span.x; x < span.right(); ++x) {
            const auto tile = view_.tile_at({x, y});
            tiles.cells.push_back(tile ? Cell::of(tileset.id, *tile) : Cell{});
        }
    }
    if (desk_.input.has(Control) && !box_.brush.terrain) {
        std::vector<Cell> cells = box_.brush.tiles.cells;
        for (const Cell cell : tiles.cells) {
            if (std::erase(cells, cell) == 0 || cells.empty()) cells.push_back(cell);
        }
        tiles = {"", {static_cast<int>(cells.size()), 1}, cells};
        box_.brush.random = gathering_ = true;
    } else if (std::exchange(gathering_, false)) {
        box_.brush.random = false;
    }
    box_.choose_tiles(std::move(tiles));
}

void Palette::draw_stamps() {
    text("Stamps", theme().dim);
    begin_child("stamps");
    const Shared<std::vector<Stamp>> stamps = desk_.project().stamps;
    for (std::size_t index = 0; index < stamps->size(); ++index) {
        const Stamp& stamp = (*stamps)[index];
        if (index > 0) same_line_if_fits(scaled(kPaletteButtonSide));
        ImGui::PushID(static_cast<int>(index));
        const bool chosen =
            !box_.brush.terrain && box_.brush.tiles.size == stamp.size && box_.brush.tiles.cells == stamp.cells;
        if (stamp_button(desk_, stamp.name, stamp, chosen, scaled(kPaletteButtonSide))) box_.choose_tiles(stamp);
        if (ImGui::IsItemHovered()) desk_.hint = "Click to paint with this stamp. Right-click renames or removes it.";
        draw_stamp_menu(index);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void Palette::draw_stamp_menu(std::size_t index) {
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("stamp menu");
    ImGui::SetNextWindowSize({scaled(220), 0});
    if (!ImGui::BeginPopup("stamp menu")) return;
    if (const auto name = text_field("##Stamp name", (*desk_.project().stamps)[index].name)) {
        desk_.edit("Rename stamp", [&](Project& project) { project.stamps.edit()[index].name = *name; });
    }
    if (menu_row("Remove stamp", "delete")) {
        desk_.edit("Remove stamp", [&](Project& project) {
            std::vector<Stamp>& stamps = project.stamps.edit();
            stamps.erase(stamps.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
    ImGui::EndPopup();
}

}  // namespace ledge
