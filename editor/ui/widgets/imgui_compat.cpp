#include "editor/ui/widgets/imgui_compat.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_internal.h>

#include <cmath>

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

namespace ledge {
namespace {

// The keys that ImGui's own widgets use.
constexpr std::pair<ImGuiKey, int> kImguiKeys[] = {
    {ImGuiKey_Tab, GLFW_KEY_TAB},
    {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
    {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
    {ImGuiKey_UpArrow, GLFW_KEY_UP},
    {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
    {ImGuiKey_PageUp, GLFW_KEY_PAGE_UP},
    {ImGuiKey_PageDown, GLFW_KEY_PAGE_DOWN},
    {ImGuiKey_Home, GLFW_KEY_HOME},
    {ImGuiKey_End, GLFW_KEY_END},
    {ImGuiKey_Insert, GLFW_KEY_INSERT},
    {ImGuiKey_Delete, GLFW_KEY_DELETE},
    {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
    {ImGuiKey_Enter, GLFW_KEY_ENTER},
    {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
    {ImGuiKey_A, GLFW_KEY_A},
    {ImGuiKey_C, GLFW_KEY_C},
    {ImGuiKey_V, GLFW_KEY_V},
    {ImGuiKey_X, GLFW_KEY_X},
    {ImGuiKey_Y, GLFW_KEY_Y},
    {ImGuiKey_Z, GLFW_KEY_Z},
};

// Latin, Greek, Cyrillic, and the punctuation and arrows that the editor's own words use.
constexpr ImWchar kTextRanges[] = {0x20,   0x17F,  0x386,  0x3CE,  0x400,  0x45F,  0x490,
                                   0x491,  0x2013, 0x2014, 0x2018, 0x201D, 0x2022, 0x2026,
                                   0x2039, 0x203A, 0x2190, 0x2194, 0x2212, 0x2212, 0};

void set_imgui_key(ImGuiKey key, bool down) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddKeyEvent(key, down);
#else
    ImGui::GetIO().KeysDown[key] = down;
#endif
}

void set_imgui_modifiers(int held) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Shift, (held & Shift) != 0);
    io.AddKeyEvent(ImGuiMod_Ctrl, (held & Control) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (held & Alt) != 0);
#else
    io.KeyShift = (held & Shift) != 0;
    io.KeyCtrl = (held & Control) != 0;
    io.KeyAlt = (held & Alt) != 0;
#endif
}

void pass_mouse(const InputEvent& event) {
    using Type = InputEvent::Type;
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 at(static_cast<float>(event.position.x), static_cast<float>(event.position.y));
    const bool down = event.type == Type::MouseDown;
    const bool button = (down || event.type == Type::MouseUp) && event.code < ImGuiMouseButton_COUNT;
    if (button) set_imgui_modifiers(event.modifiers);
#if IMGUI_VERSION_NUM >= 18700
    if (event.type == Type::Wheel) io.AddMouseWheelEvent(at.x, at.y);
    if (event.type == Type::MouseMove) io.AddMousePosEvent(at.x, at.y);
    if (button) io.AddMouseButtonEvent(event.code, down);
#else
    if (event.type == Type::Wheel) {
        io.MouseWheelH += at.x;
        io.MouseWheel += at.y;
    }
    if (event.type == Type::MouseMove) io.MousePos = at;
    if (button) io.MouseDown[event.code] = down;
#endif
}

// Newer backends bind a sampler that smooths every texture, which would blur pixel art.
void use_each_textures_own_filter(ImDrawList& list) {
    list.AddCallback([](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, 0); }, nullptr);
}

void add_font(std::string_view bytes, float size, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), size,
                                               &config, ranges);
}

}  // namespace

bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
}

void allow_overlap_before() {
#if IMGUI_VERSION_NUM >= 18970
    ImGui::SetNextItemAllowOverlap();
#endif
}

void allow_overlap_after() {
#if IMGUI_VERSION_NUM < 18970
    ImGui::SetItemAllowOverlap();
#endif
}

