// The whole project as one JSON file for any engine. docs/ledge.schema.json describes it.
#pragma once

#include "shared/formats/export_job.hpp"

namespace ledge {

void write_plain_json(ExportJob& job);

}  // namespace ledge
