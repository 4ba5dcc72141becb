// Everything that differs between Dear ImGui 1.86 and 1.92. Other files use only calls that both have.
// Never ask ImGui about keys: use an Action, or Desk::input.
#pragma once

#include <imgui.h>

#include <string_view>

#include "runtime/host/input_event.hpp"

namespace ledge {

// Starts a child window. Always follow it with ImGui::EndChild().
bool begin_child(const char* id, ImVec2 size = {0, 0}, bool padded = false, ImGuiWindowFlags flags = 0);
// Lets items that come later, over the last one, take the mouse from it. Call `before` and `after` around that item.
void allow_overlap_before();
void allow_overlap_after();
ImTextureID texture_id(unsigned gl_texture);

void pass_to_imgui(const InputEvent& event);
// Replaces the fonts with `text`, which has the icons of `icon_ranges` merged in, and `heading`.
void load_fonts(std::string_view text, std::string_view heading, std::string_view icons, const ImWchar* icon_ranges,
                float size, bool on_gpu);
void push_font(int index);
void prepare_imgui(bool on_gpu);
void start_imgui_frame(bool on_gpu);
// ImGui's OpenGL backend, which needs a current context.
void start_imgui_drawing();
void draw_imgui_frame();
// Follows a draw callback that changed OpenGL's state.
void restore_imgui_drawing(ImDrawList& list);
void stop_imgui_drawing();
// Makes text fields use the system clipboard. It needs a window.
void connect_clipboard();
// Closes whatever an exception left open, so that the frame can end.
void recover_imgui_frame();
// Takes the keyboard from the field that is being typed in.
void release_active_item();

}  // namespace ledge
