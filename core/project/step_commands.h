#pragma once

#include "core/project/study.h"

namespace wb {

bool hasCommand(const Study& study, const QString& step);

/// What to type in a shell for the step's numbers: one line, or one for each load. It reads the data files,
/// so it is for a worker thread. Throws an Error that says why if files and flags cannot give them.
QString commandFor(const Study& study, const QString& step, const Project& project);

/// The line that reruns a saved project, whatever it holds.
QString commandToRun(const QString& projectPath);

} // namespace wb
