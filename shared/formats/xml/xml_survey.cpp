#include "shared/formats/xml/xml_survey.hpp"

#include <fmt/core.h>

#include "shared/base/byte_machine.hpp"

namespace ledge {
namespace {

// The first three are outside any tag.
enum class XmlState : std::uint8_t {
    Text,
    AfterEmptyElement,
    AfterEndMark,  // "</"
    Remark,        // "<!" or "<?", which the machine cannot read
    AfterOpening,
    AfterInitial,  // of a start tag's name
    InTag,
    AfterSlash,
    InQuotes,
    InApostrophes
};

constexpr XmlState next_xml_state(XmlState state, char c) {
    using enum XmlState;
    if (state <= Remark) return c == '<' ? AfterOpening : Text;
    if (state == AfterOpening) return c == '/' ? AfterEndMark : c == '!' || c == '?' ? Remark : AfterInitial;
    if (state == InQuotes) return c == '"' ? InTag : state;
    if (state == InApostrophes) return c == '\'' ? InTag : state;
    if (c == '>') return state == AfterSlash ? AfterEmptyElement : Text;
    return c == '"' ? InQuotes : c == '\'' ? InApostrophes : c == '/' ? AfterSlash : InTag;
}

using XmlMachine = ByteMachine<XmlState, next_xml_state>;

bool outside_tags(XmlMachine machine) {
    return machine.place() <= XmlMachine::place_of(XmlState::AfterEndMark);
}

// One number holds both the elements seen, in its high half, and the depth. A remark counts as a great depth.
constexpr std::int64_t kTalliedElement = std::int64_t{1} << 32;
constexpr int kTalliedRemark = 1 << 30;
constexpr auto kXmlTallies = [] {
    std::array<std::int64_t, 1 << XmlMachine::kStateBits> tallies{};
    tallies[XmlMachine::place_of(XmlState::AfterInitial)] = kTalliedElement + 1;
    tallies[XmlMachine::place_of(XmlState::AfterEmptyElement)] = -1;
    tallies[XmlMachine::place_of(XmlState::AfterEndMark)] = -1;
    tallies[XmlMachine::place_of(XmlState::Remark)] = kTalliedRemark;
    return tallies;
}();

// Steps until the depth is not from 1 to `deepest`. Returns how many bytes it took.
std::size_t tally_xml(std::string_view text, XmlMachine& state, std::int64_t& total, unsigned deepest) {
    constexpr std::size_t kStretch = 256;  // after each it looks whether it can leap over text
    XmlMachine machine = state;
    std::int64_t tally = total - 1;
    std::size_t at = 0;
    const auto within = [&] { return static_cast<std::uint32_t>(tally) < deepest; };
    while (at < text.size() && within()) {
        if (outside_tags(machine)) at += find_byte(text.substr(at), is_any_of<'<'>);
        for (const std::size_t end = std::min(text.size(), at + kStretch); at < end && within(); ++at) {
            machine.step(text[at]);
            tally += kXmlTallies[machine.place()];
        }
    }
    state = machine;
    total = tally + 1;
    return at;
}

bool ends_xml_name(unsigned char c) {
    return (static_cast<int>(c <= ' ') | static_cast<int>(c == '/')) != 0;
}

}  // namespace

std::string_view XmlTag::name() const {
    return text.substr(0, find_byte(text, [](char c) { return ends_xml_name(c); }));
}

std::string_view XmlTag::attribute(std::string_view wanted) const {
    if (text.size() < wanted.size()) return {};
    const auto may_start = [&, last = wanted.size() - 1](std::size_t at) {
        return (static_cast<int>(text[at] == wanted[0]) & static_cast<int>(text[at + last] == wanted[last])) != 0;
    };
    if (const std::size_t places = text.size() - wanted.size(); find_place(places, may_start) == places) return {};
    for (std::string_view rest = text;;) {
        std::string_view before = rest.substr(0, find_byte(rest, is_any_of<'='>));
        rest.remove_prefix(before.size());
        rest.remove_prefix(find_byte(rest, is_any_of<'"', '\''>));
        if (rest.empty()) return {};
        const std::string_view value =
            rest.substr(1, find_byte(rest.substr(1), [q = rest[0]](char c) { return c == q; }));
        while (!before.empty() && ends_xml_name(before.back())) before.remove_suffix(1);
        if (before.size() > wanted.size() && before.ends_with(wanted) &&
            ends_xml_name(before[before.size() - wanted.size() - 1])) {
            return value;
        }
        rest.remove_prefix(std::min(rest.size(), value.size() + 2));
    }
}

std::optional<XmlTag> XmlSurvey::next() {
    while (text_.skip_until(is_any_of<'<'>) && text_.ahead(2).size() > 1) {
        const char kind = text_.ahead()[1];
        text_.step(1);
        if (kind == '/' && depth_ > 0) {
            --depth_;
        } else if (kind == '/' || kind == '!' || kind == '?') {
            skip_remark();
        } else {
            if (depth_ > nesting_) throw Error(text_.where(), too_deep_for_xml(nesting_));
            const XmlTag tag = take_start_tag();
            depth_ += tag.has_content() ? 1 : 0;
            return tag;
        }
    }
    return {};
}

void XmlSurvey::pass_content(const std::function<void(std::int64_t)>& count) {
    const int outside = depth_ - 1;
    XmlMachine machine(XmlState::Text);
    while (depth_ > outside && !text_.ahead().empty()) {
        std::int64_t tally = depth_ - outside;
        const std::size_t taken = tally_xml(text_.ahead(), machine, tally, nesting_ + 1 - outside);
        const bool remark = machine.in(XmlState::Remark);
        text_.step(taken - (remark ? 1 : 0));
        depth_ = outside + static_cast<int>(tally % kTalliedRemark);
        if (depth_ > nesting_ + 1) throw Error(text_.where(), too_deep_for_xml(nesting_));
        count(tally / kTalliedElement);
        if (remark || depth_ < 0) {
            skip_remark();
            depth_ = std::max(0, depth_);
            machine = XmlMachine(XmlState::Text);
        }
    }
}

// From after its "<" to past its ">".
XmlTag XmlSurvey::take_start_tag() {
    constexpr std::size_t kLongestKept = 16 << 10;
    XmlMachine machine(XmlState::AfterOpening);
    values_.add(text_);
    spare_.clear();
    for (std::string_view rest = text_.ahead(); !rest.empty(); rest = text_.ahead()) {
        std::size_t length = 0;
        for (; length < rest.size(); ++length) {
            machine.step(rest[length]);
            if (outside_tags(machine)) break;
        }
        const std::size_t attributes = count_bytes(rest.substr(0, length), is_any_of<'='>);
        const bool ends = length < rest.size();
        text_.step(length + (ends ? 1 : 0));
        values_.add_bytes(text_, static_cast<std::int64_t>(length + attributes * ValueCount::kBytesToAValue / 2));
        if (ends && spare_.empty()) return {rest.substr(0, length), depth_};
        spare_ += rest.substr(0, length);
        // The last character stays, as it tells whether the element has content.
        if (spare_.size() > kLongestKept) spare_.erase(kLongestKept, spare_.size() - kLongestKept - 1);
        if (ends) break;
    }
    return {spare_, depth_};
}

// A comment, character data, an instruction or a declaration, from after its "<". Or an end tag that ends nothing.
void XmlSurvey::skip_remark() {
    constexpr std::string_view kCharacterData = "![CDATA[";
    values_.add(text_, 2);
    const std::string_view start = text_.ahead(kCharacterData.size());
    if (start.starts_with("!--")) {
        text_.step(3);
        text_.skip_past<"-->">();
    } else if (start.starts_with(kCharacterData)) {
        text_.skip_past<"]]>">();
    } else if (start.starts_with('?')) {
        text_.skip_past<"?>">();
    } else {
        while (text_.skip_until(is_any_of<'>', '[', '"', '\''>) && is_any_of<'"', '\''>(text_.ahead()[0])) {
            const char quote = text_.ahead()[0];
            values_.add(text_);
            text_.step(1);
            if (text_.skip_until([quote](char c) { return c == quote; })) text_.step(1);
        }
    }
}

std::string too_deep_for_xml(int nesting) {
    return fmt::format("elements nest deeper than the limit of {}; flatten them", nesting);
}

}  // namespace ledge
