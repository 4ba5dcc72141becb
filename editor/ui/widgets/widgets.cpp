#include "editor/ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "editor/ui/widgets/drawing.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/widget_state.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

ImVec2 size_of_words(std::string_view words) {
    return words.empty() ? ImVec2() : ImGui::CalcTextSize(words.data(), words.data() + words.size());
}

void draw_words(ImVec2 at, ImU32 colour, std::string_view words) {
    if (words.empty()) return;
    ImGui::GetWindowDrawList()->AddText({std::floor(at.x), std::floor(at.y)}, ImGui::GetColorU32(colour), words.data(),
                                        words.data() + words.size());
}

// It comes from the bytes of `name`, whatever they are. A name that is used again gets another, as of two buttons
// with one id the second can never be clicked.
ImGuiID id_of_button(std::string_view name) {
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>()(name)));
    ImGui::PushID((*widget_state().name_uses.GetIntRef(ImGui::GetID("uses")))++);
    const ImGuiID id = ImGui::GetID("area");  // in Dear ImGui 1.86, asking for it is what keeps a held button held
    ImGui::PopID();
    ImGui::PopID();
    return id;
}

// Under the last widget or else over it, so that it hides neither that nor its neighbours in a row.
void place_tooltip(ImVec2 size) {
    const ImRect widget(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    if (widget.GetHeight() > scaled(120)) return;  // in a large area it stays by the mouse
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    const float gap = scaled(4);
    const bool fits_under = widget.Max.y + gap + size.y <= room.y;
    const float left = std::max(widget.Min.x, ImGui::GetMousePos().x - size.x / 2);
    ImGui::SetNextWindowPos({std::max(0.0F, std::min(left, room.x - size.x - gap)),
                             fits_under ? widget.Max.y + gap : widget.Min.y - gap - size.y});
}

// The clickable area behind each widget here.
bool press_area(std::string_view name, ImVec2 size, ImU32 fill, ImU32 hover_fill) {
    const ImGuiID id = id_of_button(name);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImRect area(at, {at.x + size.x, at.y + size.y});
    if (ImGui::GetCurrentWindow()->SkipItems) return false;
    ImGui::ItemSize(size, ImGui::GetStyle().FramePadding.y);
    const bool in_view = ImGui::ItemAdd(area, id);
    mark(name);
    if (!in_view) return false;
    bool hovered = false;
    const bool pressed = ImGui::ButtonBehavior(area, id, &hovered, nullptr);
    ImGui::GetWindowDrawList()->AddRectFilled(area.Min, area.Max, ImGui::GetColorU32(hovered ? hover_fill : fill),
                                              ImGui::GetStyle().FrameRounding);
    return pressed;
}

bool labelled_button(std::string_view name, const std::string& face, ButtonLook look, ImVec2 size) {
    const Theme& colours = theme();
    const ImU32 fills[] = {colours.raised, colours.accent, 0, colours.chosen};
    const ImU32 hover_fills[] = {colours.hover, faded(colours.accent, 0.85F), colours.raised, colours.chosen};
    const ImU32 inks[] = {colours.text, colours.on_accent, colours.text, colours.accent};
    const int index = static_cast<int>(look);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const bool pressed = press_area(name, size, fills[index], hover_fills[index]);
    const float left = std::max(0.0F, (size.x - size_of_words(face).x) / 2);
    draw_clipped_text({at.x + left, at.y + (size.y - ImGui::GetFontSize()) / 2}, size.x, inks[index], face);
    return pressed;
}

std::string button_face(std::string_view label, std::string_view icon_name) {
    return icon(icon_name) + (icon_name.empty() || label.empty() ? "" : " ") + std::string(label);
}

bool row_of_list(std::string_view label, bool chosen, std::string_view icon_name, float indent, std::string_view detail,
                 float width) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = press_area(label, {std::max(1.0F, width), ImGui::GetFrameHeight()},
                                    chosen ? theme().chosen : 0, chosen ? theme().chosen : theme().raised);
    if (!ImGui::IsItemVisible()) return pressed;
    const ImVec2 at(corner.x + padding.x, corner.y + padding.y);
    const float room = width - 2 * padding.x - indent;
    const float detail_width =
        std::min(size_of_words(detail).x, std::max(room * 0.4F, room - size_of_words(label).x - padding.x));
    draw_words(at, chosen ? theme().accent : theme().dim, icon(icon_name));
    draw_clipped_text({at.x + indent, at.y}, room - detail_width, theme().text, label);
    draw_clipped_text({at.x + indent + room - detail_width, at.y}, detail_width, theme().dim, detail);
    return pressed;
}

}  // namespace

