// Labelled fields. Each shows the value that it is given, and returns a new one when the user has made it:
//     if (const auto name = text_field("Name", layer.name)) desk.edit("Rename layer", ...);
// A typed value is returned on Enter, or just before a click elsewhere or a shortcut acts. Escape drops it.
// The label stands at the left and the field fills the line. With a label that starts with "##" there is only the
// field, `width` wide if that is given, and the rest of the label is its name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/image.hpp"

namespace ledge {

// A value that is being dragged: show it as a draft until it is `done`.
template <class T>
struct Dragged {
    T value;
    bool done = false;
};

// Starts a line with a label, and sizes the next item to fill the rest.
void field_label(std::string_view label);

std::optional<std::string> text_field(std::string_view label, const std::string& value, const char* hint = "",
                                      float width = 0);
// These take "1,5" as well as "1.5", and keep within the range.
std::optional<double> number_field(std::string_view label, double value, double least = -1e9, double most = 1e9,
                                   float width = 0);
std::optional<int> integer_field(std::string_view label, int value, int least = -1'000'000'000,
                                 int most = 1'000'000'000, float width = 0);
// Two numbers on one line, named "LABEL x" and "LABEL y".
std::optional<Vec2> pair_field(std::string_view label, Vec2 value, double least = -1e9, double most = 1e9);
// A slider, with a field beside it to type in that is named "LABEL value".
std::optional<Dragged<double>> slider_field(std::string_view label, double value, double least, double most,
                                            double step, std::optional<double> most_typed = {});
std::optional<Dragged<Colour>> colour_field(std::string_view label, Colour value);
std::optional<bool> flag_field(std::string_view label, bool value);
// `chosen` may be -1 for none.
std::optional<int> choice_field(std::string_view label, int chosen, const std::vector<std::string>& choices,
                                float width = 0);

// These change `value` as the user types, and return whether they did: for searches, dialogs and code.
bool live_text_field(std::string_view label, std::string& value, const char* hint = "", float width = 0);
bool text_area(std::string_view name, std::string& value, Vec2 size);

}  // namespace ledge
