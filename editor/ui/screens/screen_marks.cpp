#include "editor/ui/screens/screen_marks.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/ui/screens/screen_tool.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/toggle_action.hpp"
#include "editor/ui/widgets/drawing.hpp"

namespace ledge {
namespace {

// With more than this many places in view, screens are too small to mark.
constexpr std::int64_t kMostMarkedScreens = 300;

// The most that the minimap takes of the canvas's width, and of its height.
constexpr float kMinimapShare = 0.18F;

// The screen that a free place is next to. A world with no screens has none.
std::optional<ScreenPos> screen_next_to(const World& world, ScreenPos place) {
    for (const ScreenPos step : {ScreenPos{1, 0}, ScreenPos{-1, 0}, ScreenPos{0, 1}, ScreenPos{0, -1}}) {
        if (world.screens.contains(place - step)) return place - step;
    }
    return {};
}

// Just outside the middle of the side of a screen that is next to the free place.
ImVec2 add_button_centre(const Canvas& canvas, const World& world, ScreenPos place) {
    if (const std::optional<ScreenPos> next = screen_next_to(world, place)) {
        const ScreenPos step = place - *next;
        const PixelRect beside = pixels_of_screen(world, *next);
        const ImVec2 side = canvas.to_window(
            {beside.x + beside.width * (1 + step.x) / 2.0, beside.y + beside.height * (1 + step.y) / 2.0});
        return {side.x + scaled(22) * static_cast<float>(step.x), side.y + scaled(22) * static_cast<float>(step.y)};
    }
    const Size size = world.grid.screen_pixels();
    return canvas.to_window({size.width / 2.0, size.height / 2.0});
}

}  // namespace

ScreenMarks::ScreenMarks(Desk& desk) : desk_(desk) {
    for (const auto& [id, label, key] :
         {std::tuple{"view.minimap", "Minimap", "M"}, {"view.bad-seams", "Bad seams", ""}}) {
        add_toggle(desk, {.id = id, .label = label, .shortcut = key, .scope = Scope::Level, .menu = "View", .group = 2},
                   true);
    }
}

void ScreenMarks::draw_names(const Canvas& canvas, ScreenRect view) const {
    const World& world = *desk_.world();
    world.screens.for_each_in(view, [&](ScreenPos at, const Screen& screen) {
        const PixelRect area = pixels_of_screen(world, at);
        if (screen.name.empty() || area.width * canvas.zoom() < scaled(48)) return;
        const double inset = scaled(4) / canvas.zoom();
        const Vec2 corner{1.0 * area.x, 1.0 * area.y};
        const float room = static_cast<float>(area.width * canvas.zoom()) - scaled(14);
        canvas.caption(corner + Vec2{inset, 2 * inset + ImGui::GetFontSize() / canvas.zoom()},
                       shortened_to(room, screen.name));
    });
}

void ScreenMarks::draw_seams(const Canvas& canvas, ScreenRect view) {
    const World& world = *desk_.world();
    const std::tuple wanted{desk_.history().revision(), desk_.world_index(), view};
    if (std::exchange(seams_of_, wanted) != wanted) seams_ = bad_seams(desk_.project(), world, view);
    for (const BadSeam& seam : seams_) {
        if (!seam.suspect && desk_.tool != "screens") continue;
        const PixelRect area = world.grid.pixels_of(seam.opening);
        const Vec2 from{1.0 * (seam.side.x > 0 ? area.right() : area.x),
                        1.0 * (seam.side.y > 0 ? area.bottom() : area.y)};
        const Vec2 to = from + (seam.side.x != 0 ? Vec2{0, 1.0 * area.height} : Vec2{1.0 * area.width, 0});
        const ImU32 colour = seam.meets_wall ? theme().bad : theme().warning;
        canvas.shade(area, faded(colour, 0.22F));
        canvas.line(from, to, colour, 4);
        if (canvas.hovered && seam.opening.contains(canvas.tile)) desk_.hint = "A bad seam: " + describe(seam) + ".";
    }
}

void ScreenMarks::draw_add_buttons(const Canvas& canvas, ScreenRect view) {
    const World& world = *desk_.world();
    const float radius = scaled(12);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const ScreenPos place : places_to_add(world, view.grown(1))) {
        const ImVec2 centre = add_button_centre(canvas, world, place);
        const ImVec2 corner(centre.x - radius, centre.y - radius);
        if (!ImGui::IsRectVisible(corner, {centre.x + radius, centre.y + radius})) continue;
        if (minimap_corner_ && centre.x + radius > minimap_corner_->x && centre.y + radius > minimap_corner_->y)
            continue;
        const std::string name = fmt::format("Add screen {}, {}", place.x, place.y);
        ImGui::SetCursorScreenPos(corner);
        if (ImGui::InvisibleButton(name.c_str(), {2 * radius, 2 * radius})) {
            const PixelRect beside = pixels_of_screen(world, screen_next_to(world, place).value_or(place));
            desk_.edit_world("Add screen", [&](World& it) { add_screen(desk_.project(), it, place); });
            desk_.show(pixels_of_screen(*desk_.world(), place), beside);
        }
        mark(name);
        tooltip("Add a screen here");
        const bool hot = ImGui::IsItemHovered();
        if (hot) canvas.outline(pixels_of_screen(world, place), theme().accent, 2);
        list.AddCircleFilled(centre, radius, hot ? theme().accent : theme().raised);
        const float arm = scaled(5);
        const float half = std::max(1.0F, std::round(scaled(1)));
        const ImVec2 at(std::round(centre.x), std::round(centre.y));
        list.AddRectFilled({at.x - arm, at.y - half}, {at.x + arm, at.y + half}, hot ? theme().on_accent : theme().dim);
        list.AddRectFilled({at.x - half, at.y - arm}, {at.x + half, at.y + arm}, hot ? theme().on_accent : theme().dim);
    }
}

