#include "shared/base/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/file_kind.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/platform/system_files.hpp"
#include "shared/base/text.hpp"

namespace ledge {

std::string read_file(const Path& path) {
    check_file_size(path, kMaxFileBytes);
    return read_file_start(path, kMaxFileBytes);
}

std::string decode_text(std::string bytes, const std::string& file_name) {
    if (const std::string encoding = utf16_encoding_of(bytes); !encoding.empty()) {
        bytes = converted_to_utf8(std::move(bytes), encoding, file_name);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

std::string read_text(const Path& path) {
    check_large_text(path);
    return decode_text(read_file(path), path);
}

std::string read_text_start(const Path& path, std::size_t bytes) {
    std::string start = read_file_start(path, bytes & ~std::size_t{1});
    if (const std::string encoding = utf16_encoding_of(start); !encoding.empty()) {
        start.resize(whole_utf16_length(start, encoding));
    }
    try {
        return decode_text(start, path);
    } catch (const Error&) {
        return start;  // a file that is not text can start like UTF-16 by chance
    }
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

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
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
    thread_local std::random_device random;  // slow to make in a virtual machine
    return fmt::format(".ledge-{:08x}{:08x}.tmp", random(), random());
}

bool is_temporary_file_name(const Path& path) {
    return path.filename().string().starts_with(".ledge-") && path.extension() == ".tmp";
}

void write_file(const Path& path, std::string_view bytes, Flush flush) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit(flush);
}

}  // namespace ledge
