#include "shared/formats/xml/xml_survey.hpp"

#include <fmt/core.h>

#include <cstring>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// Whether the first `length` bytes have only double quotes, in pairs. It looks at whole blocks, so `text` must be
// longer.
bool has_plain_quotes(std::string_view text, std::size_t length) {
    constexpr std::uint8_t kBlock = 32;
    if (length + kBlock > text.size()) return false;
    std::uint8_t odd = 0;
    std::uint8_t single = 0;
    for (std::size_t at = 0; at < length; at += kBlock) {
        const auto within = static_cast<std::uint8_t>(std::min<std::size_t>(length - at, kBlock));
        const char* const block = text.data() + at;
        std::uint8_t index = 0;
        for (std::size_t place = 0; place < kBlock; ++place, ++index) {
            odd ^= static_cast<int>(index < within) & static_cast<int>(block[place] == '"');
            single |= static_cast<int>(index < within) & static_cast<int>(block[place] == '\'');
        }
    }
    return (odd | single) == 0;
}

// The place of the ">" that ends a start tag, or the end of the text. `quote` is that of the value that is open.
std::size_t end_of_start_tag(std::string_view text, char& quote) {
    const std::size_t first = text.find('>');
    if (quote == 0 && first != std::string_view::npos && has_plain_quotes(text, first)) return first;  // nearly always
    std::size_t at = 0;
    for (; at < text.size(); ++at) {
        if (quote == 0) {
            at += find_byte(text.substr(at), is_any_of<'>', '"', '\''>);
            if (at == text.size() || text[at] == '>') break;
            quote = text[at];
        } else {
            at += find_byte(text.substr(at), [&](char c) { return c == quote; });
            if (at == text.size()) break;
            quote = 0;
        }
    }
    return at;
}

// Steps over the tag and its ">", and returns its text. One that spans pieces is gathered in `spare`.
std::string_view take_start_tag(Scanner& text, std::string& spare) {
    constexpr std::size_t kLongestKept = 16 << 10;
    char quote = 0;
    spare.clear();
    for (std::string_view rest = text.ahead(); !rest.empty(); rest = text.ahead()) {
        const std::string_view part = rest.substr(0, end_of_start_tag(rest, quote));
        const bool ends = part.size() < rest.size();
        text.step(part.size() + (ends ? 1 : 0));
        if (ends && spare.empty()) return part;
        spare += part;
        // The last character stays, as it tells whether the element has content.
        if (spare.size() > kLongestKept) spare.erase(kLongestKept, spare.size() - kLongestKept - 1);
        if (ends) break;
    }
    return spare;
}

// The length of a run of Tiled's cells, as it writes them when each is an element. Those are not counted as elements,
// of which a large map has more than any limit that could serve for the rest.
std::size_t length_of_cell_elements(std::string_view text) {
    constexpr std::string_view kEmpty = "<tile/>";
    constexpr std::string_view kBeforeNumber = "<tile gid=\"";
    constexpr std::string_view kAfterNumber = "\"/>";
    std::string_view rest = text;
    const auto take = [&](std::string_view word) {
        const bool found = rest.size() >= word.size() && std::memcmp(rest.data(), word.data(), word.size()) == 0;
        if (found) rest.remove_prefix(word.size());
        return found;
    };
    for (std::size_t length = 0;; length = text.size() - rest.size()) {
        if (!take(kEmpty)) {
            if (!take(kBeforeNumber)) return length;
            rest.remove_prefix(find_byte(rest, [](char c) { return c < '0' || c > '9'; }));
            if (!take(kAfterNumber)) return length;
        }
        rest.remove_prefix(find_byte(rest, is_not_blank));
    }
}

}  // namespace

std::string_view XmlTag::name() const {
    return text.substr(0, find_byte(text, [](unsigned char c) { return c <= ' ' || c == '/'; }));
}

std::string_view XmlTag::attribute(std::string_view wanted) const {
    if (text.find(wanted) == std::string_view::npos) return {};
    for (std::string_view rest = text.substr(name().size());;) {
        const std::size_t opening = find_byte(rest, is_any_of<'"', '\''>);
        const std::size_t closing =
            opening == rest.size() ? std::string_view::npos : rest.find(rest[opening], opening + 1);
        if (closing == std::string_view::npos) return {};
        if (trim(rest.substr(0, std::min(opening, rest.find('=')))) == wanted) {
            return rest.substr(opening + 1, closing - opening - 1);
        }
        rest.remove_prefix(closing + 1);
    }
}

void survey_xml(Scanner& text, int nesting, const std::function<void(const XmlTag&)>& watch) {
    constexpr std::string_view kCharacterData = "<![CDATA[";
    std::int64_t elements = 0;
    int depth = 0;
    std::string spare;
    while (text.skip_until(is_any_of<'<'>)) {
        const std::string_view next = text.ahead(kCharacterData.size());
        if (const std::size_t cells = depth <= nesting ? length_of_cell_elements(next) : 0; cells > 0) {
            text.step(cells);
            continue;
        }
        const char kind = next.size() > 1 ? next[1] : '/';
        text.step(1);
        if (kind == '/' && depth > 0) {
            --depth;
        } else if (++elements > kFreeXmlElements + text.offset() / kBytesForAnXmlElement) {
            throw Error(
                text.where(),
                fmt::format("the file has more than the limit of {} elements and one for every {} bytes; split it",
                            kFreeXmlElements, kBytesForAnXmlElement));
        } else if (kind == '!' && next.starts_with("<!--")) {
            text.skip_past<'-', '-', '>'>();
        } else if (kind == '!' && next.starts_with(kCharacterData)) {
            text.skip_past<']', ']', '>'>();
        } else if (kind == '!' || kind == '?' || kind == '/') {
            text.skip_past<'>'>();
        } else if (depth > nesting) {
            throw Error(text.where(), fmt::format("elements nest deeper than the limit of {}; flatten them", nesting));
        } else {
            const XmlTag tag{take_start_tag(text, spare), depth};
            if (tag.has_content()) ++depth;
            if (watch) watch(tag);
        }
    }
}

}  // namespace ledge
