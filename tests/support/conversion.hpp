// Runs one importer or exporter on its own.
#pragma once

#include "shared/formats/export_job.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

template <class Read>
Opened imported_by(Read read, const Path& file, const ImportOptions& options = {}) {
    Opened opened;
    Progress progress;
    read(opened, file, options, progress);
    return opened;
}

inline Notes exported_by(void (*write)(ExportJob&), const Opened& opened, const Path& target, std::size_t world = 0) {
    OutputFiles files;
    Progress progress;
    const World& chosen = *opened.project.worlds.at(world);
    ExportJob job{opened.project, opened.assets, &chosen, chosen.bounds, target, files, progress};
    write(job);
    files.commit();
    return job.notes;
}

inline std::string text_of_notes(const Notes& notes) {
    std::string text;
    for (const Note& note : notes) text += located(note.where, note.message) + "\n";
    return text;
}

inline std::string blank_png(Size size) {
    return encode_png(Image(size));
}

}  // namespace ledge
