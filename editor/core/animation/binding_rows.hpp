// What can be bound to a sequence: each actor of the project, and the states that the game shows it in.
#pragma once

#include "shared/model/project.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

// The player first; then the game's things, the project's own types, and any other actor that has a binding.
std::vector<std::string> bindable_actors(const Project& project);

struct BindingRow {
    Binding binding;        // with no set and no sequence if the state is not bound
    std::string_view when;  // the input or the cause that leads to the state
};
std::vector<BindingRow> binding_rows(const Project& project, const std::string& actor);

// The bindings that name no set of the project, or name nothing in this set, which `player` plays.
std::vector<Binding> bindings_to_nowhere(const Project& project, const AnimationSet& set, const SequencePlayer& player);

}  // namespace ledge
