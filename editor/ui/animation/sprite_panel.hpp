// The set's sprites, to drag to the timeline, and the grid that cuts its sheet.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

class SpritePanel {
public:
    explicit SpritePanel(Workbench& bench);

    void draw();
    // After the timeline is drawn: shows what is being dragged, and ends the drag.
    void finish_drag();
    // One picture becomes the sheet of a set that has no art; any others are a sprite each.
    void take_pictures(const std::vector<Path>& files);

private:
    void use_sheet(const Path& file);
    void add_images(const std::vector<Path>& files);
    void draw_slicing();
    void draw_sliced_sheet(const SpriteSheet& sheet, const std::shared_ptr<const Image>& image) const;
    void draw_grid();
    void draw_sprite(std::size_t index, Vec2 at, double side) const;
    void use_mouse(std::size_t index);
    void draw_buttons();

    std::shared_ptr<const Image> sheet_image() const;
    // The sheet's sprites come first, and then the named ones.
    std::size_t count() const { return on_sheet_ + bench_.studio.set()->sprites->size(); }
    std::string value_of(std::size_t index) const;
    std::vector<std::string> picked_values() const;
    void append_picked();

    Workbench& bench_;
    bool slicing_ = false;
    std::size_t on_sheet_ = 0;
    std::string set_name_;
    std::vector<std::size_t> picked_;  // in the order of picking, which is the order of the frames that they make
    std::size_t anchor_ = 0;
    bool held_ = false;
};

}  // namespace ledge
