#include "editor/core/problems.hpp"

#include <fmt/core.h>

#include <set>

#include "editor/core/entities/fields.hpp"
#include "editor/core/screens/seams.hpp"
#include "shared/base/text.hpp"
#include "shared/scene/actor_looks.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {
namespace {

class WorldChecker {
public:
    WorldChecker(const Project& project, const Assets& assets, std::size_t index, std::vector<Problem>& problems)
        : project_(project), assets_(assets), index_(index), world_(*project.worlds[index]), problems_(problems) {}

    void check() {
        check_start();
        check_exits();
        check_doors();
        check_moving_parts(check_switches());
        world_.entities.for_each([&](const Entity& entity) { check_fields(entity); });
        check_seams();
        for (const auto& [kind, tally] : tallies_) {
            if (tally.count <= kMostProblemsOfAKind) continue;
            problems_[tally.last].message += fmt::format(" ({} more like this)", tally.count - kMostProblemsOfAKind);
        }
    }

private:
    struct Tally {
        int count = 0;
        std::size_t last = 0;
    };

    void add(Severity severity, const std::string& kind, std::string message, PixelRect area = {}, EntityId id = 0) {
        Tally& tally = tallies_[kind];
        if (++tally.count > kMostProblemsOfAKind) return;
        tally.last = problems_.size();
        problems_.push_back({severity, kind, std::move(message), index_, area, id});
    }
    void add(Severity severity, const std::string& kind, const Entity& entity, const std::string& fault) {
        const TilePos tile = world_.grid.tile_at(entity.extent().origin());
        add(severity, kind, fmt::format("{} at tile {}, {} {}", title_of(entity), tile.x, tile.y, fault),
            entity.extent(), entity.id);
    }
    std::vector<const Entity*> with_role(Role role) const { return entities_with_role(project_, world_, role); }
    Thing thing_of(const Entity& entity) const { return {project_, world_.grid, rules_, entity}; }

    // The top is open, so a thing may stand above the bounds.
    void check_inside(const Entity& entity, Role role) {
        const PixelRect box = box_in_play(world_.grid, entity, role);
        const PixelRect bounds = world_.grid.pixels_of(world_.bounds);
        if (box.right() > bounds.x && box.x < bounds.right() && box.y < bounds.bottom()) return;
        add(Severity::Error, "outside", entity, "is outside the world; move it, or add a screen there");
    }

    void check_start() {
        const std::vector<const Entity*> starts = with_role(Role::Start);
        if (starts.empty()) {
            add(Severity::Error, "no-start", "there is no start; place one from the Things panel");
            return;
        }
        check_inside(*starts.front(), Role::Start);
        for (const Entity* extra : std::span(starts).subspan(1)) {
            add(Severity::Warning, "extra-start", *extra, "is never used: the world has another start");
        }
    }

    void check_exits() {
        const std::vector<const Entity*> exits = with_role(Role::Exit);
        if (exits.empty()) add(Severity::Error, "no-exit", "there is no exit; place one from the Things panel");
        for (const Entity* exit : exits) {
            check_inside(*exit, Role::Exit);
            const std::string_view name = trim(field_value(project_, *exit, "world"));
            if (name.empty() || project_.find_world(name)) continue;
            add(Severity::Error, "no-world", *exit, fmt::format("leads to \"{}\", and no world has that name", name));
        }
    }

    void check_doors() {
        const auto lock = [&](const Entity* entity) {
            return lower_case(trim(field_value(project_, *entity, "lock")));
        };
        std::set<std::string> keys;
        for (const Entity* key : with_role(Role::Key)) keys.insert(lock(key));
        for (const Entity* door : with_role(Role::Door)) {
            if (keys.contains(lock(door))) continue;
            add(Severity::Warning, "no-key", *door,
                lock(door).empty() ? "has no key in this world"
                                   : fmt::format("has no key with the lock \"{}\" in this world", lock(door)));
        }
    }

    // Returns what they work.
    std::set<EntityId> check_switches() {
        // A broken link has a problem of its own, and a thing with no role may mean something to another engine.
        const auto may_be_worked = [&](EntityId id) {
            const Entity* target = world_.entities.find(id);
            const Role role = target != nullptr ? role_of(project_, *target) : Role::None;
            return role == Role::None || role == Role::Gate || role == Role::Elevator;
        };
        std::set<EntityId> worked;
        for (const Entity* lever : with_role(Role::Switch)) {
            const std::vector<EntityId> targets = thing_of(*lever).targets;
            worked.insert(targets.begin(), targets.end());
            if (std::ranges::any_of(links_of(*lever), may_be_worked)) continue;
            add(Severity::Warning, "no-targets", *lever, "works nothing; link it to a gate or an elevator");
        }
        return worked;
    }

