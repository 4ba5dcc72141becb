// A project's images, decoded once, and read again when their files change. For one thread at a time.
#pragma once

#include <map>

#include "shared/base/image.hpp"
#include "shared/formats/assets.hpp"

namespace ledge {

class ImageCache {
public:
    // Null if the asset is missing or broken. Pixels of the key's colour become transparent.
    // The pointer stays the same until the file changes.
    std::shared_ptr<const Image> get(const Assets& assets, const std::string& name,
                                     std::optional<Colour> colour_key = {});
    // Why get() gave null for that asset; empty if it did not.
    std::string problem(const std::string& name) const;

    // Reads again the files that changed, appeared or moved, and returns the names of the images that are now
    // different. While a file is half written or gone, its last good image stays.
    std::vector<std::string> poll(const Assets& assets);
    // Call it when another project is opened: its names mean other files.
    void clear();
    // Changes whenever an image that was handed out is replaced.
    std::uint64_t revision() const { return revision_; }

private:
    struct Stamp {
        std::optional<Path> file;
        FileStamp written;
        bool exists = false;

        bool operator==(const Stamp&) const = default;
    };
    struct Entry {
        Stamp stamp;
        std::shared_ptr<const Image> image;
        std::string problem;
        std::vector<std::pair<Colour, std::shared_ptr<const Image>>> keyed;
    };
    static Stamp stamp_of(const Assets& assets, const std::string& name);
    static bool load(const Assets& assets, const std::string& name, Entry& entry);

    std::map<std::string, Entry> entries_;
    std::uint64_t revision_ = 0;
};

}  // namespace ledge
