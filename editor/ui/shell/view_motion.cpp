#include "editor/ui/shell/view_motion.hpp"

#include <cmath>

#include "editor/ui/widgets/theme.hpp"

namespace ledge {
namespace {

constexpr double kLeastZoom = 1.0 / 65536;
constexpr double kMostZoom = 64;
constexpr double kGlideSeconds = 0.045;  // in this time the camera covers two thirds of what is left
constexpr double kFlashSeconds = 0.7;

}  // namespace

Camera ViewMotion::fitted(PixelRect area) const {
    Camera view = desk_.camera;
    view.fit(area, scaled(44));
    view.zoom = std::clamp(view.zoom, kLeastZoom, 6.0 * theme().scale);
    return view;
}

void ViewMotion::zoom_by(double factor, Vec2 about) {
    const double from = target_ && zoom_anchor_ ? target_->zoom : desk_.camera.zoom;
    if (!target_) moved_at_ = desk_.now;
    target_ = desk_.camera;
    target_->zoom = std::clamp(from * factor, kLeastZoom, kMostZoom);
    zoom_anchor_ = about;
}

void ViewMotion::pan_by(Vec2 view_pixels) {
    if (!zoom_anchor_) target_.reset();
    desk_.camera.centre = desk_.camera.centre - view_pixels * (1 / desk_.camera.zoom);
}

void ViewMotion::remember() {
    if (!shown_world_ || desk_.playing || desk_.world() == nullptr || *shown_world_ != desk_.world_index()) return;
    const Path& folder = desk_.document().folder();
    if (folder.empty()) return;
    const std::string view = points_text({desk_.camera.centre, {desk_.camera.zoom, 0}});
    desk_.preferences.set("view." + folder.string() + "/" + desk_.world()->name, view);
}

void ViewMotion::enter_world() {
    if (shown_world_) {
        other_views_[*shown_world_] = desk_.camera;
    } else {
        other_views_.clear();
    }
    shown_world_ = desk_.world_index();
    target_.reset();
    if (desk_.playing) return;

    const World& world = *desk_.world();
    const PixelRect all = world.grid.pixels_of(world.bounds.empty() ? world.grid.tiles_of({}) : world.bounds);
    Camera view = desk_.camera;
    const auto kept =
        parse_points(desk_.preferences.text("view." + desk_.document().folder().string() + "/" + world.name));
    if (const auto earlier = other_views_.find(*shown_world_); earlier != other_views_.end()) {
        view = {earlier->second.centre, earlier->second.zoom, view.viewport};
    } else if (kept.size() == 2) {
        view = {kept[0], std::clamp(kept[1].x, kLeastZoom, kMostZoom), view.viewport};
    } else {
        view = fitted(all);
    }
    desk_.camera = view.visible().overlaps(all) ? view : fitted(all);
    note_fit(all, fitted(all));
}

void ViewMotion::note_fit(PixelRect area, const Camera& view) {
    last_fit_ = {area, view, from_imgui(ImGui::GetIO().DisplaySize), theme().scale};
}

// A window is often given its size just after it opens. A panel that opens or is dragged leaves the zoom alone.
void ViewMotion::keep_fit() {
    if (!last_fit_ || target_ || desk_.playing) return;
    if (last_fit_->window == from_imgui(ImGui::GetIO().DisplaySize) && last_fit_->scale == theme().scale) return;
    const Fit fit = *std::exchange(last_fit_, std::nullopt);
    if (desk_.camera.centre != fit.view.centre || desk_.camera.zoom != fit.view.zoom) return;
    desk_.camera = fitted(fit.area);
    note_fit(fit.area, desk_.camera);
}

void ViewMotion::follow(Desk::ViewRequest request) {
    const PixelRect visible = desk_.camera.visible();
    PixelRect whole = request.area.united(request.beside);
    if (const World* world = desk_.world(); world != nullptr && !request.beside.empty()) {
        // A world that was all in view stays so as it grows.
        const PixelRect all = world->grid.pixels_of(world->bounds);
        if (const PixelRect shown = visible.united(request.area); shown.united(all) == shown) whole = all;
    }
    const Camera fit = fitted(whole);
    if (!request.fit) {
        flashed_ = request.area;
        flashed_at_ = desk_.now;
        const bool part_will_do = fit.zoom < desk_.camera.zoom && request.beside.empty();
        if (part_will_do ? visible.overlaps(whole) : visible.united(whole) == visible) return;
    }
    if (request.fit) note_fit(whole, fit);
    target_ = fit;
    if (!request.fit) target_->zoom = std::min(fit.zoom, desk_.camera.zoom);
    zoom_anchor_.reset();
    moved_at_ = desk_.now;
}

void ViewMotion::advance() {
    if (desk_.world() != nullptr && shown_world_ != desk_.world_index()) enter_world();
    if (const auto request = std::exchange(desk_.view_request, {})) follow(*request);
    keep_fit();
    if (flash() > 0) desk_.redraw_in();
    if (!target_) return;

    Camera& camera = desk_.camera;
    const double seconds = desk_.now - std::exchange(moved_at_, desk_.now);
    const double share = 1 - std::exp(-seconds / kGlideSeconds);
    const Vec2 apart = zoom_anchor_ ? Vec2{} : target_->centre - camera.centre;
    const double zoom_apart = std::log(target_->zoom / camera.zoom);
    const bool arrived = std::abs(zoom_apart) < 0.01 && std::hypot(apart.x, apart.y) * camera.zoom < 1;
    const double zoom = arrived ? target_->zoom : camera.zoom * std::exp(zoom_apart * share);
    if (zoom_anchor_) {
        camera.zoom_about(*zoom_anchor_, zoom);
    } else {
        camera = {arrived ? target_->centre : camera.centre + apart * share, zoom, camera.viewport};
    }
    if (arrived) target_.reset();
    desk_.redraw_in();
}

double ViewMotion::flash() const {
    return std::max(0.0, 1 - (desk_.now - flashed_at_) / kFlashSeconds);
}

}  // namespace ledge