    void check_moving_parts(const std::set<EntityId>& worked) {
        for (const Entity* gate : with_role(Role::Gate)) {
            if (worked.contains(gate->id)) continue;
            add(Severity::Warning, "no-switch", *gate,
                fmt::format("never {}; link a switch to it", thing_of(*gate).starts_on ? "shuts" : "opens"));
        }
        for (const Entity* entity : with_role(Role::Elevator)) {
            const Thing elevator = thing_of(*entity);
            if (elevator.reach == elevator.box) {
                add(Severity::Warning, "no-path", *entity, "has no path; select it, and drag its + knob");
            } else if (!elevator.starts_on && !worked.contains(entity->id)) {
                add(Severity::Warning, "no-switch", *entity, "never moves; link a switch to it, or tick \"running\"");
            }
        }
    }

    void check_fields(const Entity& entity) {
        for_each_value(entity.properties, [&](const Property& field, const Property& item) {
            if (item.type == PropertyType::Reference) {
                const std::optional<EntityId> id = parse_id(item.value);
                if (!id || world_.entities.find(*id) != nullptr) return;
                add(Severity::Error, "broken-link", entity,
                    fmt::format("has a broken link: \"{}\" names an entity that is not in this world", field.name));
            } else if (item.type == PropertyType::File && !item.value.empty() && is_missing(item.value)) {
                add(Severity::Warning, "missing-file", entity,
                    fmt::format("names the file {} in \"{}\", which is missing", item.value, field.name));
            }
        });
    }

    bool is_missing(const std::string& file) {
        const auto [known, added] = missing_.try_emplace(file);
        if (added) known->second = !assets_.exists(file);
        return known->second;
    }

    void check_seams() {
        for (const BadSeam& seam : bad_seams(project_, world_, kAllScreens)) {
            if (seam.suspect) add(Severity::Warning, "bad-seam", describe(seam), world_.grid.pixels_of(seam.opening));
        }
    }

    const Project& project_;
    const Assets& assets_;
    std::size_t index_;
    const World& world_;
    Rules rules_{project_.tuning, world_.grid};
    std::vector<Problem>& problems_;
    std::map<std::string, Tally> tallies_;
    std::map<std::string, bool> missing_;
};

void add_missing_file_problems(const Project& project, const Assets& assets, std::vector<Problem>& problems) {
    std::set<std::string> seen{""};
    const auto check = [&](const std::string& file, const std::string& user, Problem problem) {
        if (!seen.insert(file).second || assets.exists(file)) return;
        problem.kind = "missing-file";
        problem.message = fmt::format("{} is missing; put it back, or choose another file for {}", file, user);
        problems.push_back(std::move(problem));
    };
    for (const Shared<Tileset>& tileset : project.tilesets) {
        const std::string user = fmt::format("the tileset \"{}\"", tileset->name);
        const Problem place{.severity = Severity::Error, .tileset = tileset->id};
        check(tileset->image, user, place);
        for (const auto& [id, tile] : tileset->tiles) check(tile.image, user, place);
    }
    for (std::size_t index = 0; index < project.worlds.size(); ++index) {
        for (const Layer& layer : project.worlds[index]->layers) {
            check(layer.image, fmt::format("the layer \"{}\"", layer.name),
                  {.severity = Severity::Error, .world = index, .layer = layer.id});
        }
    }
    for (const auto& [event, sound] : *project.sounds) check(sound, fmt::format("the sound of \"{}\"", event), {});
}

void add_animation_problems(const Project& project, const Assets& assets, ImageCache& images,
                            std::vector<Problem>& problems) {
    std::map<std::string, SequencePlayer> players;
    for (std::size_t index = 0; index < project.animations.size(); ++index) {
        const AnimationSet& set = *project.animations[index];
        const SequencePlayer& player = players.insert_or_assign(set.name, SequencePlayer(set)).first->second;
        for (const auto& found : {sequence_problems(player), art_problems(set, assets, image_sizes(images, assets))}) {
            for (const SequenceProblem& problem : found) {
                problems.push_back({.severity = problem.severity,
                                    .kind = "animation",
                                    .message = set.name + ": " + problem.message,
                                    .animation = index,
                                    .frame = problem.place});
            }
        }
    }
    for (const Binding& binding : *project.bindings) {
        const auto player = players.find(binding.set);
        if (player != players.end() && player->second.find(binding.sequence) != FramePlace{}) continue;
        problems.push_back({.kind = "binding",
                            .message = fmt::format("\"{}\" of {} is bound to \"{}\" in \"{}\", which does not exist",
                                                   binding.state, binding.actor, binding.sequence, binding.set)});
    }
}

}  // namespace

std::vector<Problem> find_problems(const Project& project, const Assets& assets) {
    ImageCache images;
    return find_problems(project, assets, images);
}

std::vector<Problem> find_problems(const Project& project, const Assets& assets, ImageCache& images) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.worlds.size(); ++index) {
        WorldChecker(project, assets, index, problems).check();
    }
    add_missing_file_problems(project, assets, problems);
    add_animation_problems(project, assets, images, problems);
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.severity > b.severity; });
    return problems;
}

}  // namespace ledge
