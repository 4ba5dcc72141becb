#include "editor/ui/files/starters.hpp"

#include <cmath>

#include "editor/core/samples.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/size_field.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/scene/png_export.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {
namespace {

constexpr Size kStarterPicture{320, 192};

// The screen that the game starts in.
std::shared_ptr<const Image> picture_of_start(const Opened& opened) {
    const World& world = *opened.project.worlds.front();
    const std::vector<const Entity*> starts = entities_with_role(opened.project, world, Role::Start);
    const ScreenPos screen =
        starts.empty() ? ScreenPos{} : world.grid.screen_at(world.grid.tile_under(starts[0]->position));
    const PixelPos corner = world.grid.pixels_of(world.grid.tiles_of(screen)).origin();
    const PixelRect area{corner.x, corner.y, kStarterPicture.width, kStarterPicture.height};
    Scene scene{opened.project};
    scene.camera.viewport = kStarterPicture;
    scene.camera.fit(area, 0);
    scene.background = world.background.value_or(Colour{});
    ImageCache images;
    return std::make_shared<const Image>(paint_scene(scene, images, opened.assets, area));
}

Starter starter_of(std::string title, std::string blurb, Opened opened) {
    auto picture = picture_of_start(opened);
    return {std::move(title), std::move(blurb), std::move(opened), std::move(picture)};
}

}  // namespace

std::vector<Starter> sample_starters() {
    const std::vector<std::string> folders = sample_folders();
    std::vector<Starter> starters(folders.size());
    parallel_for(folders.size(), [&](std::size_t index) {
        const Opened opened = open_sample(folders[index]);
        starters[index] = starter_of(opened.project.name,
                                     std::string(property_value(*opened.project.settings, "description")), opened);
    });
    return starters;
}

std::vector<Starter> template_starters() {
    return {starter_of("Classic", "Run, jump and shoot, with a camera that follows.",
                       project_from_template(Movement::Classic)),
            starter_of("Cinematic", "The animation moves the hero, a screen at a time.",
                       project_from_template(Movement::Cinematic)),
            {"Empty", "One blank screen, ready for your own tiles.", empty_project({})}};
}

bool starter_card(Desk& desk, const Starter& starter, float width, bool chosen) {
    const float padding = scaled(10);
    const float line = ImGui::GetTextLineHeight();
    const float picture_height = std::round(width * kStarterPicture.height / kStarterPicture.width);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max(min.x + width, min.y + picture_height + 3 * line + 2 * padding + scaled(3));
    ImGui::PushID(&starter);
    const bool pressed = ImGui::InvisibleButton("card", {width, max.y - min.y});
    ImGui::PopID();
    mark(starter.title);
    const bool hovered = ImGui::IsItemHovered();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 picture_max(max.x, min.y + picture_height);
    list.AddRectFilled(min, max, hovered ? theme().hover : theme().raised, scaled(6), ImDrawFlags_RoundCornersBottom);
    list.AddRectFilled(min, picture_max, theme().well);
    draw_image(desk, starter.picture, {}, min, picture_max);
    if (!starter.picture)
        draw_clipped_text({min.x + (width - line) / 2, min.y + (picture_height - line) / 2}, width, theme().dim,
                          icon("add"));
    const ImVec2 words(min.x + padding, picture_max.y + padding);
    draw_clipped_text(words, width - 2 * padding, theme().text, starter.title);
    const ImVec4 clip(min.x, min.y, max.x, words.y + 3 * line + scaled(3));
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), {words.x, words.y + line + scaled(3)}, theme().dim,
                 starter.blurb.c_str(), nullptr, width - 2 * padding, &clip);
    const ImU32 edge = hovered ? theme().dim : theme().line;
    list.AddRect(min, max, chosen ? theme().accent : edge, scaled(6), ImDrawFlags_RoundCornersBottom,
                 scaled(chosen ? 2 : 1));
    return pressed;
}

void show_new_project_dialog(Desk& desk, const std::function<void(Opened)>& made) {
    desk.dialog({"New project", 720,
                 [&desk, made, starters = template_starters(), chosen = std::size_t{0}, name = std::string(),
                  grid = Grid()]() mutable {
                     const float gap = scaled(10);
                     const float width = std::floor((ImGui::GetContentRegionAvail().x - 2 * gap) / 3);
                     for (std::size_t index = 0; index < starters.size(); ++index) {
                         if (index > 0) ImGui::SameLine(0, gap);
                         if (starter_card(desk, starters[index], width, index == chosen)) chosen = index;
                     }
                     ImGui::Spacing();
                     if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
                     live_text_field("Name", name, "Untitled");
                     const bool empty = chosen + 1 == starters.size();
                     ImGui::BeginDisabled(!empty);
                     grid.tile = size_field("Tile, in pixels", grid.tile, kMaxTileSide).value_or(grid.tile);
                     grid.screen = size_field("Screen, in tiles", grid.screen, kMaxScreenSide).value_or(grid.screen);
                     ImGui::EndDisabled();
                     const int pressed = dialog_buttons(desk, {"Create", "Cancel"});
                     if (pressed != 0) return pressed < 0;
                     Opened opened = empty ? empty_project(grid) : starters[chosen].opened;
                     if (!trim(name).empty()) opened.project.name = trim(name);
                     made(std::move(opened));
                     return false;
                 }});
}

}  // namespace ledge
