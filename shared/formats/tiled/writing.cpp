#include "shared/formats/tiled/writing.hpp"

#include <fmt/core.h>

#include <set>

#include "shared/base/limits.hpp"
#include "shared/formats/cell_file.hpp"
#include "shared/formats/guess/collision.hpp"
#include "shared/formats/json/json_writer.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/formats/tiled/tiled.hpp"

namespace ledge {
namespace {

enum class TiledSyntax { Xml, Json };

// Well short of 2^31, to leave room for the numbers that follow.
constexpr EntityId kLargestKeptId = 2'000'000'000;

bool collision_needs_stating(const Project& project, const World& world) {
    const std::vector<LayerCollision> guesses = guess_collision(project, world);
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        if (world.layers[index].type == LayerType::Tiles && world.layers[index].collision != guesses[index])
            return true;
    }
    return !solid_shapes_unchanged(world) || !layer_names_fit_kinds(project, world);
}

// The layer that an import made under solid objects is left out while the next import would make it again.
std::vector<const Layer*> layers_for_tiled(const World& world, bool states_collision) {
    std::vector<const Layer*> layers;
    for (const Layer& layer : world.layers) {
        if (states_collision || !lies_under_solid_shapes(layer)) layers.push_back(&layer);
    }
    return layers;
}

std::vector<std::string> imported_tileset_names(const World& world) {
    std::vector<std::string> names;
    if (const Property* order = find_property(world.foreign, kTilesetOrder)) {
        for (const Property& name : order->children) names.push_back(name.value);
    }
    return names;
}

void write_tiled_map_file(TiledExport& out, const MapPlan& plan, TiledSyntax syntax, const Path& path) {
    MapOutline outline = outline_tiled_map(out, plan);
    const bool json = syntax == TiledSyntax::Json;
    const std::string text = json ? tiled_xml_to_json(std::move(outline.xml), out.job.notes) : std::move(outline.xml);
    const std::string_view mark = json ? kCellsInJson : kCellsElement;
    std::string_view rest = text;
    CellFile file;
    for (const MapOutline::Block& block : outline.blocks) {
        const std::size_t at = rest.find(mark);
        file.add_text(rest.substr(0, at));
        file.add_cells(*block.layer, block.area);
        rest.remove_prefix(at + mark.size());
    }
    file.add_text(rest);
    file.write(out.job, out.tiles, path);
}

void write_whole_tiled_map(ExportJob& job, TiledSyntax syntax) {
    TiledExport out(job, "");
    write_tiled_map_file(out, {job.area}, syntax, job.target);
}

std::vector<std::string> write_tileset_files(TiledExport& out, TiledSyntax syntax, const Path& folder) {
    const bool json = syntax == TiledSyntax::Json;
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const TileNumbers::Entry& entry : out.tiles.entries()) {
        const std::string stem = unique_name(safe_file_name(entry.tileset.name),
                                             [&](const std::string& it) { return taken.contains(lower_case(it)); });
        taken.insert(lower_case(stem));
        std::string text(kXmlDeclaration);
        XmlWriter xml(text);
        write_tiled_tileset(out, xml.open("tileset").attribute("version", kTmxVersion), entry.tileset);
        names.push_back(stem + (json ? ".tsj" : ".tsx"));
        out.job.files.write(folder / names.back(), json ? tiled_xml_to_json(std::move(text), out.job.notes) : text);
    }
    return names;
}

void write_map_per_screen(ExportJob& job, TiledSyntax syntax) {
    const World& world = *job.world;
    const std::string folder_name = job.target.stem().string() + (job.target.has_extension() ? "" : "-maps");
    const Path folder = job.target.parent_path() / folder_name;
    TiledExport out(job, "../");
    MapPlan plan{{}, true, write_tileset_files(out, syntax, folder)};
    JsonWriter json;
    json.begin_object();
    json.key("type").text("world");
    json.key("onlyShowAdjacentMaps").flag(false);
    json.key("maps").begin_array();
    const std::vector<ScreenPos> screens = world.screens.positions(world.grid.screens_over(job.area));
    for (const ScreenPos& at : screens) {
        job.progress.report(static_cast<double>(&at - screens.data()) / static_cast<double>(screens.size()));
        const std::string name =
            fmt::format("screen_{}_{}.{}", at.x, at.y, syntax == TiledSyntax::Json ? "tmj" : "tmx");
        plan.area = world.grid.tiles_of(at).clipped(job.area);
        plan.first = at == screens.front();
        write_tiled_map_file(out, plan, syntax, folder / name);
        const PixelRect pixels = world.grid.pixels_of(plan.area);
        json.begin_object(JsonWriter::Layout::OneLine);
        json.key("fileName").text(fmt::format("{}/{}", folder_name, name));
        json.key("x").integer(pixels.x);
        json.key("y").integer(pixels.y);
        json.key("width").integer(pixels.width);
        json.key("height").integer(pixels.height);
        json.end();
    }
    json.end();
    json.end();
    job.files.write(job.target, json.take());
    if (screens.size() + plan.tileset_files.size() + job.brought.size() <= kMaxReferencedFiles) return;
    job.notes.push_back({Severity::Warning,
                         {job.target},
                         fmt::format("Ledge cannot import this world again, as it has more than {} files; one map "
                                     "would hold it",
                                     kMaxReferencedFiles)});
}

}  // namespace

TiledExport::TiledExport(ExportJob& export_job, std::string to_assets)
    : job(export_job),
      states_collision(collision_needs_stating(job.project, *job.world)),
      layers(layers_for_tiled(*job.world, states_collision)),
      tiles(job, layers, imported_tileset_names(*job.world)),
      to_assets_(std::move(to_assets)) {
    next_object_ = static_cast<std::int64_t>(
        std::min(parse_id(property_value(job.world->foreign, kNextObjectId)).value_or(1), kLargestKeptId));
    std::vector<EntityId> large;
    job.world->entities.for_each([&](const Entity& entity) {
        if (entity.id > kLargestKeptId) return large.push_back(entity.id);
        next_object_ = std::max(next_object_, static_cast<std::int64_t>(entity.id) + 1);
    });
    std::sort(large.begin(), large.end());
    for (const EntityId id : large) renumbered_[id] = new_object_number();
}

std::int64_t TiledExport::object_number(EntityId id) const {
    if (id <= kLargestKeptId) return static_cast<std::int64_t>(id);
    const auto found = renumbered_.find(id);
    return found == renumbered_.end() ? 0 : found->second;
}

void TiledExport::write_properties(XmlWriter& xml, const Properties& properties) const {
    write_tiled_properties(xml, properties, [&](EntityId id) { return object_number(id); });
}

void TiledExport::write_image(XmlWriter& xml, const std::string& asset, Size size, std::optional<Colour> colour_key) {
    if (asset.empty()) return;
    xml.open("image").attribute("source", to_assets_ + job.bring_asset(asset));
    if (colour_key)
        xml.attribute("trans", fmt::format("{:02x}{:02x}{:02x}", colour_key->r, colour_key->g, colour_key->b));
    xml.attribute("width", size.width).attribute("height", size.height).close();
}

void write_tmx(ExportJob& job) {
    write_whole_tiled_map(job, TiledSyntax::Xml);
}

void write_tiled_json(ExportJob& job) {
    write_whole_tiled_map(job, TiledSyntax::Json);
}

void write_tmx_world(ExportJob& job) {
    write_map_per_screen(job, TiledSyntax::Xml);
}

void write_tiled_json_world(ExportJob& job) {
    write_map_per_screen(job, TiledSyntax::Json);
}

}  // namespace ledge
