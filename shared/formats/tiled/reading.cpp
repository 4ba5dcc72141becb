#include "shared/formats/tiled/reading.hpp"

#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/guess/collision.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/source_parts.hpp"
#include "shared/formats/tile_numbers.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/packed_cells.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/formats/tiled/survey.hpp"
#include "shared/formats/tiled/tiled.hpp"

namespace ledge {
namespace {

std::unique_ptr<XmlFile> open_tiled_file(const Path& file, Notes& notes) {
    return parse_tiled_file(file, read_surveyed_text(file, [&] { survey_tiled_files({&file, 1}); }), notes);
}

}  // namespace

void check_tiled_limit(TiledLimit limit, std::int64_t count, const XmlFile& file, pugi::xml_node node) {
    if (const std::string excess = tiled_excess(limit, count); !excess.empty()) file.fail(node, excess);
}

void GidTable::add(std::uint32_t first_gid, const Tileset& tileset) {
    ranges_[first_gid] = {tileset.id, numbering_columns(tileset)};
    constexpr std::uint32_t kMostCommon = 1 << 16;
    common_.resize(std::min<std::size_t>(common_.size(), first_gid));
    if (ranges_.begin()->first != 1 || first_gid > common_.size() + kMaxSheetRows) return;
    const std::size_t count = tileset.is_sheet() ? tileset.columns() * tileset.rows() : tileset.tiles.size();
    while (common_.size() < std::min<std::size_t>(first_gid + count, kMostCommon)) {
        const auto& [first, range] = *std::prev(ranges_.upper_bound(common_.size()));
        if (!tile_numbered(std::ssize(common_) - first, range.columns)) return;
        common_.push_back(look_up(common_.size()));
    }
}

Cell GidTable::look_up(std::uint32_t number) const {
    if (const auto after = ranges_.upper_bound(number); after != ranges_.begin()) {
        const auto& [first, range] = *std::prev(after);
        if (const auto tile = tile_numbered(number - first, range.columns)) return Cell::of(range.tileset, *tile);
    }
    throw Error(fmt::format("tile {} is in none of the map's tilesets; add its tileset, or erase it in Tiled", number));
}

Path TiledImport::follow(const XmlFile& file, pugi::xml_node node, const char* attribute) {
    const std::string_view written = node.attribute(attribute).value();
    const Path named = paths.find(file.name(), written);
    Path path = is_file(named) ? named : paths.find_beside(file.name(), named);
    if (path != named && !files.contains(path)) {
        note(Severity::Warning, file.where(node),
             fmt::format("\"{}\" is missing, so the file of that name beside this one was used", written));
    }
    files.insert(path);
    check_tiled_limit(TiledLimit::Files, std::ssize(files), file, node);
    return path;
}

void TiledImport::count_cells(std::int64_t count, const XmlFile& file, pugi::xml_node node) {
    check_tiled_limit(TiledLimit::Cells, cells += count, file, node);
}

void TiledImport::count_template_use(const Path& path, const XmlFile& file, pugi::xml_node node) {
    count_bytes(kTemplateGrowth * stamp_of(path).size, file, node);
}

void TiledImport::count_bytes(std::int64_t count, const XmlFile& file, pugi::xml_node node) {
    check_tiled_limit(TiledLimit::Bytes, bytes += count, file, node);
}

void TiledImport::admit(const Path& path, const XmlFile& named_in, pugi::xml_node node) {
    if (!is_file(path))
        named_in.fail(node, fmt::format("{} is missing; put it there, or correct the path", path.string()));
    count_bytes(stamp_of(path).size, named_in, node);
    protect_source_part(into, path);
}

std::unique_ptr<XmlFile> TiledImport::open(const Path& path, const XmlFile& named_in, pugi::xml_node node) {
    admit(path, named_in, node);
    return open_tiled_file(path, into.notes);
}

Path TiledImport::folder_of(const XmlFile& file) const {
    const Path folder = std::filesystem::absolute(file.name()).parent_path().lexically_normal();
    const Path relative = folder.lexically_relative(map_folder);
    return relative == "." ? Path() : relative;
}

void TiledImport::note(Severity severity, Location where, std::string message) {
    into.notes.push_back({severity, std::move(where), std::move(message)});
}

std::optional<Colour> read_tiled_colour(TiledImport& import, const XmlFile& file, pugi::xml_node node,
                                        const char* attribute) {
    const std::string_view text = trim(node.attribute(attribute).value());
    const std::optional<Colour> colour = parse_colour(text);
    if (text.empty() || (colour && (text.starts_with('#') || std::string_view(attribute) == "trans"))) return colour;
    import.note(Severity::Warning, file.where(node),
                fmt::format("{} is not a colour such as #ff00ff, and was not kept", attribute));
    return {};
}

TiledImage read_tiled_image(TiledImport& import, const XmlFile& file, pugi::xml_node image) {
    Assets& assets = import.into.assets;
    TiledImage read;
    if (*image.attribute("source").value() != '\0') {
        read.asset = assets.add_file(import.follow(file, image, "source"));
    } else if (const pugi::xml_node data = image.child("data")) {
        const std::string name =
            safe_file_name(Path(file.name()).stem().string() + "." + image.attribute("format").as_string("png"));
        read.asset = assets.add_bytes("art/" + name, decode_base64(data.child_value()));
    } else {
        return read;
    }
    read.colour_key = read_tiled_colour(import, file, image, "trans");
    read.size = {file.integer(image, "width", 0, -1, kMaxImageSide),
                 file.integer(image, "height", 0, -1, kMaxImageSide)};
    read.size = {std::max(0, read.size.width), std::max(0, read.size.height)};
    const auto [measured, first_use] = import.image_sizes.try_emplace(read.asset);
    try {
        if (first_use) measured->second = image_size(assets, read.asset);
    } catch (const Error& error) {
        import.note(Severity::Warning, file.where(image),
                    fmt::format("{}; what uses the image is kept, but cannot be drawn", error.what()));
    }
    if (measured->second.area() > 0) read.size = measured->second;
    return read;
}

bool looks_like_tiled(std::string_view start) {
    const auto has = [&](std::string_view part) { return start.find(part) != std::string_view::npos; };
    if (trim(start).starts_with('<')) return (has("<map") || has("<tileset")) && has("tilewidth");
    if (!trim(start).starts_with('{') || has("\"__header__\"") || has("\"jsonVersion\"") || has("\"frames\":"))
        return false;
    return has("\"layers\"") || has("\"tilewidth\"") || has("\"tilecount\"") || has("\"fileName\"") ||
           has("\"regexp\"");
}

void read_tiled(Opened& into, const Path& file, const ImportOptions& options, Progress& progress) {
    TiledImport import{into, progress, std::filesystem::absolute(file).parent_path().lexically_normal()};
    std::vector<World> worlds;
    {
        const std::unique_ptr<XmlFile> xml = open_tiled_file(file, into.notes);
        const pugi::xml_node root = xml->document().document_element();
        const std::string_view tag = root.name();
        if (tag == "tileset") {
            read_tiled_tileset(import, *xml, root);
            return;
        }
        if (tag == "world") {
            worlds = read_tiled_world(import, *xml);
        } else {
            worlds.push_back(read_tiled_map(import, *xml));
        }
    }
    if (const auto count = std::ssize(import.templates) + std::ssize(import.shape_templates); count > 0) {
        import.note(
            Severity::Info, {file},
            fmt::format("objects keep the values of {}, but not their links to them", counted(count, "template")));
    }
    for (World& world : worlds) {
        take_world_settings(world, into.project.worlds.empty() && !options.movement ? &into.project.tuning : nullptr);
        const bool stated = take_stated_collision(world);
        if (!stated || !options.solid_layers.empty()) add_layer_under_solid_shapes(into, world, options.solid_layers);
        if (stated) continue;
        take_kinds_from_layer_names(into.project, world);
        set_guessed_collision(into.project, world);
    }
    add_imported_worlds(into, std::move(worlds), file, options);
}

}  // namespace ledge
