// Draws Dear ImGui's frames with as little work as software OpenGL can be given.
#pragma once

#include <string>

#include "shared/scene/scene.hpp"

namespace ledge {

class Desk;

// The data of the draw callback that draw_scene() adds.
struct SceneToDraw {
    Desk& desk;
    Scene scene;
    PixelRect area;
};

// Several frames follow each event, in case the layout has yet to settle. Most of them look like the one before.
class FrameDrawer {
public:
    // Draws the frame that ImGui has ready, and returns true; unless the window shows just that already.
    bool draw(Desk& desk, Size size);
    // Call it when the window may have lost what it showed.
    void forget() { shown_ = {}; }

private:
    struct Look {
        std::string shapes;  // ImGui's commands and triangles, as bytes
        std::vector<Scene> scenes;
        std::uint64_t images_revision = 0;
        std::int64_t uploads = 0;
    };
    static Look look_of_frame(Desk& desk);

    Look shown_;
};

}  // namespace ledge
