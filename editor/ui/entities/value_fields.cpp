#include "editor/ui/entities/value_fields.hpp"

#include <cmath>

#include "editor/core/entities/fields.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr const char* kMixedHint = "Mixed";

struct ValueLine {
    Desk& desk;
    std::string label;
    const Field& field;
    const std::optional<std::string>& value;
    const SetValue& set;
    float width;

    std::optional<std::string> typed(float room, const char* hint = "") const {
        return text_field(label, value.value_or(""), value ? hint : kMixedHint, std::max(1.0F, room));
    }

    void number() const {
        const auto words = typed(width);
        const auto read = words ? parse_number(*words) : std::nullopt;
        if (!read) return;
        const double held = std::min(std::max(*read, field.minimum.value_or(-9e15)), field.maximum.value_or(9e15));
        set(field.type == PropertyType::Integer ? std::to_string(std::llround(held)) : number_text(held), true);
    }

    void choice() const {
        const auto found = std::find(field.choices.begin(), field.choices.end(), value);
        std::vector<std::string> choices = field.choices;
        if (found == field.choices.end()) choices.push_back(value.value_or(kMixedHint));
        const auto index = choice_field(label, static_cast<int>(found - field.choices.begin()), choices, width);
        if (index && *index < std::ssize(field.choices)) set(field.choices[*index], true);
    }

    void colour() const {
        begin_child("colour", {width, ImGui::GetFrameHeight()});
        const auto picked = colour_field(label, parse_colour(value.value_or("")).value_or(kWhite));
        ImGui::EndChild();
        if (picked) set(colour_text(picked->value), picked->done);
    }

    void points() const {
        const auto words = typed(width, field.type == PropertyType::Path ? "Drag its + knob" : "x,y");
        if (!words) return;
        std::string tight;  // "16, 32" is one point
        for (const char letter : *words) {
            if (letter != ' ' || !tight.ends_with(',')) tight += letter;
        }
        std::vector<Vec2> read = parse_points(tight);
        if (field.type == PropertyType::Point && read.size() > 1) read.resize(1);
        if (!read.empty() || trim(*words).empty()) return set(points_text(read), true);
        desk.toast("Write a point as x,y in pixels, such as 32,-16.", Severity::Warning);
    }

    void file() const {
        if (const auto words = typed(width - ImGui::GetFrameHeight())) set(*words, true);
        ImGui::SameLine(0, 0);
        if (!icon_button("folder_open", "Choose a file")) return;
        desk.choose_file({.title = "Choose a file for " + field.name,
                          .verb = "Choose",
                          .chosen = [&owner = desk, chosen = set](const std::vector<Path>& files) {
                              chosen(owner.assets().add_file(files.front(), "files"), true);
                          }});
    }

    void reference(ThingBox& box) const {
        const EntityId id = parse_id(value.value_or("")).value_or(0);
        const Entity* target = desk.world()->entities.find(id);
        const char* absent = id != 0 ? "Broken link" : "Pick…";
        const std::string title = target != nullptr ? title_of(*target) : value ? absent : kMixedHint;
        const float side = ImGui::GetFrameHeight();
        const float extra = (target != nullptr ? side : 0) + (!field.list && value != "" ? side : 0);
        if (button(title, id != 0 && target == nullptr ? "error" : "link", ButtonLook::Plain,
                   std::max(1.0F, width - extra))) {
            box.pick_entity([picked = set](EntityId other) { picked(id_text(other), true); });
        }
        tooltip("Click, then click a thing on the canvas");
        if (target != nullptr) {
            ImGui::SameLine(0, 0);
            if (icon_button("my_location", "Show it")) desk.show(target->extent());
        }
        if (field.list || value == "") return;
        ImGui::SameLine(0, 0);
        if (icon_button("link_off", "Remove the link")) set("", true);
    }
};

}  // namespace

void value_field(Desk& desk, ThingBox& box, const std::string& name, const Field& field,
                 const std::optional<std::string>& value, const SetValue& set, float reserve) {
    const ValueLine line{desk,  "##" + name, field,
                         value, set,         std::max(1.0F, ImGui::GetContentRegionAvail().x - reserve)};
    ImGui::PushID(static_cast<int>(std::hash<std::string>()(name)));
    switch (field.type) {
        case PropertyType::Integer:
        case PropertyType::Number: line.number(); break;
        case PropertyType::Choice: line.choice(); break;
        case PropertyType::Colour: line.colour(); break;
        case PropertyType::Point:
        case PropertyType::Path: line.points(); break;
        case PropertyType::File: line.file(); break;
        case PropertyType::Reference: line.reference(box); break;
        case PropertyType::Flag:
            if (const auto flag = flag_field(line.label, parse_flag(value.value_or("")).value_or(false))) {
                set(*flag ? "true" : "false", true);
            }
            if (value) break;
            ImGui::SameLine();
            text(kMixedHint, theme().dim);
            break;
        default:
            if (const auto words = line.typed(line.width, "none")) set(*words, true);
    }
    ImGui::PopID();
}

std::optional<double> partial_number_field(const std::string& label, std::optional<double> value, const char* hint,
                                           float width) {
    const auto typed = text_field(label, value ? number_text(tidied({*value, 0}).x) : "", hint, width);
    return typed ? parse_number(*typed) : std::nullopt;
}

PartialPair partial_pair_field(const std::string& label, PartialPair value, double least, double most) {
    field_label(label);
    const float half =
        std::max(1.0F, std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2));
    const auto held = [&](std::optional<double> it) { return it ? std::optional(std::clamp(*it, least, most)) : it; };
    const auto x = held(partial_number_field("##" + label + " x", value.x, kMixedHint, half));
    ImGui::SameLine();
    return {x, held(partial_number_field("##" + label + " y", value.y, kMixedHint))};
}

}  // namespace ledge
