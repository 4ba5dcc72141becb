#include "editor/core/route/route_check.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

struct BackgroundRoute : testing::Test {
    void follow() { check.follow(history, 0, wishes, {0, 0, 1, 1}); }
    void finish() {
        for (follow(); check.searching(); follow()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    Project with_wall() {
        AsciiLevel walled = level;
        for (int y = 0; y < 6; ++y) walled.put({4, y}, '#');
        return walled.project;
    }
    void tune_jump(double tiles) {
        Project next = history.committed();
        next.tuning.jump_height = tiles;
        history.commit("Tune", next);
    }

    AsciiLevel level{{"########", "........", "G.......", "#.......", "#.......", "#.1....X", "########"}};
    History history{level.project};
    RouteWishes wishes;
    RouteCheck check;
};

TEST_F(BackgroundRoute, AnEditTakesTheOldAnswerAwayAtOnce) {
    finish();
    EXPECT_EQ(check.route()->verdict, Verdict::Reached);
    EXPECT_EQ(check.route()->feet.back(), check.route()->end);
    history.draft(with_wall());
    finish();
    EXPECT_EQ(check.route(), nullptr);
    history.commit_draft("Paint");
    finish();
    EXPECT_EQ(check.route()->verdict, Verdict::NotFound);
}

TEST_F(BackgroundRoute, OnlyTheLastOfManyQuickEditsIsAnswered) {
    history.commit("Paint", with_wall());
    for (int time = 0; time < 101; ++time) {
        history.go_to(time % 2);
        follow();
        if (check.route() != nullptr) {
            EXPECT_EQ(check.route()->verdict == Verdict::Reached, time % 2 == 0);
        }
    }
    finish();
    EXPECT_EQ(check.route()->verdict, Verdict::Reached);
}

TEST_F(BackgroundRoute, AnEditThatTheGameCannotSeeStartsNoSearch) {
    finish();
    const TracedRoute* route = check.route();
    Project renamed = history.committed();
    renamed.name = "another";
    history.commit("Rename", renamed);
    follow();
    EXPECT_FALSE(check.searching());
    EXPECT_EQ(check.route(), route);
}

TEST_F(BackgroundRoute, AStrokeGetsAFirstLookWhileItIsDrawn) {
    const auto flags_at = [&](TilePos at) { return (*check.reach_in({0, 0}))[Grid{}.cell_index(at)]; };
    wishes.survey = true;
    finish();
    EXPECT_NE(flags_at({6, 5}) & ReachMap::Stand, 0);
    history.draft(with_wall());
    finish();
    EXPECT_EQ(flags_at({6, 5}), 0);
    EXPECT_NE(flags_at({3, 5}) & ReachMap::Stand, 0);
}

TEST_F(BackgroundRoute, WhatATuningLosesIsListedUntilItIsUndoneOrAccepted) {
    finish();
    tune_jump(1.5);
    finish();
    ASSERT_NE(check.losses(), nullptr);
    EXPECT_EQ(check.losses()->landmarks.front().role, Role::Gem);
    tune_jump(1.4);
    finish();
    EXPECT_NE(check.losses(), nullptr);
    history.go_to(0);
    finish();
    EXPECT_EQ(check.losses(), nullptr);
    history.redo();
    finish();
    check.accept_losses();
    follow();
    EXPECT_EQ(check.losses(), nullptr);
}

TEST_F(BackgroundRoute, HumanInputChangesNoFasterThanAPersonCan) {
    level.put({1, 5}, '#');
    level.edit(level.ids(Role::Exit).at(0), [](Entity& exit) { exit.position = {0, 32}; });
    level.put({5, 5}, '^');
    level.edit(level.ids(Role::Start).at(0), [](Entity& start) { start.position.x = 112; });
    history.commit("Paint", level.project);
    wishes.human_input = true;
    finish();
    ASSERT_EQ(check.route()->verdict, Verdict::Reached);
    const std::vector<Input>& inputs = check.route()->run.inputs;
    std::size_t changed_at = 0;
    for (std::size_t tick = 1; tick < inputs.size(); ++tick) {
        if (inputs[tick] != inputs[tick - 1]) {
            EXPECT_GE(tick - changed_at, std::size_t{kHumanHoldTicks});
            changed_at = tick;
        }
    }
    EXPECT_GT(changed_at, 0U);
}

}  // namespace
}  // namespace ledge
