#include "shared/formats/json/json_writer.hpp"

#include <fmt/core.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <utility>

#include "shared/base/text.hpp"

namespace ledge {

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    out_ += ": ";
    after_key_ = true;
    return *this;
}

void JsonWriter::begin(char opener, char closer, Layout layout) {
    separate();
    out_ += opener;
    levels_.push_back({closer, layout == Layout::OneLine || (!levels_.empty() && levels_.back().one_line)});
}

void JsonWriter::end() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (!level.one_line && !level.empty) new_line();
    out_ += level.closer;
    if (levels_.empty()) out_ += '\n';
}

void JsonWriter::text(std::string_view value) {
    separate();
    out_ += '"';
    const auto special = [](char c) { return static_cast<signed char>(c) < ' ' || c == '"' || c == '\\'; };
    while (true) {
        const std::size_t plain = std::find_if(value.begin(), value.end(), special) - value.begin();
        out_ += value.substr(0, plain);
        value.remove_prefix(plain);
        if (value.empty()) break;
        const auto byte = static_cast<unsigned char>(value.front());
        std::size_t length = 1;
        if (byte >= 0x80) {
            rapidjson::MemoryStream stream(value.data(), value.size());
            unsigned code_point = 0;
            const bool valid = rapidjson::UTF8<>::Decode(stream, &code_point);
            if (valid) length = stream.Tell();
            out_ += valid ? value.substr(0, length) : "\uFFFD";
        } else if (byte < ' ') {
            out_ += byte == '\n' ? "\\n" : fmt::format("\\u{:04x}", byte);
        } else {
            out_ += '\\';
            out_ += value.front();
        }
        value.remove_prefix(length);
    }
    out_ += '"';
}

void JsonWriter::number(double value) {
    raw(number_text(value));
}

void JsonWriter::raw(std::string_view json) {
    separate();
    out_ += json;
}

std::string JsonWriter::take() {
    return std::exchange(out_, {});
}

void JsonWriter::separate() {
    if (std::exchange(after_key_, false) || levels_.empty()) return;
    Level& level = levels_.back();
    if (!std::exchange(level.empty, false)) out_ += level.one_line ? ", " : ",";
    if (!level.one_line) new_line();
}

void JsonWriter::new_line() {
    out_ += '\n';
    out_.append(levels_.size(), ' ');
}

}  // namespace ledge
