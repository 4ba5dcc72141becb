#include "editor/ui/play/tuning_part.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/scene/scene.hpp"
#include "shared/sim/input.hpp"

namespace ledge {
namespace {

// How far and how high a jump goes, in tiles.
Vec2 reach_of_arc(const JumpArc& arc, const Grid& grid) {
    Vec2 reach;
    for (const PixelPos feet : arc.feet) {
        reach = {std::max(reach.x, 1.0 * feet.x / grid.tile.width),
                 std::max(reach.y, -1.0 * feet.y / grid.tile.height)};
    }
    return reach;
}

// A slider covers the values that a game is likely to want. Any that the game allows can be typed.
double slider_end(const TuningSetting& setting) {
    constexpr double kSpan = 3;
    const double usual = Tuning{}.*setting.member;
    return std::min(setting.maximum, usual > 0 ? usual * kSpan : 10);
}

}  // namespace

TuningPart::TuningPart(Desk& desk) : desk_(desk) {
    desk.add(Panel{"tuning", "Tuning", Dock::RightBottom, [this] { draw_panel(); }});
}

void TuningPart::draw_preset() {
    const Tuning& tuning = desk_.project().tuning;
    const Tuning preset = tuning_preset(tuning.movement);
    const float reset_width = ImGui::GetFrameHeight();
    field_label("Preset");
    const float width = ImGui::GetContentRegionAvail().x - reset_width;
    std::optional<int> chosen =
        choice_field("##Preset", static_cast<int>(tuning.movement), {"Classic", "XNA", "Cinematic"}, width);
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(tuning == preset);
    if (icon_button("settings_backup_restore", "Back to the preset's values"))
        chosen = static_cast<int>(tuning.movement);
    ImGui::EndDisabled();
    if (!chosen) return;
    const auto movement = static_cast<Movement>(*chosen);
    desk_.edit(fmt::format("Use the {} preset", name_of(movement)),
               [&](Project& project) { use_preset(project, desk_.assets(), movement); });
}

void TuningPart::draw_jump() {
    const Project& project = desk_.project();
    const Grid grid = desk_.world() ? desk_.world()->grid : project.grid;
    if (arcs_.empty() || plotted_.tuning != project.tuning || plotted_grid_ != grid ||
        !plotted_.bindings.same(project.bindings) || !all_same(plotted_.animations, project.animations)) {
        plotted_ = {.tuning = project.tuning, .animations = project.animations, .bindings = project.bindings};
        plotted_grid_ = grid;
        arcs_ = jump_arcs_on_level_ground(plotted_, grid);
    }
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x,
                      std::clamp(ImGui::GetWindowHeight() * 0.24F, scaled(56), scaled(120))};
    const ImVec2 max{min.x + size.x, min.y + size.y};
    ImGui::Dummy(size);
    tooltip("A held and a tapped jump at a run. Each square is a tile.");

    const Vec2 reach = reach_of_arc(arcs_.front(), grid);
    const float tile = std::min(size.x / static_cast<float>(std::ceil(reach.x) + 2),
                                size.y / static_cast<float>(std::ceil(reach.y) + 1));
    const ImVec2 origin{min.x + tile, max.y - tile / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, max, theme().well, scaled(4));
    const float line_step = tile * std::ceil(scaled(4) / tile);
    for (int line = 0; origin.x + line_step * static_cast<float>(line) < max.x; ++line) {
        const float x = std::floor(origin.x + line_step * static_cast<float>(line));
        list.AddLine({x, min.y}, {x, origin.y}, theme().line);
    }
    for (int line = 0; origin.y - line_step * static_cast<float>(line) > min.y; ++line) {
        const float y = std::floor(origin.y - line_step * static_cast<float>(line));
        list.AddLine({min.x, y}, {max.x, y}, line == 0 ? theme().dim : theme().line);
    }
    for (const JumpArc& arc : arcs_) {
        for (const PixelPos feet : arc.feet) {
            list.PathLineToMergeDuplicate(to_imgui(
                from_imgui(origin) + Vec2{1.0 * feet.x / grid.tile.width, 1.0 * feet.y / grid.tile.height} * tile));
        }
        list.PathStroke(arc.held ? theme().accent : theme().dim, 0, scaled(2));
    }
    dim_text(fmt::format("{:.1f} tiles high, {:.1f} across, {:.2f} s", reach.y, reach.x,
                         static_cast<double>(arcs_.front().feet.size() - 1) / kTicksPerSecond));
}

void TuningPart::draw_setting(const TuningSetting& setting) {
    const double value = desk_.project().tuning.*setting.member;
    const double step = setting.whole ? 1 : slider_end(setting) > 5 ? 0.1 : 0.01;
    ImGui::PushID(setting.key);
    ImGui::BeginGroup();
    const float right = ImGui::GetContentRegionAvail().x;
    text(setting.label);
    ImGui::SameLine(right - ImGui::CalcTextSize(setting.unit).x);
    text(setting.unit, theme().dim);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    const auto dragged = slider_field(fmt::format("##{}: {}", setting.group, setting.label), value, setting.minimum,
                                      slider_end(setting), step, setting.maximum);
    ImGui::EndGroup();
    if (!ImGui::IsAnyItemActive()) tooltip(setting.help);
    ImGui::PopID();
    if (!dragged) return;
    const double wanted = setting.whole ? std::round(dragged->value) : dragged->value;
    desk_.edit(
        fmt::format("Tune {}: {}", lower_case(setting.group), lower_case(setting.label)),
        [&](Project& project) { project.tuning.*setting.member = wanted; }, dragged->done);
}

void TuningPart::draw_panel() {
    draw_preset();
    draw_jump();
    begin_child("settings");
    if (desk_.project().tuning.movement == Movement::Cinematic) {
        note_row(Severity::Info,
                 "A cinematic hero runs and jumps by her frames' offsets, in the Animation workspace. The jump and air "
                 "values here shape only her falls, and leaps from springs and ladders.");
    }
    std::string_view group;
    for (const TuningSetting& setting : tuning_settings()) {
        if (std::exchange(group, setting.group) != setting.group) heading(group);
        draw_setting(setting);
    }
    ImGui::EndChild();
}

}  // namespace ledge
