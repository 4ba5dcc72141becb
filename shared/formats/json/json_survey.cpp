#include "shared/formats/json/json_survey.hpp"

#include <fmt/core.h>

#include <utility>

namespace ledge {
namespace {

// Commas and colons tell it nothing: in an object, keys and values take turns.
constexpr auto starts_json_token = [](char c) { return !is_any_of<' ', '\t', '\r', '\n', ',', ':'>(c); };
constexpr auto ends_json_word = is_any_of<' ', '\t', '\r', '\n', ',', ':', '"', '/', '[', ']', '{', '}'>;

class JsonSurvey {
public:
    JsonSurvey(Scanner& text, const JsonOutline& outline) : text_(text), outline_(outline) {}

    void run() {
        while (text_.skip_until(starts_json_token)) {
            const char first = text_.ahead().front();
            if (first == '/') {
                skip_comment();
            } else if (first == '}' || first == ']') {
                if (open_.empty()) return;
                text_.step(1);
                close();
            } else if (first == '"' && !open_.empty() && open_.back().wants_key) {
                read_key(open_.back());
            } else {
                read_value(first);
            }
            if (open_.empty() && first != '/') return;
        }
    }

private:
    struct Open {
        bool object = false;
        bool seen = false;  // the outline's keys lead to it
        bool wants_key = false;
        std::string_view key;  // of the member being read, if the outline has it
        bool bulk = false;     // that key is one of the bulk keys
        std::int64_t length = 0;
        std::size_t path_length = 0;  // before it
    };

    void keep_start(std::string_view part) {
        constexpr std::size_t kLongestKept = 1024;
        word_ += part.substr(0, kLongestKept - word_.size());
    }

    // From within a string to past its end.
    void finish_string() {
        while (text_.skip_until(is_any_of<'"', '\\'>, [&](std::string_view part) { keep_start(part); })) {
            if (text_.ahead().front() == '"') return text_.step(1);
            keep_start(text_.ahead(2).substr(1, 1));
            text_.skip(2);
        }
    }

    void read_key(Open& object) {
        word_.clear();
        text_.step(1);
        finish_string();
        object.wants_key = false;
        object.bulk = std::ranges::find(outline_.bulk_keys, word_) != outline_.bulk_keys.end();
        const auto found = object.seen ? std::ranges::find(outline_.keys, word_) : outline_.keys.end();
        object.key = found == outline_.keys.end() ? "" : *found;
    }

    void count_value() {
        if (++values_ > kMaxValues) {
            throw Error(text_.where(),
                        fmt::format("the file has more than the limit of {} values; split it", kMaxValues));
        }
    }

    void skip_comment() {
        count_value();
        if (text_.ahead(2).starts_with("/*")) {
            text_.step(2);
            text_.skip_past<'*', '/'>();
        } else {
            text_.skip_past<'\n'>();
        }
    }

    void read_value(char first) {
        count_value();
        const bool bulk = !open_.empty() && open_.back().bulk;
        word_.clear();
        if (first == '{' || first == '[') {
            text_.step(1);
            open(first == '{');
            if (first == '[' && bulk) skip_numbers();
        } else if (first == '"') {
            text_.step(1);
            const bool summed_up = bulk && open_.back().seen && outline_.read_bulk_string;
            const std::string summary = summed_up ? outline_.read_bulk_string() : "";
            finish_string();
            add(Json::Type::Text, summed_up ? summary : word_);
        } else {
            text_.skip_until(ends_json_word, [&](std::string_view part) { keep_start(part); });
            add(word_ == "null" ? Json::Type::Null : Json::Type::Number, word_);
        }
    }

    void open(bool object) {
        if (open_.size() == kMaxJsonDepth) throw json_too_deep(text_.where());
        const Open* outer = open_.empty() ? nullptr : &open_.back();
        const bool seen = !outer || (outer->object ? !outer->key.empty() : outer->seen);
        const std::size_t path_length = path_.size();
        if (seen && outer && outer->object) path_.append("/").append(outer->key);
        if (seen && object) {
            Json& value = objects_[open_.size()];
            value.line = text_.line();
            value.items.clear();
        }
        open_.push_back({.object = object, .seen = seen, .wants_key = object, .path_length = path_length});
    }

    // They count as one value only if the array holds nothing else.
    void skip_numbers() {
        if (!text_.skip_until(is_not_blank) || text_.ahead().front() == ']') return;
        std::int64_t& length = open_.back().length;
        length = 1;
        const auto ends_numbers = [](char c) { return static_cast<bool>(static_cast<int>(c > '9') | (c == '"')); };
        text_.skip_until(ends_numbers, [&](std::string_view part) { length += count_bytes(part, is_any_of<','>); });
        if (!text_.ahead().starts_with(']')) values_ += length - 1;
    }

    void close() {
        const Open& done = open_.back();
        if (done.seen && done.object) outline_.see(objects_[open_.size() - 1], path_);
        const Json::Type type = done.object ? Json::Type::Object : Json::Type::Array;
        word_ = done.seen ? std::to_string(done.length) : "";
        path_.resize(done.path_length);
        open_.pop_back();
        add(type, word_);
    }

    void add(Json::Type type, const std::string& value) {
        if (open_.empty()) return;
        Open& outer = open_.back();
        ++outer.length;
        outer.wants_key = outer.object;
        outer.bulk = false;
        const std::string_view key = std::exchange(outer.key, {});
        Json& object = objects_[open_.size() - 1];
        if (key.empty() || object.items.size() == outline_.keys.size()) return;
        object.items.push_back({type, object.line, object.file, std::string(key), value});
    }

    Scanner& text_;
    const JsonOutline& outline_;
    std::vector<Open> open_;
    // What is kept of each that is an object, by its depth.
    std::vector<Json> objects_{kMaxJsonDepth, {Json::Type::Object, 0, text_.file_name()}};
    std::string path_;
    std::string word_;  // the start of the last key or value
    std::int64_t values_ = 0;
};

}  // namespace

void survey_json(Scanner& text, const JsonOutline& outline) {
    JsonSurvey(text, outline).run();
}

Error json_too_deep(Location where) {
    return {std::move(where), "the values are nested too deeply; flatten them"};
}

}  // namespace ledge
