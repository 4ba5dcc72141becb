#include "editor/ui/files/welcome.hpp"

#include <cmath>

#include "editor/core/recent_files.hpp"
#include "editor/ui/files/file_browser.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/version.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"

namespace ledge {

Path recent_file_rows(const Desk& desk, bool in_menu) {
    Path clicked;
    bool any = false;
    for (const Path& file : recent_files(desk.preferences)) {
        if (!is_taken(file)) continue;
        any = true;
        const char* icon_name = is_file(file) ? "insert_drive_file" : "videogame_asset";
        ImGui::PushID(file.c_str());
        const std::string name = file.filename();
        if (in_menu ? menu_row(name, icon_name) : list_row(name, false, icon_name)) clicked = file;
        tooltip(short_path(file));
        ImGui::PopID();
    }
    if (!any) text(in_menu ? "  Nothing yet  " : "What you open is listed here.", theme().dim);
    return clicked;
}

Welcome::Welcome(Desk& desk, std::function<void(Opened)> start, std::function<void(const Path&)> open)
    : desk_(desk),
      start_(std::move(start)),
      open_(std::move(open)),
      logo_(std::make_shared<const Image>(decode_image(kit_file("icon.png"), "icon.png"))) {}

void Welcome::draw() {
    begin_pane("welcome", {0, 0}, 0, theme().bar);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float side = scaled(240);
    const float gap = scaled(40);
    const float width = std::min(room.x - scaled(32), scaled(1060));
    const ImVec2 corner(std::floor(ImGui::GetCursorPosX() + (room.x - width) / 2),
                        std::floor(std::max(scaled(16), (room.y - scaled(640)) * 0.4F)));

    ImGui::SetCursorPos(corner);
    begin_child("ways in", {side, std::max(scaled(300), room.y - corner.y)});
    draw_ways_in();
    ImGui::EndChild();

    ImGui::SetCursorPos({corner.x + side + gap, corner.y});
    ImGui::BeginGroup();
    draw_cards("Try a sample game", samples_, width - side - gap);
    draw_cards("Start from a template", templates_, width - side - gap);
    ImGui::EndGroup();
    end_pane();
}

void Welcome::draw_ways_in() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float logo = scaled(64);
    draw_image(desk_, logo_, {}, at, {at.x + logo, at.y + logo});
    ImGui::Dummy({logo, logo});
    ImGui::SameLine(0, scaled(14));
    ImGui::BeginGroup();
    ImGui::Dummy({0, scaled(2)});
    heading("Ledge");
    text(std::string("Version ") + version(), theme().dim);
    ImGui::EndGroup();
    dim_text("Paint a platformer, and play it with one key.");
    ImGui::Dummy({0, scaled(8)});
    action_button(desk_, "file.new", ButtonLook::Primary, -1);
    action_button(desk_, "file.open", ButtonLook::Plain, -1);
    action_button(desk_, "file.import", ButtonLook::Plain, -1);
    dim_text("Or drop a project, a Tiled or LDtk map, a text level or an animation here.");
    ImGui::Dummy({0, scaled(8)});
    heading("Recent");
    if (const Path file = recent_file_rows(desk_, false); !file.empty()) open_(file);
}

void Welcome::draw_cards(const char* title, const std::vector<Starter>& starters, float width) {
    if (starters.empty()) return;
    heading(title);
    const float gap = scaled(14);
    const auto count = static_cast<float>(std::max<std::size_t>(2, starters.size()));
    // A short window gets smaller pictures, so that both rows show.
    const float most = std::max(scaled(220), (ImGui::GetWindowHeight() - scaled(300)) * 1.15F);
    const float card = std::floor(std::min(most, (width - (count - 1) * gap) / count));
    for (const Starter& starter : starters) {
        if (&starter != starters.data()) ImGui::SameLine(0, gap);
        if (starter_card(desk_, starter, card)) start_(starter.opened);
    }
    ImGui::Dummy({0, scaled(10)});
}

}  // namespace ledge
