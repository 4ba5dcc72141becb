#include "editor/ui/animation/sprite_panel.hpp"

#include <cmath>

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/ui/animation/animation_actions.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/widgets/drawing.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/mouse.hpp"
#include "editor/ui/widgets/size_field.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/base/whole_pixels.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {

SpritePanel::SpritePanel(Workbench& bench) : bench_(bench) {
    const auto add = [this](const char* id, const char* label, const char* icon, FileRequest::Kind kind,
                            std::function<void(const std::vector<Path>&)> chosen) {
        std::string title = label;
        FileRequest request{kind,
                            title.substr(0, title.rfind("…")),
                            title.substr(0, title.find(' ')),
                            picture_extensions(),
                            {},
                            std::move(chosen)};
        add_studio_action(
            bench_, {.id = id, .label = label, .icon = icon, .menu = "Sprites", .group = 5, .run = [this, request] {
                         bench_.desk.choose_file(request);
                     }});
    };
    add("sheet", "Slice a sheet…", "grid_on", FileRequest::Kind::Open,
        [this](const auto& files) { use_sheet(files.front()); });
    add("images", "Add images…", "image", FileRequest::Kind::OpenSeveral,
        [this](const auto& files) { add_images(files); });
    add("folder", "Add a folder of images…", "folder_open", FileRequest::Kind::Folder,
        [this](const auto& files) { add_images(images_in_folder(files.front())); });
}

void SpritePanel::take_pictures(const std::vector<Path>& files) {
    const AnimationSet& set = *bench_.studio.set();
    if (files.size() == 1 && !set.sheet && set.sprites->empty()) return use_sheet(files.front());
    add_images(files);
}

void SpritePanel::use_sheet(const Path& file) {
    const Image image = read_image(file);
    const SpriteSheet sheet{.image = path_in_a_set(bench_.desk.assets().add_file(file)),
                            .frame = guess_frame_size(image, bench_.desk.project().grid.tile)};
    slicing_ = bench_.edit("Slice a sheet", [&](const EditedSet& set) { slice_sheet(set.edit(), sheet, image.size); });
    bench_.tab = StudioTab::Sprites;
    picked_.clear();
}

void SpritePanel::add_images(const std::vector<Path>& files) {
    const std::size_t before = bench_.studio.set()->sprites->size();
    std::size_t added = 0;
    const auto add = [&](const EditedSet& set) {
        add_sprite_images(set.edit(), bench_.desk.assets(), files);
        added = set.get().sprites->size() - before;
    };
    if (!bench_.edit("Add sprites", add)) return;
    picked_ = frame_range(on_sheet_ + before, added);
    bench_.tab = StudioTab::Sprites;
    slicing_ = false;
    bench_.desk.toast(added == 0 ? "The set has those sprites already."
                                 : "Added " + counted(static_cast<std::int64_t>(added), "sprite") +
                                       ", to drag to the timeline.");
}

std::shared_ptr<const Image> SpritePanel::sheet_image() const {
    const std::optional<SpriteSheet>& sheet = bench_.studio.set()->sheet;
    return sheet ? bench_.desk.images.get(bench_.desk.assets(), animation_asset(sheet->image)) : nullptr;
}

std::string SpritePanel::value_of(std::size_t index) const {
    return index < on_sheet_ ? std::to_string(index) : (*bench_.studio.set()->sprites)[index - on_sheet_].name;
}

std::vector<std::string> SpritePanel::picked_values() const {
    std::vector<std::string> values;
    values.reserve(picked_.size());
    for (const std::size_t index : picked_) values.push_back(value_of(index));
    return values;
}

void SpritePanel::draw() {
    const AnimationSet& set = *bench_.studio.set();
    const std::shared_ptr<const Image> image = sheet_image();
    on_sheet_ = image ? sheet_sprite_count(*set.sheet, image->size) : 0;
    if (std::exchange(set_name_, set.name) != set.name) picked_.clear();
    if (slicing_ && set.sheet) return draw_slicing();
    if (set.sheet && !image) note_row(Severity::Warning, bench_.desk.images.problem(animation_asset(set.sheet->image)));
    if (count() == 0 && !image) {
        empty_hint("image", "This set has no art, so numbered placeholders stand in. Drop pictures here, or:");
        for (const char* id : {"animation.sheet", "animation.folder", "animation.images"})
            action_button(bench_.desk, id, ButtonLook::Plain, -1);
        return;
    }
    std::erase_if(picked_, [&](std::size_t index) { return index >= count(); });
    begin_child("sprites", {0, -ImGui::GetFrameHeightWithSpacing()});
    draw_grid();
    ImGui::EndChild();
    draw_buttons();
}

