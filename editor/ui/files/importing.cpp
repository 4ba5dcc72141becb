#include "editor/ui/files/importing.hpp"

#include <cmath>

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/core/vacant.hpp"
#include "editor/ui/files/file_browser.hpp"
#include "editor/ui/files/notes_view.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/size_field.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr const char* kReviewImport = "Review";

void withdraw_offer_to_review(Desk& desk) {
    std::erase_if(desk.toasts, [](const Toast& toast) { return toast.button == kReviewImport; });
}

std::string source_name(const Source& source) {
    const Path first = real_path(project_folder_of(source.files.front()).value_or(source.files.front()));
    return source.files.size() == 1 ? first.filename().string() : counted(std::ssize(source.files), "file");
}

bool has_file_of(const Source& source, std::string_view extension) {
    return std::any_of(source.files.begin(), source.files.end(),
                       [&](const Path& it) { return extension_of(it) == extension; });
}

bool option_file_button(const char* label, const Path& file) {
    field_label(label);
    ImGui::PushID(label);
    const bool pressed =
        button(file.empty() ? std::string("Choose a ") + lower_case(label) + "…" : file.filename().string(),
               "folder_open", ButtonLook::Plain, -1);
    ImGui::PopID();
    return pressed;
}

// True if Cancel is pressed. Enter does not press it, as a second Enter meant for the file browser would stop the work.
bool draw_progress_line(double fraction) {
    const Vec2 at = from_imgui(ImGui::GetCursorScreenPos());
    const float button_size = scaled(84);
    const float width = ImGui::GetContentRegionAvail().x - button_size - scaled(12);
    const Vec2 corner = at + Vec2{0, std::floor(ImGui::GetFrameHeight() / 2 - scaled(3))};
    const auto draw_bar = [&](double length, ImU32 colour) {
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + Vec2{length, scaled(6)}), colour,
                                                  scaled(3));
    };
    draw_bar(width, theme().hover);
    draw_bar(std::max<double>(scaled(6), width * std::min(fraction, 1.0)), theme().accent);
    ImGui::SetCursorScreenPos(to_imgui(at + Vec2{width + scaled(12), 0}));
    return button("Cancel", "", ButtonLook::Plain, button_size);
}

}  // namespace

std::vector<std::string> importable_extensions() {
    std::vector<std::string> extensions;
    for (const Importer& importer : importers()) {
        for (const std::string_view extension : importer.extensions) extensions.emplace_back(extension);
    }
    return extensions;
}

Importing::~Importing() {
    if (progress_) progress_->cancel();
}

void Importing::open(const Source& source) {
    saving_.before_dropping_work([this, source] {
        read(source, {}, [this](const Source& used, Opened opened) {
            saving_.replace_document(std::make_unique<Document>(std::move(opened), used));
        });
    });
}

void Importing::add(const Source& source) {
    if (is_vacant(desk_.document())) return open(source);
    const Project before = desk_.history().committed();
    read(source, before, [this, before](const Source& used, Opened opened) { take(used, before, std::move(opened)); });
}

void Importing::read(const Source& source, const std::optional<Project>& before,
                     const std::function<void(const Source&, Opened)>& use) {
    const auto progress = progress_ = std::make_shared<Progress>();
    const auto result = std::make_shared<Opened>(Opened{before.value_or(Project{}), desk_.assets()});
    const auto work = [=] {
        if (before) return import_into(*result, source, *progress);
        *result = open_for_editing(source, *progress);
    };
    worker_.add(work, [=, this](const std::exception_ptr& failure) {
        if (progress != progress_) return;
        progress_ = nullptr;
        if (!failure) return use(source, std::move(*result));
        const auto with_legend = [=, this](const std::vector<Path>& paths) {
            Source again = source;
            again.options.legend = paths[0];
            read(again, before, use);
        };
        desk_.dialog({"Cannot open " + source_name(source), 560, [=, this, words = message_of(failure)] {
                          note_row(Severity::Error, words);
                          std::vector<std::string> labels{"OK"};
                          if (has_file_of(source, ".txt")) labels.emplace_back("Choose a legend…");
                          const int pressed = dialog_buttons(desk_, labels);
                          if (pressed == 1)
                              browse_files(
                                  desk_,
                                  {{}, "Choose a legend", "Choose", {}, source.files[0].parent_path(), with_legend});
                          return pressed < 0;
                      }});
    });
    // Most files are read too quickly for a dialog to do more than flicker.
    worker_.wait(0.1);
    worker_.deliver();
    if (progress_ == progress) show_progress("Reading " + source_name(source), progress);
}

// It is modal, as an edit made meanwhile would be lost. However it is closed, the work stops.
void Importing::show_progress(const std::string& title, const std::shared_ptr<Progress>& progress) {
    const std::shared_ptr<void> canceller(nullptr, [progress](void*) { progress->cancel(); });
    desk_.dialog({title, 420, [this, progress, canceller] {
                      return !draw_progress_line(progress->fraction()) && progress_ == progress;
                  }});
}

void Importing::update() {
    if (progress_ && progress_->cancelled()) progress_ = nullptr;
    worker_.deliver();
    if (worker_.busy()) desk_.redraw_in(0.03);
}

