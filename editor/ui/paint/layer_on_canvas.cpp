#include "editor/ui/paint/layer_on_canvas.hpp"

#include <cmath>

#include "editor/ui/widgets/theme.hpp"
#include "shared/scene/paint/layer_plan.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostHighlightRuns = 1500;

// The area as blocks of `step` by `step` cells, each in or out as its top row is. None if it has too many runs.
std::optional<TileArea> in_blocks(const TileArea& area, TileRect view, int step) {
    std::vector<TileRun> blocks;
    view = view.grown(2 * step).clipped(area.bounds());
    for (int row = floor_div(view.y, step); row * step < view.bottom(); ++row) {
        const int y = std::max(row * step, view.y);
        std::span<const TileRun> runs = area.rows(y, y + 1);
        for (int x = view.x; x < view.right();) {
            runs = {
                std::partition_point(runs.begin(), runs.end(), [&](const TileRun& run) { return run.right() <= x; }),
                runs.end()};
            if (runs.empty() || runs.front().x >= view.right()) break;
            const int first = floor_div(std::max(x, runs.front().x), step);
            const int end = floor_div(std::min(view.right(), runs.front().right()) - 1, step) + 1;
            if (blocks.empty() || blocks.back().y != row || blocks.back().right() < first)
                blocks.push_back({first, row, 0});
            blocks.back().length = end - blocks.back().x;
            x = end * step;
        }
        if (blocks.size() > kMostHighlightRuns) return {};
    }
    return TileArea(std::move(blocks));
}

}  // namespace

LayerOnCanvas::LayerOnCanvas(Canvas& canvas, const Layer* layer)
    : canvas_(canvas), grid_(canvas.scene.shown_world()->grid) {
    if (layer == nullptr) return;
    for (const LayerPlan& plan : plan_layers(canvas.scene)) {
        if (canvas.scene.shown_world()->layers[plan.index].id == layer->id) shift_ = plan.shift;
    }
}

void LayerOnCanvas::cursor(TileRect area, ImU32 colour) const {
    canvas_.outline(pixels_of(area), IM_COL32(0, 0, 0, 110), 3);
    canvas_.outline(pixels_of(area), colour);
}

void LayerOnCanvas::measured_box(TileRect area, ImU32 colour) const {
    cursor(area, colour);
    const PixelRect box = pixels_of(area);
    canvas_.caption({1.0 * box.x, box.y - 3 / canvas_.zoom()},
                    std::to_string(area.width) + " × " + std::to_string(area.height));
}

void LayerOnCanvas::ghost(TilePos at, Cell cell) const {
    const Tileset* tileset = canvas_.scene.project.find_tileset(cell.tileset());
    if (tileset == nullptr) return;
    const PixelRect region = tileset->region_of(cell.tile());
    const int height = (cell.flips() & kFlipDiagonal) != 0 ? region.width : region.height;
    const PixelRect box = pixels_of({at.x, at.y, 1, 1}).moved(tileset->offset);
    canvas_.scene.sprites.push_back(
        {.tile = cell, .corner = {1.0 * box.x, 1.0 * (box.bottom() - height)}, .opacity = 0.7});
}

void LayerOnCanvas::highlight(const TileArea& area, ImU32 colour) const {
    const TileRect view = grid_.tiles_over(canvas_.scene.camera.visible().moved(PixelPos{} - shift_));
    int step = std::max(1, static_cast<int>(1.5 / (canvas_.zoom() * grid_.tile.height)));
    std::optional<TileArea> blocks;
    while (!(blocks = in_blocks(area, view, step))) step *= 2;

    const auto window_at = [&](int x, int y) {
        const PixelRect at = pixels_of({x * step, y * step, 0, 0});
        const ImVec2 place = canvas_.to_window({1.0 * at.x, 1.0 * at.y});
        return ImVec2(std::round(place.x), std::round(place.y));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto edge = [&](ImVec2 from, ImVec2 to) {
        list.AddRectFilled({from.x - 1, from.y - 1}, {to.x + 1, to.y + 1}, colour);
    };
    for (const TileRun& run : blocks->runs()) {
        list.AddRectFilled(window_at(run.x, run.y), window_at(run.right(), run.y + 1), faded(colour, 0.2F));
        for (const int x : {run.x, run.right()}) edge(window_at(x, run.y), window_at(x, run.y + 1));
    }
    for (const int below : {0, 1}) {
        const TileArea exposed = blocks->without(blocks->moved({0, 1 - 2 * below}));
        for (const TileRun& run : exposed.runs())
            edge(window_at(run.x, run.y + below), window_at(run.right(), run.y + below));
    }
}

}  // namespace ledge
