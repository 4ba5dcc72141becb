// One use of a painting tool, from press to release.
#pragma once

#include "editor/core/paint/painting.hpp"

namespace ledge {

enum class StrokeShape { Freehand, Line, Rectangle, Ellipse, Fill };

struct StrokeStyle {
    StrokeShape shape = StrokeShape::Freehand;
    Brush brush;
    bool erase = false;
    int width = 1;        // of a freehand stroke or a line, in tiles; a pattern has its own size
    bool hollow = false;  // rectangles and ellipses
    bool mend = true;     // see PaintOptions
    std::uint32_t seed = 0;

    // The cells that a click at `at` covers.
    TileRect footprint(TilePos at) const;
};

class Stroke {
public:
    // Nothing outside `limit` changes, unless that is empty.
    Stroke(Project project, LayerAddress layer, StrokeStyle style, TilePos start, TileArea limit = {});

    // Leaves no gap since the last place. `regular` makes lines straight, and boxes square. Returns whether the result
    // may have changed. If it throws, the result is as it was.
    bool move_to(TilePos at, bool regular = false);
    const Project& result() const { return result_; }
    // From the start to the end, as the shape uses them.
    TileRect box() const { return TileRect::spanning(start_, end_); }
    TilePos end() const { return end_; }
    StrokeShape shape() const { return style_.shape; }
    // For the history.
    std::string label() const;

private:
    TileArea trail(TilePos from, TilePos to) const;
    TileArea shape_to(TilePos end) const;
    void apply(Project onto, const TileArea& area, TilePos origin);

    Project before_;
    Project result_;
    LayerAddress layer_;
    StrokeStyle style_;
    TileArea limit_;
    TilePos start_;
    TilePos end_;
};

}  // namespace ledge
