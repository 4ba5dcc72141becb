// Reads a text level into a world drawn with the built-in art.
#include <fmt/core.h>

#include <array>

#include "shared/base/scanner.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "shared/formats/source_parts.hpp"
#include "shared/formats/text/legend.hpp"
#include "shared/formats/text/survey.hpp"
#include "shared/formats/text/text_level.hpp"
#include "shared/model/terrain.hpp"

namespace ledge {
namespace {

struct TextRows {
    std::vector<std::string_view> rows;
    int first_line = 1;
    int width = 0;
};

TextRows split_text_rows(std::string_view text, const Path& file, const Legend& legend) {
    TextRows level{split_lines(text, file.string())};
    std::vector<std::string_view>& rows = level.rows;
    const char* blanks = legend.at(" ") == LegendKind{} ? " \t\x1A" : "\t\x1A";  // 1A ended the files of DOS
    for (std::string_view& row : rows) row = row.substr(0, row.find_last_not_of(blanks) + 1);
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    // Where dots stand for the sky, a blank line at the top is no row of it.
    if (text.find('.') != std::string_view::npos && legend.at(".") == LegendKind{}) {
        const auto first = std::find_if(rows.begin(), rows.end(), [](std::string_view row) { return !row.empty(); });
        level.first_line += static_cast<int>(first - rows.begin());
        rows.erase(rows.begin(), first);
    }
    return level;
}

[[noreturn]] void refuse_text_character(const Location& where, std::string_view character, int column) {
    const auto byte = static_cast<unsigned char>(character[0]);
    if (character == "\t") throw Error(where, fmt::format("column {} is a tab, of no sure width; use '.'", column));
    if (byte < ' ' || utf8_character_length(character) == 0) {
        throw Error(where, fmt::format("column {} holds the byte 0x{:02X}, which is not text; save the level as UTF-8",
                                       column, byte));
    }
    throw Error(where,
                fmt::format("'{0}' in column {1} is not in the legend; name a legend file (--legend FILE) with a "
                            "line like {0} = solid",
                            character, column));
}

// The legend, with a table for the ASCII characters.
class CharacterKinds {
public:
    explicit CharacterKinds(const Legend& legend) : legend_(legend) {
        for (const auto& [character, kind] : legend) {
            if (character.size() == 1) single_.at(static_cast<unsigned char>(character[0])) = &kind;
        }
    }
    const LegendKind* find(std::string_view character) const {
        if (character.size() == 1) return single_[static_cast<unsigned char>(character[0])];
        const auto found = legend_.find(character);
        return found == legend_.end() ? nullptr : &found->second;
    }

private:
    const Legend& legend_;
    std::array<const LegendKind*, 256> single_{};
};

// Finds every fault before any memory is taken for the world.
void measure_text_rows(TextRows& level, const CharacterKinds& kinds, const Path& file, Notes& notes) {
    std::map<Role, int> counts;
    bool blank_row = false;
    Location where{file, level.first_line};
    for (std::string_view rest : level.rows) {
        if (starts_git_conflict(rest)) throw git_conflict_error(where);
        if (rest.empty() && where.line > level.first_line && !std::exchange(blank_row, true)) {
            notes.push_back({Severity::Warning, where, "a blank line counts as an empty row; remove it if it is none"});
        }
        for (int column = 1; !rest.empty(); ++column) {
            const std::string_view character = take_character(rest);
            const LegendKind* kind = kinds.find(character);
            if (kind == nullptr) refuse_text_character(where, character, column);
            level.width = std::max(level.width, column);
            const Role* role = std::get_if<Role>(kind);
            if (role == nullptr) continue;
            if (++counts[*role] == 2 && *role == Role::Start) {
                notes.push_back({Severity::Warning, where, "this is a second start, and only the first is used"});
            }
        }
        ++where.line;
    }
    check_text_level_size(level.width, std::ssize(level.rows), {file});
    if (level.width == 0) throw Error({file, 1}, "the level is empty; write a row of characters on each line");
    if (counts[Role::Start] == 0) notes.push_back({Severity::Warning, {file}, "the level has no start; add a 1"});
}

class TextLevelBuilder {
public:
    TextLevelBuilder(Opened& into, World& world, const CharacterKinds& kinds)
        : world_(world),
          kinds_(kinds),
          tileset_(add_kit_tileset(into)),
          ground_(terrain_tile(into.project, {tileset_, 0}, 0xFF)),
          ground_layer_(world.add_layer(LayerType::Tiles, "Ground").id),
          things_layer_(world.add_layer(LayerType::Entities, "Things").id),
          cells_(world.bounds.width) {}

