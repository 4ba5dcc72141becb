#include "editor/ui/animation/preview_tools.hpp"

#include <cmath>

#include "editor/ui/widgets/mouse.hpp"
#include "shared/base/whole_pixels.hpp"

namespace ledge {
namespace {

// A point of the window, in pixels of art from the pose's feet, as if it faced right.
Vec2 from_feet(const PreviewView& view, const TakePose& pose, Vec2 window) {
    const Vec2 away = (window - view.to_window(pose.feet)) * (1 / view.art_zoom());
    return {away.x * pose.facing, away.y};
}

bool holds_point(PixelRect area, Vec2 point, double margin = 0) {
    return point.x >= area.x - margin && point.x <= area.right() + margin && point.y >= area.y - margin &&
           point.y <= area.bottom() + margin;
}

ImU32 colour_of_box(const std::string& name) {
    if (name == "hit") return theme().bad;
    return name == "hurt" ? theme().good : theme().warning;
}

PixelPos within_offset_limit(PixelPos point) {
    return {std::clamp(point.x, -kMaxFrameOffset, kMaxFrameOffset),
            std::clamp(point.y, -kMaxFrameOffset, kMaxFrameOffset)};
}

}  // namespace

Vec2 PreviewView::to_window(PixelPos world) const {
    const Vec2 at = corner + camera.to_view({1.0 * world.x, 1.0 * world.y});
    return {std::round(at.x), std::round(at.y)};
}

bool PreviewView::shows(Vec2 window) const {
    return holds_point({0, 0, camera.viewport.width, camera.viewport.height}, window - corner);
}

void PreviewView::outline(PixelRect area, ImU32 colour) const {
    ImGui::GetWindowDrawList()->AddRect(to_imgui(to_window(area.origin())),
                                        to_imgui(to_window({area.right(), area.bottom()})), colour);
}

void PreviewTools::use(const PreviewView& view, bool ghosts_show) {
    Studio& studio = bench_.studio;
    draw_handles(view);
    if (bench_.desk.gesture_dropped || (grip_ && !studio.player().contains(grip_->pose.place))) grip_.reset();
    if (grip_) {
        const bool done = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
        if (press_became_a_drag()) drag(view, done);
        if (done) grip_.reset();
        return;
    }
    if (!ImGui::IsItemHovered()) return;
    const char* const hints[] = {"Drag the figure or a ghost to set that frame's movement; Shift keeps it level.",
                                 "Drag the picture until the right spot stands on the cross.",
                                 "Drag to draw a box, or to move or resize one."};
    bench_.desk.hint = hints[static_cast<int>(tool)];
    const std::optional<Grip> grip = grip_under_mouse(view, ghosts_show);
    if (!grip) return;
    if (tool != PreviewTool::Boxes || grip->box < frame_of(grip->pose).boxes.size()) {
        const bool across = grip->left != grip->right;
        const bool down = grip->top != grip->bottom;
        ImGui::SetMouseCursor(across == down ? ImGuiMouseCursor_Hand
                              : across       ? ImGuiMouseCursor_ResizeEW
                                             : ImGuiMouseCursor_ResizeNS);
    }
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    grip_ = grip;
    studio.pause();
    const std::size_t frame = grip->pose.place.frame;
    const bool keeps_others = tool == PreviewTool::Pivot && studio.is_chosen(frame);
    studio.choose_frames(keeps_others ? studio.chosen() : FrameChoice{frame}, frame);
}

std::optional<PreviewTools::Grip> PreviewTools::grip_under_mouse(const PreviewView& view, bool ghosts_show) const {
    const Playhead& playhead = bench_.studio.playhead;
    const Take& take = playhead.take();
    const Vec2 mouse = from_imgui(ImGui::GetMousePos());
    if (playhead.pose() == nullptr) return {};
    const TakePose& shown = *playhead.pose();
    const bool own = shown.place.sequence == bench_.studio.sequence_index();
    if (tool == PreviewTool::Boxes) return own ? std::optional(box_grip(view, {shown, mouse})) : std::nullopt;

    // A dot of the path comes first, then the figure, then the ghost whose middle is nearest.
    const TakePose* best = nullptr;
    std::pair<int, double> best_rank{3, 0};
    const auto consider = [&](const TakePose& pose) {
        const Vec2 point = from_feet(view, pose, mouse);
        const double away = std::hypot(point.x, point.y) * view.art_zoom();
        std::pair<int, double> rank{away <= scaled(6) ? 0 : (&pose == &shown ? 1 : 2), away};
        if (rank < best_rank && (rank.first == 0 || holds_point(bench_.extent(frame_of(pose)), point)))
            std::tie(best, best_rank) = std::pair(&pose, rank);
    };
    if (own) consider(shown);
    for (std::size_t index = 0; index < take.first_pass && ghosts_show && tool == PreviewTool::Movement; ++index)
        consider(take.poses[index]);
    return best ? std::optional(Grip{*best, mouse}) : std::nullopt;
}

PreviewTools::Grip PreviewTools::box_grip(const PreviewView& view, Grip grip) const {
    const std::vector<FrameBox>& boxes = frame_of(grip.pose).boxes;
    const Vec2 point = from_feet(view, grip.pose, grip.from);
    const double near = scaled(4) / view.art_zoom();
    grip.box = boxes.size();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const bool smallest =
            grip.box == boxes.size() || boxes[index].area.size().area() < boxes[grip.box].area.size().area();
        if (smallest && holds_point(boxes[index].area, point, near)) grip.box = index;
    }
    if (grip.box == boxes.size()) return grip;
    const PixelRect area = boxes[grip.box].area;
    if (holds_point(area, point, -near)) return grip;
    grip.left = point.x < area.x + near;
    grip.right = !grip.left && point.x > area.right() - near;
    grip.top = point.y < area.y + near;
    grip.bottom = !grip.top && point.y > area.bottom() - near;
    return grip;
}

