#include "shared/formats/project/folder_transaction.hpp"

#include <set>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

Path staging_folder(const Path& folder) {
    return (folder / kJournalFile).parent_path();
}

}  // namespace

std::map<std::string, Path> staged_files(const Path& folder) {
    std::map<std::string, Path> staged;
    if (!is_file(folder / kJournalFile)) return staged;
    const std::string journal = read_file(folder / kJournalFile);
    for (const std::string_view line : split_lines(journal, folder / kJournalFile)) {
        const std::vector<std::string_view> parts = split(line, '\t');
        const Path file = staging_folder(folder) / Path(parts[0]).filename();
        if (parts.size() == 2 && is_file(file)) staged[std::string(parts[1])] = file;
    }
    return staged;
}

FolderTransaction::~FolderTransaction() {
    if (committed_) return;
    std::error_code ignored;
    for (const Staged& staged : written_) std::filesystem::remove(staged.file, ignored);
    for (const Staged& staged : added_) {
        if (!std::filesystem::remove(staged.file, ignored)) std::filesystem::remove(folder_ / staged.name, ignored);
    }
    for (; !made_folders_.empty(); made_folders_.pop_back()) std::filesystem::remove(made_folders_.back(), ignored);
}

void FolderTransaction::make_folder(const Path& folder) {
    const std::vector<Path> made = make_folders(folder);
    made_folders_.insert(made_folders_.end(), made.begin(), made.end());
}

FolderTransaction::Staged FolderTransaction::stage(const std::string& name, std::string_view bytes) {
    const Path target = folder_ / name;
    const Path staging = staging_folder(folder_);
    std::error_code ignored;
    if (std::filesystem::is_symlink(staging, ignored)) throw Error({staging}, "this must not be a link; remove it");
    make_folder(staging);
    make_folder(target.parent_path());
    try {
        check_writable(target);
        Staged staged{name, staging / temporary_file_name()};
        AtomicFile file(staged.file);
        file.take_permissions_of(target);
        file.write(bytes);
        file.finish(flush_);
        file.commit(Flush::No);
        return staged;
    } catch (const Error& error) {
        throw Error({target}, error.message());
    }
}

void FolderTransaction::write(const std::string& name, std::string_view bytes) {
    written_.push_back(stage(name, bytes));
}

void FolderTransaction::add_unreferenced(const std::string& name, std::string_view bytes) {
    added_.push_back(stage(name, bytes));
}

void FolderTransaction::put_in_place(const std::vector<Staged>& files) const {
    std::set<Path> folders;
    for (const Staged& staged : files) {
        const Path target = real_path(folder_ / staged.name);
        move_over(staged.file, target);
        folders.insert(target.parent_path());
    }
    if (flush_ == Flush::No) return;
    for (const Path& folder : folders) flush_folder(folder);
}

void FolderTransaction::commit() {
    put_in_place(added_);
    const Path journal_file = folder_ / kJournalFile;
    if (!written_.empty()) {
        std::string journal;
        for (const Staged& staged : written_) journal += staged.file.filename().string() + '\t' + staged.name + '\n';
        std::error_code ignored;
        if (std::filesystem::is_symlink(journal_file, ignored)) std::filesystem::remove(journal_file, ignored);
        if (flush_ == Flush::ToDisk) {
            for (const Path& made : made_folders_) flush_folder(made.parent_path());
        }
        write_file(journal_file, journal, flush_);
    }
    committed_ = true;
    put_in_place(written_);
    clear_staging();
    for (const std::string& name : removed_) {
        std::error_code ignored;
        const Path file = folder_ / name;
        if (lies_within(file.parent_path(), folder_)) std::filesystem::remove(file, ignored);
    }
}

// The journal goes first: without it, what earlier transactions left staged means nothing.
void FolderTransaction::clear_staging() const {
    const Path staging = staging_folder(folder_);
    std::error_code ignored;
    if (std::filesystem::is_symlink(staging, ignored)) return;
    std::filesystem::remove(folder_ / kJournalFile, ignored);
    for (const auto& entry : std::filesystem::directory_iterator(staging, ignored)) {
        if (is_temporary_file_name(entry.path())) std::filesystem::remove(entry.path(), ignored);
    }
    std::filesystem::remove(staging, ignored);
}

}  // namespace ledge
