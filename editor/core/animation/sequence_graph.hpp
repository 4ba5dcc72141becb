// Which sequence leads to which, laid out so that most arrows point one column to the right.
#pragma once

#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

struct SequenceGraph {
    struct Node {
        int column = 0;
        double row = 0;
        bool loops = false;    // it jumps into itself
        bool dangles = false;  // it has a jump to nowhere
    };
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string condition;  // empty for a plain Goto; "not X" for a false branch
    };
    std::vector<Node> nodes;  // one for each sequence
    std::vector<Arrow> arrows;
    int columns = 0;
    int rows = 0;
};

// Sequences that neither lead to another nor are led to come last, `columns` or more to a row.
SequenceGraph graph_of(const SequencePlayer& player, int columns);

}  // namespace ledge
