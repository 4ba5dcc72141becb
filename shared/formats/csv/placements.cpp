#include "shared/formats/csv/placements.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "shared/base/enum_names.hpp"
#include "shared/base/limits.hpp"
#include "shared/formats/csv/csv_rows.hpp"

namespace ledge {
namespace {

enum class PlacementColumn : std::uint8_t { Id, Type, X, Y, Rotation, Name, World };
constexpr std::array<std::string_view, 7> kPlacementColumns = {"id", "type", "x", "y", "rotation", "name", "world"};
constexpr std::size_t kMostPlacementNotes = 50;

class PlacementReader {
public:
    PlacementReader(const Project& project, std::string_view text, const Path& file)
        : project_(project), rows_(text, file.string()), result_(project) {}

    Placed read(std::size_t usual_world, std::optional<std::size_t> only_world) {
        read_header();
        while (rows_.next(cells_)) {
            // A decimal comma in a file of commas would shift every later cell.
            const auto filled = [](const std::string& cell) { return !cell.empty(); };
            if (std::any_of(cells_.begin() + std::min(width_, std::ssize(cells_)), cells_.end(), filled)) {
                throw Error(rows_.where(),
                            "this row has more cells than the header; quote any cell with a comma in it");
            }
            place(only_world ? *only_world : world_of_row(usual_world));
        }
        if (passed_over_ > kMostPlacementNotes) {
            placed_.notes.back().message += fmt::format(" ({} more like this)", passed_over_ - kMostPlacementNotes);
        }
        return placed_;
    }
    const Project& result() const { return result_; }

private:
    using enum PlacementColumn;
    struct Earlier {
        Vec2 position;
        double rotation = 0;
        int line = 0;
    };

    // It is the first row that names enough columns, so there may be a title above it.
    void read_header() {
        while (rows_.next(cells_)) {
            width_ = std::ssize(cells_);
            columns_.clear();
            std::string repeated;
            for (std::size_t index = 0; index < cells_.size(); ++index) {
                const auto column = enum_named<PlacementColumn>(kPlacementColumns, trim(cells_[index]));
                if (column && !columns_.emplace(*column, index).second) repeated = cells_[index];
            }
            if (!columns_.contains(Id) || columns_.count(X) + columns_.count(Y) + columns_.count(Rotation) == 0)
                continue;
            if (repeated.empty()) return;
            throw Error(rows_.where(), fmt::format("two columns are named \"{}\"; remove one", repeated));
        }
        throw Error({rows_.where().file, 1},
                    "the first row must name the columns: id, and any of type, x, y and rotation");
    }

    std::string_view cell(PlacementColumn column) const {
        const auto found = columns_.find(column);
        return found != columns_.end() && found->second < cells_.size() ? trim(cells_[found->second]) : "";
    }

    double number(PlacementColumn column, double usual) const {
        if (cell(column).empty()) return usual;
        const std::size_t comma = cell(column).find(',');
        if (rows_.separator() == ',' && comma != std::string_view::npos && comma + 4 == cell(column).size()) {
            throw Error(
                rows_.where(),
                fmt::format("the comma in \"{}\" may mark thousands or decimals; write it with a decimal point only",
                            cell(column)));
        }
        const std::optional<double> value = parse_number(cell(column));
        if (value && std::abs(*value) <= kMaxPixelCoordinate) return *value;
        throw Error(rows_.where(),
                    fmt::format("{} is \"{}\"; write a number within {} of 0",
                                kPlacementColumns[static_cast<int>(column)], cell(column), kMaxPixelCoordinate));
    }

    // None for a row with no id. A spreadsheet may have added ".00", or have rounded a long id to "1.23E+14".
    std::optional<EntityId> id_of_row() const {
        std::string_view text = cell(Id);
        const std::size_t point = text.find_first_of(".,");
        if (point != text.npos && text.size() - point <= 3 && text.find_first_not_of('0', point + 1) == text.npos) {
            text = text.substr(0, point);
        }
        if (parse_number(text) && !parse_integer(text)) {
            throw Error(rows_.where(), fmt::format("the id \"{}\" has been rounded; export again, and have the "
                                                   "spreadsheet treat that column as text",
                                                   text));
        }
        return parse_id(text);
    }

    std::size_t world_of_row(std::size_t usual) const {
        if (cell(World).empty() || project_.worlds.size() == 1) return usual;
        if (const auto found = project_.find_world(cell(World))) return *found;
        throw Error(rows_.where(), fmt::format("the project has no world \"{}\"; correct the name", cell(World)));
    }

    void pass_over(const std::string& reason) {
        if (++passed_over_ > kMostPlacementNotes) return;
        placed_.notes.push_back({Severity::Warning, rows_.where(), reason + "; this row was passed over"});
    }

    void place(std::size_t world) {
        const Entity* old = project_.worlds[world]->entities.find(id_of_row().value_or(0));
        if (old == nullptr) {
            return pass_over(
                fmt::format("no entity in \"{}\" has the id \"{}\"", project_.worlds[world]->name, cell(Id)));
        }
        if (!cell(Type).empty() && !equal_ignoring_case(cell(Type), trim(old->type))) {
            return pass_over(fmt::format("entity {} is a \"{}\", not a \"{}\"", old->id, old->type, cell(Type)));
        }
        const Earlier now{{number(X, old->position.x), number(Y, old->position.y)},
                          number(Rotation, old->rotation),
                          rows_.where().line};
        const auto [earlier, first] = seen_.try_emplace({world, old->id}, now);
        if (earlier->second.position != now.position || earlier->second.rotation != now.rotation) {
            throw Error(rows_.where(), fmt::format("line {} puts entity {} somewhere else; keep one of the two rows",
                                                   earlier->second.line, old->id));
        }
        if (!first) return;
        if (now.position == old->position && now.rotation == old->rotation) {
            ++placed_.unchanged;
            return;
        }
        Entity entity = *old;
        entity.position = now.position;
        entity.rotation = now.rotation;
        result_.worlds[world].edit().put(std::move(entity));
        ++placed_.moved;
    }

    const Project& project_;
    CsvReader rows_;
    Project result_;
    Placed placed_;
    std::vector<std::string> cells_;
    std::ptrdiff_t width_ = 0;
    std::map<PlacementColumn, std::size_t> columns_;
    std::map<std::pair<std::size_t, EntityId>, Earlier> seen_;
    std::size_t passed_over_ = 0;
};

}  // namespace

void write_placements(ExportJob& job) {
    std::vector<const Entity*> entities;
    job.world->entities.for_each([&](const Entity& entity) { entities.push_back(&entity); });
    std::sort(entities.begin(), entities.end(), [](const Entity* a, const Entity* b) { return a->id < b->id; });
    std::string text = csv_row(std::vector<std::string>(kPlacementColumns.begin(), kPlacementColumns.end()));
    for (const Entity* entity : entities) {
        text += csv_row(std::array{id_text(entity->id), entity->type, number_text(entity->position.x),
                                   number_text(entity->position.y), number_text(entity->rotation), entity->name,
                                   job.world->name});
    }
    job.files.write(job.target, text);
}

Placed read_placements(Project& project, const Path& file, std::size_t usual_world,
                       std::optional<std::size_t> only_world) {
    if (project.worlds.empty()) throw Error({file.string()}, "the project has no world to place anything in");
    const std::string text = read_csv_text(file);
    PlacementReader reader(project, text, file);
    Placed placed = reader.read(usual_world, only_world);
    project = reader.result();
    return placed;
}

}  // namespace ledge
