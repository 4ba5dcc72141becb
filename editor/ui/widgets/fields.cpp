#include "editor/ui/widgets/fields.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <cmath>

#include "editor/ui/widgets/drop_down.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/widget_state.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// Draws the label, and keeps the field's ids apart from its neighbours' while it lives.
class FieldLine {
public:
    FieldLine(std::string_view label, float width) : name_(label.starts_with("##") ? label.substr(2) : label) {
        ImGui::PushID(static_cast<int>(std::hash<std::string_view>()(label)));
        if (name_.size() == label.size()) field_label(label);
        ImGui::SetNextItemWidth(width > 0 ? width : -FLT_MIN);
    }
    ~FieldLine() { ImGui::PopID(); }
    FieldLine(const FieldLine&) = delete;
    FieldLine& operator=(const FieldLine&) = delete;

    const std::string& name() const { return name_; }

private:
    std::string name_;
};

std::string field_number_text(double value) {
    return number_text(std::round(value * 10'000) / 10'000);
}

}  // namespace

void field_label(std::string_view label) {
    const float width = std::clamp(std::floor(ImGui::GetContentRegionAvail().x * 0.38F), scaled(40), scaled(150));
    const ImVec2 at = ImGui::GetCursorScreenPos();
    draw_clipped_text({at.x, at.y + ImGui::GetStyle().FramePadding.y}, width, theme().dim, label);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    if (ImGui::CalcTextSize(std::string(label).c_str()).x > width) tooltip(label);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
}

std::optional<std::string> text_field(std::string_view label, const std::string& value, const char* hint, float width) {
    const FieldLine line(label, width);
    WidgetState& state = widget_state();
    const ImGuiID id = ImGui::GetID("##field");
    const bool was_typing = state.typing_in == id;
    std::string shown = was_typing ? state.typed : value;
    ImGui::InputTextWithHint("##field", hint, &shown, ImGuiInputTextFlags_AutoSelectAll);
    mark(line.name());

    const bool active = ImGui::IsItemActive();
    if (active && !state.finish_typing) {
        // Tab can reach this field before the one that it left has been drawn, and has returned its value.
        if (state.typing_in != 0 && !was_typing) return {};
        state.typing_in = id;
        state.typed = shown;
        state.typing_min = ImGui::GetItemRectMin();
        state.typing_max = ImGui::GetItemRectMax();
        state.typing_drawn = true;
        return {};
    }
    if (!was_typing) return {};
    if (active) release_active_item();
    state.typing_in = 0;
    state.typing_drawn = true;
    return state.escape_pressed || shown == value ? std::nullopt : std::optional(shown);
}

std::optional<double> number_field(std::string_view label, double value, double least, double most, float width) {
    const auto typed = text_field(label, field_number_text(value), "", width);
    const auto number = typed ? parse_number(*typed) : std::nullopt;
    return number ? std::optional(std::clamp(*number, least, std::max(least, most))) : std::nullopt;
}

std::optional<int> integer_field(std::string_view label, int value, int least, int most, float width) {
    const auto number = number_field(label, value, least, most, width);
    return number ? std::optional(static_cast<int>(std::lround(*number))) : std::nullopt;
}

std::optional<Vec2> pair_field(std::string_view label, Vec2 value, double least, double most) {
    const FieldLine line(label, 0);
    const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    const auto x = number_field("##" + line.name() + " x", value.x, least, most, half);
    ImGui::SameLine();
    const auto y = number_field("##" + line.name() + " y", value.y, least, most);
    return x || y ? std::optional(Vec2{x.value_or(value.x), y.value_or(value.y)}) : std::nullopt;
}

std::optional<Dragged<double>> slider_field(std::string_view label, double value, double least, double most,
                                            double step, std::optional<double> most_typed) {
    const FieldLine line(label, 0);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float radius = scaled(6);
    const float track = std::max(radius, ImGui::GetContentRegionAvail().x - scaled(58) - 2 * radius);
    ImGui::InvisibleButton("slider", {track + 2 * radius, ImGui::GetFrameHeight()});
    mark(line.name());

    std::optional<Dragged<double>> result;
    if (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) {
        const double along = least + (most - least) * (ImGui::GetMousePos().x - at.x - radius) / track;
        // Dividing by a whole number gives 0.3 where multiplying by 0.1 gives 0.30000000000000004.
        const double stepped = step > 0 ? std::round(std::round(along / step) * step * 1e6) / 1e6 : along;
        const double dragged = std::clamp(stepped, least, most);
        if (dragged != value || !ImGui::IsItemActive()) result = {dragged, !ImGui::IsItemActive()};
        value = dragged;
    }
    const float y = at.y + ImGui::GetFrameHeight() / 2;
    const float knob =
        at.x + radius +
        track * static_cast<float>(most > least ? std::clamp((value - least) / (most - least), 0.0, 1.0) : 0);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled({at.x, y - scaled(2)}, {at.x + track + 2 * radius, y + scaled(2)},
                       ImGui::GetColorU32(theme().hover), 2);
    draw.AddRectFilled({at.x, y - scaled(2)}, {knob, y + scaled(2)}, ImGui::GetColorU32(theme().accent), 2);
    draw.AddCircleFilled({knob, y}, radius, ImGui::GetColorU32(ImGui::IsItemHovered() ? theme().text : theme().accent));

    ImGui::SameLine();
    if (const auto typed = number_field("##" + line.name() + " value", value, least, most_typed.value_or(most)))
        result = {*typed, true};
    return result;
}

