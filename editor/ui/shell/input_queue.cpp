#include "editor/ui/shell/input_queue.hpp"

#include <GLFW/glfw3.h>

#include <stdexcept>

namespace ledge {
namespace {

constexpr std::pair<int, std::string_view> kKeyNames[] = {
    {GLFW_KEY_SPACE, "Space"},    {GLFW_KEY_ESCAPE, "Escape"},
    {GLFW_KEY_ENTER, "Enter"},    {GLFW_KEY_KP_ENTER, "Enter"},
    {GLFW_KEY_TAB, "Tab"},        {GLFW_KEY_BACKSPACE, "Backspace"},
    {GLFW_KEY_INSERT, "Insert"},  {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_LEFT, "Left"},      {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_UP, "Up"},          {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_PAGE_UP, "PageUp"}, {GLFW_KEY_PAGE_DOWN, "PageDown"},
    {GLFW_KEY_HOME, "Home"},      {GLFW_KEY_END, "End"},
    {GLFW_KEY_KP_ADD, "="},       {GLFW_KEY_KP_SUBTRACT, "-"}};
constexpr std::pair<Modifier, std::string_view> kModifierNames[] = {
    {Control, "Ctrl+"}, {Alt, "Alt+"}, {Shift, "Shift+"}};

std::string name_of_key(int key) {
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return {static_cast<char>(key)};
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    for (const auto& [code, name] : kKeyNames) {
        if (code == key) return std::string(name);
    }
    return "";
}

}  // namespace

void InputQueue::deal(FrameInput& input) {
    using Type = InputEvent::Type;
    input.events.clear();
    while (!waiting_.empty()) {
        const Type type = waiting_.front().type;
        const bool joins = type == Type::MouseMove || type == Type::Text || type == Type::Wheel;
        if (!input.events.empty() && !(joins && type == input.events.back().type)) break;
        const InputEvent& event = input.events.emplace_back(std::move(waiting_.front()));
        waiting_.pop_front();

        const bool key = type == Type::KeyDown || type == Type::KeyUp;
        if (type == Type::MouseMove) input.mouse = event.position;
        if (key) input.keys[event.code] = type == Type::KeyDown;
        if (key || type == Type::MouseDown || type == Type::MouseUp) input.modifiers = event.modifiers;
    }
}

std::string chord_of(const InputEvent& event) {
    const std::string key = name_of_key(event.letter != 0 ? event.letter : event.code);
    if (key.empty()) return "";
    std::string chord;
    for (const auto& [modifier, name] : kModifierNames) {
        if ((event.modifiers & modifier) != 0) chord += name;
    }
    return chord + key;
}

InputEvent key_event_of(std::string_view chord) {
    InputEvent event{InputEvent::Type::KeyDown};
    for (const auto& [modifier, name] : kModifierNames) {
        if (!chord.starts_with(name)) continue;
        event.modifiers |= modifier;
        chord.remove_prefix(name.size());
    }
    for (event.code = GLFW_KEY_SPACE; event.code <= GLFW_KEY_LAST; ++event.code) {
        if (name_of_key(event.code) == chord) return event;
    }
    throw std::logic_error("no key is called " + std::string(chord));
}

}  // namespace ledge
