// The live preview: the sequence on a blank floor or in the level, with its path, and the controls around it.
#pragma once

#include "editor/core/animation/level_site.hpp"
#include "editor/ui/animation/preview_tools.hpp"
#include "runtime/host/audio.hpp"

namespace ledge {

class PreviewPane {
public:
    explicit PreviewPane(Workbench& bench);

    // Before the studio follows the project: puts the preview where it is wanted.
    void follow_level();
    // After that: lets time pass, and plays the sounds of the frames that it enters.
    void advance();
    void draw();
    void reset();

private:
    void add_actions();
    void draw_options();
    void draw_conditions();
    void draw_footer();
    void draw_scrub_bar();

    void draw_stage(Vec2 size);
    void fit_camera();
    void steer_camera(const PreviewView& view);
    void draw_floor(const PreviewView& view) const;
    void draw_ghosts(const PreviewView& view) const;
    void draw_path(const PreviewView& view) const;
    bool in_level() const { return wants_level_ && bench_.desk.world() != nullptr; }
    Size tile() const;
    bool option(const std::string& name) const;

    Workbench& bench_;
    PreviewTools tools_{bench_};
    Audio audio_;

    bool wants_level_ = false;
    std::optional<PixelPos> wanted_feet_;
    bool settles_ = true;
    std::optional<LevelSite> site_;
    Project site_project_;  // what site_ was made from
    std::size_t site_world_ = 0;

    Camera camera_;
    bool fits_ = true;  // until the user pans or zooms
    double drawn_at_ = 0;
};

}  // namespace ledge
