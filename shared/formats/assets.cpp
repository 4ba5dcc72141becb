#include "shared/formats/assets.hpp"

namespace ledge {

std::string Assets::add_file(const Path& file, std::string_view subfolder) {
    const Path whole = std::filesystem::absolute(file).lexically_normal();
    if (!folder_.empty()) {
        const Path within = whole.lexically_relative(std::filesystem::absolute(folder_).lexically_normal());
        if (!within.empty() && *within.begin() != "..") return within.generic_string();
    }
    const std::string extension =
        whole.has_extension() ? "." + safe_file_name(whole.extension().string().substr(1)) : "";
    return claim_name(Path(subfolder) / (safe_file_name(whole.stem().string()) + extension), {whole, nullptr});
}

std::string Assets::add_bytes(const std::string& wanted_name, std::string bytes) {
    return claim_name(wanted_name, {{}, std::make_shared<const std::string>(std::move(bytes))});
}

// A second file of the same name goes in a numbered folder, so that it keeps its name too.
std::string Assets::claim_name(const Path& wanted, const Pending& source) {
    for (int number = 1;; ++number) {
        const Path path = number == 1 ? wanted : wanted.parent_path() / std::to_string(number) / wanted.filename();
        std::string name = path.generic_string();
        if (!pending_->contains(name) && !exists(name)) {
            pending_.edit()[name] = source;
            return name;
        }
        if (source.bytes ? exists(name) && read(name) == *source.bytes : file_of(name) == source.file) return name;
    }
}

std::optional<Path> Assets::file_of(const std::string& name) const {
    if (const auto found = pending_->find(name); found != pending_->end()) {
        return found->second.bytes ? std::nullopt : std::optional(found->second.file);
    }
    if (folder_.empty()) return {};
    return path_named_in(folder_ / "", name);
}

bool Assets::exists(const std::string& name) const {
    std::error_code ignored;
    const auto file = file_of(name);
    return file ? std::filesystem::is_regular_file(*file, ignored) : pending_->contains(name);
}

std::string Assets::read(const std::string& name) const {
    if (const auto file = file_of(name)) return read_file(*file);
    const auto found = pending_->find(name);
    if (found == pending_->end()) throw Error({name}, "the project has no such file");
    return *found->second.bytes;
}

std::string animation_asset(std::string_view written) {
    std::string forward(written);
    std::replace(forward.begin(), forward.end(), '\\', '/');
    return (Path("animations") / forward).lexically_normal().generic_string();
}

}  // namespace ledge
