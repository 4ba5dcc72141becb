// Writes JSON that reads well and compares well: one value to a line, or one small object or array to a line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

class JsonWriter {
public:
    enum class Layout { Lines, OneLine };  // whatever is inside a OneLine value stays on that line too

    // Inside an object, call key() before each value.
    JsonWriter& key(std::string_view name);
    void begin_object(Layout layout = Layout::Lines) { begin('{', '}', layout); }
    void begin_array(Layout layout = Layout::Lines) { begin('[', ']', layout); }
    void end();

    // Bytes that are not UTF-8 become U+FFFD.
    void text(std::string_view value);
    void number(double value);
    void integer(std::int64_t value) { raw(std::to_string(value)); }
    void flag(bool value) { raw(value ? "true" : "false"); }
    // A value that is JSON already.
    void raw(std::string_view json);

    // What has been written since the last call.
    std::string take();

private:
    struct Level {
        char closer;
        bool one_line;
        bool empty = true;
    };
    void begin(char opener, char closer, Layout layout);
    void separate();
    void new_line();

    std::string out_;
    std::vector<Level> levels_;
    bool after_key_ = false;
};

}  // namespace ledge
