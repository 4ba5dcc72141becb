#include "editor/ui/route/route_panel.hpp"

#include <fmt/format.h>

#include "editor/ui/route/route_overlay.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

struct VerdictLook {
    std::string words;
    const char* icon;
    ImU32 colour;
    std::string detail;
};

VerdictLook look_of_verdict(const Desk& desk, const RouteCheck& check) {
    const TracedRoute* route = check.route();
    if (!desk.actions["route.enabled"].checked())
        return {"Route check off", "alt_route", theme().dim, "The level is not checked as you edit."};
    if (route == nullptr)
        return {"Checking…", "hourglass_empty", theme().dim, "Undecided so far: the search is running."};
    if (route->verdict == Verdict::Reached) {
        const double seconds = static_cast<double>(route->run.inputs.size()) / kTicksPerSecond;
        return {"Exit reached", "check_circle", theme().good,
                fmt::format("The route takes {:.1f} s. There may be a quicker one.", seconds)};
    }
    if (route->lacks != Role::None) {
        return {fmt::format("No {} yet", name_of(route->lacks)), "flag", theme().dim,
                "Once there is a start and an exit, Ledge searches for a way between them."};
    }
    if (route->verdict == Verdict::NotFound)
        return {"Exit not found", "cancel", theme().bad, "No route: " + route->reason + "."};
    return {"Undecided", "help", theme().warning, "There may still be a route: " + route->reason + "."};
}

bool coloured_badge(const std::string& words, const char* icon_name, ImU32 colour) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::max(scaled(132), button_width(words, icon_name));
    ImGui::PushID(icon_name);
    const bool pressed = button("", "", ButtonLook::Flat, width);
    ImGui::PopID();
    mark(words);
    const ImVec2 max = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled({at.x, at.y + scaled(2)}, {max.x, max.y - scaled(2)},
                                              faded(colour, 0.14F), scaled(12));
    draw_clipped_text({at.x + scaled(10), at.y + ImGui::GetStyle().FramePadding.y}, width, colour,
                      icon(icon_name) + " " + words);
    return pressed;
}

std::int64_t count_of_losses(const Losses& losses) {
    return std::ssize(losses.landmarks) + std::ssize(losses.screens) + std::ssize(losses.ledges);
}

// Rows that each show their place on the canvas when clicked.
class PlaceRows {
public:
    explicit PlaceRows(Desk& desk) : desk_(desk), grid_(desk.world()->grid) {}

    void add(const std::vector<Landmark>& landmarks) {
        add_rows(landmarks, [&](const Landmark& landmark) {
            const bool gem = landmark.role == Role::Gem;
            const bool key = landmark.role == Role::Key;
            row(gem ? "Gem" : key ? "Key" : "Exit", gem ? "star" : key ? "vpn_key" : "flag", landmark.box);
        });
    }
    void add(const std::vector<ScreenPos>& screens) {
        add_rows(screens, [&](ScreenPos at) {
            const Screen* screen = desk_.world()->screens.find(at);
            const bool named = screen != nullptr && !screen->name.empty();
            row(named ? screen->name : fmt::format("Screen {}, {}", at.x, at.y), "crop_free",
                grid_.pixels_of(grid_.tiles_of(at)), false);
        });
    }
    void add(const std::vector<TileRect>& rows, const char* name, const char* icon_name) {
        add_rows(rows, [&](TileRect tiles) {
            row(fmt::format("{}, {}", name, counted(tiles.width, "tile")), icon_name, grid_.pixels_of(tiles));
        });
    }
    void row(const std::string& label, const char* icon_name, PixelRect area, bool with_place = true) {
        const TilePos at = grid_.tile_at(area.origin());
        ImGui::PushID(next_id_++);
        if (list_row(label, false, icon_name, with_place ? fmt::format("{}, {}", at.x, at.y) : "")) desk_.show(area);
        ImGui::PopID();
    }

private:
    template <class Item, class Add>
    void add_rows(const std::vector<Item>& items, Add add_row) {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(items.size()), list_row_height());
        const int first_id = next_id_;
        while (clipper.Step()) {
            next_id_ = first_id + clipper.DisplayStart;
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) add_row(items[index]);
        }
        next_id_ = first_id + static_cast<int>(items.size());
    }

    Desk& desk_;
    const Grid& grid_;
    int next_id_ = 0;
};

