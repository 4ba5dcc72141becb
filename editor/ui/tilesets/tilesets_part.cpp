#include "editor/ui/tilesets/tilesets_part.hpp"

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/core/paint/tileset_edits.hpp"
#include "editor/core/vacant.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/tilesets/sheet_dialog.hpp"
#include "editor/ui/widgets/property_fields.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"

namespace ledge {

TilesetsPart::TilesetsPart(Desk& desk, PaintBox& box) : desk_(desk), box_(box) {
    jobs_.push_back(make_kinds_job());
    jobs_.push_back(make_terrains_job());
    jobs_.push_back(make_tiles_job());
    jobs_.push_back(make_properties_job());
    desk.add(Workspace{"tilesets", "Tilesets", "grid_view", "Ctrl+3", Scope::Tilesets, [this] { draw(); }});
    add_actions();
}

void TilesetsPart::add_actions() {
    const auto add = [&](const char* id, const char* label, const char* icon_name, std::function<void()> run,
                         std::function<bool()> enabled = {}) {
        if (!enabled) enabled = [this] { return !is_vacant(desk_.document()); };
        desk_.add(
            Action{id, label, icon_name, "", Scope::Anywhere, "Tools/Tilesets", 6, std::move(run), std::move(enabled)});
    };
    add("tileset.add-sheet", "Add a sheet…", "add", [this] {
        desk_.choose_file({FileRequest::Kind::Open,
                           "Choose a sheet of tiles",
                           "Choose",
                           picture_extensions(),
                           {},
                           [this](const std::vector<Path>& files) { add_sheet(files.front()); }});
    });
    add("tileset.add-images", "Add a set of images…", "collections", [this] { choose_images(0); });
    add("tileset.add-built-in", "Add the built-in tiles", "terrain", [this] { add_built_in(); });
    add(
        "tileset.remove", "Remove tileset", "delete",
        [this] {
            const std::string name = desk_.project().find_tileset(box_.tileset)->name;
            if (!desk_.edit("Remove tileset", [&](Project& project) { remove_tileset(project, box_.tileset); })) return;
            desk_.toast_until_undo("Removed \"" + name + "\", and its tiles from every world. Undo brings them back.");
        },
        [this] { return desk_.project().find_tileset(box_.tileset) != nullptr; });
}

void TilesetsPart::take_up(TilesetId added) {
    box_.tileset = added;
    const std::vector<TileId> tiles = desk_.project().find_tileset(added)->tile_ids();
    if (!tiles.empty()) box_.choose_tiles(single_tile(Cell::of(added, tiles.front())));
}

void TilesetsPart::add_sheet(const Path& file) {
    ask_how_to_cut(desk_, take_picture(desk_, file), [this](TilesetId added) {
        take_up(added);
        desk_.workspace = "tilesets";
        job_ = 0;
    });
}

void TilesetsPart::choose_images(TilesetId set) {
    desk_.choose_file({FileRequest::Kind::OpenSeveral,
                       "Choose an image for each tile",
                       "Add",
                       picture_extensions(),
                       {},
                       [this, set](const std::vector<Path>& files) { add_images(set, files); }});
}

void TilesetsPart::add_images(TilesetId set, const std::vector<Path>& files) {
    const bool added = desk_.edit("Add images", [&](Project& project) {
        if (set == 0) set = add_named_tileset(project, {.name = files.front().parent_path().filename().string()});
        add_tile_images(project.edit_tileset(set), desk_.assets(), files);
    });
    if (added) take_up(set);
}

void TilesetsPart::add_built_in() {
    Opened with_kit{desk_.history().committed(), desk_.assets()};
    const TilesetId id = add_kit_tileset(with_kit);
    if (desk_.project().find_tileset(id) != nullptr) {
        box_.tileset = id;
        return desk_.toast("The project has the built-in tiles already.");
    }
    desk_.assets() = with_kit.assets;
    desk_.history().commit("Add tileset", with_kit.project);
    take_up(id);
}

bool TilesetsPart::take_event(const InputEvent& event) {
    if (event.type != InputEvent::Type::Drop || event.files.empty() || desk_.scope() == Scope::Animation ||
        desk_.world() == nullptr)
        return false;
    const std::vector<Path> files(event.files.begin(), event.files.end());

    if (!std::all_of(files.begin(), files.end(), is_picture)) return false;
    desk_.attempt("Add tiles", [&] { files.size() == 1 ? add_sheet(files.front()) : add_images(0, files); });
    return true;
}

std::vector<FileStamp> TilesetsPart::sheet_stamps() const {
    std::vector<FileStamp> stamps;
    for (const Shared<Tileset>& tileset : desk_.project().tilesets) {
        const auto file = tileset->is_sheet() ? desk_.assets().file_of(tileset->image) : std::nullopt;
        if (file) stamps.push_back(stamp_of(*file));
    }
    return stamps;
}

void TilesetsPart::opened() {
    seen_stamps_ = sheet_stamps();
    seen_images_ = desk_.images.revision();
}

void TilesetsPart::poll() {
    if (desk_.history().drafting() || (seen_stamps_ == sheet_stamps() && seen_images_ == desk_.images.revision()))
        return;
    opened();
    desk_.edit("Follow resized image", [&](Project& project) { refresh_image_sizes(project, desk_.assets()); });
}

void TilesetsPart::draw() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float left = pane_size(desk_, "tilesets-left", 260, room.x * 0.3F);
    const float right = pane_size(desk_, "tilesets-right", 290, room.x * 0.33F);
    begin_pane("tileset list", {left, 0});
    draw_list();
    if (const Tileset* tileset = desk_.project().find_tileset(box_.tileset)) draw_settings(*tileset);
    end_pane();
    ImGui::SameLine(0, 0);
    pane_splitter(desk_, "tilesets-left", left, true, room.y);
    ImGui::SameLine(0, 0);

