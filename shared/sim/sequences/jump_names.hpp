// Finds the frame that a jump names.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "shared/sim/sequences/place.hpp"

namespace ledge {

struct JumpTarget {
    FramePlace place;        // nowhere if nothing fits, or if several names fit and none in its exact letter case
    bool ambiguous = false;  // several fit
};

// A jump looks for a label in its own sequence, then a sequence, then a label in another sequence: first in the exact
// letter case, then in any. "SEQUENCE|LABEL", "SEQUENCE|" and "|LABEL" (in its own sequence) look nowhere else.
class JumpNames {
public:
    // Add them in the order of the set. Of two with the very same name, the first wins.
    void add_sequence(const std::string& name, std::size_t sequence);
    void add_label(const std::string& label, FramePlace place);

    // `from` is the jump's own sequence, or FramePlace::kNowhere.
    JumpTarget find(std::string_view name, std::size_t from) const;
    JumpTarget find_sequence(std::string_view name) const;

private:
    struct Entry {
        FramePlace first;
        std::string spelling;  // the first's
        bool spellings_differ = false;
        bool in_several_sequences = false;
    };
    struct Table {
        std::unordered_map<std::string, Entry> exact;
        std::unordered_map<std::string, Entry> any_case;

        void add(const std::string& name, FramePlace place);
        JumpTarget find(const std::string& name, bool exactly) const;
    };

    JumpTarget find_within(std::size_t sequence, const std::string& label, bool exactly) const;
    JumpTarget find_plain(const std::string& name, std::size_t from, bool exactly) const;
    JumpTarget find_qualified(std::string_view sequence, std::string_view label, std::size_t from) const;

    Table sequences_;
    Table labels_;
    Table labels_by_sequence_;  // keyed "INDEX|LABEL"
};

}  // namespace ledge