ImTextureID texture_id(unsigned gl_texture) {
    // A pointer in old versions and an integer in new ones.
    return (ImTextureID) static_cast<std::intptr_t>(gl_texture);  // NOLINT(performance-no-int-to-ptr)
}

void pass_to_imgui(const InputEvent& event) {
    using Type = InputEvent::Type;
    if (event.type == Type::Text) {
        ImGui::GetIO().AddInputCharacter(event.code);
    } else if (event.type == Type::KeyDown || event.type == Type::KeyUp) {
        set_imgui_modifiers(event.modifiers);
        const int place = event.code == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : event.code;
        for (const auto& [key, code] : kImguiKeys) {
            if (code == (event.letter != 0 ? event.letter : place)) set_imgui_key(key, event.type == Type::KeyDown);
        }
    } else {
        pass_mouse(event);
    }
}

void load_fonts(std::string_view text, std::string_view heading, std::string_view icons, const ImWchar* icon_ranges,
                float size, [[maybe_unused]] bool on_gpu) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.ClearFonts();
    atlas.ClearInputData();
    for (const std::string_view face : {text, heading}) {
        ImFontConfig letters;
        ImFontConfig symbols;
        symbols.MergeMode = true;
        symbols.GlyphOffset.y = std::round(size * 0.27F);
#if IMGUI_VERSION_NUM >= 19200
        // Inter has glyphs of its own where the icons are.
        static constexpr ImWchar kPrivateUse[] = {0xE000, 0xF8FF, 0};
        letters.GlyphExcludeRanges = kPrivateUse;
#endif
        add_font(face, size, letters, kTextRanges);
        if (face.data() == text.data()) add_font(icons, std::round(size * 1.15F), symbols, icon_ranges);
    }
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = size;
#else
    const bool had_texture = on_gpu && atlas.TexID != ImTextureID{};
    atlas.ClearTexData();
    atlas.Build();
    // The first frame makes the first texture. The backend's other objects must stay: 1.86 draws nothing with new ones.
    if (had_texture) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
}

void push_font(int index) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[index], 0);
#else
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[index]);
#endif
}

void prepare_imgui([[maybe_unused]] bool on_gpu) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    if (!on_gpu) io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 19200
    if (!on_gpu) io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    io.ConfigDebugHighlightIdConflicts = false;
#endif
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;  // Ledge's own queue does that
#else
    for (const auto& [key, code] : kImguiKeys) io.KeyMap[key] = key;
#endif
}

void start_imgui_frame(bool on_gpu) {
    if (on_gpu) ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    if (on_gpu) use_each_textures_own_filter(*ImGui::GetBackgroundDrawList());
}

void start_imgui_drawing() {
    ImGui_ImplOpenGL3_Init("#version 330");
}

void draw_imgui_frame() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void restore_imgui_drawing(ImDrawList& list) {
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
    use_each_textures_own_filter(list);
}

void stop_imgui_drawing() {
    ImGui_ImplOpenGL3_Shutdown();
}

void connect_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return glfwGetClipboardString(nullptr); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        glfwSetClipboardString(nullptr, text);
    };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
#endif
}

void recover_imgui_frame() {
#if IMGUI_VERSION_NUM >= 19130
    ImGui::GetIO().ConfigErrorRecoveryEnableAssert = false;
    ImGui::GetIO().ConfigErrorRecoveryEnableTooltip = false;
#else
    ImGuiContext& context = *ImGui::GetCurrentContext();
    while (!context.FontStack.empty()) ImGui::PopFont();
    while (context.CurrentWindowStack.Size > 1) {
        ImGui::ErrorCheckEndWindowRecover(nullptr);
        if ((context.CurrentWindow->Flags & ImGuiWindowFlags_ChildWindow) != 0) {
            ImGui::EndChild();
        } else {
            ImGui::End();
        }
    }
    ImGui::ErrorCheckEndWindowRecover(nullptr);
#endif
}

void release_active_item() {
    ImGui::ClearActiveID();
}

}  // namespace ledge
