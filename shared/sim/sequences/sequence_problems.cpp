#include "shared/sim/sequences/sequence_problems.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_set>

#include "shared/sim/sequences/jump_names.hpp"

namespace ledge {
namespace {

using SequenceProblems = std::vector<SequenceProblem>;

void check_jump_name(const SequencePlayer& player, FramePlace place, const std::string& name, SequenceProblems& found) {
    const JumpTarget target = player.find_from(name, place.sequence);
    if (target.place.somewhere() && !target.ambiguous) return;
    std::string cause = "which is no sequence or frame label; name one, or the sequence stops here";
    if (target.place.somewhere()) {
        cause = fmt::format("a label that several sequences have; it takes the one in \"{}\", so write SEQUENCE|LABEL",
                            player.sequence(target.place.sequence).name);
    } else if (target.ambiguous) {
        cause = "which fits several names that differ only in letter case; write it as one of them is written";
    }
    found.push_back({SequenceProblem::Kind::Jump, Severity::Warning, place,
                     fmt::format(R"("{}" jumps to "{}", {})", player.sequence(place.sequence).name, name, cause)});
}

void check_command(const SequencePlayer& player, FramePlace place, SequenceProblems& found) {
    const Frame& frame = *player.cue(place).frame;
    const auto warn = [&](const std::string& cause) {
        found.push_back({SequenceProblem::Kind::Command, Severity::Warning, place,
                         fmt::format("\"{}\" {}", player.sequence(place.sequence).name, cause)});
    };
    if (is_jump(frame)) {
        check_jump_name(player, place, frame.parameter, found);
    }
    if (frame.type == FrameType::GotoIf && !frame.otherwise.empty()) {
        check_jump_name(player, place, frame.otherwise, found);
    }
    if (frame.type == FrameType::SetVelocity && !parse_velocity(frame.parameter)) {
        warn(fmt::format("sets the velocity \"{}\"; write two numbers, as in 2,-4.5", frame.parameter));
    }
    if (frame.type == FrameType::Unknown) {
        warn(fmt::format("has the unknown command \"{}\", which is passed over; check its spelling", frame.value));
    }
}

// A depth-first walk over the commands. Coming back to one that is still on the path is a loop.
class SpritelessLoops {
public:
    SpritelessLoops(const SequencePlayer& player, SequenceProblems& found) : player_(player), found_(found) {}

    void search_from(FramePlace start) {
        visit(start);
        while (!path_.empty()) {
            const FramePlace place = path_.back().place;
            const int branch = path_.back().branches_taken++;
            const FrameType type = player_.cue(place).type;
            if (branch == (type == FrameType::GotoIf ? 2 : 1)) {
                depths_[place] = kLeft;
                path_.pop_back();
            } else {
                visit(player_.after(place, branch == 0));
            }
        }
    }

private:
    struct Visit {
        FramePlace place;
        int branches_taken = 0;
    };
    static constexpr std::size_t kLeft = SIZE_MAX;

    void visit(FramePlace place) {
        if (!player_.contains(place) || player_.cue(place).type == FrameType::Sprite) return;
        const auto [entry, is_new] = depths_.try_emplace(place, path_.size());
        if (is_new) {
            path_.push_back({place});
        } else if (entry->second != kLeft) {
            report(entry->second);
        }
    }

    void report(std::size_t depth) {
        constexpr std::size_t kMostLookedAt = 100;
        std::set<std::uint16_t> named;
        std::string names;
        for (std::size_t index = depth; index < std::min(path_.size(), depth + kMostLookedAt); ++index) {
            const std::uint16_t sequence = path_[index].place.sequence;
            if (!named.insert(sequence).second) continue;
            names += fmt::format("{}\"{}\"", names.empty() ? "" : " and ", player_.sequence(sequence).name);
        }
        found_.push_back({SequenceProblem::Kind::Loop, Severity::Error, path_.back().place,
                          fmt::format("a loop through {} shows no sprite; add one, or jump elsewhere", names)});
    }

    const SequencePlayer& player_;
    SequenceProblems& found_;
    std::vector<Visit> path_;
    std::map<FramePlace, std::size_t> depths_;
};

}  // namespace

std::vector<SequenceProblem> sequence_problems(const SequencePlayer& player) {
    SequenceProblems found;
    SpritelessLoops loops(player, found);
    std::unordered_set<std::string_view> names;
    for (std::size_t index = 0; index < player.sequence_count(); ++index) {
        const std::string& name = player.sequence(index).name;
        if (!names.insert(name).second) {
            found.push_back({SequenceProblem::Kind::Name, Severity::Warning, FramePlace::at(index),
                             fmt::format("an earlier sequence is also named \"{}\", and wins; rename this one", name)});
        }
        for (FramePlace place = FramePlace::at(index); player.contains(place); place = place.next()) {
            if (player.cue(place).type == FrameType::Sprite) continue;
            check_command(player, place, found);
            loops.search_from(place);
        }
    }
    return found;
}

std::vector<std::string> conditions_of(const SequencePlayer& player) {
    std::set<std::string> conditions;
    for (std::size_t index = 0; index < player.sequence_count(); ++index) {
        for (FramePlace place = FramePlace::at(index); player.contains(place); place = place.next()) {
            const Cue& cue = player.cue(place);
            if (cue.type == FrameType::GotoIf) conditions.insert(cue.frame->condition);
        }
    }
    return {conditions.begin(), conditions.end()};
}

}  // namespace ledge
