#include "shared/scene/image_cache.hpp"

#include "shared/formats/image_file.hpp"

namespace ledge {

ImageCache::Stamp ImageCache::stamp_of(const Assets& assets, const std::string& name) {
    const std::optional<Path> file = assets.file_of(name);
    return {file, file ? ledge::stamp_of(*file) : FileStamp{}, file || assets.exists(name)};
}

// Returns whether the image is now a different one.
bool ImageCache::load(const Assets& assets, const std::string& name, Entry& entry) {
    entry.stamp = stamp_of(assets, name);
    try {
        Image image = read_image(assets, name);
        if (entry.image && *entry.image == image) return false;
        entry = {entry.stamp, std::make_shared<const Image>(std::move(image))};
        return true;
    } catch (const Error& error) {
        if (!entry.image) entry.problem = error.what();
        return false;
    }
}

std::shared_ptr<const Image> ImageCache::get(const Assets& assets, const std::string& name,
                                             std::optional<Colour> colour_key) {
    const auto [place, added] = entries_.try_emplace(name);
    Entry& entry = place->second;
    if (added) load(assets, name, entry);
    if (!colour_key || !entry.image) return entry.image;

    colour_key->a = 255;
    for (const auto& [key, image] : entry.keyed) {
        if (key == *colour_key) return image;
    }
    auto keyed = std::make_shared<Image>(*entry.image);
    std::replace(keyed->pixels.begin(), keyed->pixels.end(), *colour_key, Colour{});
    constexpr std::size_t kMostKeys = 4;  // a colour picker tries hundreds
    if (entry.keyed.size() == kMostKeys) entry.keyed.pop_back();
    entry.keyed.emplace_back(*colour_key, keyed);
    return keyed;
}

std::string ImageCache::problem(const std::string& name) const {
    const auto found = entries_.find(name);
    return found == entries_.end() ? "" : found->second.problem;
}

std::vector<std::string> ImageCache::poll(const Assets& assets) {
    std::vector<std::string> changed;
    for (auto& [name, entry] : entries_) {
        if (stamp_of(assets, name) != entry.stamp && load(assets, name, entry)) changed.push_back(name);
    }
    if (!changed.empty()) ++revision_;
    return changed;
}

void ImageCache::clear() {
    entries_.clear();
    ++revision_;
}

}  // namespace ledge
