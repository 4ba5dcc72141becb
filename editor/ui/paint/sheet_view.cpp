#include "editor/ui/paint/sheet_view.hpp"

#include <cmath>

#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/fields.hpp"

namespace ledge {
namespace {

constexpr float kSheetZoomStep = 1.25F;
constexpr float kSmallestSlot = 6;  // pixels; it bounds how many tiles a frame draws

}  // namespace

void SheetView::lay_out(const Tileset& tileset, float least_side) {
    const ImVec2 room(std::max(1.0F, ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize),
                      std::max(1.0F, ImGui::GetWindowHeight() - ImGui::GetStyle().ScrollbarSize));
    sheet_ = tileset.is_sheet();
    if (!sheet_) {
        images_ = tileset.tile_ids();
        can_fold_ = false;
        const float side = std::clamp(std::floor(least_side * 3 * zoom_), 2 * kSmallestSlot, 512.0F);
        const int across = std::max(1, static_cast<int>(room.x / side));
        slots_ = {across, (static_cast<int>(images_.size()) + across - 1) / across};
        slot_size_ = {side, side};
        return;
    }
    slots_ = sheet_tiles_ = {tileset.columns(), tileset.rows()};
    const auto width = static_cast<float>(tileset.tile_size.width);
    const float aspect = static_cast<float>(tileset.tile_size.height) / width;
    fold(room, aspect);
    can_fold_ = slots_ != sheet_tiles_;
    if (!may_fold_) slots_ = sheet_tiles_;
    const float fitting = std::min(room.x / static_cast<float>(std::max(1, slots_.width)),
                                   room.y / aspect / static_cast<float>(std::max(1, slots_.height)));
    const float across =
        slots_ != sheet_tiles_ ? 0 : std::min(room.x / static_cast<float>(std::max(1, slots_.width)), 2 * least_side);
    const float usual = std::clamp(std::max(fitting, across), least_side, 4 * least_side);
    zoom_ = std::clamp(zoom_, kSmallestSlot / usual, 512 / usual);
    slot_size_.x = std::floor(usual * zoom_);
    slot_size_.y = std::max(kSmallestSlot, std::round(slot_size_.x * aspect));
}

void SheetView::fold(ImVec2 room, float aspect) {
    const auto side_for = [&](Size slots) {
        return std::min(room.x / static_cast<float>(slots.width), room.y / aspect / static_cast<float>(slots.height));
    };
    if (sheet_tiles_.area() == 0 || room.x / static_cast<float>(sheet_tiles_.width) >= scaled(16)) return;
    float best = room.x / static_cast<float>(sheet_tiles_.width);
    for (int strips = 2; strips <= 8 && best < scaled(20); ++strips) {
        const Size folded{(sheet_tiles_.width + strips - 1) / strips, strips * (sheet_tiles_.height + 1) - 1};
        if (side_for(folded) < std::max(best, scaled(15))) continue;
        best = side_for(folded);
        slots_ = folded;
    }
}

void SheetView::begin(Desk& desk, const Tileset& tileset, ImVec2 size, float least_side) {
    const ImGuiWindowFlags zooming = desk.input.has(Control) ? ImGuiWindowFlags_NoScrollWithMouse : 0;
    begin_well("sheet", size, theme().canvas, zooming);
    lay_out(tileset, least_side);
    corner_ = ImGui::GetCursorScreenPos();
    const auto [min, max] = corners({0, 0, slots_.width, slots_.height});
    ImGui::InvisibleButton(
        "tiles", {std::max(1.0F, max.x - min.x), std::max(1.0F, max.y - min.y)},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    mark("sheet");
    read_pointer(desk);
    navigate(desk);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, kBehindTiles);
    draw_tiles(desk, tileset);
}

void SheetView::end() const {
    if (pointer_.over && !pointer_.held)
        outline({pointer_.over->x, pointer_.over->y, 1, 1}, IM_COL32(255, 255, 255, 150), 1);
    ImGui::EndChild();
}

void SheetView::read_pointer(const Desk& desk) {
    const Vec2 from_corner = desk.input.mouse - from_imgui(corner_);
    const Vec2 place{from_corner.x / slot_size_.x, from_corner.y / slot_size_.y};
    const SlotPos slot{static_cast<int>(std::clamp<double>(place.x, 0, std::max(0, slots_.width - 1))),
                       static_cast<int>(std::clamp<double>(place.y, 0, std::max(0, slots_.height - 1)))};
    const bool was_held = pointer_.held && !pointer_.released;
    pointer_.over = ImGui::IsItemHovered() && tile_at(slot) ? std::optional(slot) : std::nullopt;
    pointer_.within = {place.x - slot.x, place.y - slot.y};
    pointer_.pressed = !was_held && pointer_.over &&
                       (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right));
    if (pointer_.pressed) {
        pressed_at_ = slot;
        pointer_.right = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    }
    pointer_.held = (pointer_.pressed || (was_held && (ImGui::IsItemActive() || ImGui::IsItemDeactivated()))) &&
                    !desk.gesture_dropped;
    pointer_.released =
        pointer_.held && !ImGui::IsMouseDown(pointer_.right ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
    pointer_.span = SlotRect::spanning(pointer_.held ? pressed_at_ : slot, slot);
}

void SheetView::navigate(const Desk& desk) {
    const ImGuiIO& io = ImGui::GetIO();
    ImVec2 scroll(ImGui::GetScrollX(), ImGui::GetScrollY());
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
        scroll = {scroll.x - io.MouseDelta.x, scroll.y - io.MouseDelta.y};
    } else if (ImGui::IsWindowHovered() && desk.input.has(Control) && io.MouseWheel != 0) {
        const float factor = std::pow(kSheetZoomStep, io.MouseWheel);
        zoom_ *= factor;
        scroll = to_imgui(from_imgui(scroll) + (desk.input.mouse - from_imgui(corner_)) * (factor - 1));
    } else {
        const auto slot = to_reveal_ ? slot_of(*std::exchange(to_reveal_, std::nullopt)) : std::nullopt;
        if (!slot || visible().grown(-1).contains(*slot)) return;
        scroll = {static_cast<float>(slot->x) * slot_size_.x - ImGui::GetWindowWidth() / 2,
                  static_cast<float>(slot->y) * slot_size_.y - ImGui::GetWindowHeight() / 2};
    }
    ImGui::SetScrollX(std::max(0.0F, scroll.x));
    ImGui::SetScrollY(std::max(0.0F, scroll.y));
}

