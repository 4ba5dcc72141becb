// Kills a process that edits, records and saves as fast as it can. LEDGE_KILLS says how many times.
#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <random>
#include <thread>

#include "editor/core/safety/keeper.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

// Edits are numbered. The victim says here how far it had got.
struct VictimsWord {
    std::atomic<int> made;
    std::atomic<int> recorded;
    std::atomic<int> saved;
};

// Edit N depends on N alone, and changes every kind of file.
Project with_numbered_edit(Project project, int number) {
    project.name = std::to_string(number);
    project.worlds[1].edit().name = "World " + std::to_string(number % 3);
    project.animations[0].edit().sequences[0].edit().frames[0].duration = number + 1;
    for (Shared<World>& shared : project.worlds) {
        World& world = shared.edit();
        set_cell(world.layers[4], world.grid, {number % 60, 0}, Cell::of(1, number));
    }
    return project;
}

// Opens the project and takes up any recovered work, as the editor does when it starts.
struct Survivor {
    Survivor(const Path& store, const Path& folder)
        : document(load_project(folder)), keeper(store, {[](const std::string&) {}, [] {}, [](const Opened&) {}}) {
        keeper.watch(&document);
        const std::vector<Orphan> orphans = keeper.orphans();
        if (!orphans.empty()) keeper.recover(orphans[0], read_orphan(orphans[0]));
    }
    Document document;
    Keeper keeper;
};

[[noreturn]] void edit_until_killed(const Path& store, const Path& folder, const Project& first, VictimsWord& word) {
    Survivor editor(store, folder);
    editor.keeper.finish();
    for (int number = std::stoi(editor.document.project().name) + 1;; ++number) {
        word.made = number;
        editor.document.history.commit("Edit", with_numbered_edit(first, number));
        if (number % 3 == 0) {
            editor.keeper.save(folder, {}, [&](const std::exception_ptr& failure, const Notes&) {
                if (failure) _exit(1);
                word.saved = number;
            });
        }
        editor.keeper.poll();
        editor.keeper.finish();
        word.recorded = number;
    }
}

TEST(Kills, LoseNothingThatWasSavedOrRecorded) {
    const Scratch scratch;
    const Path folder = scratch / "game";
    const Path store = scratch / "state";
    Opened opened = project_from_template(Movement::Classic);
    opened.project.worlds.push_back(opened.project.worlds[0]);
    const Project first = opened.project;
    opened.project = with_numbered_edit(first, 0);
    save_project(opened, folder, {.flush = Flush::No});

    void* memory = mmap(nullptr, sizeof(VictimsWord), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    VictimsWord& word = *new (memory) VictimsWord{};
    std::mt19937 random(1);
    int interrupted_saves = 0;
    const char* wanted = std::getenv("LEDGE_KILLS");
    for (int count = wanted ? std::stoi(wanted) : 8; count > 0; --count) {
        word.made = 0;
        const pid_t victim = fork();
        if (victim == 0) edit_until_killed(store, folder, first, word);
        // One in four dies while it starts, and the rest at work.
        while (count % 4 != 0 && word.made == 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 400'000));
        kill(victim, SIGKILL);
        int status = 0;
        waitpid(victim, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        const Opened on_disk = load_project(folder);
        interrupted_saves += on_disk.on_disk->interrupted ? 1 : 0;
        const std::vector<Orphan> orphans = find_orphans(store / "recovery");
        const Project found = orphans.empty() ? on_disk.project : read_orphan(orphans[0]).project;
        for (const Project& project : {on_disk.project, found}) {
            ASSERT_TRUE(project == with_numbered_edit(first, std::stoi(project.name))) << "a mix of two edits";
        }
        ASSERT_GE(std::stoi(on_disk.project.name), word.saved);
        ASSERT_GE(std::stoi(found.name), std::max<int>(word.recorded, std::stoi(on_disk.project.name)));
    }
    RecordProperty("edits", word.recorded);
    RecordProperty("interrupted_saves", interrupted_saves);
    munmap(memory, sizeof(VictimsWord));
}

}  // namespace
}  // namespace ledge
