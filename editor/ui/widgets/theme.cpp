#include "editor/ui/widgets/theme.hpp"

#include <cmath>

#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/widget_state.hpp"
#include "shared/base/embedded.hpp"

namespace ledge {
namespace {

constexpr ImU32 theme_rgb(unsigned hex) {
    return IM_COL32(hex >> 16, hex >> 8 & 255, hex & 255, 255);
}

constexpr Theme kDarkTheme{.bar = theme_rgb(0x1B1D26),
                           .panel = theme_rgb(0x242733),
                           .well = theme_rgb(0x181A22),
                           .raised = theme_rgb(0x353A4B),
                           .hover = theme_rgb(0x434960),
                           .line = theme_rgb(0x343848),
                           .text = theme_rgb(0xE4E6EE),
                           .dim = theme_rgb(0x959BB0),
                           .accent = theme_rgb(0xFFB84D),
                           .on_accent = theme_rgb(0x241A08),
                           .accent_on_art = theme_rgb(0xFFB84D),
                           .chosen = theme_rgb(0x4D4232),
                           .good = theme_rgb(0x6FDC8C),
                           .warning = theme_rgb(0xFFD166),
                           .bad = theme_rgb(0xFF7B7B),
                           .canvas = theme_rgb(0x111219)};

constexpr Theme kLightTheme{.bar = theme_rgb(0xE6E7EC),
                            .panel = theme_rgb(0xF4F4F7),
                            .well = theme_rgb(0xFFFFFF),
                            .raised = theme_rgb(0xDCDEE6),
                            .hover = theme_rgb(0xCDD0DB),
                            .line = theme_rgb(0xCFD1DA),
                            .text = theme_rgb(0x20232D),
                            .dim = theme_rgb(0x626879),
                            .accent = theme_rgb(0xB85F00),
                            .on_accent = theme_rgb(0xFFFFFF),
                            .accent_on_art = theme_rgb(0xFFB84D),
                            .chosen = theme_rgb(0xFBDFB8),
                            .good = theme_rgb(0x16803C),
                            .warning = theme_rgb(0x946200),
                            .bad = theme_rgb(0xC62F2F),
                            .canvas = theme_rgb(0xC4C7D1)};

void set_style_colours(ImGuiStyle& style, const Theme& of) {
    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableRowBg, ImGuiCol_ResizeGrip});
    set(of.text, {ImGuiCol_Text});
    set(of.dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(of.panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    set(of.bar, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg, ImGuiCol_Tab});
    set(of.well, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    set(of.raised, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
    set(of.hover, {ImGuiCol_ButtonHovered, ImGuiCol_Border});
    set(faded(of.dim, 0.4F), {ImGuiCol_ScrollbarGrab});
    set(of.chosen, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
    set(of.line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(of.accent, {ImGuiCol_CheckMark, ImGuiCol_DragDropTarget, ImGuiCol_PlotHistogram, ImGuiCol_PlotLines,
                    ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive});
    set(faded(of.accent, 0.45F), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg});
    set(faded(of.text, 0.03F), {ImGuiCol_TableRowBgAlt});
    set(IM_COL32(0, 0, 0, 130), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

const Theme& theme() {
    return widget_state().theme;
}

float scaled(float length) {
    return std::round(length * theme().scale);
}

void apply_theme(bool light, float scale, bool on_gpu) {
    Theme& current = widget_state().theme;
    current = light ? kLightTheme : kDarkTheme;
    current.scale = scale;

    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    if (light) ImGui::StyleColorsLight(&style);
    set_style_colours(style, current);
    style.WindowPadding = {10, 10};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.ScrollbarSize = 10;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.WindowMinSize = {4, 4};
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    const float border = std::max(1.0F, std::floor(scale));
    style.WindowBorderSize = style.PopupBorderSize = border;
    style.FrameBorderSize = light ? border : 0;

    const auto font = [](const char* name) { return embedded_bytes(embedded_fonts(), name); };
    load_fonts(font("Inter-Medium.otf"), font("Inter-SemiBold.otf"), font("MaterialIcons-Regular.ttf"), icon_ranges(),
               scaled(16), on_gpu);
}

ImU32 faded(ImU32 colour, float opacity) {
    Colour parts = from_imgui(colour);
    parts.a = static_cast<std::uint8_t>(parts.a * std::clamp(opacity, 0.0F, 1.0F));
    return to_imgui(parts);
}

Colour from_imgui(ImU32 colour) {
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(colour >> shift); };
    return {byte(IM_COL32_R_SHIFT), byte(IM_COL32_G_SHIFT), byte(IM_COL32_B_SHIFT), byte(IM_COL32_A_SHIFT)};
}

}  // namespace ledge
