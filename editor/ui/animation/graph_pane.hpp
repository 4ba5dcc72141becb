// The graph of which sequence leads to which. A click on a sequence chooses it.
#pragma once

#include "editor/core/animation/sequence_graph.hpp"
#include "editor/ui/animation/workbench.hpp"

namespace ledge {

class GraphPane {
public:
    explicit GraphPane(Workbench& bench) : bench_(bench) {}
    void draw();

private:
    Vec2 corner_of(std::size_t node) const;
    void draw_arrow(const SequenceGraph::Arrow& arrow, bool lit) const;
    void draw_node(std::size_t node, bool hovered);
    void scroll();

    Workbench& bench_;
    SequenceGraph graph_;
    std::optional<Shared<AnimationSet>> laid_out_;
    int columns_ = 0;
    std::size_t scrolled_to_ = SIZE_MAX;
    Vec2 origin_;
};

}  // namespace ledge
