#include "editor/ui/tilesets/picture_fields.hpp"

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {

Picture take_picture(Desk& desk, const Path& file) {
    const std::string asset = desk.assets().add_file(file);
    return {file, asset, read_image(desk.assets(), asset)};
}

void choose_picture(Desk& desk, const std::string& title, const std::function<void(const Picture&)>& chosen) {
    desk.choose_file({FileRequest::Kind::Open,
                      title,
                      "Choose",
                      picture_extensions(),
                      {},
                      [&desk, chosen](const std::vector<Path>& files) { chosen(take_picture(desk, files.front())); }});
}

bool picture_button(Desk& desk, std::string_view label, const std::string& asset) {
    field_label(label);
    const bool pressed = button(asset.empty() ? "Choose…" : Path(asset).filename().string(), "", ButtonLook::Plain, -1);
    tooltip(asset.empty() ? "" : asset + "\nClick to choose another file.");
    if (!asset.empty() && !desk.images.get(desk.assets(), asset)) wrapped_text(desk.images.problem(asset), theme().bad);
    return pressed;
}

std::optional<Dragged<std::optional<Colour>>> colour_key_field(Desk& desk, const std::string& asset,
                                                               std::optional<Colour> key) {
    std::optional<Dragged<std::optional<Colour>>> result;
    if (const auto keyed = flag_field("Colour key", key.has_value())) {
        const auto image = desk.images.get(desk.assets(), asset);
        const Colour first = image && !image->pixels.empty() ? image->pixels.front() : Colour{255, 0, 255};
        result = {*keyed ? std::optional(Colour{first.r, first.g, first.b, 255}) : std::nullopt, true};
    }
    tooltip("Makes one colour of the picture see-through.");
    if (!key) return result;
    ImGui::SameLine();
    if (const auto colour = colour_field("##Key colour", *key)) {
        result = {Colour{colour->value.r, colour->value.g, colour->value.b, 255}, colour->done};
    }
    return result;
}

}  // namespace ledge
