// Opening, editing and playing a large animation set.
#include <benchmark/benchmark.h>

#include "shared/formats/animation/animation_file.hpp"
#include "shared/sim/sequences/sequence_player.hpp"
#include "tests/bench/large_projects.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

void open_an_animation_set(benchmark::State& state) {
    const Scratch scratch;
    const Path file = scratch.write("set.xml", write_animation_xml(set_of_many_sequences(state.range())));
    for ([[maybe_unused]] auto round : state) {
        Assets assets;
        benchmark::DoNotOptimize(import_animation(file, assets));
    }
}
BENCHMARK(open_an_animation_set)->ArgName("sequences")->Arg(500)->Unit(benchmark::kMillisecond);

// As the editor does it: a new version of the set, and a player for that.
template <class Edit>
void time_an_edit_of_a_set(benchmark::State& state, Edit edit) {
    const AnimationSet set = set_of_many_sequences(state.range());
    const SequencePlayer player(set);
    for ([[maybe_unused]] auto round : state) {
        AnimationSet edited = set;
        edit(edited.sequences[2].edit().frames);
        benchmark::DoNotOptimize(SequencePlayer(edited, &player));
    }
}

void change_a_frames_offset(benchmark::State& state) {
    time_an_edit_of_a_set(state, [](std::vector<Frame>& frames) { ++frames[5].offset.x; });
}
BENCHMARK(change_a_frames_offset)->ArgName("sequences")->Arg(5)->Arg(500)->Unit(benchmark::kMicrosecond);

void insert_a_frame_before_a_label(benchmark::State& state) {
    time_an_edit_of_a_set(state, [](std::vector<Frame>& frames) { frames.insert(frames.begin(), Frame{}); });
}
BENCHMARK(insert_a_frame_before_a_label)->ArgName("sequences")->Arg(5)->Arg(500)->Unit(benchmark::kMicrosecond);

// A key's edit and the editor's next frame, with the Animation workspace open and nothing sent to a window.
void edit_in_the_animation_workspace(benchmark::State& state, const char* edit, const char* edit_back) {
    Opened opened;
    opened.project.animations.emplace_back(set_of_many_sequences(state.range()));
    UiDriver ui(opened);
    ui.click("Frame 4");
    for (int round = 0; [[maybe_unused]] auto timed : state) {
        ui.desk().run(round++ % 2 == 0 ? edit : edit_back);
        ui.frames();
    }
    if (!ui.desk().history().can_undo() && !ui.desk().history().can_redo()) state.SkipWithError("nothing was edited");
}
void in_small_and_large_sets(benchmark::internal::Benchmark* timed) {
    timed->ArgName("sequences")->Arg(25)->Arg(500)->Iterations(400)->Unit(benchmark::kMicrosecond);
}
BENCHMARK_CAPTURE(edit_in_the_animation_workspace, move_a_labelled_frame, "animation.later", "animation.earlier")
    ->Apply(in_small_and_large_sets);
BENCHMARK_CAPTURE(edit_in_the_animation_workspace, add_and_delete_a_frame, "animation.new-frame", "animation.delete")
    ->Apply(in_small_and_large_sets);
BENCHMARK_CAPTURE(edit_in_the_animation_workspace, add_and_delete_a_sequence, "animation.new-sequence",
                  "animation.delete-sequence")
    ->Apply(in_small_and_large_sets);

}  // namespace
}  // namespace ledge
