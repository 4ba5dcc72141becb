// Selecting tiles by rectangle, wand or likeness; moving them; and the level's cut, copy, paste and delete.
#pragma once

#include "editor/core/paint/clip.hpp"
#include "editor/ui/paint/layer_on_canvas.hpp"
#include "editor/ui/paint/paint_box.hpp"

namespace ledge {

class SelectTools : public Part {
public:
    SelectTools(Desk& desk, PaintBox& box);

    void opened() override;
    void update() override;
    void overlay(Canvas& canvas) override;

private:
    enum class Way { Rectangle, Wand, SameTile };
    enum class Mode { Replace, Add, Subtract };

    void add_tool(Tool tool, Way way, const std::string& hint);
    void add_edit_action(Action action, int group, std::function<bool()> enabled, std::function<void()> run);
    void add_clipboard_actions();
    void add_selection_actions();
    void draw_options();

    void use(Canvas& canvas, Way way);
    Mode mode() const;
    void select(const TileArea& area);
    void select_like(TilePos at, Way way);
    void drag_selection(const Canvas& canvas, TilePos by);
    void cancel_drag();

    bool has_tiles() const;
    bool has_anything() const;
    bool in_use() const;
    Clip selected_clip() const;
    FloatingClip floating_selection() const;
    void land(const std::string& label, FloatingClip floating);
    void remove(const std::string& label, const Clip& clip);
    void paste(const Clip& clip, TilePos corner);
    TilePos paste_corner() const;
    void fill_selection();
    void replace_selected_tile();

    Desk& desk_;
    PaintBox& box_;
    Mode mode_ = Mode::Replace;
    bool all_layers_ = false;
    std::optional<Clip> clipboard_;
    std::optional<TilePos> pointed_at_;  // on the canvas, in the last frame

    // What was last pasted or moved, which floats for as long as the project and the selection stay as it left them.
    std::optional<FloatingClip> floating_;
    std::uint64_t floating_revision_ = 0;

    struct Drag {
        FloatingClip clip;
        TilePos first_shift;
    };
    std::optional<Drag> drag_;
};

}  // namespace ledge
