// Reads an assembler listing of sequences (.S) as the run of labels, bytes and addresses that it assembles to.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

// In the order of their usual values, which count down from -1.
enum class TableWord : std::uint8_t {
    Goto,
    AboutFace,
    Up,
    Down,
    Chx,
    Chy,
    Act,
    SetFall,
    IfWeightless,
    Die,
    JarUp,
    JarDown,
    Effect,
    Tap,
    NextLevel,
};
constexpr std::array<std::string_view, 15> kTableWords = {"goto", "aboutface", "up",      "down",     "chx",
                                                          "chy",  "act",       "setfall", "ifwtless", "die",
                                                          "jaru", "jard",      "effect",  "tap",      "nextlevel"};

struct TableItem {
    enum class Kind : std::uint8_t { Label, Byte, Address };

    Kind kind = Kind::Byte;
    int line = 0;
    std::string name;  // a local label, such as ":loop", has the name of the label before it in front
    int value = 0;     // of a byte, from 0 to 255
    int word = -1;     // the TableWord that a byte is written as, or has the value of
};

struct TableListing {
    std::vector<std::string> entry_points;  // the table of addresses before the first label
    std::vector<TableItem> items;
};

TableListing read_table_listing(std::string_view text, const std::string& file_name);

}  // namespace ledge
