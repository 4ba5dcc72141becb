#include "shared/formats/animation/loose_xml.hpp"

#include <algorithm>

namespace ledge {
namespace {

class AttributeQuoter {
public:
    explicit AttributeQuoter(std::string_view text) : rest_(text) { out_.reserve(text.size() + text.size() / 8); }

    std::string run() {
        while (!rest_.empty()) {
            copy(rest_.find('<'));
            if (rest_.starts_with("<!--")) {
                copy_through("-->");
            } else if (rest_.starts_with("<![CDATA[")) {
                copy_through("]]>");
            } else if (rest_.starts_with("<!")) {
                copy_through(">");
            } else {
                copy_tag();
            }
        }
        return std::move(out_);
    }

private:
    static constexpr std::string_view kBlanks = " \t\r\n";
    static constexpr std::string_view kNoBreakSpace = "\xC2\xA0";  // as a web page gives it
    static constexpr std::string_view kOpeningCurl = "“";
    static constexpr std::string_view kClosingCurl = "”";

    void copy(std::size_t length) {
        length = std::min(length, rest_.size());
        out_ += rest_.substr(0, length);
        rest_.remove_prefix(length);
    }

    void copy_through(std::string_view end, std::size_t from = 0) {
        const std::size_t at = rest_.find(end, from);
        copy(at == std::string_view::npos ? at : at + end.size());
    }

    void copy_tag() {
        while (!rest_.empty() && rest_[0] != '>') {
            if (rest_.starts_with(kNoBreakSpace)) {
                rest_.remove_prefix(kNoBreakSpace.size());
                out_ += ' ';
                continue;
            }
            const bool value_follows = rest_[0] == '=';
            copy(1);
            if (value_follows) copy_value();
        }
    }

    bool at_curl(std::size_t at) const {
        return rest_.substr(at).starts_with(kOpeningCurl) || rest_.substr(at).starts_with(kClosingCurl);
    }

    bool ends_bare_value(std::size_t at) const {
        const std::string_view here = rest_.substr(at);
        return kBlanks.find(here[0]) != std::string_view::npos || here[0] == '>' || here.starts_with("/>") ||
               here.starts_with("?>") || here.starts_with(kNoBreakSpace);
    }

    void copy_value() {
        const std::size_t blanks = rest_.find_first_not_of(kBlanks);
        copy(blanks);
        if (rest_.starts_with('"') || rest_.starts_with('\'')) {
            copy_through(rest_.substr(0, 1), 1);
            return;
        }
        const bool curly = at_curl(0);
        if (curly) rest_.remove_prefix(kOpeningCurl.size());
        std::size_t length = 0;
        while (length < rest_.size() && !(curly ? at_curl(length) : ends_bare_value(length))) ++length;
        // In `name= value=10`, the name is empty.
        const bool left_empty = !curly && blanks > 0 && rest_.substr(0, length).find('=') != std::string_view::npos;
        if (left_empty) length = 0;
        out_ += '"';
        for (const char c : rest_.substr(0, length))
            out_ += c == '"' ? std::string_view("&quot;") : std::string_view(&c, 1);
        out_ += left_empty ? "\" " : "\"";
        rest_.remove_prefix(std::min(rest_.size(), length + (curly ? kClosingCurl.size() : 0)));
    }

    std::string_view rest_;
    std::string out_;
};

}  // namespace

std::string quote_attribute_values(std::string_view text) {
    return AttributeQuoter(text).run();
}

}  // namespace ledge
