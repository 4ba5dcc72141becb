#include "shared/base/image.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ledge {

std::optional<Colour> parse_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t argb = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), argb, 16).ptr;
    if ((text.size() != 6 && text.size() != 8) || end != text.data() + text.size()) return {};
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return Colour{byte(16), byte(8), byte(0), text.size() == 8 ? byte(24) : std::uint8_t{255}};
}

std::string colour_text(Colour colour) {
    const std::string alpha = colour.a == 255 ? "" : fmt::format("{:02x}", colour.a);
    return fmt::format("#{}{:02x}{:02x}{:02x}", alpha, colour.r, colour.g, colour.b);
}

}  // namespace ledge