std::optional<Dragged<Colour>> colour_field(std::string_view label, Colour value) {
    const FieldLine line(label, 0);
    ImVec4 colour = ImGui::ColorConvertU32ToFloat4(to_imgui(value));
    std::optional<Dragged<Colour>> result;
    if (ImGui::ColorButton("swatch", colour, ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_AlphaPreviewHalf))
        ImGui::OpenPopup("picker");
    mark(line.name() + " swatch");
    // Without an edge, a swatch of the panel's own colour is lost, and a white one passes for a tick box.
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme().dim,
                                        ImGui::GetStyle().FrameRounding, ImDrawFlags_None, scaled(1));
    // Beside the swatch, so that the colour and its number stay in sight.
    const ImVec2 swatch = ImGui::GetItemRectMin();
    if (ImGui::IsPopupOpen("picker") && swatch.x > scaled(260)) {
        const bool low = swatch.y > ImGui::GetIO().DisplaySize.y / 2;
        ImGui::SetNextWindowPos({swatch.x - scaled(4), low ? ImGui::GetItemRectMax().y : swatch.y}, ImGuiCond_Always,
                                {1, low ? 1.0F : 0.0F});
    }
    if (ImGui::BeginPopup("picker")) {
        constexpr ImGuiColorEditFlags kLook =
            ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_AlphaBar;
        ImGui::SetNextItemWidth(scaled(220));
        const bool changed = ImGui::ColorPicker4("##picker", &colour.x, kLook);
        if (changed || ImGui::IsItemDeactivated()) {
            result = {from_imgui(ImGui::ColorConvertFloat4ToU32(colour)), !ImGui::IsItemActive()};
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    const auto typed = text_field("##" + line.name(), colour_text(value));
    if (const auto parsed = typed ? parse_colour(trim(*typed)) : std::nullopt) result = {*parsed, true};
    return result;
}

std::optional<bool> flag_field(std::string_view label, bool value) {
    const FieldLine line(label, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, ImGui::GetStyle().WindowBorderSize);  // an empty one must show
    const bool changed = ImGui::Checkbox("##field", &value);
    ImGui::PopStyleVar();
    mark(line.name());
    return changed ? std::optional(value) : std::nullopt;
}

std::optional<int> choice_field(std::string_view label, int chosen, const std::vector<std::string>& choices,
                                float width) {
    const FieldLine line(label, width);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    if (width <= 0) width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    if (ImGui::Button("##choice", {width, ImGui::GetFrameHeight()})) ImGui::OpenPopup("choices");
    mark(line.name());
    const int count = static_cast<int>(choices.size());
    const float room = width - padding.x - scaled(22);
    if (chosen >= 0 && chosen < count)
        draw_clipped_text({at.x + padding.x, at.y + padding.y}, room, theme().text, choices[chosen]);
    draw_clipped_text({at.x + padding.x + room, at.y + padding.y}, scaled(22), theme().dim, icon("expand_more"));

    std::optional<int> result;
    if (begin_drop_down("choices", at, width, choices.size())) {
        for (int index = 0; index < count; ++index) {
            ImGui::PushID(index);
            if (menu_row(choices[index], "", "", index == chosen)) result = index;
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }
    return result;
}

bool live_text_field(std::string_view label, std::string& value, const char* hint, float width) {
    const FieldLine line(label, width);
    const bool changed = ImGui::InputTextWithHint("##field", hint, &value);
    mark(line.name());
    return changed;
}

bool text_area(std::string_view name, std::string& value, Vec2 size) {
    const std::string label = "##" + std::string(name);
    const bool changed =
        ImGui::InputTextMultiline(label.c_str(), &value, to_imgui(size), ImGuiInputTextFlags_AllowTabInput);
    mark(name);
    return changed;
}

}  // namespace ledge
