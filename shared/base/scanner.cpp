#include "shared/base/scanner.hpp"

#include <fstream>

#include "shared/base/file_kind.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/platform/system_files.hpp"
#include "shared/base/text.hpp"

namespace ledge {

Scanner::Scanner(const Path& path, As kind) : file_name_(path.string()), kind_(kind) {
    check_file_size(path, kMaxFileBytes);
    const std::string start = read_file_start(path, kMarkBytes);
    stream_ = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (kind == As::Bytes) return;
    check_large_text(path);
    encoding_ = utf16_encoding_of(start);
    if (ahead().starts_with("\xEF\xBB\xBF")) step(3);
}

Scanner::Scanner(std::string_view whole, std::string file_name)
    : file_name_(std::move(file_name)), held_(whole), rest_(whole) {}

Scanner::~Scanner() = default;

bool Scanner::skip(std::uint64_t count) {
    if (kind_ == As::Bytes && stream_ && count > rest_.size() + kPieceBytes) {
        // The last byte is read, which tells whether the file is long enough.
        const auto leap = static_cast<std::int64_t>(count - rest_.size() - 1);
        stream_->seekg(leap, std::ios::cur);
        step(rest_.size());
        dropped_ += leap;
        count = 1;
    }
    while (count > ahead().size() && !rest_.empty()) {
        count -= rest_.size();
        step(rest_.size());
    }
    if (count > rest_.size()) return false;
    step(count);
    return true;
}

int Scanner::line() {
    // A CR at the end of what is held may be half of a CRLF, so it is counted later.
    const bool undecided = stream_ && rest_.empty() && held_.ends_with('\r');
    const std::size_t here = held_.size() - rest_.size() - (undecided ? 1 : 0);
    line_ += line_at(held_.substr(counted_), here - counted_) - 1;
    counted_ = here;
    return line_;
}

void Scanner::read_on(std::size_t least) {
    const std::size_t passed = held_.size() - rest_.size();
    if (kind_ == As::Text) line();
    const std::size_t spent = kind_ == As::Text ? counted_ : passed;
    buffer_.erase(0, spent);
    dropped_ += static_cast<std::int64_t>(spent);
    counted_ = 0;
    while (stream_ && buffer_.size() - (passed - spent) < least) append_piece();
    held_ = buffer_;
    rest_ = held_.substr(passed - spent);
}

void Scanner::append_piece() {
    const std::size_t before = buffer_.size();
    buffer_.resize(before + kPieceBytes);
    stream_->read(&buffer_[before], kPieceBytes);
    if (stream_->bad()) throw Error({file_name_}, "cannot read all of it; check the disk");
    buffer_.resize(before + stream_->gcount());
    if (!stream_->good()) stream_.reset();
    if (encoding_.empty()) return;

    std::string piece = buffer_.substr(before);
    buffer_.resize(before);
    if (stream_ && whole_utf16_length(piece, encoding_) < piece.size()) {
        piece.resize(piece.size() - 2);
        stream_->seekg(-2, std::ios::cur);
    }
    try {
        buffer_ += converted_to_utf8(std::move(piece), encoding_, file_name_);
    } catch (const Error& error) {
        throw Error({file_name_, line_ + line_at(buffer_, before) + error.where().line - 2}, error.message());
    }
}

void survey_lines(Scanner& text, const std::function<void(std::string_view)>& see, const std::function<void()>& end) {
    for (int lines = 1;; ++lines) {
        const bool more = text.skip_until(is_any_of<'\n', '\r'>, std::cref(see));
        end();
        if (!more) return;
        text.step(text.ahead(2).starts_with("\r\n") ? 2 : 1);
        if (lines == kMaxLines && !text.ahead().empty()) throw too_many_lines(text.file_name());
    }
}

Error too_many_lines(const std::string& file_name) {
    return {{file_name, kMaxLines}, "the file has more than the limit of " + counted(kMaxLines, "line") + "; split it"};
}

std::string read_surveyed_text(const Path& path, const std::function<void()>& survey) {
    constexpr std::int64_t kWorthAThread = 1 << 20;
    constexpr std::int64_t kSmallEnough = 48 << 20;
    std::string text;
    if (const std::int64_t size = stamp_of(path).size; size < kWorthAThread || size > kSmallEnough) {
        survey();
        return read_text(path);
    }
    parallel_for(2, [&](std::size_t task) {
        if (task == 0) survey();
        if (task == 1) text = read_text(path);
    });
    return text;
}

std::string read_short_text(const Path& path) {
    check_file_size(path, kMaxShortTextBytes);
    return read_text(path);
}

}  // namespace ledge
