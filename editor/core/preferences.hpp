// What the editor remembers for this user, outside any project: layout, theme, shortcuts, recent files, views.
#pragma once

#include <map>
#include <optional>

#include "shared/base/files.hpp"

namespace ledge {

class Preferences {
public:
    // A missing or broken file gives the defaults.
    explicit Preferences(Path file);

    std::string text(const std::string& key, const std::string& otherwise = "") const;
    double number(const std::string& key, double otherwise) const;
    bool flag(const std::string& key, bool otherwise) const { return number(key, otherwise ? 1 : 0) != 0; }

    void set(const std::string& key, const std::string& value);
    void set_number(const std::string& key, double value);
    void set_flag(const std::string& key, bool value) { set_number(key, value ? 1 : 0); }
    void erase(const std::string& key);

    // Writes what changed over the file as it is now, so that two editors keep each other's changes.
    // A failure costs only these settings, and is not reported.
    void save();

private:
    Path file_;
    std::map<std::string, std::string> values_;
    std::map<std::string, std::optional<std::string>> changes_;
};

}  // namespace ledge