void mark(std::string_view name) {
    mark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    if (widget_state().recording && !ImGui::GetCurrentWindowRead()->SkipItems)
        widget_state().marks.back().id = ImGui::GetItemID();
}

void mark(std::string_view name, ImVec2 min, ImVec2 max) {
    if (!widget_state().recording) return;
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    const bool visible = window.ClipRect.Contains(ImRect(min, max).GetCenter());
    widget_state().marks.push_back({std::string(name), min, max, visible, window.ID});
}

void text(std::string_view words, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour != 0 ? colour : theme().text);
    const char* start = words.empty() ? "" : words.data();
    ImGui::TextUnformatted(start, start + words.size());
    ImGui::PopStyleColor();
    mark(words);
}

void wrapped_text(std::string_view words, ImU32 colour) {
    ImGui::PushTextWrapPos(0);
    text(words, colour);
    ImGui::PopTextWrapPos();
}

void dim_text(std::string_view words) {
    wrapped_text(words, theme().dim);
}

void heading(std::string_view words) {
    push_font(1);
    text(words);
    ImGui::PopFont();
}

void empty_hint(std::string_view icon_name, std::string_view words) {
    const float room = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    std::vector<std::string> lines{""};
    for (const std::string_view word : split(words, ' ')) {
        const std::string longer = lines.back() + (lines.back().empty() ? "" : " ") + std::string(word);
        if (lines.back().empty() || size_of_words(longer).x <= std::min(room, scaled(480))) {
            lines.back() = longer;
        } else {
            lines.emplace_back(word);
        }
    }
    const Vec2 top = from_imgui(ImGui::GetCursorScreenPos());
    Vec2 at = top + Vec2{0, scaled(16)};
    draw_centred_text(at, room, theme().dim, icon(icon_name));
    at.y += ImGui::GetTextLineHeightWithSpacing();
    for (const std::string& line : lines) {
        draw_centred_text(at, room, theme().dim, line);
        at.y += ImGui::GetTextLineHeight();
    }
    ImGui::Dummy(to_imgui(Vec2{room, at.y - top.y}));
    mark(words);
}

