// Runs every fuzz target on its seeds, and on the same few damaged copies of them each time.
#include <gtest/gtest.h>

#include <random>

#include "tests/fuzz/fuzz_targets.hpp"
#include "tests/support/folder_contents.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

std::string damaged(std::string bytes, std::minstd_rand& random) {
    const char* const numbers[] = {"0", "-1", "2147483647", "-2147483648", "4294967296", "1e308", "nan", ""};
    const std::size_t at = random() % bytes.size();
    const std::size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size());
    switch (random() % 6) {
        case 0: return bytes.substr(0, at);
        case 1: return bytes.erase(at, random() % 24);
        case 2: return bytes.insert(at, bytes.substr(random() % bytes.size(), random() % 60));
        case 3: return bytes.replace(at, 1, 1, static_cast<char>(random()));
        default:
            return bytes.replace(digit, bytes.find_first_not_of("0123456789", digit) - digit,
                                 numbers[random() % std::size(numbers)]);
    }
}

class SeededRun : public testing::TestWithParam<std::size_t> {};

// A seed named "found-..." once showed a fault, and may be refused.
TEST_P(SeededRun, ReadsItsSeedsAndSurvivesDamageToThem) {
    const FuzzTarget& target = fuzz_targets()[GetParam()];
    const Scratch scratch;
    prepare_fuzz_folder(scratch.path());
    const auto seeds = folder_contents(Path(LEDGE_SOURCE_DIR "/tests/fuzz/seeds") / target.name);
    ASSERT_FALSE(seeds.empty());
    std::minstd_rand random(1);
    for (const auto& [name, seed] : seeds) {
        const std::string refusal = run_fuzz_target(target, scratch.path(), seed);
        if (name.starts_with("found-")) continue;
        EXPECT_EQ(refusal, "") << name;
        for (int copy = 0; copy < 60; ++copy) {
            const std::string bytes = damaged(seed, random);
            EXPECT_NO_THROW(run_fuzz_target(target, scratch.path(), bytes)) << bytes;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Fuzz, SeededRun, testing::Range(std::size_t{0}, fuzz_targets().size()), [](const auto& it) {
    std::string name(fuzz_targets()[it.param].name);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
});

}  // namespace
}  // namespace ledge
