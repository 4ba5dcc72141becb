#include "editor/ui/shell/canvas_view.hpp"

#include <GLFW/glfw3.h>

#include <cmath>

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/grid_lines.hpp"
#include "editor/ui/shell/toggle_action.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

constexpr double kZoomStep = 1.25;

}  // namespace

CanvasView::CanvasView(Desk& desk) : desk_(desk), motion_(desk) {
    const auto add_zoom = [&](const char* id, const char* label, const char* icon_name, const char* shortcut,
                              auto factor) {
        desk.add(Action{.id = id,
                        .label = label,
                        .icon = icon_name,
                        .shortcut = shortcut,
                        .scope = Scope::Level,
                        .menu = "View",
                        .group = 1,
                        .run = [this, factor] { motion_.zoom_by(factor(), from_imgui(canvas_.size) * 0.5); },
                        .repeats = true});
    };
    add_zoom("view.zoom-in", "Zoom in", "zoom_in", "Ctrl+=|=", [] { return kZoomStep; });
    add_zoom("view.zoom-out", "Zoom out", "zoom_out", "Ctrl+-|-", [] { return 1 / kZoomStep; });
    add_zoom("view.actual-size", "Actual size", "", "Ctrl+0", [this] { return 1 / desk_.camera.zoom; });
    desk.add(Action{.id = "view.fit",
                    .label = "Fit the world",
                    .icon = "fit_screen",
                    .shortcut = "Home",
                    .scope = Scope::Level,
                    .menu = "View",
                    .group = 1,
                    .run = [this] { desk_.frame(desk_.world()->grid.pixels_of(desk_.world()->bounds)); },
                    .enabled = [this] { return desk_.world() != nullptr && !desk_.world()->bounds.empty(); }});
    add_toggle(desk_, {"view.grid", "Tile grid", "grid_on", "Ctrl+G", Scope::Level, "View", 2}, true);
    add_toggle(desk_, {"view.seams", "Screen edges", "border_all", "", Scope::Level, "View", 2}, true);
    add_toggle(desk_, {"view.parallax", "Parallax while editing", "", "", Scope::Level, "View", 2}, false);
}

bool CanvasView::shows(const std::string& id) const {
    return desk_.actions[id].checked();
}

void CanvasView::navigate(bool over) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 mouse = desk_.input.mouse;
    const bool space = desk_.input.held(GLFW_KEY_SPACE) && !desk_.playing && !canvas_.left.held;
    if (panning_with_) motion_.pan_by(mouse - last_mouse_);
    canvas_.panned = panning_with_ && mouse != last_mouse_;
    last_mouse_ = mouse;

    if (panning_with_ && !ImGui::IsMouseDown(*panning_with_)) panning_with_.reset();
    if (over && ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) panning_with_ = ImGuiMouseButton_Middle;
    if (over && space && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) panning_with_ = ImGuiMouseButton_Left;
    if (panning_with_ || (over && space)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

    if (over && io.MouseWheel != 0)
        motion_.zoom_by(std::pow(kZoomStep, io.MouseWheel), mouse - from_imgui(canvas_.corner));
    if (over && io.MouseWheelH != 0) motion_.pan_by({io.MouseWheelH * scaled(40), 0});
    canvas_.panned = canvas_.panned || (over && (io.MouseWheel != 0 || io.MouseWheelH != 0));
    canvas_.hovered = over && !panning_with_ && !space;
    motion_.advance();
}

void CanvasView::read_button(MouseButton& button, ImGuiMouseButton which) const {
    if (desk_.gesture_dropped) {
        button = {};
        return;
    }
    button.pressed = canvas_.hovered && ImGui::IsMouseClicked(which);
    button.double_clicked = button.pressed && ImGui::IsMouseDoubleClicked(which);
    button.released = button.held && !ImGui::IsMouseDown(which);
    button.held = button.pressed || (button.held && !button.released);
    if (button.pressed) button.pressed_at = canvas_.mouse;
}

void CanvasView::read_mouse(bool over) {
    navigate(over);
    canvas_.scene.camera = desk_.camera;
    canvas_.mouse = canvas_.to_world(to_imgui(desk_.input.mouse));
    canvas_.tile = (desk_.world() ? desk_.world()->grid : Grid{}).tile_under(canvas_.mouse);
    canvas_.path.clear();
    for (const InputEvent& event : desk_.input.events) {
        if (event.type == InputEvent::Type::MouseMove)
            canvas_.path.push_back(canvas_.to_world(to_imgui(event.position)));
    }
    if (canvas_.path.empty()) canvas_.path.push_back(canvas_.mouse);
    read_button(canvas_.left, ImGuiMouseButton_Left);
    read_button(canvas_.right, ImGuiMouseButton_Right);
}

void CanvasView::compose_scene() {
    const World* world = desk_.world();
    canvas_.scene = {.project = desk_.project(),
                     .world = desk_.world_index(),
                     .camera = desk_.camera,
                     .background = from_imgui(theme().canvas),
                     .screen_colour = backdrop_colour(world),
                     .parallax = shows("view.parallax")};
}

void CanvasView::use_tool() {
    for (const auto& part : desk_.parts) {
        if (part->take_mouse(canvas_)) return;
    }
    const Tool* tool = desk_.current_tool();
    if (tool == nullptr || desk_.attempt(tool->label, [&] { tool->use(canvas_); })) return;
    desk_.history().drop_draft();
    desk_.gesture_dropped = true;
    if (tool->cancel) tool->cancel();
}

void CanvasView::draw(ImVec2 size) {
    begin_child("canvas", size, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    canvas_.corner = ImGui::GetWindowPos();
    canvas_.size = ImGui::GetWindowSize();
    mark("canvas", canvas_.corner, {canvas_.corner.x + canvas_.size.x, canvas_.corner.y + canvas_.size.y});
    desk_.camera.viewport = {static_cast<int>(canvas_.size.x), static_cast<int>(canvas_.size.y)};
    const bool dragging = canvas_.left.held || canvas_.right.held;
    read_mouse(ImGui::IsWindowHovered(dragging ? ImGuiHoveredFlags_AllowWhenBlockedByActiveItem : 0) &&
               !ImGui::IsAnyItemHovered());
    compose_scene();

    // The scene goes under everything, but is complete only once the tool and the overlays have had their turn.
    ImDrawList* list = ImGui::GetWindowDrawList();
    ImDrawListSplitter layers;
    layers.Split(list, 2);
    layers.SetCurrentChannel(list, 1);
    if (desk_.world() != nullptr) {
        if (!desk_.playing) draw_grid_lines(canvas_, *desk_.world(), shows("view.grid"), shows("view.seams"));
        use_tool();
        canvas_.scene.project = desk_.project();
        for (const auto& part : desk_.parts) {
            if (desk_.world() != nullptr) part->underlay(canvas_);
        }
        for (const auto& part : desk_.parts) {
            if (desk_.world() != nullptr) part->overlay(canvas_);
        }
        if (motion_.flash() > 0)
            canvas_.outline(motion_.flashed(), faded(theme().accent, static_cast<float>(motion_.flash())), 3);
    } else {
        ImGui::SetCursorPosY(canvas_.size.y * 0.4F);
        empty_hint("map", "This project has no world yet. Add one from the World menu.");
    }
    layers.SetCurrentChannel(list, 0);
    draw_scene(desk_, canvas_.scene, canvas_.corner);
    layers.Merge(list);
    ImGui::SetCursorPos({0, 0});
    ImGui::Dummy({0, 0});
    end_pane();
}

}  // namespace ledge
