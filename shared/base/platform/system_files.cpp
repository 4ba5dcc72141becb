#include "shared/base/platform/system_files.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <utility>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

std::string last_system_error() {
    return lower_case(std::generic_category().message(errno));
}

[[noreturn]] void fail_to_write(const Path& path) {
    throw Error({path}, "cannot write it: " + last_system_error());
}

bool write_all(int descriptor, std::string_view bytes) {
    // For a larger piece the kernel clears megabytes of memory at once, and a frame cannot have the core meanwhile.
    constexpr std::size_t kPieceBytes = 256 << 10;
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), std::min(bytes.size(), kPieceBytes));
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

}  // namespace

std::string read_file_start(const Path& path, std::size_t most) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) throw Error({path}, "cannot read it: " + last_system_error());
    if (!S_ISREG(status.st_mode)) throw Error({path}, "this is not a file; name a file");
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw Error({path}, "cannot read it: " + last_system_error());
    std::string bytes(std::min<std::size_t>(status.st_size, most), '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (stream.bad()) throw Error({path}, "cannot read it: " + last_system_error());
    bytes.resize(stream.gcount());
    return bytes;
}

std::string converted_to_utf8(std::string bytes, const std::string& encoding, const std::string& file_name) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw Error({file_name, 1}, "Ledge does not know the encoding " + encoding + "; save the file as UTF-8");
    std::string text;
    text.reserve(bytes.size() * 3);  // what is not written takes no memory
    char* from = bytes.data();
    std::size_t unread = bytes.size();
    for (bool full = true; full;) {
        std::array<char, 1 << 16> piece;
        char* to = piece.data();
        std::size_t room = piece.size();
        full = iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1) && errno == E2BIG;
        text.append(piece.data(), to);
    }
    iconv_close(converter);
    if (unread > 0)
        throw Error({file_name, line_at(text, text.size())}, "this is broken " + encoding + "; save it as UTF-8");
    return text;
}

FileStamp stamp_of(const Path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec, status.st_size, status.st_ino};
}

std::vector<Path> make_folders(const Path& folder) {
    std::vector<Path> made;
    const auto fail = [&](const Path& at, const std::string& message) {
        for (; !made.empty(); made.pop_back()) rmdir(made.back().c_str());
        throw Error({at}, message);
    };
    Path next;
    for (const Path& part : folder) {
        // Such a path led nowhere when it was checked, and would now lead to files that are there.
        if (part == ".." && !made.empty()) fail(next, "there is no such folder for \"..\" to leave; correct the path");
        next /= part;
        if (is_taken(next)) continue;
        if (mkdir(next.c_str(), 0777) == 0) {
            made.push_back(next);
        } else if (errno != EEXIST) {  // another thread or editor may have just made it
            fail(next, "cannot make this folder: " + last_system_error());
        }
    }
    return made;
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

}  // namespace ledge
