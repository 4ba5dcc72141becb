#include "editor/ui/files/exporting.hpp"

#include <fmt/core.h>

#include <set>

#include "editor/core/transfer/repeated_exports.hpp"
#include "editor/ui/files/file_browser.hpp"
#include "editor/ui/files/notes_view.hpp"
#include "editor/ui/files/saving.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

const Exporter& chosen_exporter(const Desk& desk) {
    const std::string id = desk.preferences.text("export.format", "tmx");
    const auto found =
        std::find_if(exporters().begin(), exporters().end(), [&](const Exporter& it) { return it.id == id; });
    return found == exporters().end() ? exporters().front() : *found;
}

// The other files must travel with the one that was named.
std::string account_of_export(const Path& target, const std::vector<Path>& written) {
    std::set<Path> beside;
    for (const Path& file : written) {
        const Path way = file.lexically_relative(target.parent_path());
        if (!way.empty() && *way.begin() != target.filename()) beside.insert(*way.begin());
    }
    std::string account = "Exported " + short_path(target);
    if (beside.empty()) return account;
    if (beside.size() > 1) return fmt::format("{}, and {} more files and folders beside it", account, beside.size());
    return fmt::format("{}, and \"{}\" beside it", account, beside.begin()->string());
}

}  // namespace

void Exporting::show_dialog() {
    extent_ = Extent::World;
    repeat_ = false;
    desk_.dialog({"Export", 700, [this] { return draw_dialog(); }});
}

bool Exporting::draw_dialog() {
    const float rows = std::max(7.0F, static_cast<float>(exporters().size()));
    const float height = std::min(rows * list_row_height(), ImGui::GetIO().DisplaySize.y - scaled(200));
    begin_child("formats", {scaled(280), height});
    draw_formats();
    ImGui::EndChild();
    ImGui::SameLine(0, scaled(18));
    const Exporter& exporter = chosen_exporter(desk_);
    begin_child("choices", {0, height});
    draw_choices(exporter);
    ImGui::EndChild();
    draw_repeated();
    const int pressed =
        dialog_buttons(desk_, {"Export…", "Close"}, desk_.world() || exporter.scope == ExportScope::Project);
    if (pressed == 0) choose_target(exporter);
    return pressed < 0;
}

void Exporting::draw_formats() {
    for (const Exporter& exporter : exporters()) {
        const std::string_view detail = exporter.extension.empty() ? "folder" : exporter.extension;
        ImGui::PushID(&exporter);
        if (list_row(exporter.name, &exporter == &chosen_exporter(desk_), "", detail)) {
            desk_.preferences.set("export.format", std::string(exporter.id));
        }
        ImGui::PopID();
    }
}

ScreenPos Exporting::current_screen() const {
    if (!desk_.selection.screens.empty()) return desk_.selection.screens.front();
    const Grid& grid = desk_.world()->grid;
    return grid.screen_at(grid.tile_under(desk_.camera.centre));
}

void Exporting::draw_choices(const Exporter& exporter) {
    wrapped_text(exporter.summary);
    ImGui::Spacing();
    const World* world = desk_.world();
    if (exporter.scope != ExportScope::Area) extent_ = Extent::World;
    const auto offer = [&](Extent extent, const char* label, const char* icon_name, const std::string& detail) {
        if (list_row(label, extent_ == extent, icon_name, detail)) extent_ = extent;
    };
    const auto size_text = [](TileRect area) { return fmt::format("{} × {} tiles", area.width, area.height); };
    if (world != nullptr && exporter.scope != ExportScope::Project) {
        text("From " + world->name, theme().dim);
        offer(Extent::World, "The whole world", "public", size_text(world->bounds));
    }
    if (world != nullptr && exporter.scope == ExportScope::Area) {
        const ScreenPos screen = current_screen();
        offer(Extent::Screen, "This screen", "crop_landscape", fmt::format("{}, {}", screen.x, screen.y));
        const TileArea& selection = desk_.selection.tiles;
        ImGui::BeginDisabled(selection.empty());
        offer(Extent::Selection, "The selection", "highlight_alt",
              selection.empty() ? "none" : size_text(selection.bounds()));
        ImGui::EndDisabled();
    }
    ImGui::Spacing();
    const bool has_folder = !desk_.document().folder().empty();
    ImGui::BeginDisabled(!has_folder);
    if (list_row("Repeat on every save", false, repeat_ ? "check_box" : "check_box_outline_blank",
                 has_folder ? "" : "save the project first"))
        repeat_ = !repeat_;
    ImGui::EndDisabled();
}

