#include "editor/core/paint/stroke.hpp"

#include "editor/core/paint/matching.hpp"
#include "editor/core/paint/shapes.hpp"

namespace ledge {

TileRect StrokeStyle::footprint(TilePos at) const {
    Size size{1, 1};
    if (shape == StrokeShape::Freehand || shape == StrokeShape::Line) {
        size = brush.is_pattern() && !erase ? brush.tiles.size : Size{width, width};
    }
    return {at.x - size.width / 2, at.y - size.height / 2, size.width, size.height};
}

Stroke::Stroke(Project project, LayerAddress layer, StrokeStyle style, TilePos start, TileArea limit)
    : before_(std::move(project)),
      layer_(layer),
      style_(std::move(style)),
      limit_(std::move(limit)),
      start_(start),
      end_(start) {
    style_.brush = usable_brush(before_, std::move(style_.brush));
    style_.mend = style_.mend && style_.shape != StrokeShape::Fill;
    apply(before_, shape_to(start), style_.footprint(start).origin());
}

bool Stroke::move_to(TilePos at, bool regular) {
    const StrokeShape shape = style_.shape;
    const bool boxed = shape == StrokeShape::Rectangle || shape == StrokeShape::Ellipse;
    if (regular && boxed) at = squared(start_, at);
    if (regular && shape == StrokeShape::Line) at = straightened(start_, at);
    if (at == end_ || shape == StrokeShape::Fill) return false;
    const TilePos origin = (boxed ? TileRect::spanning(start_, at) : style_.footprint(start_)).origin();
    if (shape == StrokeShape::Freehand) {
        apply(result_, trail(end_, at), origin);
    } else {
        apply(before_, shape_to(at), origin);
    }
    end_ = at;
    return true;
}

std::string Stroke::label() const {
    constexpr std::string_view kShapes[] = {"", " line", " rectangle", " ellipse", " area"};
    if (style_.shape == StrokeShape::Fill && !style_.erase) return "Fill";
    return (style_.erase ? "Erase" : "Paint") + std::string(kShapes[static_cast<int>(style_.shape)]);
}

TileArea Stroke::trail(TilePos from, TilePos to) const {
    refuse_if_too_large(TileRect::spanning(from, to));
    const bool whole_stamps = style_.brush.is_pattern() && !style_.erase;
    const TileRect first = style_.footprint(start_);
    std::vector<TileRun> runs;
    const auto add = [&](TileRect part) { add_runs(runs, part); };
    TileRect last;
    for (const TilePos at : line_cells(from, to)) {
        TileRect covered = style_.footprint(at);
        // A pattern is laid side by side with its first copy, so that dragging never smears it.
        if (whole_stamps) {
            covered = first.moved({floor_div(at.x - first.x, first.width) * first.width,
                                   floor_div(at.y - first.y, first.height) * first.height});
        }
        const TileRect previous = std::exchange(last, covered);
        if (previous == covered) continue;
        // Ground that met only at its corners would not join up, so a diagonal step gets a cell beside it.
        if (style_.brush.terrain && !previous.empty()) add({covered.x, previous.y, covered.width, covered.height});
        add(covered);
    }
    return TileArea(std::move(runs));
}

TileArea Stroke::shape_to(TilePos end) const {
    if (style_.shape == StrokeShape::Freehand || style_.shape == StrokeShape::Line) return trail(start_, end);
    if (style_.shape == StrokeShape::Fill) {
        const World& world = *before_.worlds[layer_.world];
        const Likeness likeness = style_.brush.terrain ? Likeness::Terrain : Likeness::Tile;
        return joined_cells(before_, world, *world.find_layer(layer_.layer), start_, likeness, limit_);
    }
    const TileRect span = TileRect::spanning(start_, end);
    refuse_if_too_large(span);
    const TileArea shape = style_.shape == StrokeShape::Ellipse ? ellipse_area(span) : TileArea(span);
    return style_.hollow ? outline_of(shape) : shape;
}

void Stroke::apply(Project onto, const TileArea& area, TilePos origin) {
    const auto change = style_.erase ? erase_area : paint_area;
    change(onto, layer_, limit_.empty() ? area : area.clipped(limit_), style_.brush,
           {origin, style_.seed, style_.mend});
    result_ = std::move(onto);
}

}  // namespace ledge
