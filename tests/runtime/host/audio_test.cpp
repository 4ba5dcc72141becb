#include "runtime/host/audio.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "runtime/host/sound_file.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

// OpenAL Soft reads its settings once in a process, so each test listens from a process of its own.
class AudioDeathTest : public testing::Test {
protected:
    void play_through(const std::string& driver, const std::function<bool()>& done) {
        const Path settings =
            scratch_.write("alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=" + heard().string() + "\n");
        setenv("ALSOFT_CONF", settings.c_str(), 1);
        setenv("ALSOFT_DRIVERS", driver.c_str(), 1);
        Assets assets;
        Audio audio;
        audio.play(assets, "missing.wav");
        const std::string broken = assets.add_bytes("broken.wav", "RIFF");
        audio.play(assets, broken);
        const std::string jump = add_kit_file(assets, "sounds/jump.wav");
        audio.play(assets, jump);
        for (int wait = 0; wait < 1000 && !done(); ++wait) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    Path heard() const { return scratch_ / "heard.wav"; }
    bool heard_a_loud_sample() const {
        constexpr std::size_t kHeaderBytes = 128;
        const std::string bytes = is_file(heard()) ? read_file(heard()) : "";
        for (std::size_t high_byte = kHeaderBytes + 1; high_byte < bytes.size(); high_byte += 2) {
            if (std::abs(static_cast<std::int8_t>(bytes[high_byte])) > 2) return true;
        }
        return false;
    }

private:
    Scratch scratch_;
};

TEST_F(AudioDeathTest, ASoundReachesTheDevicePastMissingAndBrokenOnes) {
    EXPECT_EXIT((play_through("wave", [&] { return heard_a_loud_sample(); }), _exit(0)), testing::ExitedWithCode(0),
                "");
    EXPECT_TRUE(heard_a_loud_sample());
}

TEST_F(AudioDeathTest, WithNoDeviceItPlaysSilently) {
    int waits = 0;
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    EXPECT_EXIT((play_through("alsa", [&] { return ++waits > 5; }), _exit(0)), testing::ExitedWithCode(0), "^$");
}

TEST(SoundFile, ABrokenSoundIsAnErrorThatNamesIt) {
    EXPECT_THAT(error_of([] { decode_sound("RIFF....WAVE", "step.wav"); }), testing::StartsWith("step.wav: "));
    EXPECT_GT(decode_sound(kit_file("sounds/jump.wav"), "").samples.size(), 1000U);
}

}  // namespace
}  // namespace ledge
