// The set as XML. Typing changes the set, edits elsewhere change the text, and problems are marked on their lines.
#pragma once

#include "editor/core/animation/xml_draft.hpp"
#include "editor/ui/animation/workbench.hpp"

struct ImGuiWindow;

namespace ledge {

class XmlPane {
public:
    explicit XmlPane(Workbench& bench) : bench_(bench) {}
    void draw();
    bool has_broken_text() const { return draft_.error().has_value(); }
    void reset() { draft_ = {}; }

private:
    void apply();
    void draw_margin(ImGuiWindow& field, Vec2 corner, float width) const;
    void draw_verdict();

    Workbench& bench_;
    XmlDraft draft_;
    int line_count_ = 0;
    int line_to_show_ = 0;
    FramePlace shown_;
    std::uint64_t own_revision_ = 0;  // of the history, after the last keystroke that changed the set
};

}  // namespace ledge
