// Writes a folder that plays the game on another computer: ledge-play, its libraries and the project.
#pragma once

#include "shared/formats/export_job.hpp"

namespace ledge {

// It copies the ledge-play that is installed beside the running program.
void write_game(ExportJob& job);

}  // namespace ledge
