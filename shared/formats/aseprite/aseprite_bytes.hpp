// Reads the little-endian fields of one part of an Aseprite file, and throws rather than pass its end.
#pragma once

#include <bit>
#include <cstring>

#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"

namespace ledge {

class AsepriteBytes {
public:
    explicit AsepriteBytes(Scanner& file, std::int64_t end = kMaxFileBytes) : file_(file), end_(end) {}

    // Valid until more is taken.
    std::string_view take(std::size_t count) {
        if (count > left() || file_.ahead(count).size() < count) fail_as_cut_short();
        const std::string_view taken = file_.ahead(count).substr(0, count);
        file_.step(count);
        return taken;
    }
    // Nothing, at the part's end.
    std::string_view take_some() { return take(std::min(left(), file_.ahead().size())); }

    // Gives `read` the next `size` bytes, and goes on after them however many it took.
    template <class Read>
    void read_part(std::size_t size, Read read) {
        if (size > left()) fail_as_cut_short();
        AsepriteBytes part(file_, file_.offset() + static_cast<std::int64_t>(size));
        read(part);
        if (!file_.skip(part.left())) fail_as_cut_short();
    }
    // The rest of a frame or a chunk, whose size counts the four bytes that give it.
    template <class Read>
    void read_block(Read read) {
        read_part(std::size_t{dword()} - 4, read);
    }

    std::uint8_t byte() { return number<std::uint8_t>(); }
    int word() { return number<std::uint16_t>(); }
    int signed_word() { return number<std::int16_t>(); }
    std::uint32_t dword() { return number<std::uint32_t>(); }
    int pixels() { return std::clamp(static_cast<std::int32_t>(dword()), -kMaxPixelCoordinate, kMaxPixelCoordinate); }
    std::string text() { return std::string(take(word())); }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error({file_.file_name()}, cause + "; save it again from Aseprite");
    }

private:
    template <class Number>
    Number number() {
        static_assert(std::endian::native == std::endian::little);
        Number value;
        const std::string_view bytes = take(sizeof value);
        std::memcpy(&value, bytes.data(), bytes.size());
        return value;
    }
    std::size_t left() const { return end_ - file_.offset(); }
    [[noreturn]] void fail_as_cut_short() const { fail("it is cut short or damaged"); }

    Scanner& file_;
    std::int64_t end_;
};

}  // namespace ledge
