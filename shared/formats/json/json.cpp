#include "shared/formats/json/json.hpp"

#include <fmt/core.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "shared/base/files.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/json/json_survey.hpp"

namespace ledge {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the handler's functions.
class JsonTreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonTreeBuilder> {
public:
    JsonTreeBuilder(std::string_view text, std::string_view file, std::span<const std::string_view> bulk_keys)
        : text_(text), file_(file), bulk_keys_(bulk_keys), stream_(text.data(), text.size()) {}

    Json build() {
        open_.emplace_back();
        rapidjson::Reader reader;
        const auto result = reader.Parse < rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseTrailingCommasFlag |
                            rapidjson::kParseCommentsFlag | rapidjson::kParseIterativeFlag > (stream_, *this);
        if (result.IsError()) throw mistake(result);
        return std::move(open_.front().items.front());
    }

    bool Null() { return add(Json::Type::Null, ""); }
    bool Bool(bool value) { return add(Json::Type::Flag, value ? "true" : "false"); }
    bool RawNumber(const char* text, unsigned length, bool) { return add(Json::Type::Number, {text, length}); }
    bool String(const char* text, unsigned length, bool) { return add(Json::Type::Text, {text, length}); }
    bool Key(const char* text, unsigned length, bool) {
        key_.assign(text, length);
        return true;
    }
    bool StartObject() { return open(Json::Type::Object); }
    bool StartArray() {
        const bool bulk = std::find(bulk_keys_.begin(), bulk_keys_.end(), key_) != bulk_keys_.end();
        if (!open(Json::Type::Array)) return false;
        if (bulk) take_numbers();
        return true;
    }
    bool EndObject(unsigned) { return close(); }
    bool EndArray(unsigned) { return close(); }

private:
    Json next_value(Json::Type type, std::string_view text) {
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + stream_.Tell(), '\n'));
        counted_ = stream_.Tell();
        return {type, line_, file_, std::exchange(key_, {}), std::string(text)};
    }
    bool add(Json::Type type, std::string_view text) {
        open_.back().items.push_back(next_value(type, text));
        return true;
    }
    bool open(Json::Type type) {
        open_.push_back(next_value(type, ""));
        return !too_deep();
    }
    bool too_deep() const { return open_.size() - 1 > kMaxJsonDepth; }  // the first holds the root
    bool close() {
        Json done = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(done));
        return true;
    }
    // The stream is on the "[", and the parser will step over one character: leave it just before the "]".
    void take_numbers() {
        const std::string_view rest = text_.substr(stream_.Tell() + 1);
        const auto end = std::find_if(rest.begin(), rest.end(), [](char c) { return c > '9' || c == '"'; });
        if (end == rest.end() || *end != ']') return;
        open_.back().type = Json::Type::Numbers;
        open_.back().text.assign(rest.begin(), end);
        stream_.src_ += end - rest.begin();
    }
    Error mistake(const rapidjson::ParseResult& result) const {
        const Location where{std::string(file_), line_at(text_, result.Offset())};
        if (too_deep()) return json_too_deep(where);
        if (starts_git_conflict(text_.substr(result.Offset()))) return git_conflict_error(where);
        if (trim(text_.substr(result.Offset())).empty()) {
            return {where, "the JSON ends too soon; the file may have been cut short, so save it again"};
        }
        std::string cause = lower_case(rapidjson::GetParseError_En(result.Code()));
        cause.pop_back();
        return {where, "this is not valid JSON (" + cause + "); correct it"};
    }

    std::string_view text_;
    std::string_view file_;
    std::span<const std::string_view> bulk_keys_;
    rapidjson::MemoryStream stream_;
    std::vector<Json> open_;
    std::string key_;
    std::size_t counted_ = 0;
    int line_ = 1;
};
// NOLINTEND(readability-identifier-naming)

Error wrong_json_type(const Json& value, std::string_view wanted) {
    return {value.where(), fmt::format("\"{}\" must be {}", value.key.empty() ? value.text : value.key, wanted)};
}

}  // namespace

const Json& Json::operator[](std::string_view name) const {
    static const Json missing;
    for (const Json& item : items) {
        if (item.key == name) return item;
    }
    return missing;
}

const Json& Json::required(std::string_view name) const {
    const Json& member = (*this)[name];
    if (member.null()) throw Error(where(), fmt::format("\"{}\" is missing here; add it", name));
    return member;
}

int Json::integer(int otherwise) const {
    const double value = number(otherwise);
    if (value != std::floor(value) || std::abs(value) > std::numeric_limits<int>::max()) {
        throw wrong_json_type(*this, "a whole number of at most nine digits");
    }
    return static_cast<int>(value);
}

double Json::number(double otherwise) const {
    if (null()) return otherwise;
    if (const auto value = parse_number(text)) return *value;
    throw wrong_json_type(*this, "a number");
}

bool Json::flag(bool otherwise) const {
    if (null()) return otherwise;
    if (const auto value = parse_flag(text)) return *value;
    throw wrong_json_type(*this, "true or false");
}

Json parse_json(std::string_view text, std::string_view file_name, std::span<const std::string_view> bulk_keys) {
    return JsonTreeBuilder(text, file_name, bulk_keys).build();
}

}  // namespace ledge
