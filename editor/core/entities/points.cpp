#include "editor/core/entities/points.hpp"

#include "editor/core/entities/arranging.hpp"
#include "editor/core/entities/fields.hpp"
#include "shared/base/text.hpp"

namespace ledge {

std::vector<Field> editable_fields(const Project& project, const Entity& entity) {
    std::vector<Field> fields;
    for (const Field* field : fields_of(project, entity)) fields.push_back(*field);
    for (const Property& property : entity.properties) {
        const bool list = property.type == PropertyType::List && !property.children.empty();
        const PropertyType type = list ? property.children.front().type : property.type;
        if (type != PropertyType::Reference && type != PropertyType::Point && type != PropertyType::Path) continue;
        const auto alike = [&](const Property& item) { return item.type == type; };
        const auto same_name = [&](const Field& field) { return field.name == property.name; };
        if (std::all_of(property.children.begin(), property.children.end(), alike) &&
            std::none_of(fields.begin(), fields.end(), same_name)) {
            fields.push_back({.name = property.name, .type = type, .list = list});
        }
    }
    return fields;
}

std::vector<PointRun> point_runs(const Project& project, const Entity& entity) {
    std::vector<PointRun> runs;
    if (!entity.points.empty()) {
        runs.push_back({.origin = entity.position, .fewest = entity.shape == Shape::Polygon ? 3U : 2U});
        for (const Vec2 point : entity.points)
            runs[0].points.push_back(entity.position + turned(point, entity.rotation));
    }
    for (const Field& field : editable_fields(project, entity)) {
        const bool path = field.type == PropertyType::Path;
        if (!path && field.type != PropertyType::Point) continue;
        std::vector<std::string> values = values_of(entity, field);
        if (!path) values = {joined(values, " ")};
        for (std::size_t item = 0; item < values.size(); ++item) {
            PointRun run{field, item, points_origin(project, entity), parse_points(values[item])};
            for (Vec2& point : run.points) point = point + run.origin;
            run.grows = path || field.list || run.points.empty();
            runs.push_back(std::move(run));
        }
    }
    return runs;
}

void set_point_run(Entity& entity, const PointRun& run) {
    std::vector<Vec2> points = run.points;
    for (Vec2& point : points) point = tidied(turned(point - run.origin, run.field ? 0 : -entity.rotation));
    if (!run.field) {
        entity.points = points;
        return;
    }
    std::vector<std::string> values;
    if (run.field->type == PropertyType::Path) {
        values = values_of(entity, *run.field);
        values.at(run.item) = points_text(points);
    } else {
        for (const Vec2 point : points) values.push_back(points_text({point}));
    }
    set_values(entity, *run.field, values);
}

}  // namespace ledge