void SheetView::zoom_buttons() {
    if (icon_button("zoom_out", "Smaller tiles", false, "Ctrl+wheel")) zoom_ /= kSheetZoomStep;
    ImGui::SameLine(0, 0);
    if (icon_button("fit_screen", "Fit the sheet")) zoom_ = 1;
    ImGui::SameLine(0, 0);
    if (icon_button("zoom_in", "Larger tiles", false, "Ctrl+wheel")) zoom_ *= kSheetZoomStep;
}

SlotRect SheetView::visible() const {
    return SlotRect{static_cast<int>(ImGui::GetScrollX() / slot_size_.x),
                    static_cast<int>(ImGui::GetScrollY() / slot_size_.y),
                    static_cast<int>(ImGui::GetWindowWidth() / slot_size_.x) + 2,
                    static_cast<int>(ImGui::GetWindowHeight() / slot_size_.y) + 2}
        .clipped({0, 0, slots_.width, slots_.height});
}

void SheetView::draw_tiles(Desk& desk, const Tileset& tileset) const {
    const auto sheet = sheet_ ? desk.images.get(desk.assets(), tileset.image, tileset.colour_key) : nullptr;
    if (sheet && tileset.spacing == 0 && slots_ == sheet_tiles_ && slots_.area() > 0) {
        const auto [min, max] = corners({0, 0, slots_.width, slots_.height});
        const PixelRect last = tileset.region_of(sheet_tile(slots_.width - 1, slots_.height - 1));
        draw_image(desk, sheet, tileset.region_of(0).united(last), min, max);
        return;
    }
    const float gap = sheet_ ? 0 : scaled(3);
    for_each_visible([&](TileId tile, ImVec2 min, ImVec2 max) {
        if (sheet) {
            draw_image(desk, sheet, tileset.region_of(tile), min, max);
        } else {
            draw_tile(desk, Cell::of(tileset.id, tile), {min.x + gap, min.y + gap}, {max.x - gap, max.y - gap});
        }
    });
}

