#include <fmt/format.h>

#include <cmath>

#include "editor/core/animation/set_edits.hpp"
#include "editor/ui/animation/command_looks.hpp"
#include "editor/ui/animation/panes.hpp"
#include "editor/ui/widgets/drop_down.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/size_field.hpp"
#include "shared/base/text.hpp"
#include "shared/base/whole_pixels.hpp"

namespace ledge {
namespace {

class FrameInspector {
public:
    explicit FrameInspector(Workbench& bench) : bench_(bench), studio_(bench.studio), frame_(*studio_.frame()) {}

    void draw() {
        const std::size_t count = studio_.chosen().size();
        heading(count > 1 ? fmt::format("{} frames", count) : fmt::format("Frame {}", studio_.place().frame + 1));
        draw_type_and_label();
        if (frame_.type == FrameType::Sprite) {
            draw_sprite_fields();
        } else {
            draw_operands();
        }
        draw_movement();
        draw_sound();
        draw_events();
        if (frame_.type == FrameType::Sprite) draw_pivot_and_boxes();
    }

private:
    // A field of one type of frame is set on the chosen frames of that type.
    void change_alike(const std::string& label, const std::function<void(Frame&)>& change) const {
        bench_.change_chosen(label, [&](Frame& frame) {
            if (frame.type == frame_.type) change(frame);
        });
    }

    // A field where the chosen frames differ is blank, so that typing any value sets them all.
    std::optional<std::string> shared_field(std::string_view label,
                                            const std::function<std::string(const Frame&)>& value_of,
                                            const char* hint = "", float width = 0) const {
        const std::string value = value_of(frame_);
        const bool mixed = std::any_of(studio_.chosen().begin(), studio_.chosen().end(), [&](std::size_t index) {
            const Frame& other = studio_.sequence()->frames[index];
            return other.type == frame_.type && value_of(other) != value;
        });
        bench_.focus_if_asked(label);
        const auto typed = text_field(label, mixed ? "" : value, mixed ? "mixed" : hint, width);
        return typed ? std::optional(std::string(trim(*typed))) : std::nullopt;
    }

    std::optional<int> shared_number(std::string_view label, const std::function<int(const Frame&)>& value_of,
                                     int least, int most, float width = 0) const {
        const auto typed =
            shared_field(label, [&](const Frame& frame) { return std::to_string(value_of(frame)); }, "", width);
        const auto number = typed ? parse_number(*typed) : std::nullopt;
        return number ? std::optional<int>(std::lround(std::clamp<double>(*number, least, most))) : std::nullopt;
    }

    void word_field(std::string_view label, std::string Frame::* member, const char* hint, float width = 0) const {
        if (const auto typed = shared_field(label, [&](const Frame& frame) { return frame.*member; }, hint, width)) {
            change_alike("Set " + lower_case(label), [&](Frame& frame) { frame.*member = *typed; });
        }
    }

    // The width of a field that leaves room for so many square buttons after it. Call it before the field's label.
    static float width_before_buttons(int buttons) {
        const ImVec2 cursor = ImGui::GetCursorPos();
        field_label("");
        const float room = ImGui::GetContentRegionAvail().x;
        ImGui::NewLine();
        ImGui::SetCursorPos(cursor);
        return std::max(scaled(20), room - static_cast<float>(buttons) * (ImGui::GetFrameHeight() + scaled(2)));
    }

    static bool button_after_field(std::string_view icon_name, std::string_view label) {
        ImGui::SameLine(0, scaled(2));
        return icon_button(icon_name, label);
    }

    // A button after the field that was just drawn, and the list that it drops. End the popup if this is true.
    static bool begin_list_after_field(const std::string& label, std::size_t rows) {
        const ImVec2 corner = ImGui::GetItemRectMin();
        const std::string id = "list: " + label;
        if (button_after_field("expand_more", label)) ImGui::OpenPopup(id.c_str());
        return begin_drop_down(id.c_str(), corner, ImGui::GetItemRectMax().x - corner.x, rows);
    }

    void draw_type_and_label() const {
        std::vector<std::string> types;
        for (const CommandLook& look : command_looks()) {
            if (look.type != FrameType::Unknown || frame_.type == look.type) types.emplace_back(look.label);
        }
        if (const auto chosen = choice_field("Type", static_cast<int>(frame_.type), types)) {
            const Frame fresh = new_command(static_cast<FrameType>(*chosen), *studio_.sequence());
            bench_.change_chosen("Set frame type", [&](Frame& frame) { change_type(frame, fresh); });
        }
        if (studio_.chosen().size() > 1) return;
        if (const auto label = text_field("Label", frame_.label, "none")) {
            int lost = 0;
            bench_.edit("Set label",
                        [&](const EditedSet& set) { lost = set_frame_label(set, studio_.place(), *label); });
            bench_.report_lost(lost);
        }
    }

