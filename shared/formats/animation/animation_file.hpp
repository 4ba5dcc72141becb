// Brings any animation file in, with its images and sounds, and saves a lone one back.
#pragma once

#include "shared/base/progress.hpp"
#include "shared/formats/animation/animation_xml.hpp"
#include "shared/formats/assets.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

struct AnimationFile {
    AnimationSet set;         // named after the file
    AnimationLines lines;     // empty for Aseprite's formats
    Notes notes;              // the set's problems among them
    bool own_format = false;  // it is Ledge's XML, so a save may replace it; save the others under a new name
};

// Ledge's XML, PrinceOfPersia.net's, a sequence table, an Aseprite file or its JSON sheet. The images and sounds join
// `assets`, and the set names them as a project's does. Throws Error.
AnimationFile import_animation(const Path& file, Assets& assets);
// The same for a file's sequences alone: its paths stay as they are written.
AnimationFile read_sequences(const Path& file);

// For the import table. The set joins the project under a free name.
bool looks_like_animation_xml(std::string_view start);
bool looks_like_aseprite_json(std::string_view start);
void read_animation_into(Opened& into, const Path& file, const ImportOptions& options, Progress& progress);

// Writes the set as XML whose paths lead from `file` to where its images and sounds are now. Those that are only in
// memory are written beside it.
void save_animation_file(const AnimationSet& set, const Assets& assets, const Path& file);

// For a set just read from `file`: has it name its source in full.
void locate_animation_source(AnimationSet& set, const Path& file);
// The Aseprite file or JSON sheet that the set came from, to watch; none if it has no source.
std::optional<Path> animation_source_file(const AnimationSet& set, const Assets& assets);
// The path to it that a copy of the set in `file` writes; empty if it has none.
std::string animation_source_from(const Path& file, const AnimationSet& set, const Assets& assets);
// Takes the source's pictures, durations and tags as they are now, and keeps what was added in Ledge. The notes say
// what could not be kept in place. If it throws, the set is as it was.
Notes reload_animation_source(AnimationSet& set, Assets& assets);

}  // namespace ledge
