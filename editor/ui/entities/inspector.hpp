// The Inspector: the selected entities, else the selected screen, else the world's settings.
#pragma once

#include "editor/ui/entities/thing_box.hpp"

namespace ledge {

class Inspector : public Part {
public:
    Inspector(Desk& desk, ThingBox& box);

private:
    void draw();
    void draw_title();
    void draw_identity();
    void draw_box();
    void draw_field(const Field& field);
    void draw_list(const Field& field, const std::vector<std::string>& values);
    void draw_free_properties(const std::vector<Field>& fields);
    // The value that all of `shown_` have, or none.
    template <class Read>
    auto common(Read read) const -> std::optional<decltype(read(Entity{}))>;
    // Sets the field's values on each selected entity that has it. It can be kept for a later frame.
    std::function<void(const std::vector<std::string>&, bool done)> setter(const Field& field);
    void change(const std::string& label, const std::function<void(Entity&)>& how, bool done = true);

    Desk& desk_;
    ThingBox& box_;
    std::vector<const Entity*> shown_;  // this frame's: the selection, or a sample of a large one
};

}  // namespace ledge