    const Tileset* tileset = desk_.project().find_tileset(box_.tileset);
    begin_pane("tileset sheet", {std::max(1.0F, ImGui::GetContentRegionAvail().x - right - scaled(4)), 0},
               ImGuiWindowFlags_NoScrollbar);
    if (tileset != nullptr) {
        draw_sheet(*tileset);
    } else {
        empty_hint("grid_view", "Add a sheet or a set of images, or drop pictures on this window.");
    }
    end_pane();
    ImGui::SameLine(0, 0);
    pane_splitter(desk_, "tilesets-right", right, true, room.y, -1);
    ImGui::SameLine(0, 0);
    begin_pane("tileset job", {0, 0});
    if (tileset != nullptr) jobs_[job_]->side_panel({desk_, *desk_.project().find_tileset(tileset->id), view_});
    end_pane();
}

void TilesetsPart::draw_list() {
    heading("Tilesets");
    for (const Shared<Tileset>& tileset : desk_.project().tilesets) {
        const std::int64_t count =
            tileset->is_sheet() ? std::int64_t{tileset->columns()} * tileset->rows() : std::ssize(tileset->tiles);
        ImGui::PushID(tileset->id);
        if (list_row(tileset->name, tileset->id == box_.tileset, tileset->is_sheet() ? "grid_view" : "collections",
                     counted(count, "tile"))) {
            box_.tileset = tileset->id;
        }
        ImGui::PopID();
    }
    action_button(desk_, "tileset.add-sheet");
    ImGui::SameLine(0, scaled(2));
    action_icons(desk_, {"tileset.add-images", "tileset.add-built-in", "tileset.remove"});
}

void TilesetsPart::draw_settings(const Tileset& tileset) {
    const SheetBench bench{desk_, tileset, view_};
    ImGui::Separator();
    ImGui::PushID(tileset.id);
    if (const auto name = text_field("Name", tileset.name))
        bench.edit("Rename tileset", [&](Tileset& it) { it.name = *name; });
    if (tileset.is_sheet()) {
        if (picture_button(desk_, "Sheet", tileset.image)) {
            choose_picture(desk_, "Choose the sheet", [this, id = tileset.id](const Picture& picture) {
                desk_.edit("Change sheet", [&](Project& project) {
                    project.edit_tileset(id).image = picture.asset;
                    project.edit_tileset(id).image_size = picture.image.size;
                });
            });
        }
        if (const auto cut = sheet_cut_fields(desk_, tileset))
            bench.edit("Cut sheet", [&](Tileset& it) { it = cut->value; }, cut->done);
    } else if (button("Add images to this set…", "add", ButtonLook::Plain, -1)) {
        choose_images(tileset.id);
    }
    if (const auto offset =
            pair_field("Offset", {1.0 * tileset.offset.x, 1.0 * tileset.offset.y}, -kMaxImageSide, kMaxImageSide)) {
        bench.edit("Tileset offset",
                   [&](Tileset& it) { it.offset = {static_cast<int>(offset->x), static_cast<int>(offset->y)}; });
    }
    tooltip("Pixels by which its tiles are drawn away from their cells.");
    if (const auto changed = property_fields(tileset.properties)) {
        bench.edit("Tileset properties", [&](Tileset& it) { it.properties = changed->value; }, changed->done);
    }
    ImGui::PopID();
}

void TilesetsPart::draw_sheet(const Tileset& tileset) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    job_ = tab_row({"Kinds", "Terrains", "Tiles", "Properties"}, job_);
    ImGui::SameLine(right - 3 * ImGui::GetFrameHeight());
    view_.zoom_buttons();
    view_.begin(desk_, tileset, {0, 0}, scaled(22));
    view_.draw_grid();
    jobs_[job_]->over_sheet({desk_, tileset, view_});
    view_.end();
}

}  // namespace ledge
