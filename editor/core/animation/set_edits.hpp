// Edits of animation sets, of their lists of sequences, and of bindings. A refused edit throws Error.
#pragma once

#include "editor/core/animation/edited_set.hpp"

namespace ledge {

// These return the index of what they add, which gets a free name like the one that is wanted.
std::size_t add_animation_set(Project& project, const std::string& wanted_name);
std::size_t add_sequence(const EditedSet& set, const std::string& wanted_name, std::size_t at);
// The copy's jumps to its own frames stay within the copy.
std::size_t duplicate_sequence(const EditedSet& set, std::size_t sequence);

// Bindings follow a rename, and go with a deleted set.
void rename_animation_set(Project& project, std::size_t index, const std::string& name);
void delete_animation_set(Project& project, std::size_t index);

// Jumps and bindings follow.
void rename_sequence(const EditedSet& set, std::size_t sequence, const std::string& name);
void move_sequence(const EditedSet& set, std::size_t from, std::size_t to);
// Returns how many jumps and bindings have lost their target.
int delete_sequence(const EditedSet& set, std::size_t sequence);

// Replaces the binding of the same actor and state. An empty `sequence` removes it.
void set_binding(Project& project, const Binding& binding);

}  // namespace ledge