    static void change_type(Frame& frame, const Frame& fresh) {
        if (frame.type == fresh.type) return;
        if (!is_jump(frame) || !is_jump(fresh)) frame.parameter = fresh.parameter;
        frame.type = fresh.type;
        frame.value = fresh.type == FrameType::Sprite ? "0" : "";
        frame.condition = fresh.condition;
        frame.otherwise.clear();
        frame.duration = fresh.duration;
    }

    void draw_sprite_fields() const {
        word_field("Sprite", &Frame::value, "a number or a name");
        if (const auto time =
                shared_number("Duration", [](const Frame& frame) { return frame.duration; }, 1, kMaxFrameDuration)) {
            change_alike("Set duration", [&](Frame& frame) { frame.duration = *time; });
        }
        tooltip("In milliseconds");
        if (const auto stoppable = flag_field("Stoppable", frame_.stoppable)) {
            bench_.change_chosen("Set stoppable", [&](Frame& frame) { frame.stoppable = *stoppable; });
        }
        tooltip("Input ends a stoppable frame at once. Otherwise it is a transition, which finishes first.");
    }

    void draw_operands() const {
        switch (frame_.type) {
            case FrameType::Goto: target_field("Target", &Frame::parameter); break;
            case FrameType::GotoIf:
                condition_field();
                target_field("Target", &Frame::parameter);
                target_field("Otherwise", &Frame::otherwise);
                break;
            case FrameType::SetAction: word_field("Action", &Frame::parameter, "a number or a word"); break;
            case FrameType::SetVelocity: velocity_field(); break;
            case FrameType::Emit: word_field("Event", &Frame::parameter, "a word"); break;
            case FrameType::Unknown: word_field("Parameter", &Frame::parameter, ""); break;
            default: break;
        }
        dim_text(look_of(frame_.type).help);
    }

    void condition_field() const {
        word_field("Condition", &Frame::condition, "", width_before_buttons(1));
        std::vector<std::string> names{"ground", "air", "forward", "back", "up", "down", "jump", "shoot", "grab"};
        const std::size_t known = names.size();
        if (!begin_list_after_field("Choose a condition", known)) return;
        for (const std::string& name : conditions_of(studio_.player())) {
            if (std::find(names.begin(), names.end(), lower_case(name)) == names.end()) names.push_back(name);
        }
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (menu_row(names[index], "", index < known ? "" : "never holds in the game",
                         equal_ignoring_case(names[index], frame_.condition))) {
                change_alike("Set condition", [&](Frame& frame) { frame.condition = names[index]; });
            }
        }
        ImGui::EndPopup();
    }

    void velocity_field() const {
        const PixelPos fixed = studio_.player().cue(studio_.place()).velocity;
        if (const auto velocity =
                pair_field("Velocity", Vec2{1.0 * fixed.x, 1.0 * fixed.y} * (1.0 / 65536), -1000, 1000)) {
            change_alike("Set velocity", [&](Frame& frame) {
                frame.parameter = fmt::format("{:.5g},{:.5g}", velocity->x, velocity->y);
            });
        }
    }

    void target_field(const std::string& label, std::string Frame::* member) const {
        word_field(label, member, member == &Frame::otherwise ? "the next frame" : "", width_before_buttons(1));
        const SequencePlayer& player = studio_.player();
        if (!begin_list_after_field("Choose " + lower_case(label), player.sequence_count())) return;
        const JumpAim current = aim_of(player, frame_.*member, studio_.sequence_index());
        int row = 0;
        const auto offer = [&](const std::string& name, const char* icon_name, JumpAim aim) {
            ImGui::PushID(row++);
            if (menu_row(name, icon_name, "", aim.place == current.place && aim.at_label == current.at_label)) {
                change_alike("Set target",
                             [&](Frame& frame) { frame.*member = spell_jump(player, aim, studio_.sequence_index()); });
            }
            ImGui::PopID();
        };
        for (FramePlace place = FramePlace::at(studio_.sequence_index()); player.contains(place);
             place = place.next()) {
            if (!player.cue(place).frame->label.empty()) offer(player.cue(place).frame->label, "label", {place, true});
        }
        for (std::size_t index = 0; index < player.sequence_count(); ++index) {
            offer(player.sequence(index).name, "movie", {FramePlace::at(index)});
        }
        ImGui::EndPopup();
    }

    void draw_movement() const {
        field_label("Movement");
        const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
        for (const auto member : {&PixelPos::x, &PixelPos::y}) {
            const bool across = member == &PixelPos::x;
            if (!across) ImGui::SameLine();
            const auto value_of = [&](const Frame& frame) { return frame.offset.*member; };
            if (const auto by = shared_number(across ? "##Movement x" : "##Movement y", value_of, -kMaxFrameOffset,
                                              kMaxFrameOffset, half)) {
                change_alike("Set movement", [&](Frame& frame) { frame.offset.*member = *by; });
            }
            tooltip(across ? "Pixels forward, on entering the frame" : "Pixels down, on entering the frame");
        }
    }

