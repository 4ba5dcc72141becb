#include "editor/core/safety/project_pack.hpp"

#include <fmt/core.h>

#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_xml.hpp"
#include "shared/formats/project/project_xml.hpp"

namespace ledge {
namespace {

constexpr std::string_view kPackHeading = "Ledge recovery 1\n";
constexpr std::string_view kPackedFile = "file ";
constexpr std::string_view kPackedBytes = "bytes ";

std::vector<std::string> numbered_files(const char* folder, std::size_t count) {
    std::vector<std::string> files(count);
    for (std::size_t index = 0; index < count; ++index) files[index] = fmt::format("{}/{}.xml", folder, index);
    return files;
}

const World* base_of_world(const std::vector<Shared<World>>& bases, std::size_t index, const Grid& grid) {
    return index < bases.size() && bases[index]->grid == grid ? &*bases[index] : nullptr;
}

// A thing that is the very one in the base's list has no entry.
void pack_worlds(Pack& pack, const std::vector<std::string>& files, const std::vector<Shared<World>>& worlds,
                 const std::vector<Shared<World>>& bases) {
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        if (index < bases.size() && worlds[index].same(bases[index])) continue;
        const World* base = base_of_world(bases, index, worlds[index]->grid);
        pack[(base ? "changes to " : "") + files[index]] = write_world_xml(*worlds[index], base);
    }
}

template <class T>
const Shared<T>& packed_base(const std::vector<Shared<T>>& bases, std::size_t index) {
    if (index >= bases.size()) throw Error("a part of the recovery data is missing");
    return bases[index];
}

void unpack_worlds(const Pack& pack, const std::vector<std::string>& files, std::vector<Shared<World>>& worlds,
                   const std::vector<Shared<World>>& bases) {
    Notes notes;
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        if (const auto whole = pack.find(files[index]); whole != pack.end()) {
            worlds[index] = read_world_xml(whole->second, files[index], notes);
        } else if (const auto changes = pack.find("changes to " + files[index]); changes != pack.end()) {
            worlds[index] = read_world_xml(changes->second, files[index], notes, &*packed_base(bases, index));
        } else {
            worlds[index] = packed_base(bases, index);
        }
    }
}

}  // namespace

// Each name and each value follows a line that gives its length.
std::string pack_bytes(const Pack& pack) {
    std::string bytes(kPackHeading);
    for (const auto& [name, value] : pack) {
        for (const std::string* part : {&name, &value}) bytes.append(std::to_string(part->size()) + '\n').append(*part);
    }
    return bytes;
}

Pack read_pack(std::string_view bytes, const std::string& file_name) {
    const auto damaged = [&] { return Error({file_name}, "this is damaged, or a newer Ledge wrote it"); };
    if (!bytes.starts_with(kPackHeading)) throw damaged();
    bytes.remove_prefix(kPackHeading.size());
    const auto take = [&] {
        const std::size_t end = bytes.find('\n');
        const std::int64_t length = parse_integer(bytes.substr(0, end)).value_or(-1);
        if (end == std::string_view::npos || length < 0 || length >= std::ssize(bytes.substr(end))) throw damaged();
        std::string part(bytes.substr(end + 1, length));
        bytes.remove_prefix(end + 1 + length);
        return part;
    };
    Pack pack;
    while (!bytes.empty()) {
        std::string& value = pack[take()];
        value = take();
    }
    return pack;
}

Pack pack_project(const Opened& opened, const Opened& base) {
    const Project& project = opened.project;
    const ProjectLayout layout{numbered_files("worlds", project.worlds.size()),
                               numbered_files("shelf", project.shelf.size()),
                               numbered_files("animations", project.animations.size())};
    Pack pack{{"project", write_project_xml(project, layout)}};
    pack_worlds(pack, layout.worlds, project.worlds, base.project.worlds);
    pack_worlds(pack, layout.shelf, project.shelf, base.project.shelf);
    for (std::size_t index = 0; index < project.animations.size(); ++index) {
        const auto& bases = base.project.animations;
        if (index < bases.size() && project.animations[index].same(bases[index])) continue;
        pack[layout.animations[index]] = write_animation_xml(*project.animations[index]);
    }
    for (const auto& [name, source] : opened.assets.pending()) {
        if (base.assets.pending().contains(name)) continue;
        pack[std::string(source.bytes ? kPackedBytes : kPackedFile) + name] =
            source.bytes ? *source.bytes : source.file.string();
    }
    return pack;
}

Opened unpack_project(const Pack& pack, const Opened& base) {
    if (!pack.contains("project")) throw Error("the recovery data holds no project");
    ProjectLayout layout;
    Opened opened{read_project_xml(pack.at("project"), "project", layout), base.assets};
    Project& project = opened.project;
    unpack_worlds(pack, layout.worlds, project.worlds, base.project.worlds);
    unpack_worlds(pack, layout.shelf, project.shelf, base.project.shelf);
    for (std::size_t index = 0; index < project.animations.size(); ++index) {
        const auto found = pack.find(layout.animations[index]);
        AnimationSet set = found == pack.end() ? *packed_base(base.project.animations, index)
                                               : read_animation_xml(found->second, found->first);
        set.name = project.animations[index]->name;
        project.animations[index] = std::move(set);
    }
    for (const auto& [key, value] : pack) {
        if (key.starts_with(kPackedFile)) opened.assets.restore(key.substr(kPackedFile.size()), {value});
        if (key.starts_with(kPackedBytes)) {
            opened.assets.restore(key.substr(kPackedBytes.size()), {{}, std::make_shared<const std::string>(value)});
        }
    }
    return opened;
}

}  // namespace ledge
