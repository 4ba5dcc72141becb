#include "editor/ui/entities/inspector.hpp"

#include "editor/core/entities/fields.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/core/entities/points.hpp"
#include "editor/core/entities/type_edits.hpp"
#include "editor/core/property_change.hpp"
#include "editor/ui/entities/value_fields.hpp"
#include "editor/ui/screens/world_settings.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/property_fields.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostInspected = 300;
constexpr int kMostListedItems = 200;

// An exit's "world" is text, but is chosen from the project's worlds.
constexpr const char* kWinsTheGame = "None: the game is won";

bool has_field_like(const Project& project, const Entity& entity, const Field& field) {
    const std::vector<Field> fields = editable_fields(project, entity);
    return std::any_of(fields.begin(), fields.end(), [&](const Field& it) {
        return it.name == field.name && it.type == field.type && it.list == field.list;
    });
}

}  // namespace

Inspector::Inspector(Desk& desk, ThingBox& box) : desk_(desk), box_(box) {
    desk.add(Panel{"inspector", "Inspector", Dock::RightBottom, [this] { draw(); }});
}

template <class Read>
auto Inspector::common(Read read) const -> std::optional<decltype(read(Entity{}))> {
    const auto first = read(*shown_.front());
    const auto agrees = [&](const Entity* entity) { return read(*entity) == first; };
    return std::all_of(shown_.begin() + 1, shown_.end(), agrees) ? std::optional(first) : std::nullopt;
}

void Inspector::change(const std::string& label, const std::function<void(Entity&)>& how, bool done) {
    box_.change(label, desk_.selection.entities, how, done);
}

std::function<void(const std::vector<std::string>&, bool)> Inspector::setter(const Field& field) {
    return [this, field](const std::vector<std::string>& values, bool done) {
        const auto set = [&](Entity& entity) {
            if (has_field_like(desk_.project(), entity, field)) set_values(entity, field, values);
        };
        change("Set " + field.name, set, done);
    };
}

void Inspector::draw_title() {
    const auto type_name = common([](const Entity& it) { return it.type; });
    if (const EntityType* type = desk_.project().find_entity_type(type_name.value_or(""))) {
        box_.draw_picture(*type, ImGui::GetCursorScreenPos(), ImGui::GetFrameHeight());
        ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        ImGui::SameLine();
    }
    const EntityIds& ids = desk_.selection.entities;
    ImGui::AlignTextToFramePadding();
    heading(ids.size() == 1 ? title_of(*shown_.front()) : counted(std::ssize(ids), "thing"));
    if (ids.size() == 1) tooltip("Id " + id_text(ids.front()));
}

void Inspector::draw_identity() {
    const auto name = common([](const Entity& it) { return it.name; });
    if (const auto typed = text_field("Name", name.value_or(""), name ? "" : "Mixed")) {
        change("Rename thing", [&](Entity& it) { it.name = *typed; });
    }
    Field types{.type = PropertyType::Choice};
    for (const EntityType* type : placeable_types(desk_.project())) types.choices.push_back(type->name);
    field_label("Type");
    value_field(desk_, box_, "Type", types, common([](const Entity& it) { return it.type; }),
                [this](const std::string& type, bool) {
                    change("Change type",
                           [&](Entity& it) { std::tie(it.type, it.role) = std::pair(type, Role::None); });
                });

    std::vector<std::string> names;
    std::vector<LayerId> layers;
    for (const Layer& layer : desk_.world()->layers) {
        if (layer.type != LayerType::Entities) continue;
        names.push_back(layer.name);
        layers.push_back(layer.id);
    }
    if (layers.size() < 2) return;
    const auto layer = std::find(layers.begin(), layers.end(), common([](const Entity& it) { return it.layer; }));
    if (const auto index = choice_field("Layer", static_cast<int>(layer - layers.begin()), names)) {
        change("Move to layer", [&](Entity& it) { it.layer = layers[*index]; });
    }
}

void Inspector::draw_box() {
    const auto pair_of = [&](const std::string& label, Vec2 Entity::* member, double least, double most) {
        const PartialPair shown{common([&](const Entity& it) { return (it.*member).x; }),
                                common([&](const Entity& it) { return (it.*member).y; })};
        const PartialPair typed = partial_pair_field(label, shown, least, most);
        if (!typed.x && !typed.y) return;
        change("Set " + lower_case(label),
               [&](Entity& it) { it.*member = {typed.x.value_or((it.*member).x), typed.y.value_or((it.*member).y)}; });
    };
    pair_of("Position", &Entity::position, -kMaxPixelCoordinate / 2.0, kMaxPixelCoordinate / 2.0);
    pair_of("Size", &Entity::size, 0, kMaxPathPixels);
    if (const auto angle =
            partial_number_field("Rotation", common([](const Entity& it) { return it.rotation; }), "Mixed")) {
        change("Rotate", [&](Entity& it) { rotate_entity(desk_.project(), it, middle_of(it), *angle - it.rotation); });
    }
    const auto flag_of = [&](const char* label, bool Entity::* member) {
        const bool all = common([&](const Entity& it) { return it.*member; }).value_or(false);
        if (const auto flag = flag_field(label, all)) change(label, [&](Entity& it) { it.*member = *flag; });
    };
    flag_of("Faces left", &Entity::flip_x);
    flag_of("Visible", &Entity::visible);
}