// A draft starts from the project as it was before the drag, so each of these applies the whole drag so far.
void PreviewTools::drag(const PreviewView& view, bool done) {
    Vec2 moved = from_imgui(ImGui::GetMousePos()) - grip_->from;
    if (bench_.desk.input.has(Modifier::Shift)) (std::abs(moved.x) < std::abs(moved.y) ? moved.x : moved.y) = 0;
    moved.x *= grip_->pose.facing;
    const PixelPos by =
        nearest_pixel(moved * (1 / (tool == PreviewTool::Movement ? view.camera.zoom : view.art_zoom())));
    if (tool == PreviewTool::Movement) {
        bench_.change_chosen(
            "Set movement", [&](Frame& frame) { frame.offset = within_offset_limit(frame.offset + by); }, done);
    } else if (tool == PreviewTool::Pivot) {
        const auto move_pivot = [&](Frame& frame) {
            if (frame.type != FrameType::Sprite || by == PixelPos{}) return;
            frame.pivot = within_offset_limit(bench_.picture(frame).second.pivot - by);
        };
        bench_.change_chosen("Set pivot", move_pivot, done);
    } else {
        drag_box(view, by, done);
    }
}

void PreviewTools::drag_box(const PreviewView& view, PixelPos by, bool done) {
    const Grip& grip = *grip_;
    const auto change = [&](Frame& frame) {
        PixelPos first = nearest_pixel(from_feet(view, grip.pose, grip.from));
        PixelPos second = first + by;
        if (grip.box < frame.boxes.size()) {
            const PixelRect was = frame.boxes[grip.box].area;
            first = was.origin() + PixelPos{grip.left ? by.x : 0, grip.top ? by.y : 0};
            second = {was.right() + (grip.right ? by.x : 0), was.bottom() + (grip.bottom ? by.y : 0)};
        } else {
            frame.boxes.push_back({!frame.boxes.empty() && frame.boxes.back().name == "hurt" ? "hit" : "hurt"});
        }
        frame.boxes[std::min(grip.box, frame.boxes.size() - 1)].area = {
            std::min(first.x, second.x), std::min(first.y, second.y), std::max(1, std::abs(first.x - second.x)),
            std::max(1, std::abs(first.y - second.y))};
    };
    bench_.change_chosen("Edit box", change, done);
}

void PreviewTools::draw_handles(const PreviewView& view) const {
    const TakePose* pose = bench_.studio.playhead.pose();
    if (pose == nullptr) return;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const Vec2 feet = view.to_window(pose->feet);
    const auto corners = [&](PixelRect area) {
        const int left = pose->facing < 0 ? -area.right() : area.x;
        const Vec2 min = feet + Vec2{1.0 * left, 1.0 * area.y} * view.art_zoom();
        return std::pair(to_imgui(min), to_imgui(min + Vec2{1.0 * area.width, 1.0 * area.height} * view.art_zoom()));
    };
    const auto [figure_min, figure_max] = corners(bench_.extent(frame_of(*pose)));
    mark("Figure", figure_min, figure_max);
    for (const FrameBox& box : frame_of(*pose).boxes) {
        const auto [min, max] = corners(box.area);
        const ImU32 colour = colour_of_box(box.name);
        draw.AddRectFilled(min, max, faded(colour, 0.16F));
        draw.AddRect(min, max, colour, 0, 0, tool == PreviewTool::Boxes ? scaled(2) : 1);
        if (tool == PreviewTool::Boxes)
            draw_clipped_text({min.x, min.y - ImGui::GetFontSize() - 2}, scaled(120), colour, box.name);
        mark("Box " + box.name, min, max);
    }
    if (tool != PreviewTool::Pivot) return;
    draw.AddRect(figure_min, figure_max, faded(theme().text, 0.35F));
    draw.AddRectFilled(to_imgui(feet - Vec2{scaled(12), 1}), to_imgui(feet + Vec2{scaled(12), 1}), theme().warning);
    draw.AddRectFilled(to_imgui(feet - Vec2{1, scaled(12)}), to_imgui(feet + Vec2{1, scaled(12)}), theme().warning);
}

}  // namespace ledge
