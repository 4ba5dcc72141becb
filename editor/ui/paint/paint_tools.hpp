// The canvas tools that paint: brush, terrain, eraser, fill, line, rectangle, ellipse and picker.
#pragma once

#include "editor/core/paint/stroke.hpp"
#include "editor/ui/paint/layer_on_canvas.hpp"
#include "editor/ui/paint/paint_box.hpp"

namespace ledge {

class PaintTools : public Part {
public:
    PaintTools(Desk& desk, PaintBox& box);

    void opened() override;

private:
    void add_tool(Tool tool, StrokeShape shape, const std::string& hint);
    StrokeStyle style_of(StrokeShape shape) const;
    // Why the current tool cannot paint now; empty if it can.
    std::string obstacle() const;

    void use(Canvas& canvas, StrokeShape shape);
    void start(TilePos at, StrokeShape shape);
    void drag(const Canvas& canvas, const LayerOnCanvas& layer);
    void preview(const LayerOnCanvas& layer, StrokeShape shape) const;
    // True while the button is picking.
    bool use_picker(const LayerOnCanvas& layer, const MouseButton& button);
    void pick(TileRect area);
    void draw_brush_button();
    void draw_options(StrokeShape shape);

    Desk& desk_;
    PaintBox& box_;
    std::optional<Stroke> stroke_;
    std::uint64_t drafted_revision_ = 0;
    std::optional<TilePos> last_end_;  // of the last stroke, which Shift+click joins
    std::uint32_t strokes_ = 0;        // so far; it seeds the random brush
};

}  // namespace ledge
