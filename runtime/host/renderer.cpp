#include "runtime/host/renderer.hpp"

#include <glad/gl.h>

#include <cmath>
#include <list>

#include "shared/base/limits.hpp"
#include "shared/scene/view_pages.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kFramesKept = 120;
constexpr std::size_t kMostViews = 8;

// `window` is the part of the texture that fills the viewport: a corner and a size. It is drawn in four quads that meet
// where the texture wraps, as software OpenGL is much slower past a texture's edge.
constexpr int kViewVertices = 4 * 6;
constexpr const char* kViewVertexShader = R"(#version 330 core
uniform vec4 window;
out vec2 place;
const vec2 corners[6] = vec2[6](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));
void main() {
    vec2 quad = vec2(gl_VertexID / 6 & 1, gl_VertexID / 12);
    vec2 seam = min((1.0 - window.xy) / window.zw, 1.0);
    vec2 corner = mix(quad * seam, max(seam, quad), corners[gl_VertexID % 6]);
    place = window.xy - quad + corner * window.zw;
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
})";
constexpr const char* kViewFragmentShader = R"(#version 330 core
uniform sampler2D picture;
in vec2 place;
out vec4 colour;
void main() { colour = texture(picture, place); })";

GLuint link_view_program() {
    const GLuint program = glCreateProgram();
    for (const auto& [type, source] :
         {std::pair{GL_VERTEX_SHADER, kViewVertexShader}, {GL_FRAGMENT_SHADER, kViewFragmentShader}}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw Error("the graphics driver refused Ledge's shader; Ledge needs OpenGL 3.3");
    return program;
}

class Texture {
public:
    Texture() { glGenTextures(1, &id_); }
    ~Texture() { glDeleteTextures(1, &id_); }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    GLuint id() const { return id_; }
    Size size() const { return size_; }
    // This also binds it.
    void filter(GLint how) const {
        glBindTexture(GL_TEXTURE_2D, id_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, how);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, how);
    }
    void allocate(Size size, const Colour* pixels, GLint wrap) {
        size_ = size;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        // Mesa's software rasteriser is two or three times as fast with texels kept in the window's own order.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, pixels ? GL_RGBA : GL_BGRA,
                     GL_UNSIGNED_BYTE, pixels);
    }

private:
    GLuint id_ = 0;
    Size size_;
};

struct CachedView {
    PixelRect area;
    std::int64_t last_frame = 0;
    ViewPages pages;
    Texture texture;
};

struct CachedImage {
    std::int64_t last_frame = 0;
    Texture texture;
};

// What a camera sees when it fills an area of the framebuffer.
struct Sight {
    int level = 0;
    double scale = 1;  // framebuffer pixels to a texel
    Vec2 corner;       // texels
    Vec2 size;

    Sight(const Camera& camera, Size pixels) {
        const double zoom = camera.zoom * pixels.width / camera.viewport.width;
        level = ViewPages::level_for(zoom);
        scale = std::max(0.5, std::ldexp(zoom, level));
        size = {pixels.width / scale, pixels.height / scale};
        // On a whole pixel of the framebuffer, so that texels keep their sizes as the view moves.
        const auto snapped = [&](double pixel) {
            return std::round(std::clamp<double>(pixel, -kMaxPixelCoordinate, kMaxPixelCoordinate) * zoom) / scale;
        };
        corner = {snapped(camera.to_world({}).x), snapped(camera.to_world({}).y)};
    }
    bool smooth() const { return scale < 1 || (level > 0 && scale != 1); }
    PixelRect texels() const {
        const auto texel = [](Vec2 at) {
            return PixelPos{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
        };
        return PixelRect::spanning(texel(corner), texel(corner + size)).grown(1);
    }
};

}  // namespace

struct Renderer::State {
    GLuint program = 0;
    GLuint vertex_array = 0;
    Size framebuffer;
    std::int64_t frame = 0;
    std::optional<double> next_change;
    Counts counts;
    PaintCaches caches;
    std::list<CachedView> views;
    std::map<std::shared_ptr<const Image>, CachedImage> images;

