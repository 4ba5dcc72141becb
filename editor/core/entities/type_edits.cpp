#include "editor/core/entities/type_edits.hpp"

#include <cmath>

#include "editor/core/entities/arranging.hpp"
#include "editor/core/entities/fields.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

void change_entities_of_type(Project& project, std::size_t type, const std::function<void(Entity&)>& change) {
    const std::string name = (*project.entity_types)[type].name;
    change_entities_like(project, [&](const Entity& sample) { return sample.type == name; }, change);
}

// For the entities that set the field. One that is left with no values goes back to the default.
void change_field_values(Project& project, std::size_t type, const Field& old, const Field& now,
                         const std::function<std::optional<std::string>(const std::string&)>& change) {
    change_entities_of_type(project, type, [&](Entity& entity) {
        if (find_property(entity.properties, old.name) == nullptr) return;
        std::vector<std::string> values;
        for (const std::string& value : values_of(entity, old)) {
            if (auto changed = change(value)) values.push_back(std::move(*changed));
        }
        if (now.type == PropertyType::Path && !now.list && !values.empty()) values = {joined(values, " ")};
        set_values(entity, now, values);
        if (values.empty()) erase_property(entity.properties, now.name);
    });
}

std::optional<std::string> value_as(const Field& field, const std::string& value) {
    const auto kept_if = [&](bool fits) { return fits ? std::optional(value) : std::nullopt; };
    const std::optional<double> number = parse_number(value);
    const std::vector<Vec2> points = parse_points(value);
    switch (field.type) {
        case PropertyType::Integer: return number ? std::optional(number_text(std::round(*number))) : std::nullopt;
        case PropertyType::Number: return number ? std::optional(number_text(*number)) : std::nullopt;
        case PropertyType::Flag:
            return parse_flag(value) ? std::optional<std::string>(*parse_flag(value) ? "true" : "false") : std::nullopt;
        case PropertyType::Colour: return kept_if(parse_colour(value).has_value());
        case PropertyType::Reference: return kept_if(parse_id(value).has_value());
        case PropertyType::Point: return points.empty() ? std::nullopt : std::optional(points_text({points.front()}));
        case PropertyType::Path: return kept_if(!points.empty());
        default: return kept_if(!value.empty());
    }
}

std::string checked_new_name(std::string_view wanted, std::string_view noun, bool taken) {
    const std::string name(trim(wanted));
    if (name.empty()) throw Error("a " + std::string(noun) + " needs a name");
    if (taken) throw Error("there is already a " + std::string(noun) + " named \"" + name + "\"; choose another name");
    return name;
}

bool has_field_named(const EntityType& type, std::string_view name) {
    return std::any_of(type.fields.begin(), type.fields.end(), [&](const Field& it) { return it.name == name; });
}

}  // namespace

void change_entities_like(Project& project, const std::function<bool(const Entity&)>& wanted,
                          const std::function<void(Entity&)>& change) {
    for (auto* worlds : {&project.worlds, &project.shelf}) {
        for (Shared<World>& world : *worlds) {
            EntityIds ids;
            world->entities.for_each_like(wanted, [&](const Entity& entity) { ids.push_back(entity.id); });
            if (!ids.empty()) change_entities(world.edit(), ids, change);
        }
    }
}

std::size_t add_entity_type(Project& project, EntityType model) {
    model.name = unique_name(model.name, [&](const std::string& name) { return project.find_entity_type(name); });
    project.entity_types.edit().push_back(std::move(model));
    return project.entity_types->size() - 1;
}

std::size_t duplicate_entity_type(Project& project, std::size_t type) {
    const EntityType original = project.entity_types->at(type);
    const std::size_t copy = add_entity_type(project, original);
    for (Binding binding : std::vector(*project.bindings)) {
        if (!equal_ignoring_case(binding.actor, original.name)) continue;
        binding.actor = (*project.entity_types)[copy].name;
        project.bindings.edit().push_back(std::move(binding));
    }
    return copy;
}

void rename_entity_type(Project& project, std::size_t type, std::string_view wanted) {
    const std::string old = (*project.entity_types)[type].name;
    if (trim(wanted) == old) return;
    const std::string name = checked_new_name(wanted, "type", project.find_entity_type(trim(wanted)) != nullptr);
    change_entities_of_type(project, type, [&](Entity& entity) { entity.type = name; });
    project.entity_types.edit()[type].name = name;
    // A type named after a role shares that role's sequences with others.
    if (role_named(old)) return;
    for (Binding& binding : project.bindings.edit()) {
        if (equal_ignoring_case(binding.actor, old)) binding.actor = name;
    }
}

void set_type_picture(Project& project, std::size_t type, Cell tile) {
    const Cell old = std::exchange(project.entity_types.edit()[type].tile, tile.unflipped());
    change_entities_of_type(project, type, [&](Entity& entity) {
        if (entity.tile == old) entity.tile = tile.unflipped();
    });
}

