#pragma once

#include "app/command_line.h"
#include "core/importance/importance.h"

namespace wb {

/// As tables, or as the command's one JSON object.
void printRankings(CommandLine& line, const std::vector<Importance>& rankings,
                   const SelectionOptions& selection);

} // namespace wb
