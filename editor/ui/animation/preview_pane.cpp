#include "editor/ui/animation/preview_pane.hpp"

#include <fmt/format.h>

#include "editor/ui/animation/animation_actions.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr int kPreviewMenuGroup = 4;

bool same_level(const Project& a, const Project& b) {
    return all_same(a.worlds, b.worlds) && all_same(a.tilesets, b.tilesets) && a.entity_types.same(b.entity_types) &&
           a.tuning == b.tuning;
}

std::string travel_text(PixelPos travel, Size tile) {
    const auto tiles = [](int pixels, int side) { return number_text(std::round(100.0 * pixels / side) / 100); };
    if (travel == PixelPos{}) return "No movement";
    if (travel.y == 0) return fmt::format("Moves {} px, {} tiles", travel.x, tiles(travel.x, tile.width));
    return fmt::format("Moves {}, {} px; {}, {} tiles", travel.x, travel.y, tiles(travel.x, tile.width),
                       tiles(travel.y, tile.height));
}

}  // namespace

PreviewPane::PreviewPane(Workbench& bench) : bench_(bench) {
    add_actions();
}

void PreviewPane::reset() {
    wants_level_ = false;
    wanted_feet_.reset();
    site_.reset();
    fits_ = settles_ = true;
}

bool PreviewPane::option(const std::string& name) const {
    return bench_.desk.preferences.flag("animation." + name, name != "onion");
}

Size PreviewPane::tile() const {
    return (bench_.desk.world() ? bench_.desk.world()->grid : bench_.desk.project().grid).tile;
}

void PreviewPane::add_actions() {
    const auto add = [&](const char* id, const char* label, const char* icon, const char* keys,
                         std::function<void()> run, std::function<bool()> checked = {},
                         std::function<bool()> enabled = {}) {
        add_studio_action(bench_, {id, label, icon, keys, Scope::Animation, "Preview", kPreviewMenuGroup,
                                   std::move(run), std::move(enabled), std::move(checked)});
    };
    const auto add_option = [&](const char* id, const char* label, const char* icon, const char* keys) {
        add(
            id, label, icon, keys,
            [this, id] { bench_.desk.preferences.set_flag(std::string("animation.") + id, !option(id)); },
            [this, id] { return option(id); });
    };
    const auto add_tool = [&](const char* id, const char* label, const char* icon, const char* keys, PreviewTool tool) {
        add(id, label, icon, keys, [this, tool] { tools_.tool = tool; }, [this, tool] { return tools_.tool == tool; });
    };
    const auto zoom = [this](double factor) {
        camera_.zoom = std::clamp(camera_.zoom * factor, 0.125, 32.0);
        fits_ = false;
    };
    add_tool("move-tool", "Drag movement", "open_with", "V", PreviewTool::Movement);
    add_tool("pivot-tool", "Drag the pivot", "gps_fixed", "O", PreviewTool::Pivot);
    add_tool("box-tool", "Draw and drag boxes", "crop_free", "B", PreviewTool::Boxes);
    add_option("onion", "Onion skin", "layers", "F3");
    add_option("path", "Path and ghosts", "timeline", "G");
    add_option("follow", "Follow jumps and loops", "redo", "L");
    add_option("sound", "Sound", "volume_up", "M");
    int& facing = bench_.studio.setup.facing;
    add("facing", "Face left", "flip", "X", [&facing] { facing = -facing; }, [&facing] { return facing < 0; });
    add(
        "in-level", "Preview in the level", "landscape", "W", [this] { wants_level_ = !wants_level_, fits_ = true; },
        [this] { return in_level(); }, [this] { return bench_.desk.world() != nullptr; });
    add("zoom-in", "Zoom the preview in", "zoom_in", "=", [zoom] { zoom(2); });
    add("zoom-out", "Zoom the preview out", "zoom_out", "-", [zoom] { zoom(0.5); });
    add("fit", "Fit the preview", "zoom_out_map", "0", [this] { fits_ = true; });
}

void PreviewPane::follow_level() {
    const Desk& desk = bench_.desk;
    Studio& studio = bench_.studio;
    studio.setup.follow_jumps = option("follow");
    if (!in_level()) {
        if (std::exchange(site_, std::nullopt)) studio.set_mover({});
        studio.setup.feet = {};
        return;
    }
    if (site_ && site_world_ == desk.world_index() && same_level(site_project_, desk.project())) return;
    if (std::exchange(site_world_, desk.world_index()) != desk.world_index()) wanted_feet_.reset();
    site_project_ = desk.project();
    site_ = level_site(site_project_, site_world_, wanted_feet_, settles_);
    studio.set_mover(site_->mover);
    studio.setup.feet = site_->feet;
}

void PreviewPane::advance() {
    constexpr double kLongestStep = 0.25;  // seconds: time spent in another workspace does not count
    Desk& desk = bench_.desk;
    Playhead& playhead = bench_.studio.playhead;
    const double seconds = std::min(desk.now - std::exchange(drawn_at_, desk.now), kLongestStep);
    std::set<std::string> sounds;
    for (const FramePlace place : playhead.advance(seconds))
        sounds.insert(frame_sound(*bench_.studio.player().cue(place).frame));
    for (const std::string& sound : sounds) {
        if (!sound.empty() && option("sound") && desk.renderer != nullptr) audio_.play(desk.assets(), sound);
    }
    if (playhead.playing && playhead.take().poses.size() > 1)
        desk.redraw_in(std::min(playhead.seconds_to_next_pose(), kLongestStep));
}