void draw_route_legend() {
    const std::pair<ImU32, const char*> entries[] = {
        {kStandColour, "Stand"}, {kFlyColour, "In the air"}, {kTrapColour, "Trap"}, {kUnreachedColour, "Not reached"}};
    for (const auto& [colour, name] : entries) {
        if (colour != kStandColour) same_line_if_fits(ImGui::CalcTextSize(name).x + scaled(16));
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({at.x + scaled(5), at.y + ImGui::GetFontSize() / 2}, scaled(5),
                                                    colour);
        ImGui::SetCursorScreenPos({at.x + scaled(14), at.y});
        ImGui::TextDisabled("%s", name);
    }
}

void draw_route_option(Desk& desk, const char* id, const char* help) {
    const Action& action = desk.actions[id];
    if (list_row(action.label, false, action.checked() ? "check_box" : "check_box_outline_blank")) desk.run(id);
    tooltip(help, desk.actions.shortcut_of(action));
}

void draw_survey_lists(const Survey& survey, PlaceRows& rows) {
    ImGui::Separator();
    if (!survey.traps.empty()) {
        heading("Traps");
        dim_text("The player can get here, and then neither finish nor die.");
        rows.add(survey.traps, "Trap", "warning");
        ImGui::Separator();
    }
    if (!survey.complete)
        dim_text("The world is too large to search to the end, so more may be in reach, and traps are not known.");
    if (!survey.unreached.empty() || !survey.unreached_screens.empty()) {
        heading("Not reached");
        rows.add(survey.unreached);
        rows.add(survey.unreached_screens);
    } else {
        dim_text("Every gem, key and screen can be reached.");
    }
}

}  // namespace

bool draw_route_badge(const Desk& desk, const RouteCheck& check) {
    bool pressed = false;
    if (const Losses* losses = check.losses()) {
        pressed = coloured_badge(
            losses->exit ? "Tuning lost the exit" : "Tuning lost " + counted(count_of_losses(*losses), "place"), "tune",
            theme().warning);
        tooltip("These could be reached before the tuning was changed. Click to see them.");
        ImGui::SameLine();
    }
    const VerdictLook look = look_of_verdict(desk, check);
    pressed = coloured_badge(look.words, look.icon, look.colour) || pressed;
    tooltip(look.detail + " Click to see more.");
    ImGui::SameLine();
    return pressed;
}

void draw_route_panel(Desk& desk, RouteCheck& check) {
    if (desk.world() == nullptr)
        return empty_hint("alt_route", "Add a world, and its route to the exit is searched for as you paint.");
    const VerdictLook look = look_of_verdict(desk, check);
    text(icon(look.icon) + " " + look.words, look.colour);
    dim_text(look.detail);
    const Role lacks = check.route() != nullptr ? check.route()->lacks : Role::None;
    const bool stuck = check.route() != nullptr && check.route()->verdict != Verdict::Reached && lacks == Role::None;
    const std::string watch = stuck ? "route.watch-attempt" : "route.watch";
    action_button(desk, lacks == Role::None ? watch : fmt::format("things.place-{}", name_of(lacks)), ButtonLook::Plain,
                  -1);
    action_button(desk, "tool.route", desk.tool == "route" ? ButtonLook::Chosen : ButtonLook::Plain, -1);
    draw_route_option(desk, "route.overlay",
                      "Shades where the player can stand, jump and fall, and marks what is out of reach.");
    draw_route_option(desk, "route.human",
                      "The buttons change no more than ten times a second, so that a route is no one-frame trick.");
    draw_route_option(desk, "route.enabled", "Searches again after each edit, in the background.");
    if (desk.actions["route.overlay"].checked()) {
        desk.actions["route.enabled"].checked() ? draw_route_legend()
                                                : dim_text("The reachable area shows only while the level is checked.");
    }

    PlaceRows rows(desk);
    if (const Losses* losses = check.losses()) {
        ImGui::Separator();
        heading("Lost by the tuning");
        if (losses->exit) wrapped_text("There was a route to the exit, and now none is found.", theme().bad);
        rows.add(losses->landmarks);
        rows.add(losses->screens);
        rows.add(losses->ledges, "Ledge", "remove");
        if (button("That is intended", "check", ButtonLook::Plain, -1)) check.accept_losses();
    }
    if (stuck && !check.route()->run.inputs.empty()) {
        rows.row("How far it gets", "place", PixelRect{-8, -16, 16, 16}.moved(check.route()->end));
    }
    if (lacks == Role::Start) return;
    if (check.survey() != nullptr) {
        draw_survey_lists(*check.survey(), rows);
    } else if (check.route() != nullptr && check.searching()) {
        dim_text("Looking for traps, and for what is out of reach…");
    }
}

}  // namespace ledge
