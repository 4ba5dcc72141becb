// Keeps a view's picture up to date by painting only the pages of it that changed or came into sight.
#pragma once

#include "shared/scene/paint/scene_painter.hpp"

namespace ledge {

// The picture wraps round: texel x,y of the world is kept at x mod width, y mod height. So a pan moves nothing.
class ViewPages {
public:
    // The level at which a texel is nearest in size to a pixel of the screen.
    static int level_for(double zoom);

    // Returns the newly painted parts, none of which wraps. They are good until the next call. `wanted` is in texels.
    const std::vector<Surface>& update(const ScenePainter& painter, std::uint64_t images_revision, PixelRect wanted,
                                       int level);
    // Of the picture. When it changes, all that is wanted is painted.
    Size size() const { return {columns_ * kPageSide, rows_ * kPageSide}; }
    // The scene time, in milliseconds, at which an animated tile in sight next changes.
    std::int64_t steady_until() const { return steady_until_; }

private:
    static constexpr int kPageSide = 64;
    using PagePos = Pos<struct PageUnit>;
    using PageRect = Rect<PageUnit>;
    struct Page {
        PagePos at;
        TimeSpan steady{0, 0};  // never, until it is painted
        PixelRect stale;        // the texels that edits have changed since
    };

    static PageRect pages_over(PixelRect texels);
    static PixelRect texels_of_page(PagePos at) { return {at.x * kPageSide, at.y * kPageSide, kPageSide, kPageSide}; }
    Page& slot_of(PagePos at) { return pages_[floor_mod(at.y, rows_) * columns_ + floor_mod(at.x, columns_)]; }
    void make_room(PageRect wanted);
    void forget(PixelRect pixels);
    void forget_changes(const ScenePainter& painter);
    void forget_entity_changes(const ScenePainter& painter, const World& before, const World& now);
    std::int64_t list_stale_parts(PageRect wanted);
    void paint_stale(const ScenePainter& painter, PageRect wanted);

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Page> pages_;
    PageRect held_;  // no page outside it is up to date
    std::int64_t steady_until_ = TimeSpan::kNever;

    // What the pages show.
    Scene scene_;
    std::vector<LayerPlan> plans_;
    std::vector<PixelRect> sprite_extents_;
    std::uint64_t images_revision_ = 0;
    int level_ = 0;

    std::vector<Colour> texels_;
    std::vector<Surface> painted_;
};

}  // namespace ledge