void SpritePanel::draw_buttons() {
    ImGui::BeginDisabled(picked_.empty());
    if (button("Add", "add", ButtonLook::Plain)) append_picked();
    tooltip("Make frames of the selected sprites");
    ImGui::SameLine();
    ImGui::BeginDisabled(bench_.studio.frame() == nullptr);
    if (button("Replace")) {
        const std::vector<std::string> values = picked_values();
        std::size_t next = 0;
        bench_.change_chosen("Replace sprites", [&](Frame& frame) {
            if (frame.type == FrameType::Sprite) frame.value = values[next++ % values.size()];
        });
    }
    tooltip("Show the selected sprites in the selected frames");
    ImGui::EndDisabled();
    ImGui::EndDisabled();
    toolbar_gap();
    if (bench_.studio.set()->sheet) {
        if (icon_button("grid_on", "Change the sheet's grid")) slicing_ = true;
    } else {
        action_icon(bench_.desk, "animation.sheet");
    }
    ImGui::SameLine(0, scaled(2));
    action_icons(bench_.desk, {"animation.images", "animation.folder"});
}

void SpritePanel::append_picked() {
    const Sequence* sequence = bench_.studio.sequence();
    const std::size_t at = sequence ? end_of_sprites(*sequence) : 0;
    bench_.insert("Add frames", at, frames_showing(picked_values(), at > 0 ? &sequence->frames[at - 1] : nullptr));
}

void SpritePanel::draw_grid() {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const double width = std::max(scaled(20), ImGui::GetContentRegionAvail().x);
    const auto columns = static_cast<std::size_t>(std::max(1.0, width / scaled(54)));
    const double side = std::floor(width / static_cast<double>(columns));
    const double pitch = side + ImGui::GetFontSize();
    const auto rows = (count() + columns - 1) / columns;
    ImGui::InvisibleButton("grid", to_imgui(Vec2{width, std::max(1.0, pitch * static_cast<double>(rows))}));
    const auto row_at = [&](double y) { return static_cast<std::size_t>(std::max(0.0, (y - corner.y) / pitch)); };
    const double top = ImGui::GetWindowPos().y;
    const std::size_t end = std::min(count(), (row_at(top + ImGui::GetWindowHeight()) + 1) * columns);
    for (std::size_t index = row_at(top) * columns; index < end; ++index) {
        const std::size_t row = index / columns;
        draw_sprite(index, corner + Vec2{static_cast<double>(index % columns) * side, static_cast<double>(row) * pitch},
                    side);
    }
    const Vec2 mouse = from_imgui(ImGui::GetMousePos());
    if (ImGui::IsItemHovered()) {
        const std::size_t index =
            row_at(mouse.y) * columns + std::min(columns - 1, static_cast<std::size_t>((mouse.x - corner.x) / side));
        if (index < count()) use_mouse(index);
        bench_.desk.hint =
            "Click, Shift-click or Ctrl-click sprites, then drag them to the timeline. Double-click adds one.";
    }
    if (held_ && press_became_a_drag() && bench_.dragged_sprites.empty()) bench_.dragged_sprites = picked_values();
}

void SpritePanel::draw_sprite(std::size_t index, Vec2 at, double side) const {
    const Frame frame{.value = value_of(index)};
    const bool picked = std::find(picked_.begin(), picked_.end(), index) != picked_.end();
    const Frame* current = bench_.studio.frame();
    const bool in_use = current != nullptr && current->type == FrameType::Sprite && current->value == frame.value;
    const Vec2 max = at + Vec2{side - scaled(2), side + ImGui::GetFontSize() - scaled(2)};
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(at), to_imgui(max), picked ? theme().chosen : theme().raised, scaled(4));
    if (picked) draw.AddRect(to_imgui(at), to_imgui(max), theme().accent, scaled(4));
    bench_.draw_thumbnail(frame, {}, at + Vec2{2, 2}, at + Vec2{side - scaled(2) - 2, side - scaled(2) - 2});
    draw_centred_text(at + Vec2{0, side - scaled(4)}, side - scaled(2), in_use ? theme().accent : theme().dim,
                      frame.value);
    mark("Sprite " + frame.value, to_imgui(at), to_imgui(max));
}

