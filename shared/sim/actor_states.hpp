// The states that each actor can be in, which a Binding ties to sequences.
#pragma once

#include <string_view>
#include <vector>

#include "shared/model/entity_type.hpp"
#include "shared/model/tuning.hpp"

namespace ledge {

struct ActorState {
    std::string_view name;
    std::string_view when;  // the input or the cause that leads to it
};

std::vector<ActorState> player_states(Movement movement);
// For an entity. A shot and debris have only "idle", as Role::None has.
std::vector<ActorState> entity_states(Role role);

}  // namespace ledge
