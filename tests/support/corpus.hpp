// Real files made by other tools, in the folder that LEDGE_CORPUS names.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string_view>
#include <vector>

namespace ledge {

// Its tests are skipped when there is no corpus.
class CorpusTest : public testing::Test {
protected:
    void SetUp() override;
    static std::filesystem::path corpus(std::string_view relative);
    // The files under a folder of the corpus that have this extension (".tmx"), sorted.
    static std::vector<std::filesystem::path> corpus_files(std::string_view folder, std::string_view extension);
};

}  // namespace ledge
