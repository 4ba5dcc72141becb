// Writes any world as a text level, in the characters that it was read with where it has any.
#include <fmt/core.h>

#include <unordered_map>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "shared/formats/text/legend.hpp"
#include "shared/formats/text/text_level.hpp"
#include "shared/model/collision_kind.hpp"

namespace ledge {
namespace {

constexpr std::string_view kExportedLegendHeading = "# Written by Ledge for the level of the same name.\n";

// The first choice for each kind, by TileKind and by Role.
constexpr std::string_view kTileCharacters = ":#-^H/\\(<>)%&";
constexpr std::string_view kRoleCharacters = ".1XGAOSFK|!IETo";

// Hands out a character for each kind, and adds to the legend when it has none.
class CharacterChoice {
public:
    explicit CharacterChoice(const World& world) {
        const Property* kept = find_property(world.foreign, kTextLegendProperty);
        for (const Property& entry : kept ? kept->children : Properties{}) {
            std::string_view rest = entry.name;
            const auto kind = legend_kind_named(entry.value);
            if (kind && !rest.empty() && take_character(rest) == entry.name) added_[entry.name] = *kind;
        }
        legend_ = whole_legend(added_);
    }

    bool means(std::string_view character, LegendKind kind) const {
        const auto found = legend_.find(character);
        return found != legend_.end() && found->second == kind;
    }

    // The result lives as long as this does.
    std::string_view character_for(LegendKind kind, std::string_view wanted = {}) {
        const auto* tile = std::get_if<TileKind>(&kind);
        const auto* role = std::get_if<Role>(&kind);
        const std::string_view usual = tile ? kTileCharacters.substr(static_cast<int>(*tile), 1)
                                            : kRoleCharacters.substr(role ? static_cast<int>(*role) : 0, 1);
        if (means(wanted, kind)) return legend_.find(wanted)->first;
        if (means(usual, kind)) return usual;
        for (const auto& [character, meaning] : legend_) {
            if (meaning == kind) return character;
        }
        std::string free(usual);
        for (int letter = 0; legend_.contains(free); ++letter) free = spare_character(letter);
        invented_.push_back(fmt::format("{} = {}", free, legend_word(kind)));
        added_[free] = kind;
        return legend_.emplace(free, kind).first->first;
    }

    const Legend& added() const { return added_; }
    const std::vector<std::string>& invented() const { return invented_; }

private:
    // The small letters, then those from U+0100 on.
    static std::string spare_character(int index) {
        if (index < 26) return {static_cast<char>('a' + index)};
        const int code = 0x100 + index;
        if (code >= 0x800) throw Error("the level's legend leaves no character free; shorten it");
        return {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
    }

    Legend added_;
    Legend legend_;
    std::vector<std::string> invented_;
};

struct TextCell {
    LegendKind kind;
    std::string_view character;

    bool collides() const { return kind != LegendKind{} && kind != LegendKind{TileKind::Decoration}; }
};

class TextLevelWriter {
public:
    explicit TextLevelWriter(ExportJob& job) : job_(job), world_(*job.world), choice_(world_), cells_(job.area.width) {
        if (const Property* rows = find_property(world_.foreign, kTextRowsProperty)) {
            for (const Property& row : rows->children) kept_rows_[parse_integer(row.name).value_or(-1)] = row.value;
        }
        world_.entities.for_each([&](const Entity& entity) { place_entity(entity); });
    }

    void write() {
        AtomicFile& file = job_.files.open(job_.target);
        std::string text;
        for (int y = job_.area.y; y < job_.area.bottom(); ++y) {
            job_.progress.report(static_cast<double>(y - job_.area.y) / job_.area.height);
            append_row(text, y);
            constexpr std::size_t kPiece = 1 << 16;
            if (text.size() > kPiece) file.write(std::exchange(text, {}));
        }
        file.write(text);
        note_count(roleless_, "with no part in the game");
        note_count(crowded_, "in a tile that is taken");
        if (covered_ > 0) note(fmt::format("{} gave way to the thing in it", counted(covered_, "tile")));
        if (!choice_.invented().empty()) write_legend();
    }

private:
    void note(std::string message) { job_.notes.push_back({Severity::Warning, {job_.target}, std::move(message)}); }
    void note_count(int count, std::string_view why) {
        if (count > 0) note(fmt::format("left out {} {}", counted(count, "thing"), why));
    }

    // A thing is written in the tile that its feet are in. A start or an exit wins a tile that two want.
    void place_entity(const Entity& entity) {
        const PixelRect box = entity.box();
        const TilePos at = world_.grid.tile_at({box.x + box.width / 2, box.bottom() - 1});
        if (!job_.area.contains(at)) return;
        const Role role = role_of(job_.project, entity);
        if (role == Role::None) {
            ++roleless_;
            return;
        }
        const TextCell cell{role, choice_.character_for(role, property_value(entity.foreign, kTextCharacterProperty))};
        const auto [entry, added] = things_.emplace(at, cell);
        if (added) return;
        ++crowded_;
        if (cell.kind < entry->second.kind) entry->second = cell;
    }

