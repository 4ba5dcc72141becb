// Shows scenes with OpenGL. Each view is one texture, in which only the parts that changed are painted again.
#pragma once

#include "shared/scene/image_cache.hpp"
#include "shared/scene/scene.hpp"

namespace ledge {

// It needs a current OpenGL context from its making to its end.
class Renderer {
public:
    // Totals since the renderer was made.
    struct Counts {
        std::int64_t draws = 0;
        std::int64_t uploads = 0;
        std::int64_t texels_painted = 0;
    };

    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    // Call it before a frame's first draw() or texture(). It frees what has not been used for a while.
    void begin_frame(Size framebuffer);
    // Fills an area, counted from the framebuffer's top left, with the camera's viewport. The scissor test is left as
    // it is; the program, vertex array, texture, viewport and blending are changed.
    void draw(const Scene& scene, ImageCache& images, const Assets& assets, PixelRect framebuffer_area);
    // Seconds of scene time until an animated tile drawn in this frame changes; none if none will.
    std::optional<double> next_change() const;

    // An OpenGL texture of the image, not premultiplied and not smoothed. Ask again in each frame. 0 for null.
    unsigned texture(const std::shared_ptr<const Image>& image);

    const Counts& counts() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ledge
