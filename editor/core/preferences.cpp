#include "editor/core/preferences.hpp"

#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace ledge {

Preferences::Preferences(Path file) : file_(std::move(file)) {
    pugi::xml_document document;
    document.load_file(file_.c_str());
    for (const pugi::xml_node entry : document.child("preferences").children("set")) {
        values_[entry.attribute("key").value()] = entry.attribute("value").value();
    }
}

std::string Preferences::text(const std::string& key, const std::string& otherwise) const {
    const auto found = values_.find(key);
    return found == values_.end() ? otherwise : found->second;
}

double Preferences::number(const std::string& key, double otherwise) const {
    return parse_number(text(key)).value_or(otherwise);
}

void Preferences::set(const std::string& key, const std::string& value) {
    if (values_.contains(key) && values_[key] == value) return;
    changes_[key] = values_[key] = value;
}

void Preferences::set_number(const std::string& key, double value) {
    set(key, number_text(value));
}

void Preferences::erase(const std::string& key) {
    if (values_.erase(key) > 0) changes_[key].reset();
}

void Preferences::save() {
    if (changes_.empty()) return;
    Preferences merged(file_);
    for (const auto& [key, value] : std::exchange(changes_, {})) {
        if (value) {
            merged.set(key, *value);
        } else {
            merged.erase(key);
        }
    }
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("preferences");
    for (const auto& [key, value] : merged.values_) {
        pugi::xml_node entry = root.append_child("set");
        entry.append_attribute("key") = key.c_str();
        entry.append_attribute("value") = value.c_str();
    }
    std::ostringstream bytes;
    document.save(bytes);
    try {
        make_folders(file_.parent_path());
        write_file(file_, bytes.str(), Flush::No);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the settings still hold until the editor ends
    }
}

}  // namespace ledge
