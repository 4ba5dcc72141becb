// The whole editor without its window: takes input events, and makes Dear ImGui frames of them.
#pragma once

#include "editor/ui/shell/bars.hpp"
#include "editor/ui/widgets/widget_state.hpp"

namespace ledge {

class Shell {
public:
    // With no renderer nothing is drawn, but every frame is laid out in full.
    Shell(const Path& preferences_file, Renderer* renderer, double usual_scale = 1);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    Desk& desk() { return *desk_; }
    WidgetState& widgets() { return widgets_; }

    void push(InputEvent event) { queue_.push(std::move(event)); }
    bool has_input() const { return queue_.next() != nullptr; }
    // One frame, with some of the waiting input. ImGui's draw data is then ready. `now` is in seconds.
    void frame(Size window, double now);
    // When the next frame is due, if no input comes first.
    double next_frame() const { return settling_frames_ > 0 ? 0 : desk_->next_frame; }
    // Lets the parts look at the world outside, such as files that changed.
    void poll(double now);
    std::string title() const;

private:
    void follow_preferences();
    void deal_input();
    void handle(const InputEvent& event);
    void handle_key(const InputEvent& event);
    void release_everything();
    void draw();

    WidgetState widgets_;
    ImGuiContext* context_ = nullptr;
    std::unique_ptr<Desk> desk_;
    Bars bars_;
    InputQueue queue_;
    double usual_scale_;
    std::optional<std::pair<bool, double>> look_;  // light, and the scale
    double framed_at_ = 0;
    double polled_at_ = 0;
    bool covered_ = false;
    bool escape_closes_dialog_ = false;
    int settling_frames_ = 0;  // ImGui takes a few frames to lay out what has just appeared
};

// Adds every feature. It is defined in editor/ui/parts.cpp.
void add_parts(Desk& desk);

}  // namespace ledge