    LayerId ground_layer() const { return ground_layer_; }

    // Returns whether the row is what an export would write even if it did not know the file.
    bool add_row(std::string_view rest, int y) {
        bool plain = true;
        std::string_view previous;
        std::size_t x = 0;
        for (; !rest.empty(); ++x) {
            const std::string_view character = take_character(rest);
            const LegendKind kind = *kinds_.find(character);
            const TileKind* tile = std::get_if<TileKind>(&kind);
            cells_[x] = tile ? tile_for(*tile, character, previous == character, rest.starts_with(character)) : Cell{};
            if (const Role* role = std::get_if<Role>(&kind)) add_entity(*role, character, {static_cast<int>(x), y});
            plain = plain && character != " " && (character == "." || xna_legend().contains(character));
            previous = character;
        }
        write_row(*world_.find_layer(ground_layer_), world_.grid, {0, y}, std::span(cells_).first(x));
        return plain && x == cells_.size();
    }

private:
    Cell tile_for(TileKind kind, std::string_view character, bool joins_left, bool joins_right) const {
        if (kind == TileKind::Solid) return character == "#" ? ground_ : Cell::of(tileset_, kit_tile(kind));
        if (kind != TileKind::OneWay) return Cell::of(tileset_, kit_tile(kind));
        const std::string platform = character == "~" ? "girder" : "planks";
        const char* end = joins_left == joins_right ? "" : joins_right ? "-left" : "-right";
        return Cell::of(tileset_, kit_tiles().pieces.at(platform + end).top_left);
    }

    void add_entity(Role role, std::string_view character, TilePos at) {
        const PixelRect box = world_.grid.pixels_of({at.x, at.y, 1, 1});
        Entity entity{world_.entities.size() + 1, things_layer_, std::string(name_of(role))};
        entity.position = {static_cast<double>(box.x), static_cast<double>(box.y)};
        entity.size = {static_cast<double>(box.width), static_cast<double>(box.height)};
        if (character != "G" && character != "1" && character != "X") {
            entity.foreign.push_back({std::string(kTextCharacterProperty), std::string(character)});
        }
        world_.put(std::move(entity));
    }

    World& world_;
    const CharacterKinds& kinds_;
    TilesetId tileset_;
    Cell ground_;
    LayerId ground_layer_;
    LayerId things_layer_;
    std::vector<Cell> cells_;
};

Legend legend_for_level(const Path& file, const ImportOptions& options, Opened& into) {
    if (!options.legend.empty()) return read_legend(options.legend);
    const Path beside = legend_beside(file);
    if (beside == file || !is_file(beside)) return {};
    protect_source_part(into, beside);
    into.notes.push_back({Severity::Info, {file}, "used the legend in " + beside.filename().string()});
    return read_legend(beside);
}

}  // namespace

void read_text_level(Opened& into, const Path& file, const ImportOptions& options, Progress& progress) {
    const Legend added = legend_for_level(file, options, into);
    const Legend legend = whole_legend(added);
    const CharacterKinds kinds(legend);
    const std::string text = read_surveyed_text(file, [&] { survey_text_level(file, legend); });
    TextRows level = split_text_rows(text, file, legend);
    measure_text_rows(level, kinds, file, into.notes);

    World world{file.stem().string()};
    world.background = parse_colour("#52a9e9");
    world.cover({0, 0, level.width, static_cast<int>(level.rows.size())});
    TextLevelBuilder builder(into, world, kinds);
    Property rows{std::string(kTextRowsProperty), {}, PropertyType::Group};
    for (int y = 0; y < world.bounds.height; ++y) {
        progress.report(static_cast<double>(y) / world.bounds.height);
        const bool plain = builder.add_row(level.rows[y], y) && added.empty();
        if (!plain) rows.children.push_back({std::to_string(y), std::string(level.rows[y])});
    }
    retile(into.project, world, builder.ground_layer(), world.bounds);

    Property characters{std::string(kTextLegendProperty), {}, PropertyType::Group};
    for (const auto& [character, kind] : added)
        characters.children.push_back({character, std::string(legend_word(kind))});
    if (!characters.children.empty()) world.foreign.push_back(std::move(characters));
    if (!rows.children.empty()) world.foreign.push_back(std::move(rows));
    if (into.project.worlds.empty()) into.project.tuning = tuning_preset(options.movement.value_or(Movement::Xna));
    into.project.worlds.emplace_back(std::move(world));
}

}  // namespace ledge
