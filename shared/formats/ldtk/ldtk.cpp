#include "shared/formats/ldtk/ldtk.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "shared/base/parallel.hpp"
#include "shared/base/scanner.hpp"
#include "shared/formats/guess/collision.hpp"
#include "shared/formats/ldtk/levels.hpp"
#include "shared/formats/ldtk/survey.hpp"
#include "shared/formats/source_parts.hpp"

namespace ledge {
namespace {

std::span<const Json> worlds_of_ldtk(const Json& root) {
    return root["worlds"].items.empty() ? std::span(&root, 1) : std::span(root["worlds"].items);
}

// The files of levels whose layers are not in the project's own.
class LdtkLevelFiles {
public:
    // It surveys them all before any is read.
    LdtkLevelFiles(Opened& into, const Path& project_file, const Json& root) {
        std::set<Path> taken;
        std::vector<Path> files;
        for (const Json& world : worlds_of_ldtk(root)) {
            for (const Json& level : world["levels"].items) {
                const Json& external = level["externalRelPath"];
                if (!level["layerInstances"].null() || external.null()) continue;
                const std::string& path = paths_[&level] = path_named_in(project_file, external.text).string();
                if (!is_file(path))
                    throw Error(external.where(), path + " is missing; put it there, or correct the path");
                // Or a small project could have one large file read thousands of times.
                if (!taken.insert(real_path(path)).second)
                    throw Error(external.where(),
                                path + " is the file of an earlier level too; give each level its own");
                protect_source_part(into, path);
                files.emplace_back(path);
            }
        }
        parallel_for(files.size(), [&](std::size_t index) { survey_ldtk_file(files[index]); });
    }

    void add_level(LdtkWorldBuilder& builder, const Json& level, Vec2 position) const {
        const auto found = paths_.find(&level);
        if (found == paths_.end()) return builder.add_level(level, position);
        const Json own = parse_json(read_text(found->second), found->second, kLdtkBulkKeys);
        own.required("layerInstances");
        builder.add_level(own, position);
    }

private:
    std::map<const Json*, std::string> paths_;  // by level
};

void note_what_ldtk_loses(const Json& root, const Path& file, Notes& notes) {
    const auto any = [&](const char* list, const auto& holds) {
        const std::vector<Json>& items = root["defs"][list].items;
        return std::any_of(items.begin(), items.end(), holds);
    };
    if (any("layers", [](const Json& layer) { return !layer["autoRuleGroups"].items.empty(); })) {
        notes.push_back(
            {Severity::Info, {file}, "the tiles that auto-layer rules drew are kept, but the rules are not"});
    }
    if (any("layers", [](const Json& layer) {
            return layer["parallaxScaling"].flag() && layer["parallaxFactorX"].number() != 0;
        })) {
        notes.push_back({Severity::Warning, {file}, "parallax layers keep their speed, but are not scaled"});
    }
    if (any("entities",
            [](const Json& type) { return !type["tileRect"].null() && type["tileRenderMode"].text != "Stretch"; })) {
        notes.push_back(
            {Severity::Info, {file}, "an entity's tile is stretched over it, not fitted, repeated or sliced"});
    }
}

// Without an IntGrid the usual guess stands. With one, the art layers are only art.
void settle_ldtk_collision(const Project& project, World& world, const Json& root) {
    set_guessed_collision(project, world);
    const std::vector<Json>& layers = root["defs"]["layers"].items;
    if (std::none_of(layers.begin(), layers.end(), [](const Json& it) { return it["__type"].text == "IntGrid"; }))
        return;
    for (Layer& layer : world.layers) {
        if (layer.collision == LayerCollision::Solid) layer.collision = LayerCollision::ByTile;
    }
}

}  // namespace

bool looks_like_ldtk(std::string_view start) {
    return start.find("\"LDtk Project JSON\"") != std::string_view::npos ||
           start.find("\"jsonVersion\":") != std::string_view::npos;
}

void read_ldtk(Opened& into, const Path& file, const ImportOptions& options, Progress& progress) {
    const std::string file_name = file.string();
    const Json root = parse_json(read_surveyed_text(file, [&] { survey_ldtk_file(file); }), file_name, kLdtkBulkKeys);
    if (root["defs"].null() && !root["layerInstances"].null()) {
        throw Error({file}, "this is one level of an LDtk project; open the project's .ldtk file");
    }
    LdtkPictures::survey(file, root["defs"]["tilesets"].items, worlds_of_ldtk(root));
    const LdtkLevelFiles level_files(into, file, root);
    LdtkPictures pictures(into, file);
    LdtkDefinitions definitions(into, root, pictures);
    const Size tile = definitions.tile_size();
    std::vector<LdtkWorldBuilder> builders;
    for (const Json& source : worlds_of_ldtk(root)) {
        const std::string name = source["identifier"].null() ? file.stem().string() : source["identifier"].text;
        const std::string& layout = source["worldLayout"].text;
        const std::vector<Json>& levels = source["levels"].items;
        std::map<std::pair<bool, int>, LdtkWorldBuilder> depths;  // depth 0 first
        Vec2 next;
        for (const Json& level : levels) {
            progress.report(static_cast<double>(&level - levels.data()) / static_cast<double>(levels.size()));
            const int depth = level["worldDepth"].integer();
            const std::string called = depth == 0 ? name : fmt::format("{} depth {}", name, depth);
            auto& builder =
                depths.try_emplace({depth != 0, depth}, into, definitions, pictures, root, file, called).first->second;
            const bool linear = layout.starts_with("Linear") || level["worldX"].null();
            level_files.add_level(builder, level,
                                  linear ? next : Vec2{level["worldX"].number(), level["worldY"].number()});
            if (layout == "LinearVertical") {
                next.y += std::ceil(level["pxHei"].number() / tile.height) * tile.height;
            } else {
                next.x += std::ceil(level["pxWid"].number() / tile.width) * tile.width;
            }
        }
        for (auto& [depth, builder] : depths) builders.push_back(std::move(builder));
    }
    pictures.draw_backgrounds();
    std::vector<World> worlds;
    for (LdtkWorldBuilder& builder : builders) {
        settle_ldtk_collision(into.project, worlds.emplace_back(builder.finish()), root);
    }
    if (worlds.empty()) throw Error({file}, "the project has no levels; add one in LDtk");
    note_what_ldtk_loses(root, file, into.notes);
    add_imported_worlds(into, std::move(worlds), file, options);
}

}  // namespace ledge
