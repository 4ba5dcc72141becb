#include "editor/ui/entities/things_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/core/entities/fields.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/ui/entities/type_editor.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {

ThingsPanel::ThingsPanel(Desk& desk, ThingBox& box) : desk_(desk), box_(box) {
    desk.add(Panel{"things", "Things", Dock::Left, [this] { draw(); }});
    desk.add(Action{.id = "things.find",
                    .label = "Find things",
                    .icon = "search",
                    .shortcut = "Ctrl+F",
                    .scope = Scope::Level,
                    .menu = "Edit",
                    .group = 3,
                    .run = [this] {
                        desk_.show_panel("things");
                        focus_query_ = true;
                    }});
    desk.add(Action{.id = "things.types",
                    .label = "Your own types…",
                    .icon = "category",
                    .scope = Scope::Level,
                    .menu = "World",
                    .group = 4,
                    .run = [this] { edit_entity_types(desk_, box_, box_.type().name); }});
}

void ThingsPanel::opened() {
    query_.clear();
    found_.reset();
}

void ThingsPanel::draw_types(const char* title, const std::vector<const EntityType*>& types) {
    if (types.empty()) return;
    text(title, theme().dim);
    const float room = ImGui::GetContentRegionAvail().x;
    const int columns = std::max(1, static_cast<int>(room / scaled(70)));
    const float side = scaled(36);
    const ImVec2 cell(std::max(1.0F, std::floor(room / static_cast<float>(columns))),
                      side + ImGui::GetFontSize() + scaled(12));
    ImGui::PushID(title);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    for (int index = 0; index < std::ssize(types); ++index) {
        const EntityType& type = *types[index];
        if (index % columns != 0) ImGui::SameLine();
        ImGui::PushID(index);
        if (ImGui::InvisibleButton("type", cell)) box_.choose_type(type.name);
        ImGui::PopID();
        mark(type.name);
        if (!ImGui::IsItemVisible()) continue;
        const ImVec2 at = ImGui::GetItemRectMin();
        const bool chosen = desk_.tool == "place" && &type == &box_.type();
        if (chosen || ImGui::IsItemHovered()) {
            ImGui::GetWindowDrawList()->AddRectFilled(at, ImGui::GetItemRectMax(),
                                                      chosen ? theme().chosen : theme().raised, scaled(5));
        }
        const float width = ImGui::CalcTextSize(type.name.c_str()).x;
        const float most = cell.x + scaled(8);  // a name may lean into its neighbours' margins
        if (width > most) tooltip(type.name);
        box_.draw_picture(type, {std::floor(at.x + (cell.x - side) / 2), at.y + scaled(4)}, side);
        draw_clipped_text({std::floor(at.x + (cell.x - std::min(width, most)) / 2), at.y + side + scaled(7)}, most,
                          theme().text, type.name);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    ImGui::Dummy({0, scaled(2)});
}

void ThingsPanel::search() {
    worker_.deliver();
    const std::pair wanted{query_, desk_.history().revision()};
    if (wanted != searched_ && !worker_.busy() && !desk_.history().drafting()) {
        searched_ = wanted;
        const auto result = std::make_shared<std::vector<FoundEntity>>();
        worker_.add([result, project = desk_.project(), query = query_] { *result = find_entities(project, query); },
                    [this, result](const std::exception_ptr&) { found_ = std::move(*result); });
    }
    if (worker_.busy()) desk_.redraw_in(0.02);
}

void ThingsPanel::draw_found() {
    if (found_->empty())
        return empty_hint("search", "Nothing has that name, type or value. \"speed=3\" asks for one field's value.");
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} found", found_->size()), theme().dim);
    ImGui::SameLine();
    if (button("Select them", "select_all", ButtonLook::Flat)) {
        EntityIds ids;
        for (const FoundEntity& found : *found_) {
            if (found.world == desk_.world_index()) ids.push_back(found.id);
        }
        desk_.choose_tool("things");
        box_.select(std::move(ids));
    }
    tooltip("Those in this world");
    begin_child("found");
    const Project& project = desk_.project();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(found_->size()), list_row_height());
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const auto [where, id] = (*found_)[index];
            const World* world = where < project.worlds.size() ? &*project.worlds[where] : nullptr;
            const Entity* entity = world != nullptr ? world->entities.find(id) : nullptr;
            const bool here = where == desk_.world_index();
            const TilePos tile = entity != nullptr ? world->grid.tile_under(middle_of(*entity)) : TilePos{};
            const std::string detail = here || world == nullptr ? fmt::format("{}, {}", tile.x, tile.y) : world->name;
            ImGui::PushID(index);
            if (list_row(entity != nullptr ? title_of(*entity) : "", here && box_.is_selected(id), "", detail))
                box_.reveal(where, id);
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

void ThingsPanel::draw() {
    if (std::exchange(focus_query_, false)) ImGui::SetKeyboardFocusHere();
    const float clear = query_.empty() ? 0 : ImGui::GetFrameHeight();
    live_text_field("##Find", query_, "Find by name, type or value",
                    std::max(1.0F, ImGui::GetContentRegionAvail().x - clear));
    if (clear > 0) {
        ImGui::SameLine(0, 0);
        if (icon_button("close", "Clear the search")) query_.clear();
    }
    if (!trim(query_).empty()) {
        search();
        if (found_) draw_found();
        return;
    }
    found_.reset();
    searched_ = {};
    const std::vector<const EntityType*> types = placeable_types(desk_.project());
    const auto built_in = types.begin() + std::ssize(*desk_.project().entity_types);
    draw_types("Built in", {built_in, types.end()});
    draw_types("Your own", {types.begin(), built_in});
    action_button(desk_, "things.types", ButtonLook::Plain, -1);
}

}  // namespace ledge