    const TextCell& text_of(const Layer& layer, Cell cell) {
        const auto [entry, added] = known_.try_emplace(std::uint64_t{layer.id} << 32 | cell.bits);
        if (!added) return entry->second;
        const TileKind kind = collision_kind(job_.project, layer, cell);
        const Tileset* tileset = job_.project.find_tileset(cell.tileset());
        const auto is = [&](const char* piece) { return kit_tiles().pieces.at(piece).top_left == cell.tile(); };
        const bool girder = tileset && tileset->name == kit_tiles().tileset.name &&
                            (is("girder") || is("girder-left") || is("girder-right"));
        return entry->second = {kind, choice_.character_for(kind, girder ? "~" : "")};
    }

    // The topmost tile that collides speaks for a cell.
    void gather_tiles(int y) {
        row_.assign(cells_.size(), {{}, choice_.character_for({})});
        for (const Layer& layer : world_.layers) {
            if (layer.tiles.empty()) continue;
            read_row(layer, world_.grid, {job_.area.x, y}, cells_);
            const TextCell* text = nullptr;
            for (std::size_t x = 0; x < cells_.size(); ++x) {
                if (cells_[x].empty()) continue;
                if (x == 0 || cells_[x] != cells_[x - 1]) text = &text_of(layer, cells_[x]);
                if (text->collides() || !row_[x].collides()) row_[x] = *text;
            }
        }
    }

    // Puts back the file's characters where they still mean the same, and returns how long the row was.
    std::size_t restore_characters(int y) {
        const auto kept = kept_rows_.find(y);
        if (kept == kept_rows_.end()) return row_.size();
        int x = 0;
        for (std::string_view rest = kept->second; !rest.empty(); ++x) {
            const std::string_view character = take_character(rest);
            if (!job_.area.contains({x, y})) continue;
            TextCell& cell = row_[x - job_.area.x];
            const bool shown_by_the_art = character == "-" || character == "~";
            if (choice_.means(character, cell.kind) &&
                !(shown_by_the_art && cell.kind == LegendKind{TileKind::OneWay})) {
                cell.character = character;
            }
        }
        return job_.area.x == 0 ? std::min<std::size_t>(x, row_.size()) : row_.size();
    }

    void append_row(std::string& text, int y) {
        gather_tiles(y);
        const std::size_t shortest = restore_characters(y);
        for (auto thing = things_.lower_bound({job_.area.x, y}); thing != things_.end() && thing->first.y == y;
             ++thing) {
            TextCell& cell = row_[thing->first.x - job_.area.x];
            if (cell.collides()) ++covered_;
            cell = thing->second;
        }
        // A short line stays short, but the first and last rows and some one row must show the level's size.
        const bool last = y + 1 == job_.area.bottom();
        const bool edge = last || (y == job_.area.y && job_.area.y != 0);
        std::size_t length = row_.size();
        while (length > std::max<std::size_t>(shortest, edge) && row_[length - 1].kind == LegendKind{}) --length;
        if (last && !full_row_written_) length = row_.size();
        full_row_written_ = full_row_written_ || length == row_.size();
        if (length > 0 && row_[length - 1].kind == LegendKind{}) row_[length - 1].character = visible_empty(length - 1);
        for (std::size_t x = 0; x < length; ++x) text += row_[x].character;
        text += '\n';
    }

    // A space at the end of a line would not count when it is read.
    std::string_view visible_empty(std::size_t x) {
        return row_[x].character == " " ? choice_.character_for({}) : row_[x].character;
    }

    void write_legend() {
        const Path path = legend_beside(job_.target);
        const bool free = path != job_.target &&
                          (!is_taken(path) || (is_file(path) && read_file(path).starts_with(kExportedLegendHeading)));
        if (free) job_.files.write(path, std::string(kExportedLegendHeading) + legend_text(choice_.added()));
        note(fmt::format("the level needed more characters ({}); {} {}", joined(choice_.invented(), ", "),
                         free ? "its legend is in" : "add them to", path.filename().string()));
    }

    ExportJob& job_;
    const World& world_;
    CharacterChoice choice_;
    std::map<std::int64_t, std::string_view> kept_rows_;
    std::map<TilePos, TextCell> things_;
    std::unordered_map<std::uint64_t, TextCell> known_;  // by layer and cell
    std::vector<Cell> cells_;
    std::vector<TextCell> row_;
    bool full_row_written_ = false;
    int roleless_ = 0;
    int crowded_ = 0;
    int covered_ = 0;
};

}  // namespace

void write_text_level(ExportJob& job) {
    if (job.area.empty()) throw Error({job.target}, "the world has no screens; add one");
    if (job.area.size().area() > kMaxCells) {
        throw Error({job.target}, fmt::format("a text level holds at most {} tiles; export a part", kMaxCells));
    }
    TextLevelWriter(job).write();
}

}  // namespace ledge