void remove_entity_type(Project& project, std::size_t type) {
    const EntityType old = (*project.entity_types)[type];
    change_entities_of_type(project, type, [&](Entity& entity) {
        if (entity.role == Role::None) entity.role = old.role;
        for (const Field& field : old.fields) {
            if (!field.default_value.empty()) set_values(entity, field, values_of(entity, field));
        }
    });
    std::vector<EntityType>& types = project.entity_types.edit();
    types.erase(types.begin() + static_cast<std::ptrdiff_t>(type));
}

void add_field(Project& project, std::size_t type) {
    EntityType& owner = project.entity_types.edit()[type];
    owner.fields.push_back(
        {unique_name("field", [&](const std::string& name) { return has_field_named(owner, name); })});
}

void rename_field(Project& project, std::size_t type, std::size_t field, std::string_view wanted) {
    const EntityType& owner = (*project.entity_types)[type];
    const std::string old = owner.fields[field].name;
    if (trim(wanted) == old) return;
    const std::string name = checked_new_name(wanted, "field", has_field_named(owner, trim(wanted)));
    change_entities_of_type(project, type, [&](Entity& entity) {
        if (find_property(entity.properties, old) == nullptr) return;
        if (find_property(entity.properties, name) != nullptr) {
            throw Error(title_of(entity) + " has both \"" + old + "\" and \"" + name + "\"; remove one first");
        }
        for (Property& property : entity.properties) {
            if (property.name == old) property.name = name;
        }
    });
    project.entity_types.edit()[type].fields[field].name = name;
}

void retype_field(Project& project, std::size_t type, std::size_t field, PropertyType to, bool list) {
    const Field old = (*project.entity_types)[type].fields[field];
    Field now = old;
    now.type = to;
    now.list = list;
    if (to != PropertyType::Integer && to != PropertyType::Number) now.minimum = now.maximum = std::nullopt;
    if (to != PropertyType::Choice) now.choices.clear();
    // What was typed as text becomes the choices.
    const auto convert = [&](const std::string& value) {
        const bool is_new = std::find(now.choices.begin(), now.choices.end(), value) == now.choices.end();
        if (to == PropertyType::Choice && is_new && !value.empty()) now.choices.push_back(value);
        return value_as(now, value);
    };
    const std::optional<std::string> usual = convert(old.default_value);
    change_field_values(project, type, old, now, convert);
    now.default_value.clear();
    if (!list && to != PropertyType::Reference) now.default_value = usual.value_or(first_value(now));
    project.entity_types.edit()[type].fields[field] = std::move(now);
}

void remove_field(Project& project, std::size_t type, std::size_t field) {
    const std::string name = (*project.entity_types)[type].fields[field].name;
    change_entities_of_type(project, type, [&](Entity& entity) { erase_property(entity.properties, name); });
    std::vector<Field>& fields = project.entity_types.edit()[type].fields;
    fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(field));
}

void rename_choice(Project& project, std::size_t type, std::size_t field, std::size_t choice, std::string_view wanted) {
    const Field old = (*project.entity_types)[type].fields[field];
    const std::string& was = old.choices[choice];
    if (trim(wanted) == was) return;
    const bool taken = std::find(old.choices.begin(), old.choices.end(), trim(wanted)) != old.choices.end();
    const std::string name = checked_new_name(wanted, "choice", taken);
    change_field_values(project, type, old, old, [&](const std::string& value) { return value == was ? name : value; });
    Field& now = project.entity_types.edit()[type].fields[field];
    now.choices[choice] = name;
    if (now.default_value == was) now.default_value = name;
}

void remove_choice(Project& project, std::size_t type, std::size_t field, std::size_t choice) {
    const Field old = (*project.entity_types)[type].fields[field];
    const std::string& was = old.choices[choice];
    change_field_values(project, type, old, old,
                        [&](const std::string& value) { return value == was ? std::nullopt : std::optional(value); });
    Field& now = project.entity_types.edit()[type].fields[field];
    now.choices.erase(now.choices.begin() + static_cast<std::ptrdiff_t>(choice));
    if (now.default_value == was) now.default_value = now.choices.empty() ? "" : now.choices.front();
}

std::string first_value(const Field& field) {
    if (!field.default_value.empty()) return field.default_value;
    switch (field.type) {
        case PropertyType::Integer:
        case PropertyType::Number:
            return number_text(std::min(std::max(0.0, field.minimum.value_or(0)), field.maximum.value_or(1e9)));
        case PropertyType::Flag: return "false";
        case PropertyType::Colour: return colour_text(kWhite);
        case PropertyType::Choice: return field.choices.empty() ? "" : field.choices.front();
        case PropertyType::Point: return "0,0";
        default: return "";
    }
}

}  // namespace ledge
