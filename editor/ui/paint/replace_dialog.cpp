#include "editor/ui/paint/replace_dialog.hpp"

#include "editor/core/paint/painting.hpp"
#include "editor/ui/paint/sheet_view.hpp"
#include "editor/ui/paint/stamp_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

struct TileChooser {
    Cell cell;
    TilesetId shown = 0;
    SheetView view;

    void draw(Desk& desk, const std::string& title, float width) {
        begin_child(title.c_str(), {width, scaled(340)});
        stamp_button(desk, title, single_tile(cell), false, ImGui::GetFrameHeight());
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        heading(title);
        ImGui::SameLine();
        shown = tileset_field(desk, shown);
        if (const Tileset* tileset = desk.project().find_tileset(shown)) {
            view.allow_folding(true);
            view.begin(desk, *tileset, {0, 0}, scaled(13));
            if (view.pointer().pressed) cell = Cell::of(shown, *view.tile_at(*view.pointer().over));
            if (cell.tileset() == shown) view.outline_tile(cell.tile(), theme().accent_on_art);
            view.end();
        }
        ImGui::EndChild();
    }
};

struct ReplaceDialog {
    enum Reach { ThisLayer, ThisWorld, EveryWorld };

    Desk& desk;
    LayerId layer;
    TileChooser from;
    TileChooser to;
    int reach = ThisWorld;

    void replace() const {
        std::int64_t count = 0;
        const bool replaced = desk.edit("Replace tile", [&](Project& project) {
            for (std::size_t index = 0; index < project.worlds.size(); ++index) {
                if (reach != EveryWorld && index != desk.world_index()) continue;
                count += replace_tile(project.worlds[index].edit(), reach == ThisLayer ? layer : 0, from.cell, to.cell);
            }
        });
        if (replaced) desk.toast("Replaced " + counted(count, "tile") + ".");
    }

    bool operator()() {
        const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
        from.draw(desk, "Find", half);
        ImGui::SameLine();
        to.draw(desk, "Replace with", half);
        reach =
            choice_field("In", reach, {"This layer", "This world's unlocked layers", "Every world's unlocked layers"})
                .value_or(reach);
        const int pressed =
            dialog_buttons(desk, {"Replace", "Cancel"}, !from.cell.empty() && !to.cell.empty() && from.cell != to.cell);
        if (pressed == 0) replace();
        return pressed < 0;
    }
};

}  // namespace

void ask_to_replace_tile(Desk& desk, LayerId layer, Cell from, Cell to) {
    desk.dialog(
        {"Replace a tile", 660, ReplaceDialog{desk, layer, {from.unflipped(), from.tileset()}, {to, to.tileset()}}});
}

}  // namespace ledge
