#include "editor/ui/widgets/property_fields.hpp"

#include <array>
#include <cmath>

#include "editor/ui/widgets/widgets.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr std::array kFreePropertyTypes{PropertyType::Text, PropertyType::Integer, PropertyType::Number,
                                        PropertyType::Flag, PropertyType::Colour,  PropertyType::File};

// An empty result means that the property is to be removed.
using PropertyChange = std::optional<Dragged<std::optional<Property>>>;

PropertyChange property_menu(const Properties& all, const Property& property) {
    if (icon_button("more_vert", "Rename, retype or remove")) ImGui::OpenPopup("property");
    ImGui::SetNextWindowSize({scaled(300), 0});
    if (!ImGui::BeginPopup("property")) return {};
    PropertyChange change;
    const auto name = text_field("Property name", property.name);
    if (name && !trim(*name).empty() && find_property(all, *name) == nullptr) {
        change = {property, true};
        change->value->name = *name;
    }
    if (property.children.empty()) {
        if (const auto type = property_type_field("Property type", property.type)) {
            change = {converted_property(property, *type), true};
        }
    }
    if (menu_row("Remove property", "delete")) change = {std::nullopt, true};
    ImGui::EndPopup();
    return change;
}

std::optional<Dragged<Properties>> property_lines(const Properties& properties) {
    std::optional<Dragged<Properties>> result;
    for (int index = 0; index < std::ssize(properties); ++index) {
        const Property& property = properties[index];
        const std::string label = property.name.empty() ? std::to_string(index + 1) : property.name;
        ImGui::PushID(index);
        PropertyChange change = property_menu(properties, property);
        ImGui::SameLine(0, 0);
        field_label(label);
        if (const auto value = property_value_field("##" + label, property)) {
            change = {property, value->done};
            change->value->value = value->value;
        }
        ImGui::Indent(scaled(12));
        if (const auto children = property_lines(property.children)) {
            change = {property, children->done};
            change->value->children = children->value;
        }
        ImGui::Unindent(scaled(12));
        ImGui::PopID();
        if (!change) continue;
        result = {properties, change->done};
        if (change->value) {
            result->value[index] = *change->value;
        } else {
            result->value.erase(result->value.begin() + index);
        }
    }
    return result;
}

std::optional<Property> new_property_popup(const Properties& properties) {
    const bool opening = button("Add property", "add", ButtonLook::Flat);
    if (opening) ImGui::OpenPopup("new property");
    ImGui::SetNextWindowSize({scaled(260), 0});
    if (!ImGui::BeginPopup("new property")) return {};
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const auto name = text_field("##New property", "", "Type its name, then Enter");
    if (name) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!name || trim(*name).empty()) return {};
    return Property{
        unique_name(trim(*name), [&](const std::string& it) { return find_property(properties, it) != nullptr; })};
}

}  // namespace

std::optional<Dragged<std::string>> property_value_field(std::string_view label, const Property& property) {
    std::optional<std::string> value;
    if (property.type == PropertyType::Group || property.type == PropertyType::List) {
        ImGui::AlignTextToFramePadding();
        text(counted(std::ssize(property.children), "item"), theme().dim);
    } else if (property.type == PropertyType::Flag) {
        if (const auto flag = flag_field(label, parse_flag(property.value).value_or(false)))
            value = *flag ? "true" : "false";
    } else if (property.type == PropertyType::Colour) {
        const auto colour = colour_field(label, parse_colour(property.value).value_or(kWhite));
        if (colour) return Dragged<std::string>{colour_text(colour->value), colour->done};
    } else if (const auto typed = text_field(label, property.value)) {
        const bool numeric = property.type == PropertyType::Integer || property.type == PropertyType::Number;
        if (!numeric || parse_number(*typed)) value = converted_property({"", *typed}, property.type).value;
    }
    return value ? std::optional(Dragged<std::string>{*value, true}) : std::nullopt;
}

std::optional<PropertyType> property_type_field(std::string_view label, PropertyType type, float width) {
    std::vector<std::string> names;
    int chosen = -1;
    for (const PropertyType each : kFreePropertyTypes) {
        if (each == type) chosen = static_cast<int>(names.size());
        names.emplace_back(name_of(each));
    }
    const auto index = choice_field(label, chosen, names, width);
    return index ? std::optional(kFreePropertyTypes[*index]) : std::nullopt;
}

Property converted_property(Property property, PropertyType type) {
    std::string& value = property.value;
    const double number = parse_number(value).value_or(0);
    const auto rounded = static_cast<std::int64_t>(std::round(std::clamp(number, -9e15, 9e15)));
    if (type == PropertyType::Integer) value = std::to_string(parse_integer(value).value_or(rounded));
    if (type == PropertyType::Number) value = number_text(number);
    if (type == PropertyType::Flag) value = parse_flag(value).value_or(false) ? "true" : "false";
    if (type == PropertyType::Colour) value = colour_text(parse_colour(value).value_or(kWhite));
    if (type != property.type) property.custom_type.clear();
    property.type = type;
    return property;
}

std::optional<Dragged<Properties>> property_fields(const Properties& properties) {
    auto result = property_lines(properties);
    if (const auto added = new_property_popup(properties)) {
        result = {properties, true};
        result->value.push_back(*added);
    }
    return result;
}

}  // namespace ledge
