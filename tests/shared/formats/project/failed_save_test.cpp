// Makes the Nth write, flush or rename of a save fail, or kills the process there, for every N.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>

#include "shared/formats/kit/kit_files.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/shared/formats/project/every_field.hpp"
#include "tests/support/folder_contents.hpp"
#include "tests/support/scratch.hpp"

namespace {

std::atomic<int> disk_calls_before_fault = -1;
std::atomic<bool> disk_fault_kills = false;

bool disk_call_fails() {
    if (disk_calls_before_fault < 0) return false;
    if (disk_calls_before_fault-- > 0) return false;
    if (disk_fault_kills) _exit(0);
    errno = ENOSPC;
    return true;
}

}  // namespace

// These stand in for the C library's throughout this test program.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" ssize_t write(int descriptor, const void* bytes, size_t count) {
    return disk_call_fails() ? -1 : syscall(SYS_write, descriptor, bytes, count);
}
extern "C" int fsync(int /*descriptor*/) {
    return disk_call_fails() ? -1 : 0;
}
extern "C" int rename(const char* from, const char* to) noexcept {
    return disk_call_fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace ledge {
namespace {

class FailedSave : public testing::Test {
protected:
    // An edit that changes, adds and removes files, and brings a new image.
    void prepare() {
        std::filesystem::remove_all(folder);
        opened = {old_project};
        save_project(opened, folder);
        opened.project.name = "New";
        opened.project.worlds[0].edit().time_limit = 5;
        opened.project.worlds[1].edit().name = "Renamed";
        opened.project.animations[0].edit().sequences[0].edit().frames[0].duration = 7;
        opened.project.edit_tileset(1).image = add_kit_file(opened.assets, "art/font.png");
    }

    // Returns whether it is the new one.
    bool expect_wholly_old_or_new() const {
        const Opened found = load_project(folder);
        const bool is_new = found.project == opened.project;
        EXPECT_TRUE(is_new ? found.assets.exists("art/font.png") : found.project == old_project);
        return is_new;
    }

    Scratch scratch;
    Path folder = scratch / "game";
    const Project old_project = project_with_every_field();
    Opened opened;
};

TEST_F(FailedSave, AFullDiskAtAnyStepLeavesOneWholeProjectAndTheNextSaveWorks) {
    int failures = 0;
    for (int step = 0; step == 0 || disk_calls_before_fault.exchange(-1) < 0; ++step) {
        SCOPED_TRACE(step);
        prepare();
        const auto before = folder_contents(folder);
        disk_calls_before_fault = step;
        const bool failed = !error_of([&] { save_project(opened, folder); }).empty();
        const int unspent = disk_calls_before_fault.exchange(-1);
        failures += failed ? 1 : 0;
        if (!expect_wholly_old_or_new()) {
            EXPECT_TRUE(failed);
            EXPECT_EQ(folder_contents(folder), before);
        }
        save_project(opened, folder);
        EXPECT_TRUE(expect_wholly_old_or_new());
        EXPECT_FALSE(is_taken(folder / ".ledge-save"));
        disk_calls_before_fault = unspent;
    }
    EXPECT_GT(failures, 15);
}

TEST_F(FailedSave, AKillAtAnyStepLeavesOneWholeProject) {
    constexpr int kFinished = 7;
    int interrupted = 0;
    for (int step = 0, status = 0; WEXITSTATUS(status) != kFinished; ++step) {
        SCOPED_TRACE(step);
        prepare();
        if (fork() == 0) {
            disk_fault_kills = true;
            disk_calls_before_fault = step;
            save_project(opened, folder);
            _exit(kFinished);
        }
        wait(&status);
        ASSERT_TRUE(WIFEXITED(status));
        expect_wholly_old_or_new();
        Opened reopened = load_project(folder);
        interrupted += reopened.on_disk->interrupted ? 1 : 0;
        save_project(reopened, folder);
        EXPECT_TRUE(load_project(folder).project == reopened.project);
        EXPECT_FALSE(is_taken(folder / ".ledge-save"));
    }
    EXPECT_GT(interrupted, 3);
}

}  // namespace
}  // namespace ledge