void Importing::take(const Source& source, const Project& before, Opened result) {
    desk_.assets().restore_all(result.assets);
    const std::size_t first_new_world = before.worlds.size();
    const bool has_new_world = result.project.worlds.size() > first_new_world;
    desk_.history().commit("Import " + source_name(source), std::move(result.project));
    if (has_new_world) desk_.choose_world(first_new_world);
    if (has_new_world) desk_.workspace = "level";
    if (!has_new_world && desk_.project().animations != before.animations) desk_.workspace = "animation";
    last_ = {source, std::move(result.notes), before};
    announce();
}

void Importing::opened() {
    const Document& document = desk_.document();
    last_.reset();
    if (document.source.files.empty() || (document.on_disk() && document.notes.empty())) return;
    last_ = {document.source, document.notes, {}, document.on_disk() != nullptr};
    if (!document.unsaved()) announce();  // else this is recovered work, which has a notice of its own
}

void Importing::announce() {
    const std::string words = (last_->is_project ? "Opened " : "Imported ") + source_name(last_->source);
    if (last_->notes.empty()) return desk_.toast(words);
    withdraw_offer_to_review(desk_);
    desk_.toast(words + ", with " + counted(std::ssize(last_->notes), "note"), worst_of(last_->notes), kReviewImport,
                [this] { review(); });
}

void Importing::review() {
    withdraw_offer_to_review(desk_);
    desk_.dialog({"Notes on " + source_name(last_->source), 640, [this] {
                      if (!last_) return false;
                      if (last_->notes.empty()) dim_text("Everything was kept.");
                      if (!last_->notes.empty()) draw_notes(last_->notes, 220);
                      if (!last_->is_project && desk_.world() != nullptr) {
                          draw_collision_choices();
                          if (const auto options = draw_reading_choices()) read_again(*options);
                      }
                      withdraw_offer_to_review(desk_);
                      return dialog_buttons(desk_, {"Done"}) < 0;
                  }});
}

void Importing::draw_collision_choices() {
    std::vector<const Layer*> layers;
    for (const Layer& layer : desk_.world()->layers) {
        if (layer.type == LayerType::Tiles) layers.insert(layers.begin(), &layer);
    }
    if (layers.empty()) return;
    ImGui::Separator();
    text("What the player collides with in \"" + desk_.world()->name + "\"", theme().dim);
    const float rows =
        std::min(static_cast<float>(layers.size()), ImGui::GetIO().DisplaySize.y > scaled(800) ? 7.5F : 4.5F);
    begin_child("layers", {0, rows * ImGui::GetFrameHeightWithSpacing()});
    const char* const labels[] = {"By tile", "All solid", "Scenery"};
    const float width = scaled(88);
    for (const Layer* layer : layers) {
        ImGui::PushID(layer);
        const float room = ImGui::GetContentRegionAvail().x - 3 * (width + scaled(2));
        const ImVec2 at = ImGui::GetCursorScreenPos();
        draw_clipped_text({at.x, at.y + ImGui::GetStyle().FramePadding.y}, room, theme().text, layer->name);
        ImGui::Dummy({room, ImGui::GetFrameHeight()});
        for (const LayerCollision choice : {LayerCollision::ByTile, LayerCollision::Solid, LayerCollision::Scenery}) {
            ImGui::SameLine(0, scaled(2));
            const ButtonLook look = layer->collision == choice ? ButtonLook::Chosen : ButtonLook::Flat;
            if (!button(labels[static_cast<int>(choice)], "", look, width)) continue;
            desk_.edit_world("Change collision",
                             [&](World& world) { world.find_layer(layer->id)->collision = choice; });
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

std::optional<ImportOptions> Importing::draw_reading_choices() {
    const bool grid = has_file_of(last_->source, ".csv");
    const bool text_level = has_file_of(last_->source, ".txt");
    if (!grid && !text_level) return {};
    ImGui::Separator();
    dim_text("A change here reads the file again, in place of your edits since. Undo brings them back.");
    ImportOptions options = last_->source.options;
    if (text_level && option_file_button("Legend", options.legend))
        choose_option_file("Choose a legend", {}, &ImportOptions::legend);
    if (!grid) return {};
    if (option_file_button("Sheet", options.sheet)) {
        choose_option_file("Choose a sheet", picture_extensions(), &ImportOptions::sheet);
    }
    const int empty_choice = !options.empty_value         ? 0
                             : *options.empty_value == -1 ? 1
                             : *options.empty_value == 0  ? 2
                                                          : -1;
    if (const auto choice = choice_field("Empty cells", empty_choice, {"As assumed", "-1", "0"})) {
        options.empty_value = *choice == 0 ? std::nullopt : std::optional(*choice - 2);
        return options;
    }
    if (const auto size = size_field("Tile size", desk_.world()->grid.tile, kMaxTileSide)) {
        options.tile_size = size;
        return options;
    }
    return {};
}

void Importing::choose_option_file(const char* title, std::vector<std::string> extensions,
                                   Path ImportOptions::* option) {
    browse_files(desk_, {{},
                         title,
                         "Choose",
                         std::move(extensions),
                         last_->source.files[0].parent_path(),
                         [this, option](const std::vector<Path>& paths) {
                             ImportOptions options = last_->source.options;
                             options.*option = paths[0];
                             read_again(options);
                         }});
}

void Importing::read_again(const ImportOptions& options) {
    const Project before = last_->before;
    read({last_->source.files, options}, before,
         [this, before](const Source& used, Opened opened) { take(used, before, std::move(opened)); });
}

}  // namespace ledge
