#include "shared/formats/animation/animation_export.hpp"

#include <set>
#include <utility>

#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/animation/gif_writer.hpp"
#include "shared/formats/animation/sheet_writer.hpp"
#include "shared/formats/export_job.hpp"
#include "shared/formats/export_links.hpp"
#include "shared/sim/sequences/sequence_trace.hpp"

namespace ledge {
namespace {

// The sequence, and all that it can lead to.
void keep_only_reachable(AnimationSet& set, const SequencePlayer& player, std::size_t first) {
    std::set<std::size_t> reached{first};
    for (std::vector<std::size_t> waiting{first}; !waiting.empty();) {
        FramePlace place = FramePlace::at(waiting.back());
        for (waiting.pop_back(); player.contains(place); place = place.next()) {
            for (const FramePlace target : {player.after(place, true), player.after(place, false)}) {
                if (target.somewhere() && reached.insert(target.sequence).second) waiting.push_back(target.sequence);
            }
        }
    }
    const std::vector<Shared<Sequence>> all = std::exchange(set.sequences, {});
    for (const std::size_t index : reached) set.sequences.push_back(all[index]);
}

// The file stands alone, with copies of its images and sounds.
Notes export_set_as_xml(AnimationSet set, const Assets& assets, const Path& target, OutputFiles& files) {
    const Project no_project;
    Progress unwatched;
    ExportJob job{no_project, assets, nullptr, {}, target, files, unwatched};
    change_paths(set, [&](const std::string& written) {
        const std::string asset = animation_asset(written);
        return assets.exists(asset) || assets.pending().contains(asset) ? job.bring_asset(asset) : written;
    });
    set.source = animation_source_from(target, set, assets);
    files.write(target, write_animation_xml(set));
    return std::move(job.notes);
}

// From a name, it plays until it ends or comes round again. Otherwise it shows every frame.
std::string gif_of_set(const SequencePlayer& player, SetPictures& pictures, FramePlace start, const Path& target) {
    std::vector<FramePicture> shown;
    bool loops = true;
    if (start.somewhere()) {
        std::set<std::pair<FramePlace, int>> seen;
        SequenceTrace trace(player, start);
        while ((loops = trace.next()) && seen.emplace(trace.place(), trace.facing()).second) {
            shown.push_back(pictures.of(trace.frame()));
            shown.back().facing = trace.facing();
        }
    } else if (shown = pictures.of_source(); shown.empty()) {
        for (std::size_t index = 0; index < player.sequence_count(); ++index) {
            for (const FramePicture& picture : pictures.of(player.sequence(index))) shown.push_back(picture);
        }
    }
    if (shown.empty()) throw Error({target}, "there is no sprite frame to export; add one");
    return encode_gif(shown, loops, target.string());
}

}  // namespace

Notes export_animation(const AnimationSet& set, const Assets& assets, const AnimationExport& request) {
    const Path& target = request.target;
    std::vector<Path> keep = request.keep;
    if (const auto source = animation_source_file(set, assets)) keep.push_back(*source);
    OutputFiles files([&](const Path& path) {
        if (request.overwrite) return;
        check_export_may_write(path, assets, keep);
        check_export_stays_by(path, target);
    });
    const SequencePlayer player(set);
    const std::string file_name = request.keep.empty() ? set.name : request.keep[0].string();
    const FramePlace start = request.name.empty() ? FramePlace{} : start_named(player, request.name, file_name);
    SetPictures pictures(set, assets);
    Notes notes;
    if (const std::string extension = extension_of(target); extension == ".xml") {
        AnimationSet part = set;
        if (start.somewhere()) keep_only_reachable(part, player, start.sequence);
        notes = export_set_as_xml(std::move(part), assets, target, files);
    } else if (extension == ".gif") {
        files.write(target, gif_of_set(player, pictures, start, target));
    } else if (extension == ".png") {
        const WrittenSheet sheet = encode_sheet(player, pictures, start, target);
        files.write(target, sheet.png);
        files.write(Path(target).replace_extension(".json"), sheet.json);
        notes = pictures.notes();
        notes.push_back(
            {Severity::Info, {target}, "a sheet has no place for offsets, sounds or commands; XML keeps them"});
    } else {
        throw Error({target}, "its extension names no format for animations; use .xml, .gif or .png");
    }
    files.commit();
    return notes.empty() ? pictures.notes() : notes;
}

}  // namespace ledge
