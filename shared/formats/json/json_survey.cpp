#include "shared/formats/json/json_survey.hpp"

#include <utility>

#include "shared/base/byte_machine.hpp"

namespace ledge {
namespace {

// Commas and colons tell it nothing: in an object, keys and values take turns.
constexpr auto starts_json_token = [](char c) { return !is_any_of<' ', '\t', '\r', '\n', ',', ':'>(c); };
constexpr auto ends_json_word = is_any_of<' ', '\t', '\r', '\n', ',', ':', '"', '/', '[', ']', '{', '}'>;

enum class JsonStringState : std::uint8_t { Within, Escaped, Ended };
constexpr JsonStringState next_json_string_state(JsonStringState state, char c) {
    using enum JsonStringState;
    return state != Within ? Within : c == '\\' ? Escaped : c == '"' ? Ended : Within;
}

class JsonSurvey {
public:
    JsonSurvey(Scanner& text, const JsonOutline& outline, ValueCount& values)
        : text_(text), outline_(outline), values_(values) {
        for (const std::string_view key : outline.keys) {
            known_keys_[bucket_of(key)].push_back({key, std::ranges::count(outline.bulk_keys, key) > 0});
        }
    }

    void run() {
        const auto count_gap = [&](std::string_view gap) { values_.add_bytes(text_, std::ssize(gap)); };
        while (text_.skip_until(starts_json_token, count_gap)) {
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
    struct KnownKey {
        std::string_view name;
        bool bulk = false;
    };
    static std::uint8_t bucket_of(std::string_view key) {
        return key.empty() ? 0 : static_cast<std::uint8_t>(key.size() * 31 + key.front() * 7 + key.back());
    }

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
        spare_ += part.substr(0, kLongestKept - spare_.size());
    }

    // From within a string to past its end. Returns its start, which is valid until the text is read on.
    std::string_view take_string() {
        std::string_view rest = text_.ahead();
        std::size_t length = find_byte(rest, is_any_of<'"', '\\'>);
        if (length < rest.size() && rest[length] == '"') {
            text_.step(length + 1);
            values_.add_bytes(text_, static_cast<std::int64_t>(length));
            return rest.substr(0, length);
        }
        if (length < rest.size()) values_.add(text_);  // for its escapes
        spare_.clear();
        ByteMachine<JsonStringState, next_json_string_state> machine(JsonStringState::Within);
        for (; !rest.empty(); rest = text_.ahead()) {
            length = machine.in(JsonStringState::Within) ? find_byte(rest, is_any_of<'"', '\\'>) : 0;
            for (; length < rest.size(); ++length) {
                machine.step(rest[length]);
                if (machine.in(JsonStringState::Ended)) break;
            }
            keep_start(rest.substr(0, length));
            text_.step(std::min(length + 1, rest.size()));
            values_.add_bytes(text_, static_cast<std::int64_t>(length));
            if (length < rest.size()) break;
        }
        return spare_;
    }

    // A number, or a word such as null; valid as above.
    std::string_view take_word() {
        const std::string_view rest = text_.ahead();
        if (const std::size_t length = find_byte(rest, ends_json_word); length < rest.size()) {
            text_.step(length);
            return rest.substr(0, length);
        }
        spare_.clear();
        text_.skip_until(ends_json_word, [&](std::string_view part) { keep_start(part); });
        return spare_;
    }

    void read_key(Open& object) {
        text_.step(1);
        const std::string_view key = take_string();
        object.wants_key = false;
        for (const KnownKey& known : known_keys_[bucket_of(key)]) {
            if (known.name != key) continue;
            object.bulk = known.bulk;
            if (object.seen) object.key = known.name;
            if (object.seen || known.bulk) values_.add(text_);  // for keeping it
        }
    }

    void skip_comment() {
        values_.add(text_);
        if (text_.ahead(2).starts_with("/*")) {
            text_.step(2);
            text_.skip_past<"*/">();
        } else {
            text_.skip_past<"\n">();
        }
    }

    void read_value(char first) {
        values_.add(text_);
        const bool bulk = !open_.empty() && open_.back().bulk;
        if (first == '{' || first == '[') {
            text_.step(1);
            open(first == '{');
            if (first == '[' && bulk) skip_numbers();
        } else if (first == '"') {
            text_.step(1);
            const std::int64_t from = text_.offset();
            const std::string_view string = take_string();
            if (bulk && open_.back().seen && outline_.see_bulk_string) outline_.see_bulk_string(from);
            add(Json::Type::Text, string);
        } else {
            const std::string_view word = take_word();
            word == "null" ? add(Json::Type::Null, "") : add(Json::Type::Number, word);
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
        if (!text_.ahead().starts_with(']')) values_.add(text_, length - 1);
    }

    void close() {
        const Open& done = open_.back();
        if (done.seen && done.object) outline_.see(objects_[open_.size() - 1], path_);
        const Json::Type type = done.object ? Json::Type::Object : Json::Type::Array;
        const std::int64_t length = done.length;
        path_.resize(done.path_length);
        open_.pop_back();
        add(type, !open_.empty() && !open_.back().key.empty() ? std::to_string(length) : "");
    }

    void add(Json::Type type, std::string_view value) {
        if (open_.empty()) return;
        Open& outer = open_.back();
        ++outer.length;
        outer.wants_key = outer.object;
        outer.bulk = false;
        const std::string_view key = std::exchange(outer.key, {});
        Json& object = objects_[open_.size() - 1];
        if (key.empty() || object.items.size() == outline_.keys.size()) return;
        object.items.push_back({type, object.line, object.file, std::string(key), std::string(value)});
    }

    Scanner& text_;
    const JsonOutline& outline_;
    ValueCount& values_;
    std::array<std::vector<KnownKey>, 256> known_keys_;
    std::vector<Open> open_;
    // What is kept of each that is an object, by its depth.
    std::vector<Json> objects_{kMaxJsonDepth, {Json::Type::Object, 0, text_.file_name()}};
    std::string path_;
    std::string spare_;  // the start of a key or a value that spans pieces
};

}  // namespace

void survey_json(Scanner& text, const JsonOutline& outline, ValueCount& values) {
    JsonSurvey(text, outline, values).run();
}

Error json_too_deep(Location where) {
    return {std::move(where), "the values are nested too deeply; flatten them"};
}

}  // namespace ledge
