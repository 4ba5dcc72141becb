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
    // Names text that was typed but cannot be read, if there is any.
    std::string unapplied_work() const;
    void reset();

private:
    void follow_set();
    void apply();
    void draw_margin(ImGuiWindow& field, Vec2 corner, float width) const;
    void draw_verdict();

    Workbench& bench_;
    XmlDraft draft_;
    std::vector<std::string> set_names_;       // of the project, when the draft was last shown
    std::string set_name_;                     // whose draft it is
    std::map<std::string, XmlDraft> waiting_;  // the broken text of other sets, by their names
    int line_count_ = 0;
    int line_to_show_ = 0;
    FramePlace shown_;
    std::uint64_t own_revision_ = 0;  // of the history, after the last keystroke that changed the set
};

}  // namespace ledge
