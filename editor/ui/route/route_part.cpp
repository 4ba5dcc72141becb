#include "editor/ui/route/route_part.hpp"

#include "editor/ui/route/route_overlay.hpp"
#include "editor/ui/route/route_panel.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/toggle_action.hpp"
#include "editor/ui/widgets/theme.hpp"

namespace ledge {
namespace {

constexpr int kRouteMenuGroup = 5;
constexpr int kRouteToolGroup = 5;

}  // namespace

RoutePart::RoutePart(Desk& desk, PlayPart& play) : desk_(desk), play_(play) {
    add_actions();
    add_tool();
    desk.add(Panel{"route", "Route", Dock::Left, [this] {
                       panel_drawn_ = true;
                       if (!panel_open_) desk_.redraw_in();
                       draw_route_panel(desk_, check_);
                   }});
}

void RoutePart::add_actions() {
    const auto add_option = [&](const char* id, const char* label, const char* icon_name, const char* shortcut,
                                bool usual) {
        add_toggle(desk_, {id, label, icon_name, shortcut, Scope::Level, "Play", kRouteMenuGroup}, usual);
    };
    const auto add_watch = [&](const char* id, const char* label, bool reached) {
        const auto ready = [this, reached] {
            const TracedRoute* route = check_.route();
            return route != nullptr && (route->verdict == Verdict::Reached) == reached &&
                   (reached || !route->run.inputs.empty());
        };
        desk_.add(Action{id, label, "ondemand_video", "Shift+F9", Scope::Level, "Play", kRouteMenuGroup,
                         [this] {
                             drop_errand();
                             play_.play({check_.route()->run.inputs});
                         },
                         ready});
    };
    add_watch("route.watch", "Watch the route", true);
    add_watch("route.watch-attempt", "Watch how far it gets", false);
    add_option("route.overlay", "Show the reachable area", "alt_route", "F9", false);
    add_option("route.human", "Human input only", "accessibility", "", false);
    add_option("route.enabled", "Check while editing", "", "", true);
}

void RoutePart::add_tool() {
    const auto hint = [this] {
        return errand_ && !errand_->answer.finished ? "Searching for a way there…"
                                                    : "Click a spot, and watch the player get there from the start.";
    };
    const auto use = [this](Canvas& canvas) {
        const PixelRect spot = desk_.world()->grid.pixels_of({canvas.tile.x, canvas.tile.y, 1, 1});
        if (canvas.hovered) canvas.outline(spot, theme().accent_on_art, 2);
        if (!canvas.left.pressed) return;
        RouteOptions options = route_options_for({.human_input = option("route.human")});
        options.goal = spot;
        errand_ = {desk_.project(), desk_.world_index(), spot};
        errand_worker_.ask({desk_.project(), desk_.world_index(), options});
        asked_at_ = desk_.now;
    };
    const auto options = [this] {
        action_button(desk_, "route.human", ButtonLook::Flat);
        ImGui::SameLine(0, scaled(2));
        const Action& overlay = desk_.actions["route.overlay"];
        const bool narrow = ImGui::GetContentRegionAvail().x < button_width(overlay.label, overlay.icon);
        narrow ? action_icon(desk_, overlay.id) : action_button(desk_, overlay.id, ButtonLook::Flat);
    };
    desk_.add(Tool{"route", "Route to here", "near_me", "Ctrl+F9", kRouteToolGroup, hint, use, options,
                   [this] { drop_errand(); }});
}

void RoutePart::opened() {
    check_.reset();
    drop_errand();
}

void RoutePart::drop_errand() {
    if (std::exchange(errand_, std::nullopt)) errand_worker_.cancel();
}

void RoutePart::poll() {
    if (check_.has_news() || (errand_ && errand_worker_.answer() != errand_->answer)) desk_.redraw_in();
}

void RoutePart::update() {
    panel_open_ = std::exchange(panel_drawn_, false);
    // Nothing of the search shows in the other workspaces, so it waits for the designer to come back.
    if (desk_.scope() != Scope::Level) return;
    follow_project();
    follow_errand();
    // Most answers come within a few frames of the edit. poll() picks up the slow ones.
    constexpr double kEagerSeconds = 0.5;
    const double waited = desk_.now - asked_at_;
    const bool waiting = check_.searching() || (errand_ && !errand_->answer.finished);
    if (waiting && waited < kEagerSeconds) desk_.redraw_in(std::max(0.015, waited / 3));
}

void RoutePart::follow_project() {
    const bool was_searching = check_.searching();
    const Grid grid = desk_.world() ? desk_.world()->grid : Grid{};
    const RouteWishes wishes{option("route.enabled"), option("route.human"), option("route.overlay") || panel_open_};
    check_.follow(desk_.history(), desk_.world_index(), wishes,
                  grid.screens_over(grid.tiles_over(desk_.camera.visible())));
    const bool edited = std::exchange(revision_, desk_.history().revision()) != desk_.history().revision();
    if (edited || (check_.searching() && !was_searching)) asked_at_ = desk_.now;
}

void RoutePart::follow_errand() {
    if (!errand_) return;
    if (errand_->world != desk_.world_index() || !plays_alike(errand_->project, desk_.project(), errand_->world))
        return drop_errand();
    if (errand_->answer.finished) return;
    errand_->answer = errand_worker_.answer();
    if (!errand_->answer.finished) return;
    const TracedRoute& route = *errand_->answer.route;
    if (route.verdict == Verdict::Reached && route.run.inputs.empty()) {
        desk_.toast("The player starts there.");
    } else if (route.verdict == Verdict::Reached) {
        play_.play({route.run.inputs});
    } else {
        desk_.toast((route.verdict == Verdict::NotFound ? "No route there: " : "Undecided: ") + route.reason + ".",
                    Severity::Warning);
    }
}

void RoutePart::underlay(Canvas& canvas) {
    // The tool may have edited the level since update().
    if (revision_ != desk_.history().revision()) {
        follow_project();
        desk_.redraw_in();
    }
    const bool has_no_start = check_.route() != nullptr && check_.route()->lacks == Role::Start;
    const bool shows = option("route.overlay") && !desk_.playing && !has_no_start;
    if (shows) draw_reach(canvas, check_);
    if (check_.losses() != nullptr && (shows || panel_open_)) draw_losses(canvas, *check_.losses());
    if (errand_) {
        canvas.outline(errand_->spot, theme().accent_on_art, 3);
        if (errand_->answer.route) draw_route(canvas, *errand_->answer.route);
    } else if (check_.route() != nullptr && (shows || panel_open_)) {
        draw_route(canvas, *check_.route());
    }
}

void RoutePart::status() {
    if (desk_.scope() != Scope::Level || desk_.world() == nullptr || !draw_route_badge(desk_, check_)) return;
    desk_.preferences.set_flag("route.overlay", !(panel_open_ && option("route.overlay")));
    desk_.show_panel("route");
}

}  // namespace ledge
