// The picture in the preview pane, and its camera.
#include <cmath>

#include "editor/ui/animation/preview_pane.hpp"
#include "editor/ui/widgets/drawing.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/whole_pixels.hpp"
#include "shared/scene/actor_looks.hpp"

namespace ledge {

void PreviewPane::draw_stage(Vec2 size) {
    Desk& desk = bench_.desk;
    const Studio& studio = bench_.studio;
    camera_.viewport = {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
    if (fits_ && !tools_.dragging()) fit_camera();
    PreviewView view{camera_, from_imgui(ImGui::GetCursorScreenPos())};
    if (in_level()) view.art_scale = art_scale(*studio.set(), desk.world()->grid);
    const TakePose* pose = studio.playhead.pose();
    if (pose != nullptr && studio.playhead.pose_index() >= studio.playhead.take().first_pass) {
        // Loops lead out of the picture, so the view goes along.
        const Vec2 reach = size * (0.2 / camera_.zoom);
        view.camera.centre.x = std::clamp(view.camera.centre.x, pose->feet.x - reach.x, pose->feet.x + reach.x);
        view.camera.centre.y = std::clamp(view.camera.centre.y, pose->feet.y - 1.5 * reach.y, pose->feet.y + reach.y);
    }
    allow_overlap_before();
    ImGui::InvisibleButton(
        "preview", {std::max(1.0F, ImGui::GetWindowWidth()), std::max(1.0F, ImGui::GetWindowHeight())},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    allow_overlap_after();
    mark("Preview");

    draw_floor(view);
    draw_ghosts(view);
    if (pose != nullptr) {
        bench_.draw_standing(*studio.player().cue(pose->place).frame, view.to_window(pose->feet), pose->facing,
                             view.art_zoom());
    }
    if (option("path")) draw_path(view);
    tools_.use(view, option("path"));
    steer_camera(view);
    if (ImGui::IsItemHovered() && in_level()) desk.hint += " Right-click to stand there; with Shift, in the air.";

    std::string caption = pose == nullptr ? "No sprite to show" : "";
    if (pose != nullptr && pose->place.sequence != studio.sequence_index()) {
        caption = icon("redo") + " " + studio.player().sequence(pose->place.sequence).name;
    }
    draw_centred_text(view.corner + Vec2{0, scaled(8)}, size.x, theme().dim, caption);
}

void PreviewPane::fit_camera() {
    const Studio& studio = bench_.studio;
    const Take& take = studio.playhead.take();
    const PixelPos start = studio.setup.feet;
    const double scale = in_level() ? art_scale(*studio.set(), bench_.desk.world()->grid) : 1;
    PixelRect figure{-12, -24, 24, 24};
    PixelRect feet = PixelRect::spanning(start, start + take.travel);
    for (std::size_t index = 0; index < take.first_pass; ++index) {
        const TakePose& pose = take.poses[index];
        feet = feet.united({pose.feet.x, pose.feet.y, 1, 1});
        if (index < 32) figure = figure.united(bench_.extent(*studio.player().cue(pose.place).frame, pose.facing));
    }
    const Vec2 around =
        in_level() ? Vec2{4.0 * tile().width, 2.0 * tile().height} : Vec2{0.5 * tile().width, 0.75 * tile().height};
    const Vec2 size = Vec2{feet.width + figure.width * scale, feet.height + figure.height * scale} + around;
    const double zoom = 0.95 * std::min(camera_.viewport.width / size.x, camera_.viewport.height / size.y);
    camera_.zoom = zoom >= 1 ? std::min<double>(std::floor(zoom), std::round(scaled(6))) : std::max(zoom, 0.125);
    camera_.centre = {std::floor(feet.x + feet.width / 2.0 + (figure.x + figure.width / 2.0) * scale),
                      std::floor(feet.y + feet.height / 2.0 + (figure.y + figure.height / 2.0) * scale)};
}

void PreviewPane::steer_camera(const PreviewView& view) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 mouse = from_imgui(io.MousePos);
    const bool pans = ImGui::IsMouseDragging(ImGuiMouseButton_Right) || ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                      (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && !tools_.dragging());
    if (ImGui::IsItemActive() && pans) {
        camera_.centre = camera_.centre - from_imgui(io.MouseDelta) * (1 / camera_.zoom);
        fits_ = false;
    }
    if (!ImGui::IsItemHovered()) return;
    if (io.MouseWheel != 0) {
        const double step = camera_.zoom >= (io.MouseWheel > 0 ? 1 : 2) ? std::max(1.0, std::floor(camera_.zoom / 4))
                                                                        : camera_.zoom / 3;
        const double zoom = camera_.zoom + std::copysign(step, io.MouseWheel);
        camera_.zoom_about(mouse - view.corner, std::clamp(zoom >= 1 ? std::round(zoom) : zoom, 0.125, 32.0));
        fits_ = false;
    }
    const bool stayed =
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < io.MouseDragThreshold * io.MouseDragThreshold;
    if (in_level() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && stayed) {
        wanted_feet_ = nearest_pixel(view.to_world(mouse));
        settles_ = !bench_.desk.input.has(Modifier::Shift);
        site_.reset();
        fits_ = false;
    }
}

void PreviewPane::draw_floor(const PreviewView& view) const {
    Desk& desk = bench_.desk;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (site_) {
        const Colour behind = backdrop_colour(desk.world());
        draw_scene(desk, {desk.project(), desk.world_index(), view.camera, from_imgui(theme().canvas), behind},
                   to_imgui(view.corner));
        const TakePose* pose = bench_.studio.playhead.pose();
        const PixelPos feet = pose ? pose->feet : site_->feet;
        view.outline(
            PixelRect{-site_->body.width / 2, -site_->body.height, site_->body.width, site_->body.height}.moved(feet),
            faded(theme().text, 0.5F));
        return;
    }
    const Vec2 end = view.corner + Vec2{1.0 * view.camera.viewport.width, 1.0 * view.camera.viewport.height};
    const double floor = std::clamp(view.to_window(PixelPos{}).y, view.corner.y - 2, end.y + 2);
    // A middle tone, on which both a dark outline and a white highlight show.
    draw.AddRectFilled(to_imgui(view.corner), to_imgui(Vec2{end.x, floor}), theme().raised);
    draw.AddRectFilled(to_imgui(Vec2{view.corner.x, floor}), to_imgui(end), theme().canvas);
    const Grid grid{tile()};
    const TileRect tiles = grid.tiles_over(view.camera.visible());
    if (std::min(grid.tile.width, grid.tile.height) * view.camera.zoom >= 6) {
        const ImU32 ink = faded(theme().dim, 0.13F);
        for (int column = tiles.x; column < tiles.right(); ++column) {
            const double x = view.to_window({column * grid.tile.width, 0}).x;
            draw.AddRectFilled(to_imgui(Vec2{x, view.corner.y}), to_imgui(Vec2{x + 1, end.y}), ink);
        }
        for (int row = tiles.y; row < tiles.bottom(); ++row) {
            const double y = view.to_window({0, row * grid.tile.height}).y;
            draw.AddRectFilled(to_imgui(Vec2{view.corner.x, y}), to_imgui(Vec2{end.x, y + 1}), ink);
        }
    }
    draw.AddRectFilled(to_imgui(Vec2{view.corner.x, floor}), to_imgui(Vec2{end.x, floor + 1}),
                       faded(theme().dim, 0.6F));
}

void PreviewPane::draw_ghosts(const PreviewView& view) const {
    constexpr std::size_t kMostGhosts = 64;
    const Studio& studio = bench_.studio;
    const Take& take = studio.playhead.take();
    const std::size_t shown = studio.playhead.pose_index();
    const auto draw = [&](std::size_t index, ImU32 tint) {
        const TakePose& pose = take.poses[index];
        bench_.draw_standing(*studio.player().cue(pose.place).frame, view.to_window(pose.feet), pose.facing,
                             view.art_zoom(), tint);
    };
    if (option("path") && !studio.playhead.playing && tools_.tool == PreviewTool::Movement) {
        const std::size_t first = shown - std::min(shown, kMostGhosts / 2);
        for (std::size_t index = first; index < std::min(take.first_pass, first + kMostGhosts); ++index) {
            // Ghosts in one place would add up to a solid figure.
            const bool apart = take.poses[index].feet != take.poses[shown].feet &&
                               (index == 0 || take.poses[index].feet != take.poses[index - 1].feet);
            if (apart) draw(index, IM_COL32(255, 255, 255, 56));
        }
    }
    if (!option("onion") || take.poses.empty()) return;
    if (shown > 0) draw(shown - 1, IM_COL32(255, 110, 110, 120));
    if (shown + 1 < take.poses.size()) draw(shown + 1, IM_COL32(110, 160, 255, 120));
}

void PreviewPane::draw_path(const PreviewView& view) const {
    const Studio& studio = bench_.studio;
    const Take& take = studio.playhead.take();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    Vec2 last = view.to_window(studio.setup.feet);
    draw.AddRectFilled(to_imgui(last - Vec2{1, scaled(7)}), to_imgui(last + Vec2{1, scaled(7)}), theme().dim);
    const auto line_to = [&](PixelPos feet, ImU32 colour) {
        const Vec2 from = std::exchange(last, view.to_window(feet));
        const bool shows = from != last && (view.shows(from) || view.shows(last));
        if (shows) draw.AddLine(to_imgui(from), to_imgui(last), colour, scaled(2));
        return shows;
    };
    for (std::size_t index = 0; index < take.first_pass; ++index) {
        const ImU32 colour = take.poses[index].blocked ? theme().bad : theme().accent;
        if (line_to(take.poses[index].feet, colour)) draw.AddCircleFilled(to_imgui(last), scaled(3.5F), colour);
    }
    line_to(studio.setup.feet + take.travel, faded(theme().accent, 0.5F));
}

}  // namespace ledge
