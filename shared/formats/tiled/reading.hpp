// What the parts of the Tiled importer share.
#pragma once

#include <set>

#include "shared/base/path_finder.hpp"
#include "shared/base/progress.hpp"
#include "shared/formats/assets.hpp"
#include "shared/formats/tiled/limits.hpp"
#include "shared/formats/xml/xml_file.hpp"

namespace ledge {

// Turns the global tile ids of one map or template into cells.
class GidTable {
public:
    void add(std::uint32_t first_gid, const Tileset& tileset);
    // Throws an Error with no location for an id that is in no tileset.
    Cell cell(std::uint32_t gid) const {
        const std::uint32_t number = gid & kNumberBits;
        const Cell plain = number < common_.size() ? common_[number] : look_up(number);
        return {plain.empty() ? 0 : plain.bits | (gid & kFlips)};
    }

private:
    static constexpr std::uint32_t kNumberBits = 0x0FFFFFFF;  // the bit above these turns hexagons
    struct Range {
        TilesetId tileset;
        int columns;
    };
    Cell look_up(std::uint32_t number) const;

    std::map<std::uint32_t, Range> ranges_;  // by first gid
    std::vector<Cell> common_{Cell{}};       // what look_up() gives for the lowest numbers
};

// One import: a map or a world, and all the files that it names.
struct TiledImport {
    Opened& into;
    Progress& progress;
    Path map_folder;
    std::map<Path, TilesetId> tilesets;
    std::map<Path, Entity> templates;
    std::map<Path, Properties> shape_templates;  // those of tiles' collision shapes, as kept elements
    std::set<Path> files;
    std::map<std::string, Size> image_sizes;  // by asset; empty for one that cannot be read
    std::int64_t cells = 0;
    std::int64_t bytes = 0;
    PathFinder paths;

    // Where a path in an attribute leads. It counts toward the limit on files.
    Path follow(const XmlFile& file, pugi::xml_node node, const char* attribute);
    // A small file can name another many times, so these count over the whole import, and throw past the limits.
    void count_cells(std::int64_t count, const XmlFile& file, pugi::xml_node node);
    void count_template_use(const Path& path, const XmlFile& file, pugi::xml_node node);
    void count_bytes(std::int64_t count, const XmlFile& file, pugi::xml_node node);
    // Takes on such a file. If it is missing, the error says where it was named.
    void admit(const Path& path, const XmlFile& named_in, pugi::xml_node node);
    // Admits it, and reads it.
    std::unique_ptr<XmlFile> open(const Path& path, const XmlFile& named_in, pugi::xml_node node);
    // From the map's folder to the file's; empty if they are the same.
    Path folder_of(const XmlFile& file) const;
    void note(Severity severity, Location where, std::string message);
};

void check_tiled_limit(TiledLimit limit, std::int64_t count, const XmlFile& file, pugi::xml_node node);

struct TiledImage {
    std::string asset;  // empty if there is no image
    Size size;
    std::optional<Colour> colour_key;
};
TiledImage read_tiled_image(TiledImport& import, const XmlFile& file, pugi::xml_node image);
// Tiled ignores what is not a colour, and takes only a colour key without its "#". So does this, with a note.
std::optional<Colour> read_tiled_colour(TiledImport& import, const XmlFile& file, pugi::xml_node node,
                                        const char* attribute);

// Adds the tileset to the project, unless it has the very same one.
TilesetId read_tiled_tileset(TiledImport& import, const XmlFile& file, pugi::xml_node node);
// All those of a map or a template. Their names are added to `names`.
GidTable read_tiled_tilesets(TiledImport& import, const XmlFile& file, pugi::xml_node owner, Properties& names);

// With its template applied. Its id may be 0, and it has no layer yet.
Entity read_tiled_object(TiledImport& import, const XmlFile& file, pugi::xml_node node, const GidTable& gids);

// Puts the cells of a <data> or a <chunk> into a layer. Calls for different layers can run at once.
void read_tile_data(const XmlFile& file, pugi::xml_node node, const GidTable& gids, TileRect area, const Grid& grid,
                    Layer& layer);

// The "ledge:" properties of the world and its layers are still on them, and nothing is guessed about collision.
World read_tiled_map(TiledImport& import, const XmlFile& file);
// One world for each size of tile among the maps.
std::vector<World> read_tiled_world(TiledImport& import, const XmlFile& file);

}  // namespace ledge
