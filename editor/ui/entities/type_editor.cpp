#include "editor/ui/entities/type_editor.hpp"

#include "editor/core/entities/type_edits.hpp"
#include "editor/ui/entities/value_fields.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// Text to Path, in PropertyType's order.
constexpr int kFieldTypeCount = static_cast<int>(PropertyType::Path) + 1;

struct TypeEditor {
    Desk& desk;
    ThingBox& box;
    std::size_t index = 0;
    std::size_t open_field = 0;

    void change_type(const std::string& label, const std::function<void(EntityType&)>& how, bool done = true) const {
        desk.edit(label, [&](Project& project) { how(project.entity_types.edit().at(index)); }, done);
    }
    void change_field(const std::string& label, const std::function<void(Field&)>& how, bool done = true) const {
        change_type(label, [&](EntityType& type) { how(type.fields.at(open_field)); }, done);
    }

    void draw_list(const std::vector<EntityType>& types) {
        if (button("New type", "add")) {
            desk.edit("Add type", [&](Project& project) { index = add_entity_type(project, {.name = "thing"}); });
        }
        ImGui::BeginDisabled(index >= types.size());
        ImGui::SameLine();
        if (icon_button("content_copy", "Duplicate type")) {
            desk.edit("Duplicate type", [&](Project& project) { index = duplicate_entity_type(project, index); });
        }
        ImGui::SameLine(0, 0);
        if (icon_button("delete", "Delete type"))
            desk.edit("Delete type", [&](Project& project) { remove_entity_type(project, index); });
        ImGui::EndDisabled();
        begin_child("types");
        for (std::size_t each = 0; each < types.size(); ++each) {
            ImGui::PushID(static_cast<int>(each));
            if (list_row(types[each].name, each == index)) index = each;
            ImGui::PopID();
        }
        ImGui::EndChild();
    }

    void draw_picture_choice(const EntityType& type) const {
        field_label("Picture");
        box.draw_picture(type, ImGui::GetCursorScreenPos(), ImGui::GetFrameHeight());
        ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        ImGui::SameLine();
        const auto set = [&](Cell tile) {
            desk.edit("Set picture", [&](Project& project) { set_type_picture(project, index, tile); });
        };
        ImGui::BeginDisabled(box.brush_tile().empty());
        if (button("Use the brush's tile")) set(box.brush_tile());
        ImGui::EndDisabled();
        if (type.tile.empty()) return;
        ImGui::SameLine();
        if (icon_button("close", "No picture")) set({});
    }

    void draw_type(const EntityType& type) const {
        if (const auto name = text_field("Type name", type.name)) {
            desk.edit("Rename type", [&](Project& project) { rename_entity_type(project, index, *name); });
        }
        std::vector<std::string> roles{"nothing: it is data for your own engine"};
        for (const EntityType& builtin : builtin_entity_types()) roles.push_back(builtin.name);
        if (const auto role = choice_field("Plays as", static_cast<int>(type.role), roles)) {
            change_type("Set role", [&](EntityType& it) { it.role = static_cast<Role>(*role); });
        }
        if (const auto size = pair_field("Size in tiles", type.size, 0.125, 256)) {
            change_type("Set size", [&](EntityType& it) { it.size = *size; });
        }
        if (const auto colour = colour_field("Colour", type.colour)) {
            change_type("Set colour", [&](EntityType& it) { it.colour = colour->value; }, colour->done);
        }
        draw_picture_choice(type);
    }

    void draw_range(const Field& field) const {
        field_label("Range");
        const float half = ImGui::GetContentRegionAvail().x / 2;
        for (const auto end : {&Field::minimum, &Field::maximum}) {
            const bool low = end == &Field::minimum;
            if (!low) ImGui::SameLine();
            const auto typed = text_field(low ? "##Least" : "##Most", field.*end ? number_text(*(field.*end)) : "",
                                          low ? "No least" : "No most", low ? half : 0);
            if (!typed || (!trim(*typed).empty() && !parse_number(*typed))) continue;
            change_field("Set range", [&](Field& it) {
                it.*end = parse_number(*typed);
                if (it.minimum && it.maximum && *it.minimum > *it.maximum) it.minimum = it.maximum = it.*end;
                if (const auto usual = parse_number(it.default_value)) {
                    it.default_value =
                        number_text(std::min(std::max(*usual, it.minimum.value_or(*usual)), it.maximum.value_or(9e15)));
                }
            });
        }
    }

    void draw_choices(const Field& field) const {
        for (std::size_t choice = 0; choice < field.choices.size(); ++choice) {
            ImGui::PushID(static_cast<int>(choice));
            field_label(choice == 0 ? "Choices" : "");
            const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
            if (const auto name = text_field("##Choice", field.choices[choice], "", width)) {
                desk.edit("Rename choice",
                          [&](Project& project) { rename_choice(project, index, open_field, choice, *name); });
            }
            ImGui::SameLine(0, 0);
            if (icon_button("close", "Remove choice")) {
                desk.edit("Remove choice",
                          [&](Project& project) { remove_choice(project, index, open_field, choice); });
            }
            ImGui::PopID();
        }
        field_label(field.choices.empty() ? "Choices" : "");
        const auto typed = text_field("##New choices", "", "Add choices, with commas between");
        if (!typed) return;
        change_field("Add choice", [&](Field& it) {
            for (const std::string_view word : split(*typed, ',')) {
                const bool known = std::find(it.choices.begin(), it.choices.end(), trim(word)) != it.choices.end();
                if (!known && !trim(word).empty()) it.choices.emplace_back(trim(word));
            }
            if (!it.list) it.default_value = first_value(it);
        });
    }

