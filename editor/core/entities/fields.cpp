#include "editor/core/entities/fields.hpp"

#include "shared/base/text.hpp"

namespace ledge {
namespace {

using ValueVisit = std::function<void(const Property&, const Property&)>;

void visit_values_within(const Property& field, const Property& item, const ValueVisit& visit) {
    if (item.children.empty()) visit(field, item);
    for (const Property& child : item.children) visit_values_within(field, child, visit);
}

void change_points_within(Properties& properties, const std::function<Vec2(Vec2)>& change) {
    for (Property& property : properties) {
        change_points_within(property.children, change);
        if (property.type != PropertyType::Point && property.type != PropertyType::Path) continue;
        const std::vector<Vec2> old = parse_points(property.value);
        std::vector<Vec2> points = old;
        // Adding 0 turns -0 into 0.
        for (Vec2& point : points) point = change(point) + Vec2{};
        if (points != old) property.value = points_text(points);
    }
}

}  // namespace

std::string title_of(const Entity& entity) {
    const std::string_view untyped = entity.role == Role::None ? "object" : name_of(entity.role);
    const std::string sort = entity.type.empty() ? std::string(untyped) : entity.type;
    return entity.name.empty() ? sort : sort + " \"" + entity.name + "\"";
}

void for_each_value(const Properties& properties, const ValueVisit& visit) {
    for (const Property& field : properties) visit_values_within(field, field, visit);
}

std::vector<EntityId> links_of(const Entity& entity) {
    std::vector<EntityId> ids;
    for_each_value(entity.properties, [&](const Property&, const Property& item) {
        const std::optional<EntityId> id = item.type == PropertyType::Reference ? parse_id(item.value) : std::nullopt;
        if (id) ids.push_back(*id);
    });
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

std::vector<std::string> values_of(const Entity& entity, const Field& field) {
    const Property* property = find_property(entity.properties, field.name);
    const std::string& single = property != nullptr ? property->value : field.default_value;
    std::vector<std::string> values;
    if (property != nullptr) {
        for (const Property& item : property->children) values.push_back(item.value);
    }
    if (!field.list) return {values.empty() ? single : joined(values, " ")};
    if (values.empty() && !single.empty()) values.push_back(single);
    return values;
}

void set_values(Entity& entity, const Field& field, const std::vector<std::string>& values) {
    const Property* old = find_property(entity.properties, field.name);
    Property property{field.name, "", field.list ? PropertyType::List : field.type, old ? old->custom_type : ""};
    if (field.list) {
        const std::string item_type = old && !old->children.empty() ? old->children.front().custom_type : "";
        for (const std::string& value : values) property.children.push_back({"", value, field.type, item_type});
    } else if (!values.empty()) {
        property.value = values.front();
    }
    set_property(entity.properties, std::move(property));
}

const Field* field_of(const Project& project, const Entity& entity, std::string_view name) {
    for (const Field* field : fields_of(project, entity)) {
        if (field->name == name) return field;
    }
    return nullptr;
}

void add_link(Entity& entity, const Field& field, EntityId target) {
    std::vector<std::string> values = field.list ? values_of(entity, field) : std::vector<std::string>{};
    if (std::find(values.begin(), values.end(), id_text(target)) != values.end()) return;
    values.push_back(id_text(target));
    set_values(entity, field, values);
}

void change_points(Entity& entity, const std::function<Vec2(Vec2)>& change) {
    change_points_within(entity.properties, change);
}

}  // namespace ledge
