#include "runtime/play/game_camera.hpp"

#include <cmath>

namespace ledge {
namespace {

// How far the player can go from the view's centre before the view follows, as a part of the view.
constexpr Vec2 kCameraSlack{0.06, 0.14};

// A view longer than the world has the world in its middle.
double centre_within(double centre, double view, int first, int length) {
    return view >= length ? first + length / 2.0 : std::clamp(centre, first + view / 2, first + length - view / 2);
}

Vec2 centre_within(Vec2 centre, Vec2 view, PixelRect bounds) {
    return {centre_within(centre.x, view.x, bounds.x, bounds.width),
            centre_within(centre.y, view.y, bounds.y, bounds.height)};
}

Vec2 middle_of_box(PixelRect box) {
    return {box.x + box.width / 2.0, box.y + box.height / 2.0};
}

}  // namespace

double whole_zoom(Size area, Size viewport) {
    const double zoom =
        std::min(std::max(1.0, 1.0 * viewport.width) / area.width, std::max(1.0, 1.0 * viewport.height) / area.height);
    return zoom < 1 ? zoom : std::floor(zoom);
}

PixelRect screen_of_player(const Stage& stage, const State& state) {
    const Grid& grid = stage.grid();
    const PixelRect screen =
        grid.pixels_of(grid.tiles_of(grid.screen_at(grid.tile_under(middle_of_box(state.player.box)))));
    const Vec2 size{1.0 * screen.width, 1.0 * screen.height};
    const Vec2 corner = centre_within(middle_of_box(screen), size, stage.bounds()) - size * 0.5;
    return {static_cast<int>(std::floor(corner.x)), static_cast<int>(std::floor(corner.y)), screen.width,
            screen.height};
}

Camera GameCamera::look(const Stage& stage, const State& state, Size viewport, double zoom) {
    const Vec2 view{viewport.width / zoom, viewport.height / zoom};
    const Vec2 player = middle_of_box(state.player.box);
    if (stage.world().camera == CameraMode::Flip) {
        centre_ = centre_within(player, view, screen_of_player(stage, state));
    } else {
        const bool in_sight =
            centre_ && std::abs(centre_->x - player.x) < view.x && std::abs(centre_->y - player.y) < view.y;
        const Vec2 from = in_sight ? *centre_ : player;
        const Vec2 slack{std::round(view.x * kCameraSlack.x), std::round(view.y * kCameraSlack.y)};
        const Vec2 followed{std::clamp(from.x, player.x - slack.x, player.x + slack.x),
                            std::clamp(from.y, player.y - slack.y, player.y + slack.y)};
        centre_ = centre_within(followed, view, stage.bounds());
    }
    const Vec2 corner = *centre_ - view * 0.5;
    return {Vec2{std::floor(corner.x), std::floor(corner.y)} + view * 0.5, zoom, viewport};
}

}  // namespace ledge