    void draw_open_field(const Field& field) const {
        if (const auto name = text_field("Field name", field.name)) {
            desk.edit("Rename field", [&](Project& project) { rename_field(project, index, open_field, *name); });
        }
        std::vector<std::string> kinds;
        kinds.reserve(kFieldTypeCount);
        for (int kind = 0; kind < kFieldTypeCount; ++kind) kinds.emplace_back(name_of(static_cast<PropertyType>(kind)));
        const auto kind = choice_field("Holds", static_cast<int>(field.type), kinds);
        const auto list = flag_field("A list of them", field.list);
        if (kind || list) {
            const PropertyType to = kind ? static_cast<PropertyType>(*kind) : field.type;
            desk.edit("Change field", [&](Project& project) {
                retype_field(project, index, open_field, to, list.value_or(field.list));
            });
        }
        if (field.type == PropertyType::Integer || field.type == PropertyType::Number) draw_range(field);
        if (field.type == PropertyType::Choice) draw_choices(field);
        if (!field.list && field.type != PropertyType::Reference) {
            field_label("Default");
            value_field(desk, box, "Default", field, field.default_value,
                        [editor = *this](const std::string& value, bool done) {
                            editor.change_field("Set default", [&](Field& it) { it.default_value = value; }, done);
                        });
        }
        if (const auto help = text_field("Help", field.help, "Shown as its tooltip")) {
            change_field("Set help", [&](Field& it) { it.help = *help; });
        }
    }

    void draw_fields(const EntityType& type) {
        for (std::size_t each = 0; each < type.fields.size(); ++each) {
            const Field& field = type.fields[each];
            const bool open = each == open_field;
            ImGui::PushID(static_cast<int>(each));
            const std::string kind = (field.list ? "list of " : "") + std::string(name_of(field.type));
            if (list_row(field.name, open, open ? "expand_more" : "chevron_right", kind, 2 * ImGui::GetFrameHeight())) {
                open_field = open ? type.fields.size() : each;
            }
            ImGui::SameLine(0, 0);
            ImGui::BeginDisabled(each == 0);
            const bool raised = icon_button("arrow_upward", "Move field up");
            ImGui::EndDisabled();
            ImGui::SameLine(0, 0);
            const bool removed = icon_button("delete", "Delete field");
            if (open && open_field == each) {
                ImGui::Indent(scaled(24));
                draw_open_field(field);
                ImGui::Unindent(scaled(24));
            }
            ImGui::PopID();
            if (raised)
                change_type("Move field", [&](EntityType& it) { std::swap(it.fields[each - 1], it.fields[each]); });
            if (removed) desk.edit("Delete field", [&](Project& project) { remove_field(project, index, each); });
            if (raised) open_field = each - 1;
            if (removed && each <= open_field) open_field = open ? type.fields.size() : open_field - 1;
        }
        if (!button("Add field", "add")) return;
        desk.edit("Add field", [&](Project& project) { add_field(project, index); });
        open_field = type.fields.size();
    }

    // Shortcuts do not reach a dialog, but each change here is an undo step.
    void follow_undo_keys() const {
        const auto pressed = [&](const char* id) {
            const std::string chords = desk.actions.shortcuts_of(desk.actions[id]);
            const std::vector<std::string_view> each = split(chords, '|');
            return !chords.empty() &&
                   std::any_of(each.begin(), each.end(), [&](std::string_view it) { return chord_pressed(desk, it); });
        };
        if (pressed("edit.undo")) desk.history().undo();
        if (pressed("edit.redo")) desk.history().redo();
    }

    bool operator()() {
        if (!ImGui::GetIO().WantTextInput) follow_undo_keys();
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - scaled(190), scaled(60), scaled(520));
        begin_child("list", {scaled(190), height});
        draw_list(*desk.project().entity_types);
        ImGui::EndChild();
        ImGui::SameLine(0, scaled(16));
        begin_child("type", {0, height});
        const std::vector<EntityType>& types = *desk.project().entity_types;
        if (types.empty()) {
            empty_hint("category", "A type gives things a name, a look and typed fields. Click New type to make one.");
        } else {
            index = std::min(index, types.size() - 1);
            ImGui::PushID(static_cast<int>(index));
            draw_type(types[index]);
            ImGui::Separator();
            heading("Fields");
            draw_fields(types[index]);
            ImGui::PopID();
        }
        ImGui::EndChild();
        if (dialog_buttons(desk, {"Done"}) < 0) return true;
        if (!types.empty()) box.choose_type(types[index].name);
        return false;
    }
};

}  // namespace

void edit_entity_types(Desk& desk, ThingBox& box, const std::string& type_name) {
    const std::vector<EntityType>& types = *desk.project().entity_types;
    const auto found =
        std::find_if(types.begin(), types.end(), [&](const EntityType& it) { return it.name == type_name; });
    desk.dialog({"Your own types", 720,
                 TypeEditor{desk, box, found == types.end() ? 0 : static_cast<std::size_t>(found - types.begin())}});
}

}  // namespace ledge
