// Painting one property onto the sheet.
#include "editor/core/paint/tileset_edits.hpp"
#include "editor/ui/tilesets/sheet_job.hpp"
#include "editor/ui/widgets/property_fields.hpp"
#include "editor/ui/widgets/theme.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

class PropertiesJob : public SheetJob {
public:
    void over_sheet(const SheetBench& bench) override {
        bench.view.for_each_visible([&](TileId id, ImVec2 min, ImVec2 max) {
            const Tile* tile = bench.tileset.find(id);
            const Property* has = tile ? find_property(tile->properties, property_.name) : nullptr;
            if (has == nullptr) return;
            ImGui::GetWindowDrawList()->AddRectFilled(
                min, max, has->value == property_.value ? faded(theme().accent_on_art, 0.55F) : IM_COL32(0, 0, 0, 140));
            draw_clipped_text({min.x + 2, min.y}, max.x - min.x - 2, IM_COL32_WHITE, has->value);
        });
        const SheetView::Pointer& pointer = bench.view.pointer();
        const bool named = !trim(property_.name).empty();
        if (pointer.over) {
            bench.desk.hint = named ? "Click or drag to give tiles this value; the right button removes the property."
                                    : "Give the property a name first.";
        }
        if (!pointer.held || !named) return;
        const auto paint = [&](Tile& tile) {
            pointer.right ? erase_property(tile.properties, property_.name) : set_property(tile.properties, property_);
        };
        bench.edit(
            "Paint tile property",
            [&](Tileset& tileset) { edit_tiles(tileset, bench.view.tiles_in(pointer.span), paint); }, pointer.released);
    }

    void side_panel(const SheetBench& bench) override {
        dim_text("Name a property of your own and give it a value, then click or drag on the sheet.");
        live_text_field("Property", property_.name, "friction");
        if (const auto type = property_type_field("Type", property_.type))
            property_ = converted_property(property_, *type);
        if (const auto value = property_value_field("Value", property_)) property_.value = value->value;

        std::map<std::string_view, std::pair<const Property*, int>> in_use;
        for (const auto& entry : bench.tileset.tiles) {
            for (const Property& property : entry.second.properties) {
                ++in_use.try_emplace(property.name, &property, 0).first->second.second;
            }
        }
        if (!in_use.empty()) heading("In this tileset");
        for (const auto& [name, use] : in_use) {
            if (list_row(name, name == property_.name, "", counted(use.second, "tile"))) property_ = *use.first;
        }
    }

private:
    Property property_;
};

}  // namespace

std::unique_ptr<SheetJob> make_properties_job() {
    return std::make_unique<PropertiesJob>();
}

}  // namespace ledge