void PreviewPane::draw() {
    const float bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    const float foot = bar + scaled(14);
    begin_pane("preview options", {0, bar}, kNoScrolling);
    draw_options();
    end_pane();
    begin_child("stage", {0, -foot}, false, kNoScrolling);
    draw_stage(from_imgui(ImGui::GetWindowSize()));
    draw_conditions();
    end_pane();
    begin_pane("preview footer", {0, 0}, kNoScrolling);
    draw_scrub_bar();
    draw_footer();
    end_pane();
}

void PreviewPane::draw_options() {
    const std::vector<std::vector<std::string>> groups{
        {"move-tool", "pivot-tool", "box-tool"}, {"onion", "path", "facing", "follow", "sound"}, {"in-level", "fit"}};
    const float fitting = std::floor((ImGui::GetContentRegionAvail().x - scaled(46)) / 10);
    const float side = std::clamp(fitting, scaled(19), ImGui::GetFrameHeight());
    const float top = ImGui::GetCursorPosY() + std::floor((ImGui::GetFrameHeight() - side) / 2);
    for (const auto& group : groups) {
        if (&group != &groups.front()) toolbar_gap();
        for (const std::string& id : group) {
            if (&id != &group.front()) ImGui::SameLine(0, 1);
            ImGui::BeginGroup();  // the line keeps its own top, while a smaller button sits in its middle
            ImGui::SetCursorPosY(top);
            action_icon(bench_.desk, "animation." + id, side);
            ImGui::EndGroup();
        }
    }
}

void PreviewPane::draw_conditions() {
    std::set<std::string>& holding = bench_.studio.setup.conditions;
    std::set<std::string> asked;
    const Take& take = bench_.studio.playhead.take();
    const auto note = [&](const std::vector<FramePlace>& frames) {
        for (const FramePlace place : frames) {
            const Frame& frame = *bench_.studio.player().cue(place).frame;
            if (frame.type == FrameType::GotoIf) asked.insert(frame.condition);
        }
    };
    for (const TakePose& pose : take.poses) note(pose.entered);
    note(take.closing);
    ImGui::SetCursorPos({scaled(8), scaled(8)});
    for (const std::string& condition : asked) {
        const bool holds = holding.contains(condition);
        ImGui::SetCursorPosX(scaled(8));
        if (button("If " + condition, holds ? "check_box" : "check_box_outline_blank",
                   holds ? ButtonLook::Chosen : ButtonLook::Plain)) {
            if (holding.erase(condition) == 0) holding.insert(condition);
        }
        tooltip("Whether this condition holds in the preview");
    }
    ImGui::Dummy({0, 0});
}

void PreviewPane::draw_scrub_bar() {
    const Playhead& playhead = bench_.studio.playhead;
    const Vec2 at = from_imgui(ImGui::GetCursorScreenPos()) - Vec2{0, scaled(4)};
    const Vec2 size{std::max(1.0F, ImGui::GetContentRegionAvail().x), scaled(14)};
    ImGui::SetCursorScreenPos(to_imgui(at));
    ImGui::InvisibleButton("scrub", to_imgui(size));
    mark("Scrub");
    const auto length = static_cast<double>(std::max<std::int64_t>(1, playhead.take().length));
    if (ImGui::IsItemActive()) bench_.studio.scrub((ImGui::GetMousePos().x - at.x) / size.x * length);
    const auto along = [&](double time, double up) {
        return to_imgui(at + Vec2{size.x * time / length, size.y / 2 - up});
    };
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(along(0, scaled(2)), along(length, -scaled(2)), theme().hover, 2);
    draw.AddRectFilled(along(0, scaled(2)), along(playhead.time(), -scaled(2)), faded(theme().accent, 0.55F), 2);
    if (const auto pass = static_cast<double>(playhead.take().first_pass_length); pass < length) {
        draw.AddLine(along(pass, scaled(5)), along(pass, -scaled(5)), theme().dim, scaled(2));
        tooltip("The mark is where the first pass through the sequence ends.");
    }
    draw.AddCircleFilled(along(playhead.time(), 0), scaled(6), ImGui::IsItemHovered() ? theme().text : theme().accent);
}

void PreviewPane::draw_footer() {
    constexpr double kSpeeds[] = {0.1, 0.25, 0.5, 1, 2, 4};
    Playhead& playhead = bench_.studio.playhead;
    std::vector<std::string> names;
    for (const double speed : kSpeeds) names.push_back(number_text(speed) + "×");
    const auto current = std::find(std::begin(kSpeeds), std::end(kSpeeds), playhead.speed) - std::begin(kSpeeds);
    if (const auto chosen = choice_field("##Speed", static_cast<int>(current), names, scaled(72)))
        playhead.speed = kSpeeds[*chosen];
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    const Take& take = playhead.take();
    text(travel_text({take.travel.x * bench_.studio.setup.facing, take.travel.y}, tile()));
    tooltip("One pass through the sequence: forward, then down");
    const auto blocked = [](const TakePose& pose) { return pose.blocked; };
    if (std::any_of(take.poses.begin(), take.poses.begin() + static_cast<std::ptrdiff_t>(take.first_pass), blocked)) {
        ImGui::SameLine();
        text("blocked", theme().bad);
    }
    if (take.sets_velocity) {
        ImGui::SameLine();
        text("+ velocity", theme().dim);
        tooltip("The preview shows only the frames' movement. Press F5 to see velocity and gravity.");
    }
}

}  // namespace ledge
