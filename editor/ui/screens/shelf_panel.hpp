// The Shelf panel: spare screens, to drag into a world.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class ShelfPanel : public Part {
public:
    explicit ShelfPanel(Desk& desk);
    void overlay(Canvas& canvas) override;

private:
    void draw();
    void draw_spare(std::size_t index, float width);
    void draw_picture(std::size_t index, ImVec2 corner, Size size);

    Desk& desk_;
    std::optional<std::size_t> dragged_;
};

}  // namespace ledge
