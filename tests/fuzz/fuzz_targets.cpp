#include "tests/fuzz/fuzz_targets.hpp"

#include "editor/core/safety/project_pack.hpp"
#include "editor/core/transfer/export.hpp"
#include "editor/core/transfer/import.hpp"
#include "runtime/play/input_file.hpp"
#include "shared/formats/csv/placements.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "shared/formats/png_check.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/formats/project/project_xml.hpp"
#include "shared/formats/project/survey.hpp"
#include "shared/formats/text/text_level.hpp"
#include "shared/formats/tiled/packed_cells.hpp"
#include "shared/formats/xml/xml_file.hpp"
#include "shared/formats/xml/xml_survey.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

// Whatever opens must be safe to save: what is written must open again.
void check_it_can_be_stored(const Project& project) {
    try {
        unpack_project(pack_project({project}, {}), {});
    } catch (const Error& error) {
        throw std::logic_error(std::string("it opened, but its saved form does not: ") + error.what());
    }
}

void play_briefly(const Project& project) {
    const Stage stage(project, 0);
    State state = start_state(stage);
    for (int tick = 0; tick < 8; ++tick) step(stage, state, {});
}

// Nothing is committed, so the folder stays as it was.
void export_unless_large(const Opened& opened, const char* format, const Path& folder) {
    constexpr int kMostTiles = 5000;
    if (opened.project.worlds.empty()) return;
    const World& world = *opened.project.worlds[0];
    if (world.bounds.size().area() > kMostTiles) return;
    OutputFiles files;
    Progress progress;
    ExportJob job{opened.project, opened.assets, &world, world.bounds, folder / "out", files, progress};
    try {
        exporter_for(format, {}).write(job);
    } catch (const Error&) {
        return;  // a refusal is a fair answer
    }
}

// These are the same for every input, and writing them would take most of the time.
void forget_what_the_kit_tiles_are(Project& project) {
    for (Shared<Tileset>& tileset : project.tilesets) {
        if (tileset->name != kit_tiles().tileset.name) continue;
        tileset.edit().tiles.clear();
        tileset.edit().terrains.clear();
    }
}

void use_opened(Opened opened, const Path& file) {
    if (!opened.project.worlds.empty()) play_briefly(opened.project);
    export_unless_large(opened, "txt", file.parent_path());
    forget_what_the_kit_tiles_are(opened.project);
    check_it_can_be_stored(opened.project);
    for (const char* format : {"tmx", "tmj"}) export_unless_large(opened, format, file.parent_path());
}

// Without the built-in actors, which would take most of the time.
void import_with(const Path& file, const ImportOptions& options) {
    Opened opened;
    Progress progress;
    importer_for(file).read(opened, file, options, progress);
    use_opened(opened, file);
}

void fuzz_import(const Path& file) {
    import_with(file, {});
}

// Tiny tiles, as a grid with no sheet gets a picture with a tile for each value.
void fuzz_csv(const Path& file) {
    import_with(file, {.tile_size = Size{1, 1}});
}

// An import measures packed cells only in a large map.
void fuzz_packed_cells(const Path& file) {
    constexpr int kMostCells = 1000;
    Scanner text(file);
    measure_packed_cells(text, stamp_of(file).size - 1, kMostCells);
}

// In whatever the parser takes, the survey must see the same elements at the same depths.
void fuzz_xml_survey(const Path& file) {
    Scanner tags(file);
    ValueCount values;
    std::vector<int> depths;
    for (XmlSurvey survey(tags, kMaxNesting, values); const std::optional<XmlTag> tag = survey.next();) {
        depths.push_back(tag->depth);
        tag->attribute("width");
    }
    Scanner content(file);
    std::int64_t passed = 0;
    XmlSurvey(content, kMaxNesting, values).pass_content([&](std::int64_t more) { passed += more; });

    const std::string text = read_text(file);
    if (text.find('\0') != std::string::npos) return;  // the parser stops there
    const XmlFile xml(text, file);
    std::vector<int> parsed;
    const auto add = [&](pugi::xml_node parent, int depth, const auto& again) -> void {
        for (const pugi::xml_node node : parent.children()) {
            if (node.type() == pugi::node_element) parsed.push_back(depth);
            again(node, depth + 1, again);
        }
    };
    add(xml.document(), 0, add);
    if (depths != parsed || passed != std::ssize(parsed)) throw std::logic_error("the survey and the parser differ");
}

