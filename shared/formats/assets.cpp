#include "shared/formats/assets.hpp"

#include "shared/base/platform/system_files.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {
namespace {

// By its first bytes: PNG, JPEG, GIF, BMP, Aseprite; WAV, Ogg, FLAC, AIFF, MP3.
bool is_image_or_sound(std::string_view bytes) {
    const auto has = [&](std::size_t at, std::string_view mark) {
        return bytes.size() >= at && bytes.substr(at).starts_with(mark);
    };
    const bool bitmap = has(0, "BM") && has(15, std::string_view("\0\0\0", 3));
    const bool mpeg_frame = bytes.size() > 1 && bytes[0] == '\xFF' && (bytes[1] & 0xE6) == 0xE2;
    return has(0, "\x89PNG") || has(0, "\xFF\xD8\xFF") || has(0, "GIF8") || bitmap || has(4, "\xE0\xA5") ||
           has(8, "WAVE") || has(8, "WEBP") || has(0, "OggS") || has(0, "fLaC") || has(8, "AIF") || has(0, "ID3") ||
           mpeg_frame;
}

constexpr std::size_t kMediaMarkBytes = 32;

}  // namespace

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
std::string numbered_asset_name(const Path& wanted, int number) {
    return (number == 1 ? wanted : wanted.parent_path() / std::to_string(number) / wanted.filename()).generic_string();
}

std::string Assets::claim_name(const Path& wanted, const Pending& source) {
    for (int number = 1;; ++number) {
        std::string name = numbered_asset_name(wanted, number);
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
    Path here = path_named_in(folder_ / "", name);
    for (const Path& former : former_folders_) {
        if (!is_file(here) && is_file(former / name)) return former / name;
    }
    return here;
}

bool Assets::exists(const std::string& name) const {
    const auto file = file_of(name);
    return file ? is_file(*file) : pending_->contains(name);
}

std::string Assets::read(const std::string& name) const {
    if (const auto file = file_of(name)) {
        constexpr std::int64_t kLarge = 16 << 20;
        if (stamp_of(*file).size > kLarge && !is_image_or_sound(read_file_start(*file, kMediaMarkBytes)))
            throw Error({*file}, "this is not an image or a sound; check that it is the right file");
        return read_file(*file);
    }
    const auto found = pending_->find(name);
    if (found == pending_->end()) throw Error({name}, "the project has no such file");
    return *found->second.bytes;
}

std::optional<std::string> Assets::read_media(const std::string& name, Notes& notes) const {
    const Location where{file_of(name).value_or(name)};
    if (!exists(name)) {
        notes.push_back({Severity::Warning, where, "this file is missing, so it was not copied; it is still named"});
        return {};
    }
    const std::optional<Path> file = file_of(name);
    if (const std::string excess = file ? excess_of_large_image(*file) : ""; !excess.empty()) {
        notes.push_back({Severity::Warning, where, excess + ", so it was not copied; it is still named"});
        return {};
    }
    if (is_image_or_sound(file ? read_file_start(*file, kMediaMarkBytes) : read(name))) return read(name);
    notes.push_back({Severity::Warning, where, "this is not an image or a sound, so it was not copied"});
    return {};
}

bool Assets::holds_file(const Path& file) const {
    if (!folder_.empty() && (lies_within(file, folder_ / "art") || lies_within(file, folder_ / "sounds"))) return true;
    return std::any_of(pending_->begin(), pending_->end(),
                       [&](const auto& asset) { return same_file(asset.second.file, file); });
}

void Assets::restore(const std::string& name, const Pending& source) {
    if (folder_.empty() || !is_file(folder_ / name)) pending_.edit()[name] = source;
}

void Assets::restore_all(const Assets& other) {
    for (const auto& [name, source] : other.pending()) restore(name, source);
}

void Assets::move_to(const Path& folder, const std::vector<std::string>& copied) {
    if (!folder_.empty() && !same_file(folder_, folder)) former_folders_.insert(former_folders_.begin(), folder_);
    folder_ = folder;
    for (const std::string& name : copied) pending_.edit().erase(name);
}

void Assets::settle(const Assets& saved) {
    if (saved.folder_.empty()) return;
    std::vector<std::string> copied;
    for (const auto& [name, source] : *pending_) {
        if (!saved.pending_->contains(name) && is_file(saved.folder_ / name)) copied.push_back(name);
    }
    move_to(saved.folder_, copied);
}

bool is_asset_name(const std::string& name) {
    for (const std::string_view part : split(name, '/')) {
        if (part.empty() || part.starts_with('.')) return false;
    }
    const bool plain = std::none_of(name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == '\\'; });
    return plain && extension_of(name) != ".xml" && extension_of(name) != ".ledge";
}

std::string animation_asset(std::string_view written) {
    std::string forward(written);
    std::replace(forward.begin(), forward.end(), '\\', '/');
    return (Path("animations") / forward).lexically_normal().generic_string();
}

}  // namespace ledge
