// Reading whole files, and writing files that appear complete or not at all. Failures throw Error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/error.hpp"

namespace ledge {

using Path = std::filesystem::path;

// Refuses what is not a regular file, or is larger than kMaxFileBytes.
std::string read_file(const Path& path);
// The file as UTF-8 with no byte-order mark. The mark names the encoding; without one it is UTF-8.
std::string read_text(const Path& path);
std::string decode_text(std::string bytes, const std::string& file_name);
// The same for no more than the file's first bytes.
std::string read_text_start(const Path& path, std::size_t bytes);
// For a reader that cannot make sense of a line: whether git left it there, and the error that says so.
bool starts_git_conflict(std::string_view line);
Error git_conflict_error(Location where);

// These never throw. A path is taken by anything, a broken link too.
bool is_file(const Path& path);
bool is_taken(const Path& path);
bool same_file(const Path& a, const Path& b);
// Absolute, with links followed as far as the path exists.
Path real_path(const Path& path);
// Whether `path` is `folder` or lies in it, once links are followed.
bool lies_within(const Path& path, const Path& folder);

// It changes when the file is written or replaced. A missing file has the default one.
struct FileStamp {
    std::int64_t modified = 0;  // nanoseconds
    std::int64_t size = -1;
    std::uint64_t inode = 0;

    bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const Path& path);

// Returns the folders that were missing, outermost first.
std::vector<Path> make_folders(const Path& folder);

// In lower case, with its dot.
std::string extension_of(const Path& path);
// Where a path written inside `file` leads. Backslashes separate, and letter case may differ as it may on Windows.
Path path_named_in(const Path& file, std::string_view written);
// `name` as one harmless file name: no separators, control characters or leading dots.
std::string safe_file_name(std::string_view name);
// A path of such names, which cannot leave the folder that it is joined to.
Path safe_relative_path(std::string_view path);

enum class Flush { ToDisk, No };

// A hidden name that no other file has.
std::string temporary_file_name();
bool is_temporary_file_name(const Path& path);
// Throws unless a file can be made at `path`, or the one that is there replaced.
void check_writable(const Path& path);
// A new name is on the disk only once its folder has been flushed.
void flush_folder(const Path& folder);
// Renames `from` to `to`. Where that would part hard links or cross disks it overwrites `to`, which is not atomic.
void move_over(const Path& from, const Path& to);

// Writes beside the target, and takes its place on commit(). The target's permissions stay, and a symbolic link
// is written through. Destroyed without a commit, it leaves nothing behind.
class AtomicFile {
public:
    explicit AtomicFile(const Path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void take_permissions_of(const Path& other) const;
    void write(std::string_view bytes);
    // Ends the writing early, which frees the file descriptor and shows a full disk before anything is replaced.
    void finish(Flush flush);
    void commit(Flush flush = Flush::ToDisk);

private:
    Path target_;
    Path temporary_;
    int descriptor_ = -1;
};

void write_file(const Path& path, std::string_view bytes, Flush flush = Flush::ToDisk);

}  // namespace ledge
