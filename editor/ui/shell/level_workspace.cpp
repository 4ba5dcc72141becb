#include "editor/ui/shell/level_workspace.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/docks.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {

LevelWorkspace::LevelWorkspace(Desk& desk) : desk_(desk), view_(desk) {
    desk.add(Workspace{"level", "Level", "map", "Ctrl+1", Scope::Level, [this] { draw(); }});
}

void LevelWorkspace::status() {
    if (desk_.scope() != Scope::Level || desk_.world() == nullptr) return;
    if (canvas().hovered) {
        const TilePos tile = canvas().tile;
        const ScreenPos screen = desk_.world()->grid.screen_at(tile);
        const std::string words = fmt::format("Tile {}, {}   Screen {}, {}", tile.x, tile.y, screen.x, screen.y);
        // Its room only grows. Any change of width shifts the bar for a frame, and takes another to put right.
        position_width_ = std::max(position_width_, ImGui::CalcTextSize(words.c_str()).x);
        const float end = ImGui::GetCursorPosX() + position_width_;
        ImGui::AlignTextToFramePadding();
        text(words, theme().dim);
        ImGui::SameLine();
        ImGui::SetCursorPosX(end + ImGui::GetStyle().ItemSpacing.x);
    } else {
        position_width_ = 0;
    }
    const double percent = desk_.camera.zoom * 100;
    const std::string zoom = fmt::format("{:.{}f}%", percent, percent < 10 ? 2 : 0);
    if (button(zoom, "fit_screen", ButtonLook::Flat, scaled(84))) desk_.run("view.fit");
    tooltip("Fit the world", desk_.actions.shortcut_of(desk_.actions["view.fit"]));
    ImGui::SameLine();
}

void LevelWorkspace::draw_tool_strip() {
    const float gap = scaled(9);
    const float side = scaled(32);
    float needed = 0;
    for (const Tool& tool : desk_.tools)
        needed += side + (&tool != desk_.tools.data() && tool.group != (&tool - 1)->group ? gap : 0);
    // A low window gets smaller buttons, down to a line's height, and then the strip scrolls.
    const float squeeze =
        std::clamp((ImGui::GetContentRegionAvail().y - scaled(10)) / std::max(1.0F, needed), 0.72F, 1.0F);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(5), scaled(5)});
    begin_pane("tools", {std::floor(side * squeeze) + scaled(10), 0}, ImGuiWindowFlags_NoScrollbar, theme().bar);
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    int group = desk_.tools.empty() ? 0 : desk_.tools.front().group;
    for (const Tool& tool : desk_.tools) {
        if (std::exchange(group, tool.group) != tool.group) ImGui::Dummy({0, std::floor(gap * squeeze)});
        action_icon(desk_, "tool." + tool.id, std::floor(side * squeeze));
    }
    ImGui::PopStyleVar();
    end_pane();
}

void LevelWorkspace::draw_middle(ImVec2 size) {
    const auto begin_bar = [](const char* id, float height) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(8), scaled(4)});
        begin_pane(id, {0, height}, ImGuiWindowFlags_NoScrollbar);
        ImGui::PopStyleVar();
    };
    begin_child("middle", size, false, kNoScrolling);
    begin_bar("options", ImGui::GetFrameHeight() + scaled(8));
    if (const Tool* tool = desk_.current_tool()) {
        ImGui::AlignTextToFramePadding();
        // In a narrow bar the options need the room, and the strip shows which tool it is.
        const bool titled = !tool->options || size.x >= scaled(490);
        if (titled) heading(tool->label);
        if (titled && tool->options) toolbar_gap();
        if (tool->options) tool->options();
    }
    end_pane();

    const float bottom = bottom_dock_height(desk_);
    const bool docked = bottom > 0;
    float under = docked ? bottom + scaled(4) : 0;
    for (const auto& part : desk_.parts) under += part->under_canvas_height();
    view_.draw({0, std::max(1.0F, ImGui::GetContentRegionAvail().y - under)});
    for (const auto& part : desk_.parts) {
        if (part->under_canvas_height() <= 0) continue;
        ImGui::PushID(part.get());
        begin_bar("under", part->under_canvas_height());
        part->under_canvas();
        end_pane();
        ImGui::PopID();
    }
    if (docked) {
        pane_splitter(desk_, "bottom", bottom, false, size.x, -1);
        draw_dock(desk_, Dock::Bottom, {0, 0});
    }
    end_pane();
}

void LevelWorkspace::draw_right_docks(ImVec2 size) {
    begin_child("right docks", size, false, kNoScrolling);
    const float top = pane_size(desk_, "right-top", size.y * 0.42F / theme().scale, size.y - scaled(100));
    draw_dock(desk_, Dock::RightTop, {0, top});
    pane_splitter(desk_, "right-top", top, false, size.x);
    draw_dock(desk_, Dock::RightBottom, {0, 0});
    end_pane();
}

void LevelWorkspace::draw() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float usual = std::clamp(room.x * 0.18F / theme().scale, 244.0F, 300.0F);
    const float left = pane_size(desk_, "left", usual, room.x * 0.3F);
    const float right = pane_size(desk_, "right", usual + 20, room.x * 0.33F);
    draw_dock(desk_, Dock::Left, {left, 0});
    ImGui::SameLine(0, 0);
    pane_splitter(desk_, "left", left, true, room.y);
    ImGui::SameLine(0, 0);
    draw_tool_strip();
    ImGui::SameLine(0, 0);
    draw_middle({std::max(1.0F, ImGui::GetContentRegionAvail().x - right - scaled(4)), room.y});
    ImGui::SameLine(0, 0);
    pane_splitter(desk_, "right", right, true, room.y, -1);
    ImGui::SameLine(0, 0);
    draw_right_docks({right, room.y});
}

}  // namespace ledge
