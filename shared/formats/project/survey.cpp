#include "shared/formats/project/survey.hpp"

#include <fmt/core.h>

#include "shared/base/parallel.hpp"
#include "shared/formats/animation/animation_xml.hpp"
#include "shared/formats/project/element_io.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/formats/xml/xml_survey.hpp"

namespace ledge {
namespace {

// A saved project must open however many elements it has, so their limit grows with the file, and they are not looked
// at one by one.
void survey_project_elements(const Path& file) {
    constexpr int kFreeElements = 12'000'000;
    constexpr int kBytesForAnElement = 20;  // Ledge writes nothing denser
    Scanner text(file);
    ValueCount remarks;
    std::int64_t elements = 0;
    XmlSurvey(text, kMaxProjectNesting, remarks).pass_content([&](std::int64_t more) {
        elements += more;
        if (elements <= kFreeElements + text.offset() / kBytesForAnElement) return;
        throw Error(text.where(),
                    fmt::format("the file has more than the limit of {} elements and one for every {} bytes; split it",
                                kFreeElements, kBytesForAnElement));
    });
}

template <FixedWord kTagStart>
void count_project_tags(const Path& file, int most, const char* excess) {
    if (stamp_of(file).size / std::int64_t{kTagStart.kLength} <= most) return;
    Scanner text(file);
    for (int count = 1; text.skip_past<kTagStart>(); ++count) {
        if (count > most) throw Error(text.where(), excess);
    }
}

}  // namespace

void survey_project_file(const Path& file, std::string_view name) {
    if (name.starts_with("animations/")) return survey_animation_xml(read_short_text(file), file);
    const auto count_tags = [&] {
        constexpr const char* kTooManyScreens = "the world has more screens than the limit; split it";
        constexpr const char* kTooManyFiles = "the project lists more files than the limit; split it";
        if (name != kProjectFileName) return count_project_tags<"<screen">(file, 2 * kMaxScreens, kTooManyScreens);
        count_project_tags<"<world">(file, kMaxReferencedFiles, kTooManyFiles);
        count_project_tags<"<spare">(file, kMaxReferencedFiles, kTooManyFiles);
        count_project_tags<"<animations">(file, kMaxReferencedFiles, kTooManyFiles);
    };
    constexpr std::int64_t kTooShortForThose = 100'000;
    if (stamp_of(file).size <= kTooShortForThose) return survey_project_elements(file);
    parallel_for(2, [&](std::size_t task) { task == 0 ? survey_project_elements(file) : count_tags(); });
}

}  // namespace ledge
