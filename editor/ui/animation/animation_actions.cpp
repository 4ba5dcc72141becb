#include "editor/ui/animation/animation_actions.hpp"

#include "editor/core/animation/set_edits.hpp"
#include "editor/ui/animation/command_looks.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_xml.hpp"

namespace ledge {
namespace {

// The groups of the Animation menu.
enum StudioMenuGroup : int { SequenceGroup = 1, FrameGroup, PlaybackGroup };

// Gives a function that adds actions which are as `like` in all but their names, keys and work.
auto adder_of_actions(Workbench& bench, const Action& like) {
    return [&bench, like](const char* id, const char* label, const char* icon, const char* keys,
                          std::function<void()> run) {
        add_studio_action(bench, {id, label, icon, keys, like.scope, like.menu, like.group, std::move(run),
                                  like.enabled, like.checked, like.repeats});
    };
}

std::size_t after_chosen(const Studio& studio) {
    return studio.chosen().empty() ? 0 : studio.chosen().back() + 1;
}

void delete_chosen_frames(Workbench& bench) {
    Studio& studio = bench.studio;
    int lost = 0;
    bench.edit("Delete frames",
               [&](const EditedSet& set) { lost = delete_frames(set, studio.sequence_index(), studio.chosen()); });
    studio.choose_frames({studio.chosen().front()}, studio.chosen().front());
    bench.report_lost(lost);
}

// As in Aseprite, a new frame is a copy of the current one. It goes before the commands that close the sequence.
void add_frame_like_current(Workbench& bench) {
    const Studio& studio = bench.studio;
    if (studio.sequence() == nullptr) return bench.insert("New frame", 0, {Frame{.value = "0"}});
    const std::size_t at = std::min(after_chosen(studio), end_of_sprites(*studio.sequence()));
    Frame frame{.value = "0"};
    if (at > 0 && studio.sequence()->frames[at - 1].type == FrameType::Sprite)
        frame = studio.sequence()->frames[at - 1];
    frame.label.clear();
    frame.handwriting = {};
    bench.insert("New frame", at, {frame});
}

void add_set_actions(Workbench& bench) {
    Studio& studio = bench.studio;
    const auto new_set = [&] {
        bench.desk.edit("New set", [&](Project& project) {
            const std::size_t index = add_animation_set(project, "animations");
            add_sequence({project, index}, "stand", 0);
            studio.choose_set(index);
        });
    };
    const auto rename_set = [&] { bench.field_to_focus = "Set name"; };
    const auto delete_set = [&] {
        const auto bound = [&] { return static_cast<std::int64_t>(bench.desk.project().bindings->size()); };
        const std::int64_t before = bound();
        bench.edit("Delete set", [](const EditedSet& set) { delete_animation_set(set.project, set.index); });
        if (bound() < before)
            bench.desk.toast_until_undo("Deleted the set and " + counted(before - bound(), "binding") +
                                        ". Undo brings them back.");
    };
    add_studio_action(bench,
                      {.id = "new-set", .label = "New set", .icon = "create_new_folder", .run = new_set, .enabled = [] {
                           return true;
                       }});
    add_studio_action(bench, {.id = "rename-set", .label = "Rename set", .icon = "edit", .run = rename_set});
    add_studio_action(bench, {.id = "delete-set", .label = "Delete set", .icon = "delete", .run = delete_set});
}

void add_sequence_actions(Workbench& bench) {
    Studio& studio = bench.studio;
    const auto has_sequence = [&] { return studio.sequence() != nullptr; };
    const auto add = adder_of_actions(bench, {.group = SequenceGroup, .enabled = has_sequence});
    const auto new_sequence = [&] {
        bench.edit("New sequence", [&](const EditedSet& set) {
            studio.choose(FramePlace::at(add_sequence(set, "sequence", studio.sequence_index() + 1)));
        });
    };
    add_studio_action(bench, {.id = "new-sequence",
                              .label = "New sequence",
                              .icon = "add",
                              .shortcut = "Alt+S",
                              .group = SequenceGroup,
                              .run = new_sequence});
    add("duplicate-sequence", "Duplicate sequence", "content_copy", "Ctrl+D", [&] {
        bench.edit("Duplicate sequence", [&](const EditedSet& set) {
            studio.choose(FramePlace::at(duplicate_sequence(set, studio.sequence_index())));
        });
    });
    add("rename-sequence", "Rename sequence", "edit", "F2", [&] { bench.field_to_focus = "Sequence"; });
    add("delete-sequence", "Delete sequence", "delete", "", [&] {
        int lost = 0;
        bench.edit("Delete sequence",
                   [&](const EditedSet& set) { lost = delete_sequence(set, studio.sequence_index()); });
        studio.choose(FramePlace::at(studio.sequence_index()));
        bench.report_lost(lost);
    });
    const auto go = [&](int by) {
        const int count = static_cast<int>(studio.player().sequence_count());
        studio.choose(FramePlace::at(floor_mod(static_cast<int>(studio.sequence_index()) + by, count)));
    };
    const auto add_step =
        adder_of_actions(bench, {.menu = "Go to", .group = PlaybackGroup, .enabled = has_sequence, .repeats = true});
    add_step("previous-sequence", "Previous sequence", "", "Up", [=] { go(-1); });
    add_step("next-sequence", "Next sequence", "", "Down", [=] { go(1); });
}

void add_frame_actions(Workbench& bench) {
    Studio& studio = bench.studio;
    const auto has_frame = [&] { return studio.frame() != nullptr; };
    const auto add = adder_of_actions(bench, {.menu = "Frames", .group = FrameGroup, .enabled = has_frame});
    const auto clipboard = std::make_shared<CopiedFrames>();
    const auto copy = [&, clipboard] {
        *clipboard = copy_frames(studio.player(), studio.sequence_index(), studio.chosen());
    };
    const auto paste = [&, clipboard] {
        bench.edit_and_choose("Paste frames", [&](const EditedSet& set) {
            return paste_frames(set, studio.sequence_index(), after_chosen(studio), *clipboard);
        });
    };
    const auto can_paste = [&, clipboard] { return studio.sequence() != nullptr && !clipboard->frames.empty(); };
    const auto move_before = [&](std::size_t frame) {
        bench.edit_and_choose("Move frames", [&](const EditedSet& set) {
            return move_frames(set, studio.sequence_index(), studio.chosen(), frame);
        });
    };
    add_studio_action(bench, {.id = "new-frame",
                              .label = "New frame",
                              .icon = "add_box",
                              .shortcut = "Alt+N",
                              .group = FrameGroup,
                              .run = [&] { add_frame_like_current(bench); }});
    add("cut", "Cut frames", "content_cut", "Ctrl+X", [&, copy] {
        copy();
        delete_chosen_frames(bench);
    });
    add("copy", "Copy frames", "content_copy", "Ctrl+C", copy);
    add_studio_action(bench, {.id = "paste",
                              .label = "Paste frames",
                              .icon = "content_paste",
                              .shortcut = "Ctrl+V",
                              .menu = "Frames",
                              .group = FrameGroup,
                              .run = paste,
                              .enabled = can_paste});
    add("delete", "Delete frames", "delete", "Delete|Alt+C", [&] { delete_chosen_frames(bench); });
    add("select-all", "Select all frames", "select_all", "Ctrl+A",
        [&] { studio.choose_frames(frame_range(0, studio.sequence()->frames.size()), studio.place().frame); });
    add("earlier", "Move frames earlier", "arrow_back", "Alt+Left",
        [&, move_before] { move_before(std::max<std::size_t>(studio.chosen().front(), 1) - 1); });
    add("later", "Move frames later", "arrow_forward", "Alt+Right",
        [&, move_before] { move_before(after_chosen(studio) + 1); });
    add("reverse", "Reverse frames", "swap_horiz", "Alt+I", [&] {
        const FrameChoice frames =
            studio.chosen().size() > 1 ? studio.chosen() : frame_range(0, studio.sequence()->frames.size());
        bench.edit("Reverse frames",
                   [&](const EditedSet& set) { reverse_frames(set, studio.sequence_index(), frames); });
    });
    add("duration", "Set the frames' duration", "timer", "P", [&] { bench.field_to_focus = "Duration"; });
}

void add_command_actions(Workbench& bench) {
    const Studio& studio = bench.studio;
    for (const CommandLook& look : command_looks()) {
        if (look.type == FrameType::Sprite || look.type == FrameType::Unknown) continue;
        const auto add = [&] {
            bench.insert("Add command", after_chosen(studio), {new_command(look.type, *studio.sequence())});
        };
        add_studio_action(bench, {.id = "command." + lower_case(name_of(look.type)),
                                  .label = std::string("Add ") + look.label,
                                  .icon = look.icon,
                                  .menu = "Add command",
                                  .group = FrameGroup,
                                  .run = add,
                                  .enabled = [&] { return studio.sequence() != nullptr; }});
    }
}

void add_playback_actions(Workbench& bench) {
    Studio& studio = bench.studio;
    const auto add = adder_of_actions(bench, {.menu = "Go to",
                                              .group = PlaybackGroup,
                                              .enabled = [&] { return studio.frame() != nullptr; },
                                              .repeats = true});
    const auto go_to = [&](std::size_t frame) {
        studio.pause();
        studio.choose_frames({frame}, frame);
    };
    const auto extend = [&](int by) {
        studio.extend_choice(
            std::clamp<int>(studio.place().frame + by, 0, static_cast<int>(studio.sequence()->frames.size()) - 1));
    };
    add_studio_action(bench, {.id = "play",
                              .label = "Play the preview",
                              .icon = "play_arrow",
                              .shortcut = "Enter",
                              .group = PlaybackGroup,
                              .run = [&] { studio.play(); },
                              .enabled = [&] { return !studio.playhead.playing; }});
    add_studio_action(bench, {.id = "pause",
                              .label = "Pause the preview",
                              .icon = "pause",
                              .shortcut = "Enter",
                              .group = PlaybackGroup,
                              .run = [&] { studio.pause(); },
                              .enabled = [&] { return studio.playhead.playing; }});
    add("first", "First frame", "first_page", "Home", [=] { go_to(0); });
    add("previous", "Previous frame", "chevron_left", "Left|,", [&] { studio.step(-1); });
    add("next", "Next frame", "chevron_right", "Right|.", [&] { studio.step(1); });
    add("last", "Last frame", "last_page", "End", [&, go_to] { go_to(studio.sequence()->frames.size() - 1); });
    add("extend-left", "Select to the previous frame", "", "Shift+Left", [=] { extend(-1); });
    add("extend-right", "Select to the next frame", "", "Shift+Right", [=] { extend(1); });
}

}  // namespace

void add_studio_action(Workbench& bench, Action action) {
    action.id = "animation." + action.id;
    action.scope = Scope::Animation;
    action.menu = action.menu.empty() ? "Animation" : "Animation/" + action.menu;
    if (!action.enabled) action.enabled = [&] { return bench.studio.set() != nullptr; };
    bench.desk.add(std::move(action));
}

void add_editing_actions(Workbench& bench) {
    add_set_actions(bench);
    add_sequence_actions(bench);
    add_frame_actions(bench);
    add_command_actions(bench);
    add_playback_actions(bench);
}

}  // namespace ledge
