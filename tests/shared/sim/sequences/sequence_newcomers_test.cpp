#include <gtest/gtest.h>

#include <random>

#include "shared/sim/sequences/jump_names.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {
namespace {

TEST(SequenceNewcomers, APlayerMadeFromTheLastLinksLikeAFreshOne) {
    const std::vector<std::string> names{"a", "A",   "b",  "c",     "C",    "d",   "e", "f",
                                         "g", "top", "d|", "a|top", "|top", "e|x", ""};
    std::mt19937 random(1);
    const auto any_name = [&] { return names[random() % names.size()]; };
    for (int round = 0; round < 200; ++round) {
        AnimationSet set;
        for (int count = 0; count < 3; ++count) {
            const Frame jump{.type = FrameType::GotoIf, .parameter = any_name(), .otherwise = any_name()};
            set.sequences.emplace_back(Sequence{any_name(), {Frame{}, Frame{.label = any_name()}, jump}});
        }
        SequencePlayer player(set);
        for (int edit = 0; edit < 12; ++edit) {
            const auto at = static_cast<std::ptrdiff_t>(random() % (set.sequences.size() + 1));
            if (random() % 2 == 0 && at < std::ssize(set.sequences)) {
                set.sequences.erase(set.sequences.begin() + at);
            } else {
                set.sequences.emplace(set.sequences.begin() + at, Sequence{any_name(), {Frame{}}});
            }
            const SequencePlayer before = std::exchange(player, SequencePlayer(set, &player));
            const SequencePlayer fresh(set);
            for (std::size_t from = 0; from < set.sequences.size(); ++from) {
                for (const std::string& name : names) {
                    ASSERT_TRUE(player.find_from(name, from).place == fresh.find_from(name, from).place) << name;
                    ASSERT_EQ(player.find_from(name, from).ambiguous, fresh.find_from(name, from).ambiguous) << name;
                }
                for (const std::uint16_t frame : fresh.jumps_of(from)) {
                    const FramePlace jump = FramePlace::at(from, frame);
                    ASSERT_TRUE(player.target(jump, true) == fresh.target(jump, true));
                    ASSERT_TRUE(player.target(jump, false) == fresh.target(jump, false));
                }
                const SequenceCursor cursor{FramePlace::at(from), 1};
                ASSERT_TRUE(player.carried_over(cursor, before) == fresh.carried_over(cursor, before));
            }
        }
    }
}

}  // namespace
}  // namespace ledge
