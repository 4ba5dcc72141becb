#include "shared/formats/animation/animation_file.hpp"

#include <fmt/core.h>

#include <set>

#include "shared/base/limits.hpp"
#include "shared/base/output_files.hpp"
#include "shared/base/platform/system_files.hpp"
#include "shared/base/scanner.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/frame_art.hpp"
#include "shared/formats/animation/sequence_table.hpp"
#include "shared/formats/animation/set_builder.hpp"
#include "shared/formats/aseprite/aseprite_file.hpp"
#include "shared/formats/aseprite/aseprite_json.hpp"
#include "shared/formats/aseprite/source_merge.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/xml/xml_survey.hpp"

namespace ledge {
namespace {

enum class AnimationFormat : std::uint8_t { Xml, Table, Aseprite, JsonSheet };

bool starts_as_aseprite(std::string_view bytes) {
    return bytes.size() > 6 && bytes.substr(4, 2) == "\xE0\xA5" && bytes[3] < ' ';
}

AnimationFormat animation_format_of(const Path& file, std::string_view bytes) {
    const std::string extension = extension_of(file);
    if (extension == ".ase" || extension == ".aseprite" || starts_as_aseprite(bytes)) return AnimationFormat::Aseprite;
    if (bytes.size() > kMaxShortTextBytes) check_animation_text_size(bytes, file.string());
    if (extension == ".s" || extension == ".asm") return AnimationFormat::Table;
    if (extension == ".xml") return AnimationFormat::Xml;
    if (extension == ".json") return AnimationFormat::JsonSheet;
    const std::string text = decode_text(std::string(bytes), file.string());
    if (looks_like_animation_xml(text)) return AnimationFormat::Xml;
    if (looks_like_aseprite_json(text)) return AnimationFormat::JsonSheet;
    if (contains_ignoring_case(text, "db ") || contains_ignoring_case(text, "db\t")) return AnimationFormat::Table;
    throw Error({file}, "this is no animation file; name an .xml, .S, .ase, .aseprite or Aseprite's .json");
}

// The path that leads from inside `file` to `target`.
std::string path_written_in(const Path& file, const Path& target) {
    const Path folder = std::filesystem::absolute(file).parent_path().lexically_normal();
    return std::filesystem::absolute(target).lexically_normal().lexically_relative(folder).generic_string();
}

// A source stays where the artist keeps it. In memory it is named in full, so that the set can be saved anywhere.
std::string source_in_full(const Path& source) {
    return std::filesystem::absolute(source).lexically_normal().generic_string();
}

// A name without an extension, as PrinceOfPersia.net writes them, may have any of these.
std::optional<Path> media_beside(const Path& file, const std::string& written,
                                 std::initializer_list<const char*> extensions) {
    for (const char* extension : extensions) {
        if (Path found = path_named_in(file, written + extension); is_file(found)) return found;
    }
    return {};
}

// A frame can name an image by its file. Looking in any letter case reads the folder, so that is not done for ever.
void name_loose_images(AnimationSet& set, const Path& file) {
    constexpr int kMostMisses = 500;
    std::set<std::string> known;
    for (const NamedSprite& sprite : *set.sprites) known.insert(lower_case(sprite.name));
    int misses = 0;
    for (const Shared<Sequence>& sequence : set.sequences) {
        for (const Frame& frame : sequence->frames) {
            if (frame.type != FrameType::Sprite || frame.value.empty() || misses == kMostMisses) continue;
            if (parse_integer(frame.value) || !known.insert(lower_case(frame.value)).second) continue;
            const auto image = media_beside(file, frame.value, {".png", ""});
            misses += image ? 0 : 1;
            if (!image) continue;
            const bool as_named =
                equal_ignoring_case(image->extension().string(), Path(frame.value).extension().string());
            set.sprites.edit().push_back({frame.value, frame.value + (as_named ? "" : ".png")});
        }
    }
}

void check_media_count(std::size_t paths, const Path& file) {
    if (paths <= kMaxReferencedFiles) return;
    throw Error({file}, fmt::format("it names more than {} images and sounds; split it", kMaxReferencedFiles));
}

// The same check as in adopt_media(), before the file is parsed.
void survey_media(std::string_view xml, const Path& file) {
    Scanner scanner(xml, file.string());
    std::set<std::string> paths;
    ValueCount values;
    for (XmlSurvey survey(scanner, kMaxNesting, values); const std::optional<XmlTag> tag = survey.next();) {
        for (const std::string_view path : {tag->attribute("image"), tag->attribute("sound")}) {
            if (!path.empty()) paths.emplace(path);
        }
        check_media_count(paths.size(), file);
    }
}

// A sound that is not found may be no path at all, such as "footstep", so it stays as it is written.
void adopt_media(AnimationSet& set, const Path& file, Assets& assets) {
    name_loose_images(set, file);
    std::set<std::string> images;
    if (set.sheet) images.insert(set.sheet->image);
    for (const NamedSprite& sprite : *set.sprites) images.insert(sprite.image);
    std::size_t paths = 0;
    change_paths(set, [&](const std::string& written) {
        check_media_count(++paths, file);
        if (images.contains(written)) return path_in_a_set(assets.add_file(path_named_in(file, written)));
        const auto sound = media_beside(file, written, {"", ".wav", ".ogg"});
        return sound ? path_in_a_set(assets.add_file(*sound, "sounds")) : written;
    });
    locate_animation_source(set, file);
}

// With no `assets`, its paths stay as they are written.
AnimationFile read_any_animation(const Path& file, Assets* assets) {
    const std::string file_name = file.string();
    // Enough for the reader of a text to refuse it. Only an Aseprite file may be larger, and it is read in pieces.
    std::string bytes = read_file_start(file, kMaxShortTextBytes + 1);
    const AnimationFormat format = animation_format_of(file, bytes);
    if (format != AnimationFormat::Aseprite) bytes = decode_text(std::move(bytes), file_name);
    AnimationFile read;
    if (format == AnimationFormat::Aseprite) {
        std::string().swap(bytes);
        const SourceSheet sheet = draw_aseprite(read_aseprite(file), file_name, read.notes);
        std::string image = "art/" + safe_file_name(file.stem().string()) + ".png";
        if (assets != nullptr) image = assets->add_bytes(image, encode_png(sheet.image));
        read.set = set_from_sheet(sheet, path_in_a_set(image), file_name, read.notes);
    } else if (format == AnimationFormat::JsonSheet) {
        const JsonSheet json = read_aseprite_json(bytes, file, read.notes);
        const std::string image = assets != nullptr ? path_in_a_set(assets->add_file(json.image)) : json.image.string();
        read.set = set_from_sheet(json.sheet, image, file_name, read.notes);
    } else {
        const bool xml = format == AnimationFormat::Xml;
        if (xml && assets != nullptr) survey_media(bytes, file);
        read.set = xml ? read_animation_xml(bytes, file_name, &read.lines)
                       : read_sequence_table(bytes, file_name, &read.lines);
        read.own_format = xml && !contains_ignoring_case(bytes, "<ArrayOfSequence");
        if (assets != nullptr) adopt_media(read.set, file, *assets);
    }
    if (assets != nullptr && (format == AnimationFormat::Aseprite || format == AnimationFormat::JsonSheet)) {
        read.set.source = source_in_full(file);
    }
    read.set.name = safe_file_name(file.stem().string());
    for (const SequenceProblem& problem : sequence_problems(SequencePlayer(read.set))) {
        read.notes.push_back({problem.severity, {file_name, read.lines.of(problem.place)}, problem.message});
    }
    return read;
}

}  // namespace

AnimationFile import_animation(const Path& file, Assets& assets) {
    return read_any_animation(file, &assets);
}

AnimationFile read_sequences(const Path& file) {
    return read_any_animation(file, nullptr);
}

bool looks_like_animation_xml(std::string_view start) {
    // A Tiled tileset has <animation> too, but never with a name.
    return trim(start).starts_with('<') && !contains_ignoring_case(start, "<tileset") &&
           !contains_ignoring_case(start, "<project") &&
           (contains_ignoring_case(start, "<animation") || contains_ignoring_case(start, "<ArrayOfSequence"));
}

bool looks_like_aseprite_json(std::string_view start) {
    const auto has = [&](std::string_view key) { return start.find(key) != std::string_view::npos; };
    return trim(start).starts_with('{') && has("\"frames\"") && has("\"frame\"") && has("\"w\"") &&
           !has("\"tilewidth\"");
}

void read_animation_into(Opened& into, const Path& file, const ImportOptions& /*options*/, Progress& /*progress*/) {
    AnimationFile read = import_animation(file, into.assets);
    auto& sets = into.project.animations;
    read.set.name = unique_name(read.set.name, [&](const std::string& name) {
        return std::any_of(sets.begin(), sets.end(),
                           [&](const auto& set) { return equal_ignoring_case(set->name, name); });
    });
    sets.emplace_back(std::move(read.set));
    into.notes.insert(into.notes.end(), read.notes.begin(), read.notes.end());
}

void save_animation_file(const AnimationSet& set, const Assets& assets, const Path& file) {
    OutputFiles files;
    AnimationSet saved = set;
    change_paths(saved, [&](const std::string& written) {
        const std::string asset = animation_asset(written);
        if (!assets.exists(asset) && !assets.pending().contains(asset)) return written;
        if (const auto path = assets.file_of(asset)) return path_written_in(file, *path);
        const std::string bytes = assets.read(asset);
        for (int number = 1;; ++number) {
            const std::string name = numbered_asset_name(safe_relative_path(asset), number);
            const Path path = file.parent_path() / name;
            if (is_file(path) && read_file(path) == bytes) return name;
            if (is_taken(path) || files.has(path)) continue;
            files.write(path, bytes);
            return name;
        }
    });
    saved.source = animation_source_from(file, set, assets);
    files.write(file, write_animation_xml(saved));
    files.commit(Flush::ToDisk);
}

void locate_animation_source(AnimationSet& set, const Path& file) {
    if (!set.source.empty()) set.source = source_in_full(path_named_in(file, set.source));
}

std::optional<Path> animation_source_file(const AnimationSet& set, const Assets& assets) {
    if (set.source.empty()) return {};
    return path_named_in(assets.folder() / "animations" / "", set.source);
}

std::string animation_source_from(const Path& file, const AnimationSet& set, const Assets& assets) {
    const auto source = animation_source_file(set, assets);
    return source ? path_written_in(file, *source) : "";
}

Notes reload_animation_source(AnimationSet& set, Assets& assets) {
    const auto file = animation_source_file(set, assets);
    if (!file) throw Error({set.name}, "it was not imported from Aseprite, so there is nothing to reload");
    AnimationFile fresh = import_animation(*file, assets);
    if (fresh.set.source_record->pictures.empty())
        throw Error({*file}, "this is not an Aseprite file or its JSON sheet");
    for (Note& note : merge_source(set, fresh.set)) fresh.notes.push_back(std::move(note));
    return std::move(fresh.notes);
}

}  // namespace ledge