void Exporting::draw_repeated() {
    const Path& folder = desk_.document().folder();
    const std::vector<ExportRequest> repeated = repeated_exports(desk_.preferences, folder);
    if (repeated.empty()) return;
    ImGui::Separator();
    text("On every save", theme().dim);
    for (const ExportRequest& request : repeated) {
        ImGui::PushID(request.target.c_str());
        list_row(short_path(request.target), false, "sync", request.world,
                 ImGui::GetFrameHeightWithSpacing() + scaled(4));
        ImGui::SameLine();
        if (icon_button("close", "Stop repeating it")) stop_repeating_export(desk_.preferences, folder, request.target);
        ImGui::PopID();
    }
}

void Exporting::choose_target(const Exporter& exporter) {
    const World* world = desk_.world();
    ExportRequest request{{}, std::string(exporter.id), world ? world->name : ""};
    if (extent_ == Extent::Screen) request.screen = current_screen();
    if (extent_ == Extent::Selection) request.area = desk_.selection.tiles.bounds();
    const std::string extension(exporter.extension);
    const std::string stem = exporter.scope == ExportScope::Project ? desk_.document().title() : request.world;
    const std::string name = safe_file_name(stem) + (extension.empty() ? " export" : extension);
    const std::string folder_key = "export.folder." + desk_.document().home().string();
    const Path last_folder = desk_.preferences.text(folder_key);
    const auto chosen = [this, request, folder_key, repeat = repeat_](const std::vector<Path>& paths) mutable {
        request.target = paths[0];
        desk_.preferences.set(folder_key, request.target.parent_path());
        if (repeat) repeat_export(desk_.preferences, desk_.document().folder(), request);
        start(request);
    };
    browse_files(desk_, {extension.empty() ? FileRequest::Kind::Folder : FileRequest::Kind::Save,
                         "Export to",
                         "Export",
                         {extension},
                         last_folder.empty() ? suggested_beside(desk_.document(), name) : last_folder / name,
                         chosen});
}

void Exporting::run_repeated() {
    for (ExportRequest& request : repeated_exports(desk_.preferences, desk_.document().folder()))
        start(std::move(request));
}

void Exporting::start(ExportRequest request) {
    // The user has been asked about the target itself, so an imported map can go back to where it came from.
    request.sources = files_of(desk_.document().source);
    std::erase_if(request.sources, [&](const Path& file) { return same_file(file, request.target); });
    const auto progress = std::make_shared<Progress>();
    const auto notes = std::make_shared<Notes>();
    const auto written = std::make_shared<std::vector<Path>>();
    running_.push_back({request.target.filename(), progress});
    worker_.add(
        [=, from = desk_.document().snapshot()] {
            *notes = export_project(from.project, from.assets, request, *progress, written.get());
        },
        [=, this](const std::exception_ptr& failure) {
            running_.pop_front();
            if (!failure) return toast_with_notes(desk_, account_of_export(request.target, *written), *notes);
            if (progress->cancelled()) return desk_.toast("Export cancelled. Nothing was written.");
            desk_.show_error("Cannot export " + request.target.filename().string(), message_of(failure));
        });
    desk_.redraw_in();
}

void Exporting::update() {
    worker_.deliver();
    if (!running_.empty()) desk_.redraw_in(0.05);
}

void Exporting::draw_status() {
    if (running_.empty()) return;
    const Running& current = running_.front();
    text(fmt::format("Exporting {}  {:.0f}%", current.name, current.progress->fraction() * 100));
    ImGui::SameLine();
    if (button("Cancel export", "", ButtonLook::Flat)) current.progress->cancel();
    ImGui::SameLine();
}

}  // namespace ledge
