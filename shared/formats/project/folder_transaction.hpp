// Changes several files of a folder so that a failure or a kill at any instant leaves all of them old or all new.
//
// The new files are staged and flushed. Renaming a journal that lists them into place is the one step that commits;
// only then do they replace the old ones. While a journal is there, readers take a staged file in place of its target,
// so opening an interrupted save, or a stranger's journal, never writes anything.
#pragma once

#include <map>

#include "shared/base/files.hpp"

namespace ledge {

constexpr std::string_view kJournalFile = ".ledge-save/journal";

// The staged files of an interrupted transaction, by the name of the file that each replaces.
std::map<std::string, Path> staged_files(const Path& folder);

// Names are paths from the folder. Destroyed before it has committed, it leaves the folder as it found it.
class FolderTransaction {
public:
    FolderTransaction(Path folder, Flush flush) : folder_(std::move(folder)), flush_(flush) {}
    ~FolderTransaction();
    FolderTransaction(const FolderTransaction&) = delete;
    FolderTransaction& operator=(const FolderTransaction&) = delete;

    // The file keeps its permissions and its links.
    void write(const std::string& name, std::string_view bytes);
    // A new file that the old ones do not refer to. It is in place before the commit, so readers need no journal.
    void add_unreferenced(const std::string& name, std::string_view bytes);
    void remove(const std::string& name) { removed_.push_back(name); }

    void commit();
    // If commit() throws once this is true, the folder reads as new all the same.
    bool committed() const { return committed_; }

private:
    struct Staged {
        std::string name;
        Path file;
    };
    Staged stage(const std::string& name, std::string_view bytes);
    void make_folder(const Path& folder);
    void put_in_place(const std::vector<Staged>& files) const;
    void clear_staging() const;

    Path folder_;
    Flush flush_;
    std::vector<Staged> written_;
    std::vector<Staged> added_;
    std::vector<std::string> removed_;
    std::vector<Path> made_folders_;  // outermost first
    bool committed_ = false;
};

}  // namespace ledge
