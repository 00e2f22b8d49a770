#pragma once

#include "core/project/study.h"
#include "core/report/studies/report.h"

namespace wb {

class Draft;

/// The answer, then charts, data quality, method and settings, from the results that are current. `notes`
/// say how the project was fitted to other data. Takes time, so call it on a worker thread.
Report reportOf(const Study& study, const Project& project, const Warnings& notes = {});

struct ReportedSteps {
    QStringList answer;  ///< Without these, there is no answer.
    QStringList support; ///< Quick steps that add to it.
};

/// The steps that a whole report needs. It also shows comparisons, if they have been run.
ReportedSteps reportedSteps(const Study& study, const Recipe& recipe);

// Each study's own.

void writeLoadReport(Draft& draft);
void writeSavingsReport(Draft& draft);
void writeAnnualReport(Draft& draft);

} // namespace wb
