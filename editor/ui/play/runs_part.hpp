// Saves a run as an input file in the project's runs folder, and replays such files.
#pragma once

#include "editor/ui/play/play_part.hpp"

namespace ledge {

class RunsPart : public Part {
public:
    RunsPart(Desk& desk, PlayPart& play);

    void menu(std::string_view name) override;

private:
    void ask_for_name(const InputFile& run);
    void ask_for_file(const InputFile& run);
    void save(const InputFile& run, const Path& file);
    void choose_replay();

    Desk& desk_;
    PlayPart& play_;
};

}  // namespace ledge
