#include "tests/support/corpus.hpp"

#include <algorithm>
#include <cstdlib>

namespace ledge {

void CorpusTest::SetUp() {
    if (std::getenv("LEDGE_CORPUS") == nullptr) GTEST_SKIP() << "LEDGE_CORPUS is not set";
}

std::filesystem::path CorpusTest::corpus(std::string_view relative) {
    return std::filesystem::path(std::getenv("LEDGE_CORPUS")) / relative;
}

std::vector<std::filesystem::path> CorpusTest::corpus_files(std::string_view folder, std::string_view extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus(folder))) {
        if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace ledge
