#include "editor/ui/shell/shell.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/docks.hpp"
#include "editor/ui/shell/notices.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

using EventType = InputEvent::Type;

// A field keeps plain keys and the chords of text editing; saving, playing and the like go past it.
bool passes_a_field(const InputEvent& event) {
    const int key = event.letter != 0 ? event.letter : event.code;
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return true;
    const bool edits_text =
        key > GLFW_KEY_GRAVE_ACCENT || std::string_view("ACVXYZ").find(static_cast<char>(key)) != std::string::npos;
    return (event.modifiers & (Control | Alt)) == Control && !edits_text;
}

// Whether a value that is being typed must land before this event acts.
bool ends_typing(const InputEvent& event, const WidgetState& widgets, Vec2 mouse) {
    if (event.type == EventType::MouseDown)
        return !ImRect(widgets.typing_min, widgets.typing_max).Contains(to_imgui(mouse));
    if (event.type == EventType::KeyDown) return passes_a_field(event);
    return event.type == EventType::Close || event.type == EventType::Drop;
}

bool any_popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

// A submenu takes its menus with it, as the mouse on its row would open it again.
void close_front_popup(const ImGuiContext& context) {
    const auto is_submenu = [&](int level) {
        const ImGuiWindow* window = context.OpenPopupStack[level].Window;
        return window != nullptr && (window->Flags & ImGuiWindowFlags_ChildMenu) != 0;
    };
    int level = context.OpenPopupStack.Size - 1;
    while (level > 0 && is_submenu(level)) --level;
    ImGui::ClosePopupToLevel(level, true);
}

}  // namespace

Shell::Shell(const Path& preferences_file, Renderer* renderer, double usual_scale)
    : context_(ImGui::CreateContext()),
      desk_(std::make_unique<Desk>(preferences_file)),
      bars_(*desk_),
      usual_scale_(usual_scale) {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().UserData = &widgets_;
    desk_->renderer = renderer;
    prepare_imgui(renderer != nullptr);
    add_parts(*desk_);
    if (desk_->tool.empty() && !desk_->tools.empty()) desk_->tool = desk_->tools.front().id;
    follow_preferences();  // it builds the fonts, which can be done while a project is still being read
}

Shell::~Shell() {
    ImGui::SetCurrentContext(context_);
    desk_->preferences.save();
    desk_.reset();
    ImGui::DestroyContext(context_);
}

std::string Shell::title() const {
    const Document& document = desk_->document();
    return covered_ ? "Ledge" : (document.unsaved() ? "*" : "") + document.title() + " - Ledge";
}

void Shell::poll(double now) {
    ImGui::SetCurrentContext(context_);
    desk_->now = polled_at_ = now;
    if (!desk_->images.poll(desk_->assets()).empty()) desk_->redraw_in();
    const std::uint64_t revision = desk_->history().revision();
    for (const auto& part : desk_->parts) desk_->attempt("Something went wrong", [&] { part->poll(); });
    if (revision != desk_->history().revision()) desk_->redraw_in();
    desk_->preferences.save();
}

void Shell::follow_preferences() {
    const std::pair look{desk_->preferences.flag("view.light", false),
                         std::clamp(desk_->preferences.number("view.scale", usual_scale_), 0.75, 3.0)};
    if (std::exchange(look_, look) != look)
        apply_theme(look.first, static_cast<float>(look.second), desk_->renderer != nullptr);
}

void Shell::deal_input() {
    FrameInput& input = desk_->input;
    widgets_.finish_typing =
        widgets_.typing_in != 0 && has_input() && ends_typing(*queue_.next(), widgets_, input.mouse);
    if (widgets_.finish_typing) {
        input.events.clear();
    } else {
        queue_.deal(input);
    }
    for (const InputEvent& event : input.events) pass_to_imgui(event);
    widgets_.escape_pressed = chord_pressed(*desk_, "Escape");
    escape_closes_dialog_ = widgets_.escape_pressed && widgets_.typing_in == 0;
    if (!input.events.empty()) settling_frames_ = 3;
}