    // A view is known by its place. Any view can show any scene, so a wrong match costs only time.
    CachedView& view_at(PixelRect area) {
        auto view = std::find_if(views.begin(), views.end(),
                                 [&](const CachedView& it) { return it.area == area && it.last_frame != frame; });
        if (view == views.end()) {
            if (views.size() >= kMostViews && views.front().last_frame + 1 < frame) views.pop_front();
            view = views.emplace(views.end());
        }
        views.splice(views.end(), views, view);
        view->area = area;
        view->last_frame = frame;
        return *view;
    }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {
    state_->program = link_view_program();
    glGenVertexArrays(1, &state_->vertex_array);
}

Renderer::~Renderer() {
    glDeleteVertexArrays(1, &state_->vertex_array);
    glDeleteProgram(state_->program);
}

void Renderer::begin_frame(Size framebuffer) {
    state_->framebuffer = framebuffer;
    state_->next_change.reset();
    const std::int64_t oldest = ++state_->frame - kFramesKept;
    std::erase_if(state_->views, [&](const CachedView& view) { return view.last_frame < oldest; });
    std::erase_if(state_->images, [&](const auto& entry) { return entry.second.last_frame < oldest; });
}

void Renderer::draw(const Scene& scene, ImageCache& images, const Assets& assets, PixelRect framebuffer_area) {
    if (framebuffer_area.empty() || scene.camera.viewport.width <= 0 || !(scene.camera.zoom > 0)) return;
    State& state = *state_;
    const Sight sight(scene.camera, framebuffer_area.size());
    CachedView& view = state.view_at(framebuffer_area);
    const ScenePainter painter(scene, state.caches, images, assets);
    const std::vector<Surface>& painted = view.pages.update(painter, images.revision(), sight.texels(), sight.level);
    if (view.pages.steady_until() != TimeSpan::kNever) {
        const double wait = static_cast<double>(view.pages.steady_until()) / 1000 - scene.time;
        state.next_change = std::min(wait, state.next_change.value_or(wait));
    }

    const Size size = view.pages.size();
    glActiveTexture(GL_TEXTURE0);
    view.texture.filter(sight.smooth() ? GL_LINEAR : GL_NEAREST);
    if (view.texture.size() != size) view.texture.allocate(size, nullptr, GL_REPEAT);
    for (const Surface& part : painted) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, floor_mod(part.area.x, size.width), floor_mod(part.area.y, size.height),
                        part.area.width, part.area.height, GL_RGBA, GL_UNSIGNED_BYTE, part.texels);
        ++state.counts.uploads;
        state.counts.texels_painted += part.area.size().area();
    }

    if (scene.background.a == 255) {
        glDisable(GL_BLEND);
    } else {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    // The camera is taken off in doubles, so a float only ever holds a place within the texture.
    const auto wrapped = [](double texel, int length) {
        return static_cast<float>(texel / length - std::floor(texel / length));
    };
    glViewport(framebuffer_area.x, state.framebuffer.height - framebuffer_area.bottom(), framebuffer_area.width,
               framebuffer_area.height);
    glUseProgram(state.program);
    glUniform4f(glGetUniformLocation(state.program, "window"), wrapped(sight.corner.x, size.width),
                wrapped(sight.corner.y, size.height), static_cast<float>(sight.size.x / size.width),
                static_cast<float>(sight.size.y / size.height));
    glBindVertexArray(state.vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, kViewVertices);
    glFlush();  // Mesa takes its fast path only for a batch with no triangles over the picture
    ++state.counts.draws;
}

std::optional<double> Renderer::next_change() const {
    return state_->next_change;
}

unsigned Renderer::texture(const std::shared_ptr<const Image>& image) {
    if (!image) return 0;
    const auto [place, added] = state_->images.try_emplace(image);
    CachedImage& cached = place->second;
    if (added) {
        cached.texture.filter(GL_NEAREST);
        cached.texture.allocate(image->size, image->pixels.data(), GL_CLAMP_TO_EDGE);
        ++state_->counts.uploads;
    }
    cached.last_frame = state_->frame;
    return cached.texture.id();
}

const Renderer::Counts& Renderer::counts() const {
    return state_->counts;
}

}  // namespace ledge
