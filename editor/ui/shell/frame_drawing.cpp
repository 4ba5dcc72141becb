#include "editor/ui/shell/frame_drawing.hpp"

#include <glad/gl.h>

#include <cmath>
#include <span>

#include "editor/ui/shell/desk.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/theme.hpp"
#include "runtime/host/renderer.hpp"

namespace ledge {
namespace {

constexpr unsigned kIndicesOfABox = 6;
constexpr float kPixelsWorthAClear = 20'000;

std::span<ImDrawList* const> lists_of_frame() {
    const ImDrawData& data = *ImGui::GetDrawData();
    if (data.CmdListsCount == 0) return {};
    return {&data.CmdLists[0], static_cast<std::size_t>(data.CmdListsCount)};
}

// Naming every member makes a new one a compile error here.
auto settings_of_scene(const Scene& scene) {
    const auto& [project, world, camera, background, screen_colour, time, parallax, emphasised, endless_backdrops,
                 bound_sprites, hidden_entities, hide_actors, sprites] = scene;
    return std::tie(world, camera, background, screen_colour, time, parallax, emphasised, endless_backdrops,
                    bound_sprites, hidden_entities, hide_actors, sprites);
}

bool same_scene(const Scene& a, const Scene& b) {
    return settings_of_scene(a) == settings_of_scene(b) && all_same(a.project.worlds, b.project.worlds) &&
           a.project == b.project;
}

template <class T>
void append_raw(std::string& bytes, const T* items, int count) {
    if (count > 0) bytes.append(reinterpret_cast<const char*>(items), count * sizeof(T));
}

void clear_to(ImU32 colour) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    glClearColor(parts.x, parts.y, parts.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

// The command's data is a vertex of the colour, and its clip rectangle is the box.
void clear_box(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const ImVec4 box = command->ClipRect;
    glScissor(static_cast<int>(box.x), static_cast<int>(ImGui::GetDrawData()->DisplaySize.y - box.w),
              static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y));
    clear_to(static_cast<const ImDrawVert*>(command->UserCallbackData)->col);
}

// A command to stand for the two triangles at `index`, if they make a large box of one solid colour on whole pixels.
std::optional<ImDrawCmd> clear_in_place_of(ImDrawList& list, const ImDrawCmd& command, unsigned index) {
    const ImDrawIdx* uses = list.IdxBuffer.Data + index;
    const int first = uses[0];
    if (!std::equal(uses, uses + kIndicesOfABox,
                    std::array{first, first + 1, first + 2, first, first + 2, first + 3}.begin())) {
        return {};
    }
    ImDrawVert* corners = list.VtxBuffer.Data + command.VtxOffset + first;
    const ImVec2 min = corners[0].pos;
    const ImVec2 max = corners[2].pos;
    const ImVec4 clip = command.ClipRect;
    const ImVec4 box{std::max(min.x, clip.x), std::max(min.y, clip.y), std::min(max.x, clip.z),
                     std::min(max.y, clip.w)};
    if (box.z <= box.x || (box.z - box.x) * (box.w - box.y) < kPixelsWorthAClear) return {};

    const auto solid = [&](const ImDrawVert& corner) {
        return corner.col == (corners[0].col | IM_COL32_A_MASK) &&
               from_imgui(corner.uv) == from_imgui(ImGui::GetFontTexUvWhitePixel());
    };
    const bool upright =
        from_imgui(corners[1].pos) == Vec2{max.x, min.y} && from_imgui(corners[3].pos) == Vec2{min.x, max.y};
    const auto whole = [](float side) { return side == std::floor(side); };
    if (!upright || !std::all_of(corners, corners + 4, solid) ||
        !std::ranges::all_of(std::array{box.x, box.y, box.z, box.w}, whole)) {
        return {};
    }
    ImDrawCmd clear;
    clear.ClipRect = box;
    clear.UserCallback = clear_box;
    clear.UserCallbackData = corners;
    return clear;
}

// ImGui textures and blends even a panel's background. Clearing gives the same pixels some twenty times as fast.
void clear_backgrounds(ImDrawList& list) {
    ImVector<ImDrawCmd> commands;
    for (ImDrawCmd rest : list.CmdBuffer) {
        const unsigned end = rest.IdxOffset + rest.ElemCount;
        for (unsigned index = rest.IdxOffset; index + kIndicesOfABox <= end; index += 3) {
            const std::optional<ImDrawCmd> clear = clear_in_place_of(list, rest, index);
            if (!clear) continue;
            rest.ElemCount = index - rest.IdxOffset;
            if (rest.ElemCount > 0) commands.push_back(rest);
            commands.push_back(*clear);
            rest.IdxOffset = index + kIndicesOfABox;
        }
        rest.ElemCount = end - rest.IdxOffset;
        commands.push_back(rest);
    }
    list.CmdBuffer.swap(commands);
}

}  // namespace

FrameDrawer::Look FrameDrawer::look_of_frame(Desk& desk) {
    Look look{.images_revision = desk.images.revision(), .uploads = desk.renderer->counts().uploads};
    for (const ImDrawList* list : lists_of_frame()) {
        append_raw(look.shapes, list->VtxBuffer.Data, list->VtxBuffer.Size);
        append_raw(look.shapes, list->IdxBuffer.Data, list->IdxBuffer.Size);
        for (ImDrawCmd command : list->CmdBuffer) {
            if (const auto* job = static_cast<const SceneToDraw*>(std::exchange(command.UserCallbackData, nullptr))) {
                look.scenes.push_back(job->scene);
                append_raw(look.shapes, &job->area, 1);
            }
            append_raw(look.shapes, &command, 1);
        }
    }
    return look;
}

bool FrameDrawer::draw(Desk& desk, Size size) {
    Look look = look_of_frame(desk);
    append_raw(look.shapes, &size, 1);
    if (look.shapes == shown_.shapes && look.images_revision == shown_.images_revision &&
        look.uploads == shown_.uploads && std::ranges::equal(look.scenes, shown_.scenes, same_scene)) {
        return false;
    }
    desk.renderer->begin_frame(size);
    glViewport(0, 0, size.width, size.height);
    clear_to(theme().bar);
    for (ImDrawList* list : lists_of_frame()) clear_backgrounds(*list);
    draw_imgui_frame();
    shown_ = std::move(look);
    shown_.uploads = desk.renderer->counts().uploads;
    return true;
}

}  // namespace ledge
