#include "editor/ui/tilesets/sheet_dialog.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/core/paint/sheet_guess.hpp"
#include "editor/core/paint/tileset_edits.hpp"
#include "editor/core/screens/regrid.hpp"
#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/size_field.hpp"
#include "shared/base/limits.hpp"

namespace ledge {
namespace {

void draw_cut_preview(Desk& desk, const Tileset& sheet, ImVec2 size) {
    begin_well("cut preview", size, theme().canvas);
    const Vec2 whole{1.0 * sheet.image_size.width, 1.0 * sheet.image_size.height};
    const Vec2 room = from_imgui(ImGui::GetWindowSize());
    const double fitting = std::min((room.x - scaled(16)) / whole.x, (room.y - scaled(16)) / whole.y);
    // A large sheet scrolls, so that its tiles can still be told apart.
    const double zoom = std::max(std::min<double>(fitting, scaled(6)),
                                 1.0 * scaled(12) / std::min(sheet.tile_size.width, sheet.tile_size.height));
    const Vec2 spare = room - whole * zoom;
    ImGui::SetCursorPos(to_imgui(Vec2{std::max(0.0, std::floor(spare.x / 2)), std::max(0.0, std::floor(spare.y / 2))}));
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const auto at = [&](int x, int y) {
        return to_imgui(Vec2{std::floor(corner.x + x * zoom), std::floor(corner.y + y * zoom)});
    };
    ImGui::Dummy(to_imgui(Vec2{std::floor(whole.x * zoom), std::floor(whole.y * zoom)}));
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kBehindTiles);
    draw_image(desk, desk.images.get(desk.assets(), sheet.image, sheet.colour_key), {}, at(0, 0),
               at(sheet.image_size.width, sheet.image_size.height));

    const PixelRect last = sheet.region_of(sheet_tile(std::max(0, sheet.columns() - 1), std::max(0, sheet.rows() - 1)));
    const auto rule = [](ImVec2 from, ImVec2 to) {
        ImGui::GetWindowDrawList()->AddRectFilled(from, {to.x + scaled(1), to.y + scaled(1)}, theme().accent_on_art);
    };
    for (int column = 0; column < sheet.columns(); ++column) {
        const PixelRect tile = sheet.region_of(sheet_tile(column, 0));
        for (const int x : {tile.x, tile.right()}) rule(at(x, tile.y), at(x, last.bottom()));
    }
    for (int row = 0; row < sheet.rows(); ++row) {
        const PixelRect tile = sheet.region_of(sheet_tile(0, row));
        for (const int y : {tile.y, tile.bottom()}) rule(at(tile.x, y), at(last.right(), y));
    }
    ImGui::EndChild();
}

struct SheetDialog {
    Desk& desk;
    Tileset sheet;
    std::function<void(TilesetId)> added;
    bool resize_world = false;

    bool differs_from_world() const { return desk.world() != nullptr && desk.world()->grid.tile != sheet.tile_size; }

    void add() const {
        TilesetId id = 0;
        const bool resizes = resize_world && differs_from_world();
        const bool done = desk.edit("Add tileset", [&](Project& project) {
            id = add_named_tileset(project, sheet);
            if (!resizes) return;
            set_tile_size(project.worlds[desk.world_index()].edit(), sheet.tile_size);
            project.grid.tile = sheet.tile_size;
        });
        if (!done) return;
        if (resizes) desk.frame(desk.world()->grid.pixels_of(desk.world()->bounds));
        added(id);
    }

    void draw_fields() {
        live_text_field("Name", sheet.name);
        if (const auto cut = sheet_cut_fields(desk, sheet)) sheet = cut->value;
        dim_text(fmt::format("{} × {} tiles, in {} × {} pixels.", sheet.columns(), sheet.rows(), sheet.image_size.width,
                             sheet.image_size.height));
        if (!differs_from_world()) return;
        const Size cells = desk.world()->grid.tile;
        ImGui::Separator();
        wrapped_text(
            fmt::format(
                "This world's cells are {} × {}, so these tiles will not fit them. Change its cells to {} × {}?",
                cells.width, cells.height, sheet.tile_size.width, sheet.tile_size.height),
            theme().warning);
        resize_world = flag_field("Change cells", resize_world).value_or(resize_world);
    }

    bool operator()() {
        const float height = std::min(scaled(380), ImGui::GetIO().DisplaySize.y * 0.55F);
        draw_cut_preview(desk, sheet, {ImGui::GetContentRegionAvail().x - scaled(270), height});
        ImGui::SameLine(0, scaled(12));
        begin_child("cut fields", {0, height});
        draw_fields();
        ImGui::EndChild();
        const int pressed = dialog_buttons(desk, {"Add", "Cancel"}, sheet.columns() > 0 && sheet.rows() > 0);
        if (pressed == 0) add();
        return pressed < 0;
    }
};

}  // namespace

std::optional<Dragged<Tileset>> sheet_cut_fields(Desk& desk, const Tileset& sheet) {
    const auto size = size_field("Tile size", sheet.tile_size, kMaxTileSide);
    const auto margin = integer_field("Margin", sheet.margin, 0, kMaxTileSide);
    tooltip("Pixels before the first tile.");
    const auto spacing = integer_field("Spacing", sheet.spacing, 0, kMaxTileSide);
    tooltip("Pixels between tiles.");
    const auto key = colour_key_field(desk, sheet.image, sheet.colour_key);
    if (!size && !margin && !spacing && !key) return {};
    Tileset cut = sheet;
    cut.tile_size = size.value_or(cut.tile_size);
    cut.margin = margin.value_or(cut.margin);
    cut.spacing = spacing.value_or(cut.spacing);
    if (key) cut.colour_key = key->value;
    return Dragged<Tileset>{std::move(cut), !key || key->done};
}

void ask_how_to_cut(Desk& desk, const Picture& picture, std::function<void(TilesetId)> added) {
    const World* world = desk.world();
    Tileset sheet = guess_sheet(picture.image, world ? world->grid.tile : desk.project().grid.tile);
    sheet.name = picture.file.stem().string();
    sheet.image = picture.asset;
    const bool unpainted = world != nullptr && std::all_of(world->layers.begin(), world->layers.end(),
                                                           [](const Layer& layer) { return layer.tiles.empty(); });
    desk.dialog({"Add a sheet", 900, SheetDialog{desk, std::move(sheet), std::move(added), unpainted}});
}

}  // namespace ledge
