#include "shared/sim/frame_boxes.hpp"

#include "shared/base/text.hpp"

namespace ledge {
namespace {

bool has_box_named(const Frame& frame, std::string_view name) {
    return std::ranges::any_of(frame.boxes, [&](const FrameBox& box) { return equal_ignoring_case(box.name, name); });
}

}  // namespace

bool has_boxes_in_play(const Frame& frame) {
    return has_box_named(frame, kHitBox) || has_box_named(frame, kHurtBox);
}

std::vector<PixelRect> player_boxes(const Stage& stage, const Player& player, std::string_view name) {
    const CastPart& part = stage.cast().part(player.pose);
    const Frame* frame = part.bound() ? part.player->shown(player.cursor) : nullptr;
    std::vector<PixelRect> boxes;
    if (frame == nullptr) return boxes;
    for (const FrameBox& box : frame->boxes) {
        if (!equal_ignoring_case(box.name, name)) continue;
        const Size screen = stage.grid().screen_pixels();
        PixelRect area = box.area.clipped({-screen.width, -screen.height, 2 * screen.width, 2 * screen.height});
        if (player.facing < 0) area.x = -area.right();
        if (!area.empty()) boxes.push_back(area.moved(player.feet()));
    }
    return boxes;
}

bool shooting_strikes(const Stage& stage) {
    const CastPart& part = stage.cast().part(Pose::Shoot);
    return part.bound() && std::ranges::any_of(part.player->sequence(part.start.sequence).frames,
                                               [](const Frame& frame) { return has_box_named(frame, kHitBox); });
}

}  // namespace ledge