void Inspector::draw_list(const Field& field, const std::vector<std::string>& values) {
    const auto set = setter(field);
    if (button("Add", "add", ButtonLook::Flat)) {
        const auto append = [set, values](const std::string& value) {
            std::vector<std::string> longer = values;
            longer.push_back(value);
            set(longer, true);
        };
        if (field.type == PropertyType::Reference) {
            box_.pick_entity([append, values](EntityId id) {
                if (std::find(values.begin(), values.end(), id_text(id)) == values.end()) append(id_text(id));
            });
        } else {
            append(first_value(field));
        }
    }
    mark("Add to " + field.name);
    ImGui::Indent(scaled(12));
    for (int index = 0; index < std::min<int>(kMostListedItems, std::ssize(values)); ++index) {
        ImGui::PushID(index);
        if (icon_button("close", "Remove from " + field.name)) {
            std::vector<std::string> shorter = values;
            shorter.erase(shorter.begin() + index);
            set(shorter, true);
        }
        ImGui::SameLine(0, 0);
        value_field(desk_, box_, field.name + " " + std::to_string(index + 1), field, values[index],
                    [set, values, index](const std::string& value, bool done) {
                        std::vector<std::string> changed = values;
                        changed[index] = value;
                        set(changed, done);
                    });
        ImGui::PopID();
    }
    if (std::ssize(values) > kMostListedItems)
        dim_text("and " + std::to_string(values.size() - kMostListedItems) + " more");
    ImGui::Unindent(scaled(12));
}

void Inspector::draw_field(const Field& field) {
    const auto values = common([&](const Entity& it) { return values_of(it, field); });
    field_label(field.name);
    if (!field.help.empty()) tooltip(field.help);
    if (field.list && values) return draw_list(field, *values);
    if (field.list) {
        if (button("Mixed: make them all as the first", "", ButtonLook::Plain, -1))
            setter(field)(values_of(*shown_.front(), field), true);
        return;
    }
    const auto sets_it = [&](const Entity* it) { return find_property(it->properties, field.name) != nullptr; };
    const bool resettable = std::any_of(shown_.begin(), shown_.end(), sets_it);
    std::optional<std::string> value = values ? std::optional(values->front()) : std::nullopt;
    Field shown = field;
    if (field.name == "world" && role_of(desk_.project(), *shown_.front()) == Role::Exit) {
        shown = {.type = PropertyType::Choice, .choices = {kWinsTheGame}};
        for (const Shared<World>& world : desk_.project().worlds) shown.choices.push_back(world->name);
        if (value == "") value = kWinsTheGame;
    }
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
    const auto set = [set = setter(field)](const std::string& it, bool done) {
        set({it == kWinsTheGame ? "" : it}, done);
    };
    value_field(desk_, box_, field.name, shown, value, set, resettable ? ImGui::GetFrameHeight() : 0);
    if (!resettable) return;
    ImGui::SameLine(right);
    if (icon_button("settings_backup_restore", "Reset " + field.name)) {
        change("Reset " + field.name, [&](Entity& it) { erase_property(it.properties, field.name); });
    }
}

void Inspector::draw_free_properties(const std::vector<Field>& fields) {
    Properties free;
    for (const Property& property : shown_.front()->properties) {
        const auto is_it = [&](const Field& field) { return field.name == property.name; };
        const auto has_it = [&](const Entity* it) {
            return std::find(it->properties.begin(), it->properties.end(), property) != it->properties.end();
        };
        if (std::none_of(fields.begin(), fields.end(), is_it) && std::all_of(shown_.begin(), shown_.end(), has_it)) {
            free.push_back(property);
        }
    }
    if (const auto changed = property_fields(free)) {
        change(
            "Edit properties", [&](Entity& it) { repeat_property_change(it.properties, free, changed->value); },
            changed->done);
    }
}

void Inspector::draw() {
    if (desk_.world() == nullptr) return empty_hint("tune", "Add a world, and its settings show here.");
    shown_.clear();
    const EntityIds& ids = desk_.selection.entities;
    for (std::size_t index = 0; index < ids.size(); index += ids.size() / kMostInspected + 1) {
        if (const Entity* entity = desk_.world()->entities.find(ids[index])) shown_.push_back(entity);
    }
    if (shown_.empty())
        return desk_.selection.screens.empty() ? draw_world_settings(desk_) : draw_screen_settings(desk_);

    // Another selection has other fields, so nothing that is half typed can pass from one to the next.
    ImGui::PushID(static_cast<int>(shown_.front()->id + ids.size()));
    draw_title();
    const std::vector<Field> fields = editable_fields(desk_.project(), *shown_.front());
    for (int index = 0; index < std::ssize(fields); ++index) {
        const auto has_it = [&](const Entity* it) {
            const bool alike = it->type == shown_.front()->type && field_of(desk_.project(), *it, fields[index].name);
            return alike || has_field_like(desk_.project(), *it, fields[index]);
        };
        ImGui::PushID(index);
        if (std::all_of(shown_.begin(), shown_.end(), has_it)) draw_field(fields[index]);
        ImGui::PopID();
    }
    if (!fields.empty()) ImGui::Separator();
    draw_identity();
    draw_box();
    ImGui::Separator();
    draw_free_properties(fields);
    ImGui::PopID();
}

}  // namespace ledge
