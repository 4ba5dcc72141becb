#include "shared/base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>
#include <random>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

std::string last_system_error() {
    return lower_case(std::generic_category().message(errno));
}

std::string utf16_to_utf8(std::string bytes, const std::string& file_name) {
    std::string text(bytes.size() * 3 / 2, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    if (unread > 0) throw Error({file_name, line_at(text, text.size())}, "this is broken UTF-16; save it as UTF-8");
    return text;
}

// Reads all of a file that is within the limit, or else its first `most` bytes.
std::string read_bytes(const Path& path, std::optional<std::int64_t> most) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) throw Error({path}, "cannot read it: " + last_system_error());
    if (!S_ISREG(status.st_mode)) throw Error({path}, "this is not a file; name a file");
    if (!most && status.st_size > kMaxFileBytes) {
        throw Error({path}, fmt::format("the file is larger than the limit of {} MB; split it", kMaxFileBytes >> 20));
    }
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw Error({path}, "cannot read it: " + last_system_error());
    std::string bytes(std::min<std::int64_t>(status.st_size, most.value_or(kMaxFileBytes)), '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (stream.bad()) throw Error({path}, "cannot read it: " + last_system_error());
    bytes.resize(stream.gcount());
    return bytes;
}

[[noreturn]] void fail_to_write(const Path& path) {
    throw Error({path}, "cannot write it: " + last_system_error());
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

}  // namespace

std::string read_file(const Path& path) {
    return read_bytes(path, {});
}

std::string decode_text(std::string bytes, const std::string& file_name) {
    if (has_utf16_mark(bytes)) return utf16_to_utf8(std::move(bytes), file_name);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

std::string read_text(const Path& path) {
    return decode_text(read_file(path), path);
}

std::string read_text_start(const Path& path, std::size_t bytes) {
    std::string start = read_bytes(path, bytes & ~std::size_t{1});
    if (has_utf16_mark(start)) {
        const char high_byte = start[start.size() - (start[0] == '\xFF' ? 1 : 2)];
        const bool half_a_pair = (high_byte & 0xFC) == 0xD8;
        if (half_a_pair) start.resize(start.size() - 2);
    }
    return decode_text(std::move(start), path);
}

bool starts_git_conflict(std::string_view line) {
    return line.starts_with("<<<<<<< ");
}

Error git_conflict_error(Location where) {
    return {std::move(where), "git left conflict markers here; resolve the merge, then open the file again"};
}

bool is_file(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

bool is_taken(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

bool same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored);
}

Path real_path(const Path& path) {
    std::error_code failure;
    const Path whole = std::filesystem::absolute(path.empty() ? "." : path, failure);
    Path real = std::filesystem::weakly_canonical(whole, failure);
    if (failure) real = whole.lexically_normal();
    return real.has_filename() ? real : real.parent_path();
}

bool lies_within(const Path& path, const Path& folder) {
    const Path within = real_path(path).lexically_relative(real_path(folder));
    return !within.empty() && *within.begin() != "..";
}

FileStamp stamp_of(const Path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec, status.st_size, status.st_ino};
}

std::vector<Path> make_folders(const Path& folder) {
    std::vector<Path> made;
    Path next;
    for (const Path& part : folder) {
        next /= part;
        if (is_taken(next)) continue;
        if (mkdir(next.c_str(), 0777) != 0) throw Error({next}, "cannot make this folder: " + last_system_error());
        made.push_back(next);
    }
    return made;
}

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

Path path_named_in(const Path& file, std::string_view written) {
    std::string forward(written);
    std::replace(forward.begin(), forward.end(), '\\', '/');
    Path exact = (file.parent_path() / forward).lexically_normal();
    std::error_code ignored;
    if (std::filesystem::exists(exact, ignored)) return exact;

    Path found;
    for (const Path& part : exact) {
        Path next = found / part;
        if (!std::filesystem::exists(next, ignored)) {
            std::vector<Path> fitting;
            for (const auto& entry : std::filesystem::directory_iterator(found.empty() ? "." : found, ignored)) {
                if (equal_ignoring_case(entry.path().filename().string(), part.string()))
                    fitting.push_back(entry.path());
            }
            if (fitting.size() != 1) return exact;
            next = found / fitting[0].filename();
        }
        found = next;
    }
    return found;
}

std::string safe_file_name(std::string_view name) {
    constexpr std::size_t kLongest = 120;  // bytes, leaving room for a suffix within the usual 255
    std::size_t length = std::min(name.size(), kLongest);
    while (length > 0 && length < name.size() && (name[length] & 0xC0) == 0x80) --length;
    std::string safe(trim(name.substr(0, length)));
    for (char& c : safe) {
        if (static_cast<unsigned char>(c) < ' ' || std::string_view("/\\:*?\"<>|").find(c) != std::string::npos)
            c = '_';
    }
    if (safe.starts_with('.')) safe[0] = '_';
    return safe.empty() ? "unnamed" : safe;
}

Path safe_relative_path(std::string_view path) {
    Path safe;
    for (const std::string_view part : split(path, '/')) {
        if (!part.empty() && part != "." && part != "..") safe /= safe_file_name(part);
    }
    return safe.empty() ? "unnamed" : safe;
}

std::string temporary_file_name() {
    std::random_device random;
    return fmt::format(".ledge-{:08x}{:08x}.tmp", random(), random());
}

bool is_temporary_file_name(const Path& path) {
    return path.filename().string().starts_with(".ledge-") && path.extension() == ".tmp";
}

void check_writable(const Path& path) {
    const Path real = real_path(path);
    if (is_taken(real) && !is_file(real)) throw Error({path}, "this is not a file; choose another name");
    if (is_taken(real) && access(real.c_str(), W_OK) != 0) fail_to_write(path);
    if (access(real.parent_path().c_str(), W_OK) != 0) fail_to_write(path);
}

void flush_folder(const Path& folder) {
    const int descriptor = open(real_path(folder).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

void move_over(const Path& from, const Path& to) {
    struct stat status{};
    if (stat(to.c_str(), &status) != 0 || status.st_nlink == 1) {
        if (rename(from.c_str(), to.c_str()) == 0) return;
        if (errno != EXDEV) fail_to_write(to);
    }
    const std::string bytes = read_file(from);
    const int descriptor = open(to.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) fail_to_write(to);
    const bool written = write_all(descriptor, bytes) && fsync(descriptor) == 0;
    if (close(descriptor) != 0 || !written) fail_to_write(to);
    unlink(from.c_str());
}

AtomicFile::AtomicFile(const Path& target) : target_(real_path(target)) {
    check_writable(target);
    temporary_ = target_.parent_path() / temporary_file_name();
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail_to_write(target_);
    take_permissions_of(target_);
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

void AtomicFile::take_permissions_of(const Path& other) const {
    struct stat status{};
    if (stat(other.c_str(), &status) == 0) fchmod(descriptor_, status.st_mode & 07777);
}

void AtomicFile::write(std::string_view bytes) {
    if (!write_all(descriptor_, bytes)) fail_to_write(target_);
}

void AtomicFile::finish(Flush flush) {
    if (descriptor_ < 0) return;
    if (flush == Flush::ToDisk && fsync(descriptor_) != 0) fail_to_write(target_);
    if (close(std::exchange(descriptor_, -1)) != 0) fail_to_write(target_);
}

void AtomicFile::commit(Flush flush) {
    finish(flush);
    if (rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(target_);
    temporary_.clear();
    if (flush == Flush::ToDisk) flush_folder(target_.parent_path());
}

void write_file(const Path& path, std::string_view bytes, Flush flush) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit(flush);
}

}  // namespace ledge
