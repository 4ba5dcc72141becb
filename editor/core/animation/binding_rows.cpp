#include "editor/core/animation/binding_rows.hpp"

#include <set>

#include "shared/base/text.hpp"
#include "shared/sim/cast.hpp"

namespace ledge {
namespace {

std::vector<std::string> states_of_actor(const Project& project, const std::string& actor) {
    if (equal_ignoring_case(actor, "player")) {
        std::vector<std::string> poses;
        poses.reserve(kPoseCount);
        for (int pose = 0; pose < kPoseCount; ++pose) poses.emplace_back(name_of(static_cast<Pose>(pose)));
        return poses;
    }
    const EntityType* type = project.find_entity_type(actor);
    switch (type ? type->role : Role::None) {
        case Role::Enemy: return {"idle", "walk", "die"};
        case Role::Spring:
        case Role::Checkpoint:
        case Role::Door:
        case Role::Switch:
        case Role::Gate:
        case Role::Elevator:
        case Role::TimedBlock: return {"idle", "active"};
        default: return {"idle"};
    }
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

std::vector<Binding> binding_rows(const Project& project, const std::string& actor) {
    std::vector<Binding> rows;
    for (const std::string& state : states_of_actor(project, actor)) rows.push_back({actor, state});
    for (const Binding& binding : *project.bindings) {
        if (!equal_ignoring_case(binding.actor, actor)) continue;
        const auto row = std::find_if(rows.begin(), rows.end(),
                                      [&](const Binding& it) { return equal_ignoring_case(it.state, binding.state); });
        if (row == rows.end()) {
            rows.push_back(binding);
        } else if (row->sequence.empty()) {
            *row = binding;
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