void tooltip(std::string_view words, std::string_view shortcut) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    const ImVec2 padding(scaled(8), scaled(6));
    const float widest = scaled(332);
    const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, widest);
    const float key_width = shortcut.empty() ? 0 : scaled(12) + size_of_words(shortcut).x;
    place_tooltip({size.x + key_width + 2 * padding.x, size.y + 2 * padding.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(padding.x + widest);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    if (!shortcut.empty()) {
        ImGui::SameLine(0, scaled(12));
        text(shortcut, theme().dim);
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void draw_clipped_text(ImVec2 at, float width, ImU32 colour, std::string_view words) {
    draw_words(at, colour, shortened_to(width, words));
}

float button_width(std::string_view label, std::string_view icon_name) {
    return size_of_words(button_face(label, icon_name)).x + 2 * scaled(10);
}

bool button(std::string_view label, std::string_view icon_name, ButtonLook look, float width) {
    if (width == 0) width = button_width(label, icon_name);
    if (width < 0) width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    return labelled_button(label, button_face(label, icon_name), look, {width, ImGui::GetFrameHeight()});
}

bool icon_button(std::string_view icon_name, std::string_view label, bool chosen, std::string_view shortcut,
                 float side) {
    if (side == 0) side = ImGui::GetFrameHeight();
    const bool pressed =
        labelled_button(label, icon(icon_name), chosen ? ButtonLook::Chosen : ButtonLook::Flat, {side, side});
    tooltip(label, shortcut);
    return pressed;
}

float list_row_height() {
    return ImGui::GetFrameHeight() + scaled(2);
}

bool list_row(std::string_view label, bool chosen, std::string_view icon_name, std::string_view detail, float reserve) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                        {ImGui::GetStyle().ItemSpacing.x, list_row_height() - ImGui::GetFrameHeight()});
    const bool pressed = row_of_list(label, chosen, icon_name, icon_name.empty() ? 0 : scaled(24), detail,
                                     ImGui::GetContentRegionAvail().x - reserve);
    ImGui::PopStyleVar();
    return pressed;
}

bool menu_row(std::string_view label, std::string_view icon_name, std::string_view shortcut, bool checked) {
    const float wanted = std::min(scaled(520), size_of_words(label).x + size_of_words(shortcut).x + scaled(64));
    // A popup takes the width of its widest row, so a row reports its own width and is drawn at the popup's.
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const float widest = std::max(window.DC.CursorMaxPos.x, window.DC.CursorPos.x + wanted);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const bool pressed = row_of_list(label, false, checked ? "check" : icon_name, scaled(26), shortcut,
                                     std::max(wanted, ImGui::GetContentRegionAvail().x));
    ImGui::PopStyleVar();
    window.DC.CursorMaxPos.x = widest;
    if (pressed) ImGui::CloseCurrentPopup();
    return pressed;
}

bool begin_submenu(const std::string& label) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 end(at.x + ImGui::GetContentRegionAvail().x, at.y + ImGui::GetFrameHeight());
    mark(label, at, end);
    if (ImGui::IsPopupOpen(label.c_str())) {
        ImGui::GetWindowDrawList()->AddRectFilled(at, end, theme().raised, ImGui::GetStyle().FrameRounding);
    }
    draw_words({at.x + padding.x + scaled(26), at.y + padding.y}, theme().text, label);
    draw_words({end.x - scaled(24), at.y + padding.y}, theme().dim, icon("chevron_right"));

    // ImGui's own row, made invisible, does the opening and closing. Its spacing makes it as high as ours.
    ImGui::SetCursorScreenPos({at.x + padding.x / 2, at.y + padding.y});
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {padding.x, 2 * padding.y});
    for (const ImGuiCol part : {ImGuiCol_Text, ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}) {
        ImGui::PushStyleColor(part, 0);
    }
    const bool open = ImGui::BeginMenu(label.c_str());
    ImGui::PopStyleColor(4);
    ImGui::PopStyleVar(2);
    window.DC.CursorPos = {at.x, end.y};
    window.DC.CursorMaxPos.y = std::max(window.DC.CursorMaxPos.y, end.y);
    return open;
}

bool note_row(Severity severity, std::string_view words) {
    const char* const icons[] = {"info", "warning", "error"};
    const ImU32 colours[] = {theme().dim, theme().warning, theme().bad};
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::max(scaled(80), ImGui::GetContentRegionAvail().x);
    const float room = width - scaled(24) - 2 * padding.x;
    const std::string whole(words);
    const float height = ImGui::CalcTextSize(whole.c_str(), nullptr, false, room).y + 2 * padding.y;
    const bool pressed = press_area(words, {width, height}, 0, theme().raised);
    const int index = static_cast<int>(severity);
    draw_words({at.x + padding.x, at.y + padding.y}, colours[index], icon(icons[index]));
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(),
                                        {at.x + padding.x + scaled(24), at.y + padding.y}, theme().text, whole.c_str(),
                                        nullptr, room);
    return pressed;
}

void toolbar_gap() {
    ImGui::SameLine();
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled({at.x, at.y + scaled(4)},
                                              {at.x + 1, at.y + ImGui::GetFrameHeight() - scaled(4)}, theme().hover);
    ImGui::Dummy({1, ImGui::GetFrameHeight()});
    ImGui::SameLine();
}

void same_line_if_fits(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

float splitter(const char* id, bool upright, float length) {
    const float thickness = scaled(4);
    length = std::max(1.0F, length);
    ImGui::InvisibleButton(id, upright ? ImVec2(thickness, length) : ImVec2(length, thickness));
    mark(id);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme().accent);
    }
    if (!ImGui::IsItemActive()) return 0;
    const ImVec2 held = ImGui::GetCurrentContext()->ActiveIdClickOffset;
    const ImVec2 mouse = ImGui::GetMousePos();
    return upright ? mouse.x - held.x - ImGui::GetItemRectMin().x : mouse.y - held.y - ImGui::GetItemRectMin().y;
}

}  // namespace ledge