// It is a second view of the scene, which the renderer keeps as a texture. It shows only when there is more to see.
void ScreenMarks::draw_minimap(const Canvas& canvas) {
    const World& world = *desk_.world();
    const PixelRect all = world.grid.pixels_of(world.bounds);
    const PixelRect visible = canvas.scene.camera.visible();
    const bool all_in_view = visible.united(all) == visible && !dragging_minimap_;
    if (all.empty() || all_in_view || canvas.size.x < scaled(400) || canvas.size.y < scaled(260)) return;
    const double zoom = std::min(std::min(scaled(176), canvas.size.x * kMinimapShare) / all.width,
                                 std::min(scaled(104), canvas.size.y * kMinimapShare) / all.height);
    const Size size{static_cast<int>(std::max<double>(scaled(36), all.width * zoom) + scaled(8)),
                    static_cast<int>(std::max<double>(scaled(24), all.height * zoom) + scaled(8))};
    const Camera camera{{all.x + all.width / 2.0, all.y + all.height / 2.0}, zoom, size};
    const Vec2 extent{1.0 * size.width, 1.0 * size.height};
    const Vec2 corner =
        from_imgui(canvas.corner) + from_imgui(canvas.size) - extent - Vec2{1, 1} * std::round(scaled(10));
    minimap_corner_ = corner;

    draw_scene(desk_,
               {.project = desk_.history().committed(),
                .world = desk_.world_index(),
                .camera = camera,
                .background = from_imgui(theme().bar),
                .screen_colour = backdrop_colour(&world),
                .bound_sprites = false},
               to_imgui(corner));
    const auto on_map = [&](double x, double y) {
        const Vec2 at = camera.to_view({x, y});
        return to_imgui(corner + Vec2{std::clamp(at.x, 1.0, extent.x - 1), std::clamp(at.y, 1.0, extent.y - 1)});
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = on_map(visible.x, visible.y);
    const ImVec2 max = on_map(visible.right(), visible.bottom());
    list.AddRect(to_imgui(corner), to_imgui(corner + extent), theme().dim, 0, ImDrawFlags_None, scaled(1));
    // The dark casing shows on pale art, and the bright line on dark art.
    for (const auto& [colour, width] : {std::pair{IM_COL32(0, 0, 0, 200), 3.5F}, {theme().accent_on_art, 1.5F}})
        list.AddRect({min.x - 1, min.y - 1}, {max.x + 1, max.y + 1}, colour, 0, ImDrawFlags_None, scaled(width));
    if (canvas.left.held) return;
    ImGui::SetCursorScreenPos(to_imgui(corner));
    ImGui::InvisibleButton("minimap", to_imgui(extent));
    mark("Minimap view");
    dragging_minimap_ = ImGui::IsItemActive();
    if (ImGui::IsItemHovered()) desk_.hint = "Click or drag to go there. View > Minimap hides it.";
    if (!dragging_minimap_) return;
    const Vec2 at = camera.to_world(desk_.input.mouse - corner);
    desk_.camera.centre = {std::clamp<double>(at.x, all.x, all.right()), std::clamp<double>(at.y, all.y, all.bottom())};
}

void ScreenMarks::overlay(Canvas& canvas) {
    const bool stitching = desk_.tool == "screens";
    if (desk_.playing && !stitching) return;
    const World& world = *desk_.world();
    const ScreenRect view = screens_in_view(world, canvas);
    const bool near = view.size().area() <= kMostMarkedScreens;
    if (near && desk_.actions["view.bad-seams"].checked()) draw_seams(canvas, view);
    if (near && (stitching || view.width > 3)) draw_names(canvas, view);
    minimap_corner_.reset();
    if (!desk_.playing && desk_.actions["view.minimap"].checked()) draw_minimap(canvas);
    if ((near || world.screens.empty()) && !canvas.left.held) draw_add_buttons(canvas, view);
}

}  // namespace ledge
