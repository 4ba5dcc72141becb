// Reading whole files, and writing files that appear complete or not at all. Failures throw Error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledge {

using Path = std::filesystem::path;

// Refuses what is not a regular file, or is larger than kMaxFileBytes.
std::string read_file(const Path& path);
// The file as UTF-8 with no byte-order mark. The mark names the encoding; without one it is UTF-8.
std::string read_text(const Path& path);
std::string decode_text(std::string bytes, const std::string& file_name);

// In lower case, with its dot.
std::string extension_of(const Path& path);
// Where a path written inside `file` leads. Backslashes separate, and letter case may differ as it may on Windows.
Path path_named_in(const Path& file, std::string_view written);
// `name` as one harmless file name: no separators, control characters or leading dots.
std::string safe_file_name(std::string_view name);

enum class Flush { ToDisk, No };

// Writes beside the target, and takes its place on commit(). The target's permissions stay, and a symbolic link
// is written through. Destroyed without a commit, it leaves nothing behind.
class AtomicFile {
public:
    explicit AtomicFile(const Path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit(Flush flush = Flush::ToDisk);

private:
    [[noreturn]] void fail() const;

    Path target_;
    Path temporary_;
    int descriptor_ = -1;
};

void write_file(const Path& path, std::string_view bytes, Flush flush = Flush::ToDisk);

}  // namespace ledge
