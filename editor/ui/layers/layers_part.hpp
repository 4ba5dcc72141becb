// The Layers panel and the Layer menu.
#pragma once

#include <map>
#include <set>

#include "editor/core/paint/layer_edits.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class LayersPart : public Part {
public:
    explicit LayersPart(Desk& desk);

    void opened() override { folded_.clear(); }
    void overlay(Canvas& canvas) override;

private:
    void add_new_layer_actions();
    void add_layer_action(Action action, int group, const std::function<void(World&, LayerId)>& change);
    void add_view_actions();
    void choose_next(int step);

    void draw_panel();
    void draw_buttons();
    void draw_row(const LayerRow& row);
    void draw_toggles(const Layer& layer);
    void drag_and_drop(const Layer& layer);
    bool is_folded_away(const Layer& layer) const;

    Desk& desk_;
    LayerId scrolled_to_ = 0;
    std::map<std::string, std::set<LayerId>> folded_;  // groups, by the name of their world
};

}  // namespace ledge