    void draw_sound() const {
        word_field("Sound", &Frame::sound, "none", width_before_buttons(1));
        if (!begin_list_after_field("Choose a sound", 2 + bench_.desk.project().sounds->size())) return;
        const auto use = [&bench = bench_](const std::string& written) {
            bench.change_chosen("Set sound", [&](Frame& frame) { frame.sound = written; });
        };
        if (menu_row("No sound", "volume_off", "", frame_.sound.empty())) use("");
        if (menu_row("From a file…", "folder_open")) {
            Desk& desk = bench_.desk;
            desk.choose_file({.title = "Choose a sound",
                              .verb = "Choose",
                              .extensions = {".wav", ".ogg", ".flac", ".mp3"},
                              .chosen = [&desk, use](const std::vector<Path>& files) {
                                  use(path_in_a_set(desk.assets().add_file(files.front(), "sounds")));
                              }});
        }
        for (const auto& [event, asset] : *bench_.desk.project().sounds) {
            if (asset.empty()) continue;
            const std::string written = path_in_a_set(asset);
            if (menu_row(event, "volume_up", "", written == frame_.sound)) use(written);
        }
        ImGui::EndPopup();
    }

    void draw_events() const {
        const auto typed =
            shared_field("Events", [](const Frame& frame) { return joined(frame.events, ", "); }, "none");
        tooltip("Words that the game is sent on entering the frame, with commas between them");
        if (!typed) return;
        std::vector<std::string> events;
        for (const std::string_view word : split(*typed, ',')) {
            if (!trim(word).empty()) events.emplace_back(trim(word));
        }
        change_alike("Set events", [&](Frame& frame) { frame.events = events; });
    }

    void draw_pivot_and_boxes() const {
        const PixelRect extent = bench_.extent(frame_);
        if (const auto pivot =
                pair_field("Pivot", {1.0 * -extent.x, 1.0 * -extent.y}, -kMaxFrameOffset, kMaxFrameOffset)) {
            change_alike("Set pivot", [&](Frame& frame) { frame.pivot = nearest_pixel(*pivot); });
        }
        if (frame_.pivot && button("Use the sprite's own pivot", "", ButtonLook::Flat, -1)) {
            change_alike("Reset pivot", [](Frame& frame) { frame.pivot.reset(); });
        }
        ImGui::Separator();
        for (std::size_t index = 0; index < frame_.boxes.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            draw_box(index);
            ImGui::PopID();
        }
        const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
        const auto add = [&](const FrameBox& box) {
            change_alike("Add box", [&](Frame& frame) { frame.boxes.push_back(box); });
        };
        if (button("Hit box", "add", ButtonLook::Plain, half))
            add({"hit", {extent.right() / 2, extent.y * 2 / 3, 10, 8}});
        ImGui::SameLine();
        if (button("Hurt box", "add", ButtonLook::Plain, half))
            add({"hurt", {extent.x / 2, extent.y, std::max(1, extent.width / 2), extent.height}});
    }

    void draw_box(std::size_t index) const {
        const FrameBox& box = frame_.boxes[index];
        const auto change = [&](const std::string& label, const std::function<void(std::vector<FrameBox>&)>& to_boxes) {
            change_alike(label, [&](Frame& frame) {
                if (index < frame.boxes.size() && frame.boxes[index].name == box.name) to_boxes(frame.boxes);
            });
        };
        if (const auto name = text_field("Box", box.name, "hit, hurt…", width_before_buttons(1))) {
            change("Rename box", [&](auto& boxes) { boxes[index].name = *name; });
        }
        if (button_after_field("delete", "Delete box")) {
            change("Delete box", [&](auto& boxes) { boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(index)); });
        }
        if (const auto at =
                pair_field("Corner", {1.0 * box.area.x, 1.0 * box.area.y}, -kMaxFrameOffset, kMaxFrameOffset)) {
            change("Move box", [&](auto& boxes) {
                boxes[index].area = boxes[index].area.moved(nearest_pixel(*at) - boxes[index].area.origin());
            });
        }
        if (const auto size = size_field("Size", box.area.size(), kMaxFrameOffset)) {
            change("Resize box", [&](auto& boxes) {
                boxes[index].area.width = size->width;
                boxes[index].area.height = size->height;
            });
        }
    }

    Workbench& bench_;
    const Studio& studio_;
    const Frame& frame_;
};

}  // namespace

void draw_frame_inspector(Workbench& bench) {
    const Studio& studio = bench.studio;
    bench.focus_if_asked("Set name");
    if (const auto name = text_field("Set name", studio.set()->name)) {
        bench.edit("Rename set", [&](const EditedSet& set) { rename_animation_set(set.project, set.index, *name); });
    }
    if (studio.sequence() == nullptr) return empty_hint("movie", "Add a sequence, and its frames can be edited here.");
    bench.focus_if_asked("Sequence");
    if (const auto name = text_field("Sequence", studio.sequence()->name)) {
        bench.edit("Rename sequence",
                   [&](const EditedSet& set) { rename_sequence(set, studio.sequence_index(), *name); });
    }
    ImGui::Separator();
    if (studio.frame() == nullptr)
        return empty_hint("image", "Drag sprites to the timeline to give this sequence frames.");
    FrameInspector(bench).draw();
}

}  // namespace ledge
