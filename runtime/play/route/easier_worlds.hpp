// Worlds that give the player at least what the real one does, and in which less can change. What is out of reach in
// one of them is out of reach in the real world, and that takes far fewer states to show.
#pragma once

#include "shared/base/progress.hpp"
#include "shared/sim/stage.hpp"

namespace ledge {

// With no enemies and no time limit. None if the world has neither.
std::optional<Project> without_threats(const Stage& stage);

// The same, and with a one-way floor in place of each block that breaks or crumbles, and wherever a crate could be.
// None if it has crates that floors cannot stand in for.
std::optional<Project> with_floors_for_loose_things(const Stage& stage, Progress& progress);

}  // namespace ledge
