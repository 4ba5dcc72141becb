// "Can this level be finished?" in the editor: the badge, the overlay, the panel, and watching a route.
#pragma once

#include "editor/core/route/route_check.hpp"
#include "editor/ui/play/play_part.hpp"

namespace ledge {

class RoutePart : public Part {
public:
    RoutePart(Desk& desk, PlayPart& play);

    const RouteCheck& check() const { return check_; }

    void opened() override;
    void poll() override;
    void update() override;
    void underlay(Canvas& canvas) override;
    void status() override;

private:
    // A search for a way to the spot that was clicked. An edit ends it.
    struct Errand {
        Project project;
        std::size_t world = 0;
        PixelRect spot;
        RouteAnswer answer;
    };

    void add_actions();
    void add_tool();
    bool option(const char* id) const { return desk_.actions[id].checked(); }
    void follow_project();
    void follow_errand();
    void drop_errand();

    Desk& desk_;
    PlayPart& play_;
    RouteCheck check_;
    bool panel_drawn_ = false;  // since the last update
    bool panel_open_ = false;
    std::uint64_t revision_ = 0;
    double asked_at_ = 0;

    RouteWorker errand_worker_;
    std::optional<Errand> errand_;
};

}  // namespace ledge
