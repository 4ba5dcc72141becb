#include "editor/ui/play/timeline_bar.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/ui/widgets/widgets.hpp"

namespace ledge {
namespace {

std::string run_time_text(int ticks) {
    const int seconds = ticks / kTicksPerSecond;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, ticks % kTicksPerSecond * 100 / kTicksPerSecond);
}

}  // namespace

std::optional<int> timeline_bar(const Timeline& timeline, float width) {
    const float height = ImGui::GetFrameHeight();
    const float knob = scaled(6);
    const float time_width = ImGui::CalcTextSize("00:00.00").x + scaled(4);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    width = std::max(width, time_width + 4 * knob);
    ImGui::InvisibleButton("timeline", {width, height});
    const float left = at.x + knob;
    const float length = width - time_width - 3 * knob;
    mark("Timeline", {left, at.y}, {left + length, at.y + height});

    const float ticks = static_cast<float>(std::max(1, timeline.length()));
    const auto x_of = [&](int tick) { return left + length * static_cast<float>(tick) / ticks; };
    const int pointed =
        static_cast<int>(std::lround(std::clamp((ImGui::GetIO().MousePos.x - left) / length, 0.0F, 1.0F) * ticks));
    const bool held = ImGui::IsItemActive();
    if (!held) tooltip("Go to " + run_time_text(pointed));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = at.y + height / 2;
    const float now = x_of(timeline.position());
    list.AddRectFilled({left, middle - knob / 2}, {left + length, middle + knob / 2}, theme().raised, knob);
    list.AddRectFilled({left, middle - knob / 2}, {now, middle + knob / 2}, theme().accent, knob);
    float marked = -1;
    for (const int tick : timeline.edit_ticks()) {
        const float x = std::floor(x_of(tick));
        if (std::exchange(marked, x) != x)
            list.AddRectFilled({x, middle - knob}, {x + scaled(2), middle + knob}, theme().warning);
    }
    list.AddCircleFilled({now, middle}, knob, theme().text);
    draw_clipped_text({at.x + width - time_width, at.y + ImGui::GetStyle().FramePadding.y}, time_width, theme().dim,
                      run_time_text(timeline.position()));
    return held ? std::optional(pointed) : std::nullopt;
}

}  // namespace ledge
