#include "shared/formats/project/survey.hpp"

#include <map>

#include "shared/formats/project/element_io.hpp"
#include "shared/formats/xml/xml_survey.hpp"

namespace ledge {

std::string read_project_text(const Path& file, std::string_view name) {
    if (name.starts_with("animations/")) return read_short_text(file);
    return read_surveyed_text(file, [&] {
        Scanner text(file);
        int screens = 0;
        std::map<std::string, int, std::less<>> listed{{"world", 0}, {"spare-screen", 0}, {"animations", 0}};
        survey_xml(text, kMaxProjectNesting, [&](const XmlTag& tag) {
            if (tag.depth != 1) return;
            if (tag.name() == "screen" && ++screens > 2 * kMaxScreens)
                throw Error(text.where(), "the world has more screens than the limit; split it");
            if (const auto kind = listed.find(tag.name()); kind != listed.end() && ++kind->second > kMaxReferencedFiles)
                throw Error(text.where(), "the project lists more files than the limit; split it");
        });
    });
}

}  // namespace ledge
