// The one table of what the user can ask for. It feeds the menus, toolbars, tooltips, palette and shortcut sheet.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>

namespace ledge {

// Where an action applies. Two actions can share a shortcut if their scopes differ, or only one is enabled at a time.
enum class Scope { Anywhere, Level, Animation, Tilesets };

struct Action {
    std::string id;        // "file.save"
    std::string label;     // "Save"; it ends in "…" if it asks for more
    std::string icon;      // a name from editor/ui/widgets/icons.cpp
    std::string shortcut;  // "Ctrl+Shift+Z", modifiers in the order Ctrl, Alt, Shift; "|" separates alternatives
    Scope scope = Scope::Anywhere;
    std::string menu;  // File, Edit, View, Tools, Layer, World, Animation, Play or Help; "File/Recent" is a submenu
    int group = 0;     // a menu lists its groups in order, with a line between them
    std::function<void()> run;
    std::function<bool()> enabled;  // always, if empty
    std::function<bool()> checked;  // for a toggle
    bool repeats = false;           // while its key is held

    bool available(Scope current) const {
        return (scope == Scope::Anywhere || scope == current) && (!enabled || enabled());
    }
};

class Preferences;

class ActionTable {
public:
    // The user's own shortcuts are kept in `preferences`.
    explicit ActionTable(Preferences& preferences) : preferences_(preferences) {}

    void add(Action action);
    const std::deque<Action>& all() const { return actions_; }
    // The id must exist.
    const Action& operator[](std::string_view id) const;

    // All of an action's shortcuts, the user's own if it was rebound; and the first of them, to show.
    std::string shortcuts_of(const Action& action) const;
    std::string shortcut_of(const Action& action) const;
    // The available action that a chord such as "Ctrl+S" runs, or null. One of the scope comes before a general one.
    const Action* for_chord(std::string_view chord, Scope current) const;
    // Gives an action this chord alone, or none, and takes the chord from any action that it would clash with.
    void rebind(std::string_view id, const std::string& chord);
    void reset_shortcuts();

private:
    Preferences& preferences_;
    std::deque<Action> actions_;
};

}  // namespace ledge
