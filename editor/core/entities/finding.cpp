#include "editor/core/entities/finding.hpp"

#include "editor/core/entities/fields.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

bool matches_word(const Project& project, const Entity& entity, std::string_view word) {
    const std::size_t equals = word.find('=');
    const bool exact = equals != std::string_view::npos;
    const auto fits = [&](std::string_view name, std::string_view value) {
        if (!exact) return contains_ignoring_case(value, word);
        return equal_ignoring_case(name, word.substr(0, equals)) && equal_ignoring_case(value, word.substr(equals + 1));
    };
    const Role role = role_of(project, entity);
    if (fits("name", entity.name) || fits("type", entity.type) || parse_id(word) == entity.id) return true;
    if (role != Role::None && fits("role", name_of(role))) return true;

    bool found = false;
    for_each_value(entity.properties, [&](const Property& field, const Property& item) {
        // The digits of a link's id mean nothing to the designer.
        const bool readable = exact || item.type != PropertyType::Reference;
        found = found || (readable && fits(field.name, item.value));
    });
    for (const Field* field : fields_of(project, entity)) {
        found = found || (fits(field->name, field->default_value) && !find_property(entity.properties, field->name));
    }
    return found;
}

}  // namespace

std::vector<FoundEntity> find_entities(const Project& project, std::string_view query) {
    std::vector<std::string_view> words = split(trim(query), ' ');
    std::erase(words, "");
    std::vector<FoundEntity> found;
    for (std::size_t world = 0; world < project.worlds.size() && !words.empty(); ++world) {
        const auto& by_screen = project.worlds[world]->entities.by_screen();
        for (const ScreenPos screen : by_screen.positions()) {
            for (const Entity& entity : *by_screen.find(screen)) {
                const auto matches = [&](std::string_view word) { return matches_word(project, entity, word); };
                if (std::all_of(words.begin(), words.end(), matches)) found.push_back({world, entity.id});
            }
        }
    }
    return found;
}

}  // namespace ledge
