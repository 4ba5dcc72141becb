#include "editor/ui/play/runs_part.hpp"

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "runtime/play/saved_runs.hpp"
#include "shared/base/text.hpp"

namespace ledge {

RunsPart::RunsPart(Desk& desk, PlayPart& play) : desk_(desk), play_(play) {
    const auto add = [&](const char* id, const char* label, const char* icon_name, std::function<void()> run,
                         std::function<bool()> enabled) {
        desk.add(Action{id, label, icon_name, "", Scope::Anywhere, "Play", 3, std::move(run), std::move(enabled)});
    };
    const auto has_run = [this] { return play_.run() != nullptr && !play_.run()->inputs.empty(); };
    add("play.replay", "Replay the last run", "history", [this] { play_.play(*play_.run()); }, has_run);
    add(
        "play.save-run", "Save the run…", "save_alt",
        [this] {
            if (desk_.document().folder().empty()) return ask_for_file(*play_.run());
            ask_for_name(*play_.run());
        },
        has_run);
    add(
        "play.replay-file", "Replay an input file…", "folder_open", [this] { choose_replay(); },
        [this] { return desk_.world() != nullptr; });
}

void RunsPart::save(const InputFile& run, const Path& file) {
    make_folders(file.parent_path());
    write_file(file, saved_run_text(desk_.project(), run));
    desk_.toast("Saved the run as " + file.filename().string());
}

void RunsPart::ask_for_name(const InputFile& run) {
    const Path folder = runs_folder(desk_.document().folder());
    const auto file_of = [folder](std::string_view name) { return folder / (safe_file_name(trim(name)) + ".txt"); };
    std::string name =
        unique_name(run.world.empty() ? "run" : run.world, [&](const auto& it) { return is_file(file_of(it)); });
    desk_.dialog({"Save the run", 420, [this, run, file_of, name]() mutable {
                      dim_text("It goes in the project's runs folder, and is then listed in the Play menu.");
                      if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
                      live_text_field("Name", name);
                      const bool taken = is_file(file_of(name));
                      if (taken) wrapped_text("A run of this name is already saved.", theme().warning);
                      const int pressed =
                          dialog_buttons(desk_, {taken ? "Replace" : "Save", "Cancel"}, !trim(name).empty());
                      if (pressed == 0) desk_.attempt("Cannot save the run", [&] { save(run, file_of(name)); });
                      return pressed < 0;
                  }});
}

void RunsPart::ask_for_file(const InputFile& run) {
    desk_.choose_file(
        {FileRequest::Kind::Save, "Save the run", "Save", {".txt"}, "run.txt", [this, run](const auto& files) {
             // A text level has the same extension as a run.
             for (const Path& source : desk_.document().source.files) {
                 if (same_file(source, files.front()))
                     throw Error({source.string()}, "this is the open level; choose another name");
             }
             save(run, files.front());
         }});
}

void RunsPart::choose_replay() {
    desk_.choose_file({FileRequest::Kind::Open,
                       "Replay an input file",
                       "Replay",
                       {},
                       desk_.document().folder(),
                       [this](const auto& files) { play_.play(read_input_file(files.front())); }});
}

void RunsPart::menu(std::string_view name) {
    if (name != "Play" || desk_.world() == nullptr || desk_.document().folder().empty()) return;
    const std::vector<Path> runs = saved_runs(desk_.document().folder());
    if (!runs.empty()) ImGui::Separator();
    for (const Path& file : runs) {
        ImGui::PushID(&file - runs.data());
        if (menu_row("Replay " + file.stem().string(), "movie")) {
            desk_.attempt("Cannot replay it", [&] { play_.play(read_input_file(file)); });
        }
        ImGui::PopID();
    }
}

}  // namespace ledge
