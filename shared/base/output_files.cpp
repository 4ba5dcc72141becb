#include "shared/base/output_files.hpp"

#include "shared/base/error.hpp"

namespace ledge {

OutputFiles::~OutputFiles() {
    files_.clear();
    std::error_code ignored;
    for (; !made_folders_.empty(); made_folders_.pop_back()) std::filesystem::remove(made_folders_.back(), ignored);
}

AtomicFile& OutputFiles::open(const Path& path) {
    if (check_) check_(path);
    if (!paths_.insert(path).second) throw Error({path}, "two files of the export have this name; rename one");
    const std::vector<Path> made = make_folders(path.parent_path());
    made_folders_.insert(made_folders_.end(), made.begin(), made.end());
    return files_.emplace_back(path);
}

void OutputFiles::write(const Path& path, std::string_view bytes) {
    AtomicFile& file = open(path);
    file.write(bytes);
    file.finish(Flush::No);
}

void OutputFiles::commit(Flush flush) {
    for (AtomicFile& file : files_) file.finish(flush);
    for (AtomicFile& file : files_) file.commit(flush);
    made_folders_.clear();
}

}  // namespace ledge
