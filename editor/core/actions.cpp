#include "editor/core/actions.hpp"

#include <algorithm>
#include <stdexcept>

#include "editor/core/preferences.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

std::string shortcut_preference(const Action& action) {
    return "shortcut." + action.id;
}

bool lists_chord(std::string_view shortcuts, std::string_view chord) {
    const auto chords = split(shortcuts, '|');
    return !chord.empty() && std::find(chords.begin(), chords.end(), chord) != chords.end();
}

}  // namespace

void ActionTable::add(Action action) {
    actions_.push_back(std::move(action));
}

const Action& ActionTable::operator[](std::string_view id) const {
    for (const Action& action : actions_) {
        if (action.id == id) return action;
    }
    throw std::logic_error("no action is called " + std::string(id));
}

std::string ActionTable::shortcuts_of(const Action& action) const {
    return preferences_.text(shortcut_preference(action), action.shortcut);
}

std::string ActionTable::shortcut_of(const Action& action) const {
    const std::string shortcuts = shortcuts_of(action);
    return shortcuts.substr(0, shortcuts.find('|'));
}

const Action* ActionTable::for_chord(std::string_view chord, Scope current) const {
    const Action* general = nullptr;
    for (const Action& action : actions_) {
        if (!lists_chord(shortcuts_of(action), chord) || !action.available(current)) continue;
        if (action.scope != Scope::Anywhere) return &action;
        if (general == nullptr) general = &action;
    }
    return general;
}

void ActionTable::rebind(std::string_view id, const std::string& chord) {
    const Action& rebound = (*this)[id];
    for (const Action& other : actions_) {
        const bool meet =
            other.scope == rebound.scope || other.scope == Scope::Anywhere || rebound.scope == Scope::Anywhere;
        const std::string shortcuts = shortcuts_of(other);
        if (!meet || !lists_chord(shortcuts, chord)) continue;
        std::string rest;
        for (const std::string_view kept : split(shortcuts, '|')) {
            if (kept != chord) rest += (rest.empty() ? "" : "|") + std::string(kept);
        }
        preferences_.set(shortcut_preference(other), rest);
    }
    preferences_.set(shortcut_preference(rebound), chord);
}

void ActionTable::reset_shortcuts() {
    for (const Action& action : actions_) preferences_.erase(shortcut_preference(action));
}

}  // namespace ledge