void SpritePanel::use_mouse(std::size_t index) {
    if (index >= on_sheet_) tooltip(value_of(index));
    const FrameInput& input = bench_.desk.input;
    const bool plain = !input.has(Modifier::Shift) && !input.has(Modifier::Control);
    if (held_ && plain && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !press_became_a_drag()) picked_ = {index};
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    if (input.has(Modifier::Shift)) {
        anchor_ = std::min(anchor_, count() - 1);
        picked_ = frame_range(std::min(anchor_, index), std::max(anchor_, index) - std::min(anchor_, index) + 1);
        if (index < anchor_) std::reverse(picked_.begin(), picked_.end());
        return;
    }
    anchor_ = index;
    if (!plain) {
        if (std::erase(picked_, index) == 0) picked_.push_back(index);
    } else if (std::find(picked_.begin(), picked_.end(), index) == picked_.end()) {
        picked_ = {index};
    }
    held_ = plain;
    if (plain && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) append_picked();
}

void SpritePanel::finish_drag() {
    std::vector<std::string>& dragged = bench_.dragged_sprites;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || bench_.desk.gesture_dropped) {
        held_ = false;
        dragged.clear();
    }
    if (dragged.empty()) return;
    ImGui::BeginTooltip();
    const Vec2 at = from_imgui(ImGui::GetCursorScreenPos());
    const Vec2 size{scaled(48), scaled(48)};
    ImGui::Dummy(to_imgui(size));
    bench_.draw_thumbnail({.value = dragged.front()}, {}, at, at + size);
    if (dragged.size() > 1) text(counted(static_cast<std::int64_t>(dragged.size()), "sprite"));
    ImGui::EndTooltip();
}

void SpritePanel::draw_slicing() {
    const SpriteSheet& was = *bench_.studio.set()->sheet;
    const std::shared_ptr<const Image> image = sheet_image();
    SpriteSheet sheet = was;
    sheet.frame = size_field("Frame size", sheet.frame, kMaxImageSide).value_or(sheet.frame);
    sheet.margin = integer_field("Margin", sheet.margin, 0, kMaxImageSide).value_or(sheet.margin);
    sheet.spacing = integer_field("Spacing", sheet.spacing, 0, kMaxImageSide).value_or(sheet.spacing);
    if (sheet != was && image)
        bench_.edit("Slice the sheet", [&](const EditedSet& set) { slice_sheet(set.edit(), sheet, image->size); });
    const PixelPos pivot = was.pivot.value_or(PixelPos{was.frame.width / 2, was.frame.height});
    if (const auto typed = pair_field("Feet", {1.0 * pivot.x, 1.0 * pivot.y}, -kMaxImageSide, kMaxImageSide)) {
        bench_.edit("Set the sheet's pivot",
                    [&](const EditedSet& set) { set.edit().sheet->pivot = nearest_pixel(*typed); });
    }
    if (button("Done", "check", ButtonLook::Primary)) slicing_ = false;
    ImGui::SameLine();
    if (button("Another sheet…")) bench_.desk.run("animation.sheet");
    same_line_if_fits(scaled(80));
    ImGui::AlignTextToFramePadding();
    text(counted(static_cast<std::int64_t>(on_sheet_), "sprite"), theme().dim);
    if (image) draw_sliced_sheet(was, image);
}

void SpritePanel::draw_sliced_sheet(const SpriteSheet& sheet, const std::shared_ptr<const Image>& image) const {
    constexpr std::size_t kMostOutlines = 4000;
    const Vec2 at = from_imgui(ImGui::GetCursorScreenPos());
    const double zoom =
        std::min<double>(scaled(4), ImGui::GetContentRegionAvail().x / static_cast<double>(image->size.width));
    const auto in_window = [&](int x, int y) { return to_imgui(at + Vec2{x * zoom, y * zoom}); };
    ImGui::Dummy(to_imgui(Vec2{image->size.width * zoom, image->size.height * zoom}));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(at), ImGui::GetItemRectMax(), theme().well);
    draw_image(bench_.desk, image, {}, to_imgui(at), ImGui::GetItemRectMax());
    const AnimationSet sheet_alone{.sheet = sheet};
    for (std::size_t index = 0; index < std::min(on_sheet_, kMostOutlines); ++index) {
        const auto art =
            frame_art(sheet_alone, {.value = std::to_string(index)}, [&](const std::string&) { return image->size; });
        if (!art) continue;
        draw.AddRect(in_window(art->region.x, art->region.y), in_window(art->region.right(), art->region.bottom()),
                     faded(theme().accent, 0.6F));
    }
}

}  // namespace ledge