std::optional<TileId> SheetView::tile_at(SlotPos slot) const {
    if (!SlotRect{0, 0, slots_.width, slots_.height}.contains(slot)) return {};
    if (sheet_) {
        const int column = slot.y / (sheet_tiles_.height + 1) * slots_.width + slot.x;
        const int row = slot.y % (sheet_tiles_.height + 1);
        return column < sheet_tiles_.width && row < sheet_tiles_.height ? std::optional(sheet_tile(column, row))
                                                                        : std::nullopt;
    }
    const int index = slot.y * slots_.width + slot.x;
    return index < std::ssize(images_) ? std::optional(images_[index]) : std::nullopt;
}

std::optional<SlotPos> SheetView::slot_of(TileId tile) const {
    if (slots_.area() == 0) return {};
    const int strip = sheet_column(tile) / slots_.width;
    const auto index = static_cast<int>(std::lower_bound(images_.begin(), images_.end(), tile) - images_.begin());
    const SlotPos slot =
        sheet_ ? SlotPos{sheet_column(tile) % slots_.width, strip * (sheet_tiles_.height + 1) + sheet_row(tile)}
               : SlotPos{index % slots_.width, index / slots_.width};
    return tile_at(slot) == tile ? std::optional(slot) : std::nullopt;
}

std::vector<TileId> SheetView::tiles_in(SlotRect slots) const {
    std::vector<TileId> tiles;
    for (int y = slots.y; y < slots.bottom(); ++y) {
        for (int x = slots.x; x < slots.right(); ++x) {
            if (const auto tile = tile_at({x, y})) tiles.push_back(*tile);
        }
    }
    return tiles;
}

void SheetView::for_each_visible(const std::function<void(TileId, ImVec2, ImVec2)>& visit) const {
    for (const TileId tile : tiles_in(visible())) {
        const SlotPos slot = *slot_of(tile);
        const auto [min, max] = corners({slot.x, slot.y, 1, 1});
        visit(tile, min, max);
    }
}

std::pair<ImVec2, ImVec2> SheetView::corners(SlotRect slots) const {
    const auto corner = [&](int x, int y) {
        return ImVec2(corner_.x + static_cast<float>(x) * slot_size_.x,
                      corner_.y + static_cast<float>(y) * slot_size_.y);
    };
    return {corner(slots.x, slots.y), corner(slots.right(), slots.bottom())};
}

void SheetView::outline(SlotRect slots, ImU32 colour, float thickness) const {
    const auto [min, max] = corners(slots);
    ImGui::GetWindowDrawList()->AddRect(min, max, IM_COL32(0, 0, 0, 170), 0, ImDrawFlags_None, scaled(thickness + 2));
    ImGui::GetWindowDrawList()->AddRect(min, max, colour, 0, ImDrawFlags_None, scaled(thickness));
}

void SheetView::outline_tile(TileId tile, ImU32 colour) const {
    const auto slot = slot_of(tile);
    if (slot && visible().contains(*slot)) outline({slot->x, slot->y, 1, 1}, colour);
}

void SheetView::draw_grid() const {
    const SlotRect shown = visible();
    const auto rule = [&](SlotRect edge) {
        const auto [min, max] = corners(edge);
        ImGui::GetWindowDrawList()->AddRectFilled(min, {max.x + 1, max.y + 1}, IM_COL32(0, 0, 0, 90));
    };
    for (int x = shown.x; x < shown.right(); ++x) rule({x, shown.y, 0, shown.height});
    for (int y = shown.y; y < shown.bottom(); ++y) rule({shown.x, y, shown.width, 0});
}

TilesetId tileset_field(const Desk& desk, TilesetId chosen, float width) {
    const std::vector<Shared<Tileset>>& tilesets = desk.project().tilesets;
    std::vector<std::string> names;
    int index = 0;
    for (const Shared<Tileset>& tileset : tilesets) {
        if (tileset->id == chosen) index = static_cast<int>(names.size());
        names.push_back(tileset->name);
    }
    return tilesets.empty() ? 0 : tilesets[choice_field("##Tileset", index, names, width).value_or(index)]->id;
}

}  // namespace ledge