// An import measures only a PNG that is long enough to pass its limit.
void fuzz_png_data(const Path& file) {
    constexpr int kMostBytes = 1000;
    check_png_data(Scanner(file, Scanner::As::Bytes), stamp_of(file).size, kMostBytes);
}

void fuzz_legend(const Path& file) {
    import_with(file.parent_path() / "room.txt", {.legend = file});
}

Opened room_beside(const Path& file) {
    Opened opened;
    Progress progress;
    read_text_level(opened, file.parent_path() / "room.txt", {}, progress);
    return opened;
}

void fuzz_project(const Path& file) {
    ProjectLayout layout;
    survey_project_file(file, kProjectFileName);
    Opened opened{read_project_xml(read_text(file), file, layout)};
    opened.project.worlds = room_beside(file).project.worlds;
    use_opened(opened, file);
}

void fuzz_world(const Path& file) {
    Opened opened;
    add_kit_tileset(opened);
    survey_project_file(file, "");
    opened.project.worlds.emplace_back(read_world_xml(read_text(file), file, opened.notes));
    use_opened(opened, file);
}

void fuzz_recovery(const Path& file) {
    const Opened base{{.worlds = {World{}}}};
    use_opened(unpack_project(read_pack(read_file(file), file), base), file);
}

void fuzz_placements(const Path& file) {
    Opened opened = room_beside(file);
    read_placements(opened.project, file, 0);
    use_opened(opened, file);
}

void fuzz_input(const Path& file) {
    read_input_file(file);
}

constexpr FuzzTarget kFuzzTargets[] = {
    {"text", "input.txt", fuzz_import},
    {"legend", "input.keys", fuzz_legend},
    {"project", "input.ledge", fuzz_project},
    {"world", "input.xml", fuzz_world},
    {"recovery", "input", fuzz_recovery},
    {"tmx", "input.tmx", fuzz_import},
    {"tmj", "input.tmj", fuzz_import},
    {"packed-cells", "input", fuzz_packed_cells},
    {"xml-survey", "input.xml", fuzz_xml_survey},
    {"tiled-world", "input.world", fuzz_import},
    {"ldtk", "input.ldtk", fuzz_import},
    {"csv", "input.csv", fuzz_csv},
    {"animation", "input.xml", fuzz_import},
    {"table", "input.S", fuzz_import},
    {"aseprite", "input.ase", fuzz_import},
    {"aseprite-json", "input.json", fuzz_import},
    {"png-data", "input.png", fuzz_png_data},
    {"placements", "input.csv", fuzz_placements},
    {"input", "input.run", fuzz_input},
};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    return kFuzzTargets;
}

void prepare_fuzz_folder(const Path& folder) {
    const auto write = [&](const char* name, std::string_view bytes) { write_file(folder / name, bytes, Flush::No); };
    write("sheet.png", encode_png(Image({32, 32})));
    write("room.txt", "1.GX\n#-~#\n");
    write("sheet.tsx", R"(<tileset name="s" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)");
    write("thing.tx", R"(<template><tileset firstgid="1" source="sheet.tsx"/><object type="gem" gid="2"/></template>)");
    write("room-0-1.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="sheet.tsx"/>
        <layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>)");
}

std::string run_fuzz_target(const FuzzTarget& target, const Path& folder, std::string_view bytes) {
    write_file(folder / target.file, bytes, Flush::No);
    try {
        target.read(folder / target.file);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

}  // namespace ledge
