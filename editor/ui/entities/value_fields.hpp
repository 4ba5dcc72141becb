// The widget for one value of a typed field, in the Inspector and for a field's default.
#pragma once

#include "editor/ui/entities/thing_box.hpp"

namespace ledge {

// It may be called in a later frame, once a file or an entity has been picked, so it must own what it uses.
using SetValue = std::function<void(const std::string& value, bool done)>;

// Fills the rest of the line, less `reserve`. `value` is none where several entities disagree.
void value_field(Desk& desk, ThingBox& box, const std::string& name, const Field& field,
                 const std::optional<std::string>& value, const SetValue& set, float reserve = 0);

// Two numbers, either of which can be none, for "mixed". Returns those that were typed.
struct PartialPair {
    std::optional<double> x;
    std::optional<double> y;
};
PartialPair partial_pair_field(const std::string& label, PartialPair value, double least, double most);
std::optional<double> partial_number_field(const std::string& label, std::optional<double> value, const char* hint,
                                           float width = 0);

}  // namespace ledge
