// The Animation workspace: its panes, and where they lie.
#pragma once

#include "editor/ui/animation/animation_files.hpp"
#include "editor/ui/animation/binding_table.hpp"
#include "editor/ui/animation/frame_timeline.hpp"
#include "editor/ui/animation/graph_pane.hpp"
#include "editor/ui/animation/preview_pane.hpp"
#include "editor/ui/animation/sequence_list.hpp"
#include "editor/ui/animation/sprite_panel.hpp"
#include "editor/ui/animation/xml_pane.hpp"

namespace ledge {

class AnimationPart : public Part {
public:
    explicit AnimationPart(Desk& desk);

    void opened() override;
    void poll() override { files_.poll(); }
    bool take_event(const InputEvent& event) override;

    // Opens the workspace, paused at a frame of a set.
    void show(std::size_t set, FramePlace place);
    void show_bindings();
    // Names text that was typed but cannot be read, if there is any.
    std::string unapplied_work() const { return xml_.unapplied_work(); }

    const Studio& studio() const { return bench_.studio; }

private:
    void draw();
    void draw_without_sets();
    void draw_upper_panes();
    void draw_tabs();

    Workbench bench_;
    SequenceList list_{bench_};
    FrameTimeline timeline_{bench_};
    PreviewPane preview_{bench_};
    SpritePanel sprites_{bench_};
    GraphPane graph_{bench_};
    XmlPane xml_{bench_};
    BindingTable bindings_{bench_};
    AnimationFiles files_{bench_};
};

}  // namespace ledge
