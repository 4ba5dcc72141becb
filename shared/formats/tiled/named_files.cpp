#include "shared/formats/tiled/named_files.hpp"

#include <pugixml.hpp>

#include "shared/formats/json/json.hpp"

namespace ledge {
namespace {

// A name that cannot be read is left to the reader, which says where it is.
std::string unescaped_file_name(std::string_view name, bool json) {
    if (name.find(json ? '\\' : '&') == std::string_view::npos) return std::string(name);
    if (!json) {
        pugi::xml_document document;
        document.load_string(("<a>" + std::string(name) + "</a>").c_str());
        return document.first_child().child_value();
    }
    try {
        return parse_json('"' + std::string(name) + '"', "").text;
    } catch (const Error&) {
        return "";
    }
}

}  // namespace

void NamedFiles::enter(const Path& file, bool json) {
    file_ = file;
    json_ = json;
    folder_hash_ = std::filesystem::hash_value(file.parent_path().lexically_normal());
}

NamedFiles::Named NamedFiles::add(std::string_view name, Kind kind, std::vector<Path>& parts) {
    const auto [spelling, new_spelling] =
        bytes_by_spelling_.try_emplace(folder_hash_ ^ std::hash<std::string_view>()(name));
    if (!new_spelling) return {spelling->second};
    const Path path = follow(name, kind);
    const auto [known, new_file] = bytes_by_path_.try_emplace(std::filesystem::hash_value(path));
    if (new_file && kind != Kind::Image && is_file(path)) {
        known->second = stamp_of(path).size;
        parts.push_back(path);
    }
    spelling->second = known->second;
    return {known->second, true, new_file};
}

Path NamedFiles::follow(std::string_view name, Kind kind) {
    const std::string plain = unescaped_file_name(name, json_);
    if (kind == Kind::Image) return (file_.parent_path() / plain).lexically_normal();  // it is only counted
    const Path path = finder_.find(file_, plain);
    return is_file(path) ? path : finder_.find_beside(file_, path);
}

}  // namespace ledge
