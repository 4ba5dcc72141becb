#include "tests/support/scratch.hpp"

#include <cstdlib>

#include "shared/base/files.hpp"

namespace ledge {

Scratch::Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "ledge Алёшö 地图-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw Error({name}, "cannot make a temporary folder");
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    write_file(file, bytes);
    return file;
}

}  // namespace ledge
