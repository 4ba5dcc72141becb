#include "editor/core/animation/binding_rows.hpp"

#include <set>

#include "shared/base/text.hpp"
#include "shared/sim/actor_states.hpp"

namespace ledge {
namespace {

std::vector<ActorState> states_of_actor(const Project& project, const std::string& actor) {
    if (equal_ignoring_case(actor, "player")) return player_states(project.tuning.movement);
    const EntityType* type = project.find_entity_type(actor);
    return entity_states(type ? type->role : Role::None);
}

}  // namespace

std::vector<std::string> bindable_actors(const Project& project) {
    std::vector<std::string> actors;
    std::set<std::string> listed;
    const auto add = [&](const std::string& actor) {
        if (listed.insert(lower_case(actor)).second) actors.push_back(actor);
    };
    add("player");
    for (const EntityType& type : builtin_entity_types()) add(type.name);
    add("shot");
    add("debris");
    for (const EntityType& type : *project.entity_types) add(type.name);
    for (const Binding& binding : *project.bindings) add(binding.actor);
    return actors;
}

std::vector<BindingRow> binding_rows(const Project& project, const std::string& actor) {
    std::vector<BindingRow> rows;
    for (const ActorState& state : states_of_actor(project, actor))
        rows.push_back({{actor, std::string(state.name)}, state.when});
    for (const Binding& binding : *project.bindings) {
        if (!equal_ignoring_case(binding.actor, actor)) continue;
        const auto is_its_row = [&](const BindingRow& row) {
            return equal_ignoring_case(row.binding.state, binding.state);
        };
        const auto row = std::find_if(rows.begin(), rows.end(), is_its_row);
        if (row == rows.end()) {
            rows.push_back({binding, "Not used"});
        } else if (row->binding.sequence.empty()) {
            row->binding = binding;
        }
    }
    return rows;
}

std::vector<Binding> bindings_to_nowhere(const Project& project, const AnimationSet& set,
                                         const SequencePlayer& player) {
    std::vector<Binding> lost;
    for (const Binding& binding : *project.bindings) {
        const auto is_its_set = [&](const Shared<AnimationSet>& other) { return other->name == binding.set; };
        const bool found = binding.set == set.name
                               ? player.find(binding.sequence).somewhere()
                               : std::any_of(project.animations.begin(), project.animations.end(), is_its_set);
        if (!found) lost.push_back(binding);
    }
    return lost;
}

}  // namespace ledge
