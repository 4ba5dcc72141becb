// Goes through a file a piece at a time. With it a reader surveys a file for the limits of limits.hpp, and so refuses
// one of any size without holding it in memory.
#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <utility>

#include "shared/base/byte_search.hpp"
#include "shared/base/files.hpp"

namespace ledge {

// Text as a template's argument.
template <std::size_t kSize>
struct FixedWord {
    static constexpr std::size_t kLength = kSize - 1;
    consteval FixedWord(const char (&text)[kSize]) { std::copy_n(text, kSize, bytes); }  // NOLINT(*-explicit-*)
    char bytes[kSize]{};
};

class Scanner {
public:
    // Text is what read_text() would give.
    enum class As : std::uint8_t { Text, Bytes };
    static constexpr std::size_t kMarkBytes = 8;  // tell the encoding
#ifdef LEDGE_FUZZ
    static constexpr std::size_t kPieceBytes = 254;  // so that its small inputs span pieces
#else
    static constexpr std::size_t kPieceBytes = 128 << 10;
#endif

    // It refuses what read_text() or read_file() would.
    explicit Scanner(const Path& path, As kind = As::Text);
    // `whole` must outlive it.
    Scanner(std::string_view whole, std::string file_name);
    ~Scanner();

    // What comes next: at least `least` bytes, unless the file ends sooner. It is valid until the next call of this,
    // or of a function that skips.
    std::string_view ahead(std::size_t least = 1) {
        if (rest_.size() < least && stream_) read_on(least);
        return rest_;
    }
    // Over bytes that ahead() gave.
    void step(std::size_t count) { rest_.remove_prefix(count); }

    // These return false if the file ends first.
    bool skip(std::uint64_t count);
    template <FixedWord kWord>
    bool skip_past() {
        constexpr std::size_t kLength = kWord.kLength;
        while (ahead(kLength).size() >= kLength) {
            const std::size_t places = rest_.size() - kLength + 1;
            const std::size_t found = find_place(places, [from = rest_.data()](std::size_t at) {
                return [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
                    return (static_cast<int>(from[at + kIndex] == kWord.bytes[kIndex]) & ...) != 0;
                }(std::make_index_sequence<kLength>());
            });
            step(found);
            if (found < places) return skip(kLength);
        }
        step(rest_.size());
        return false;
    }
    // Stops at the first byte that passes the test, and shows `see` all before it, in parts.
    template <class Test, class See>
    bool skip_until(Test test, See see) {
        while (!ahead().empty()) {
            const std::size_t length = find_byte(rest_, test);
            see(rest_.substr(0, length));
            step(length);
            if (!rest_.empty()) return true;
        }
        return false;
    }
    template <class Test>
    bool skip_until(Test test) {
        return skip_until(test, [](std::string_view) {});
    }

    std::int64_t offset() const { return dropped_ + (rest_.data() - held_.data()); }
    const std::string& file_name() const { return file_name_; }
    bool converts() const { return !encoding_.empty(); }  // from UTF-16
    int line();
    Location where() { return {file_name_, line()}; }

private:
    void read_on(std::size_t least);
    void append_piece();

    std::string file_name_;
    std::unique_ptr<std::ifstream> stream_;  // until the file's end
    As kind_ = As::Text;
    std::string encoding_;  // if it must be converted
    std::string buffer_;
    std::string_view held_;  // the buffer, or the whole text
    std::string_view rest_;  // the end of that
    std::int64_t dropped_ = 0;
    std::size_t counted_ = 0;  // the place in held_ that is on line_
    int line_ = 1;
};

// Shows `see` each line in parts, and calls `end` after each. Throws past kMaxLines.
void survey_lines(Scanner& text, const std::function<void(std::string_view)>& see, const std::function<void()>& end);
Error too_many_lines(const std::string& file_name);

// Reads the file's text unless `survey` throws. A file that is small enough to hold is read meanwhile.
std::string read_surveyed_text(const Path& path, const std::function<void()>& survey);
// For a kind of file that is never large, and so needs no survey.
constexpr std::size_t kMaxShortTextBytes = 32 << 20;
std::string read_short_text(const Path& path);

}  // namespace ledge
