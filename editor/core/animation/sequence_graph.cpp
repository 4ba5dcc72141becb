#include "editor/core/animation/sequence_graph.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "editor/core/animation/edited_set.hpp"

namespace ledge {
namespace {

void add_arrows_from(const SequencePlayer& player, std::size_t from, SequenceGraph& graph) {
    std::set<std::size_t> reached;
    const auto add = [&](FramePlace target, const std::string& condition) {
        if (!target.somewhere()) {
            graph.nodes[from].dangles = true;
        } else if (target.sequence == from) {
            graph.nodes[from].loops = true;
        } else if (reached.insert(target.sequence).second) {
            graph.arrows.push_back({from, target.sequence, condition});
        }
    };
    for (FramePlace place = FramePlace::at(from); player.contains(place); place = place.next()) {
        const Frame& frame = *player.cue(place).frame;
        if (!is_jump(frame)) continue;
        const bool conditional = frame.type == FrameType::GotoIf;
        add(player.target(place), conditional ? frame.condition : "");
        if (conditional && !frame.otherwise.empty()) add(player.target(place, false), "not " + frame.condition);
    }
}

// Hangs on `root` all that leads to it and is not placed yet, by the shortest way, and lays that tree out.
void place_tree(std::size_t root, const std::vector<std::vector<std::size_t>>& sources, std::vector<bool>& placed,
                SequenceGraph& graph) {
    struct Branch {
        std::size_t node = 0;
        std::size_t parent = 0;
        int depth = 0;
        int rows = 0;
        int next_row = 0;
    };
    std::vector<Branch> tree{{root}};
    placed[root] = true;
    for (std::size_t index = 0; index < tree.size(); ++index) {
        for (const std::size_t source : sources[tree[index].node]) {
            if (!placed[source]) tree.push_back({source, index, tree[index].depth + 1});
            placed[source] = true;
        }
    }
    for (std::size_t index = tree.size(); index-- > 0;) {
        tree[index].rows = std::max(1, tree[index].rows);
        if (index > 0) tree[tree[index].parent].rows += tree[index].rows;
    }
    for (std::size_t index = 0; index < tree.size(); ++index) {
        Branch& branch = tree[index];
        int& next_row = index == 0 ? graph.rows : tree[branch.parent].next_row;
        branch.next_row = std::exchange(next_row, next_row + branch.rows);
        graph.nodes[branch.node].column = tree.back().depth - branch.depth;
        graph.nodes[branch.node].row = branch.next_row + (branch.rows - 1) / 2.0;
    }
    graph.columns = std::max(graph.columns, tree.back().depth + 1);
}

}  // namespace

SequenceGraph graph_of(const SequencePlayer& player, int columns) {
    const std::size_t count = player.sequence_count();
    SequenceGraph graph{.nodes = std::vector<SequenceGraph::Node>(count), .columns = std::max(1, columns)};
    for (std::size_t index = 0; index < count; ++index) add_arrows_from(player, index, graph);
    std::vector<std::vector<std::size_t>> sources(count);
    std::vector<bool> leads_on(count);
    for (const SequenceGraph::Arrow& arrow : graph.arrows) {
        sources[arrow.to].push_back(arrow.from);
        leads_on[arrow.from] = true;
    }
    // The best roots are where play comes to rest, and then where most arrows meet.
    std::vector<std::size_t> roots(count);
    std::iota(roots.begin(), roots.end(), 0);
    const auto rank = [&](std::size_t node) { return std::pair(!leads_on[node], sources[node].size()); };
    std::stable_sort(roots.begin(), roots.end(), [&](std::size_t a, std::size_t b) { return rank(a) > rank(b); });
    std::vector<bool> placed(count);
    for (const std::size_t root : roots) {
        if (!placed[root] && !sources[root].empty()) place_tree(root, sources, placed, graph);
    }
    int column = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (placed[index]) continue;
        if (column == 0) ++graph.rows;
        graph.nodes[index].column = column;
        graph.nodes[index].row = graph.rows - 1;
        column = (column + 1) % std::max(1, columns);
    }
    return graph;
}

}  // namespace ledge
