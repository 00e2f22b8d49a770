#pragma once

#include "core/project/study.h"

// A project's options, carried over to other files. docs/command-line.md lists the rules.

namespace wb {

struct CarriedOver {
    Project project; ///< It has no result of the earlier data.
    Warnings notes;  ///< What was kept, changed or dropped that the user may not expect.

    void note(const char* code, const Message& message) { notes.push_back({QLatin1String(code), message}); }
};

/// `files` is not empty. Throws an Error that names the columns which the project needs and the files lack.
CarriedOver withOtherData(const Study& study, Project earlier, const std::vector<Source>& files,
                          const Control& control = {});

// Each study's own. They run the steps of `earlier` that say what its data were.

CarriedOver carryLoadsOver(const std::vector<Source>& files, Project& earlier, const Control& control);
CarriedOver carrySavingsOver(const std::vector<Source>& files, Project& earlier, const Control& control);
CarriedOver carryYearsOver(const std::vector<Source>& files, Project& earlier, const Control& control);

/// Whether a savings project has readings of a plant, its own or the simulator's.
bool hasPlantReadings(const Recipe& recipe);

} // namespace wb
