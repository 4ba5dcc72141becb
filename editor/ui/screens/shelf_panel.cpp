#include "editor/ui/screens/shelf_panel.hpp"

#include <cmath>

#include "editor/core/screens/shelf.hpp"
#include "editor/ui/screens/screen_tool.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"

namespace ledge {

ShelfPanel::ShelfPanel(Desk& desk) : desk_(desk) {
    desk.add(Panel{"shelf", "Shelf", Dock::Left, [this] { draw(); }});
}

void ShelfPanel::draw_picture(std::size_t index, ImVec2 corner, Size size) {
    const Shared<World> spare = desk_.project().shelf[index];
    Scene scene{
        .project = desk_.project(), .background = from_imgui(theme().well), .screen_colour = backdrop_colour(&*spare)};
    scene.project.worlds = {spare};
    scene.camera.viewport = size;
    scene.camera.fit(spare->grid.pixels_of(spare->bounds), 0);
    draw_scene(desk_, std::move(scene), corner);
}

void ShelfPanel::draw_spare(std::size_t index, float width) {
    const World& spare = *desk_.project().shelf[index];
    const Size pixels = spare.grid.screen_pixels();
    const float height = std::floor(std::clamp(width * pixels.height / pixels.width, scaled(24), scaled(160)));
    ImGui::InvisibleButton("spare", {width, height});
    mark("Spare screen " + std::to_string(index + 1));
    if (ImGui::IsItemActivated()) dragged_ = index;
    if (ImGui::IsItemVisible())
        draw_picture(index, ImGui::GetItemRectMin(), {static_cast<int>(width), static_cast<int>(height)});
    const bool hot = ImGui::IsItemHovered() || dragged_ == index;
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        hot ? theme().accent : theme().line);
    if (hot) desk_.hint = "Drag it into the world. Alt leaves a copy on the shelf.";

    const Screen* screen = spare.screens.find({});
    const auto name = text_field("##Spare name", screen != nullptr ? screen->name : "", "Unnamed",
                                 std::max(1.0F, width - ImGui::GetFrameHeight()));
    if (name)
        desk_.edit("Name screen", [&](Project& project) { project.shelf[index].edit().screens.edit({}).name = *name; });
    ImGui::SameLine(0, 0);
    if (icon_button("delete", "Delete spare screen")) {
        desk_.edit("Delete spare screen", [&](Project& project) {
            project.shelf.erase(project.shelf.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
}

void ShelfPanel::draw() {
    if (desk_.project().shelf.empty()) {
        empty_hint("archive",
                   "Spare screens wait here. With the Screens tool, right-click a screen and put it on the shelf.");
    }
    const float width = std::max(1.0F, std::floor(ImGui::GetContentRegionAvail().x));
    for (std::size_t index = 0; index < desk_.project().shelf.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        draw_spare(index, width);
        ImGui::PopID();
    }
}

void ShelfPanel::overlay(Canvas& canvas) {
    const bool let_go = ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left) || let_go;
    if (!held || desk_.gesture_dropped || dragged_ >= desk_.project().shelf.size()) dragged_.reset();
    const ImVec2 end(canvas.corner.x + canvas.size.x, canvas.corner.y + canvas.size.y);
    if (!dragged_ || !ImGui::IsMouseHoveringRect(canvas.corner, end, false)) return;
    const World& world = *desk_.world();
    const ScreenPos at = world.grid.screen_at(canvas.tile);
    const PixelRect area = pixels_of_screen(world, at);
    canvas.shade(area, faded(theme().accent_on_art, 0.25F));
    canvas.outline(area, theme().accent_on_art, 3);
    if (world.screens.contains(at)) desk_.hint = "The screen that is here goes onto the shelf.";
    if (!let_go) return;
    desk_.edit("Take from the shelf", [&](Project& project) {
        unshelve_screen(project, *dragged_, desk_.world_index(), at, desk_.input.has(Alt));
    });
    dragged_.reset();
}

}  // namespace ledge