void Shell::handle_key(const InputEvent& event) {
    Desk& desk = *desk_;
    const std::string chord = chord_of(event);
    const bool dragging = ImGui::IsAnyMouseDown() && !ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (chord.ends_with("Escape") && dragging) {
        desk.history().drop_draft();
        desk.gesture_dropped = true;
        if (const Tool* tool = desk.current_tool(); tool && tool->cancel) tool->cancel();
        return;
    }
    for (const auto& part : desk.parts) {
        if (part->take_event(event)) return;
    }
    // An action in the middle of a stroke would edit from under it.
    const Action* action =
        dragging && desk.history().drafting() ? nullptr : desk.actions.for_chord(chord, desk.scope());
    if (action != nullptr && (event.type == EventType::KeyDown || action->repeats)) desk.run(action->id);
}

// The window system may never tell of keys that are let go while another window has the keyboard.
void Shell::release_everything() {
    for (int key = 0; key <= GLFW_KEY_LAST; ++key) {
        if (desk_->input.held(key)) push({EventType::KeyUp, key});
    }
}

void Shell::handle(const InputEvent& event) {
    if (event.type == EventType::KeyDown || event.type == EventType::KeyRepeat) {
        const bool in_popup =
            any_popup_open() && ImGui::GetTopMostPopupModal() != context_->OpenPopupStack.back().Window;
        if (widgets_.escape_pressed && in_popup) {
            close_front_popup(*context_);
            escape_closes_dialog_ = false;
        }
        const bool in_field = context_->ActiveId != 0 && context_->InputTextState.ID == context_->ActiveId;
        if (!in_popup && desk_->dialogs.empty() && (!in_field || passes_a_field(event))) handle_key(event);
        return;
    }
    if (event.type == EventType::FocusLost) release_everything();
    const auto takes = [&](const auto& part) { return part->take_event(event); };
    if (std::none_of(desk_->parts.begin(), desk_->parts.end(), takes) && event.type == EventType::Close)
        desk_->quit = true;
}

void Shell::draw() {
    Desk& desk = *desk_;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(display);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Ledge", nullptr,
                 kNoScrolling | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);

    bars_.draw_top(covered_);
    begin_child("workspace", {0, -Bars::status_height()}, false, kNoScrolling);
    covered_ = std::any_of(desk.parts.begin(), desk.parts.end(), [](const auto& part) { return part->cover(); });
    const std::string current = desk.workspace;
    for (const Workspace& workspace : desk.workspaces) {
        if (!covered_ && workspace.id == current) workspace.draw();
    }
    ImGui::Dummy({0, 0});
    end_pane();
    bars_.draw_status(covered_);
    ImGui::Dummy({0, 0});
    draw_dialogs(desk, escape_closes_dialog_);
    ImGui::End();
    const float docked = desk.scope() == Scope::Level ? bottom_dock_height(desk) : 0;
    draw_toasts(desk, {display.x / 2, display.y - Bars::status_height() - docked - scaled(56)});
}

void Shell::frame(Size window, double now) {
    Desk& desk = *desk_;
    ImGui::SetCurrentContext(context_);
    desk.elapsed = now - std::exchange(framed_at_, now);
    desk.now = now;
    if (desk.next_frame <= now - desk.elapsed || desk.next_frame <= polled_at_) settling_frames_ = 3;
    desk.next_frame = std::numeric_limits<double>::infinity();
    desk.hint.clear();
    desk.kept_for_drawing.clear();
    widgets_.marks.clear();
    widgets_.name_uses.Data.resize(0);
    widgets_.typing_drawn = false;
    follow_preferences();
    desk.attempt("Cannot open the project", [&] { desk.settle(); });
    deal_input();

    ImGui::GetIO().DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    ImGui::GetIO().DeltaTime = std::max(1e-4F, static_cast<float>(desk.elapsed));
    start_imgui_frame(desk.renderer != nullptr);
    const bool whole = desk.attempt("Something went wrong", [&] {
        for (const InputEvent& event : desk.input.events) handle(event);
        for (const auto& part : desk.parts) part->update();
        draw();
    });
    if (!whole) recover_imgui_frame();
    ImGui::Render();

    if (!widgets_.typing_drawn) widgets_.typing_in = 0;
    if (!ImGui::IsAnyMouseDown()) desk.gesture_dropped = false;
    if (ImGui::GetIO().WantTextInput) desk.redraw_in(0.4);  // the caret blinks
    const bool held_in_field = ImGui::GetIO().WantTextInput && desk.input.keys.any();
    if (settling_frames_ > 0) --settling_frames_;
    if (has_input() || held_in_field) desk.redraw_in();
}

}  // namespace ledge
