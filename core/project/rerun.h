#pragma once

#include "core/project/study.h"

namespace wb {

/// Makes the step current, and those that it takes results from, which a saved project need not hold.
void bringUpToDate(const Study& study, const QString& step, Project& project, const Control& control = {});

/// Brings steps up to date, and drops every result that is still stale. An Error in a `required` step is
/// thrown; one in a `wanted` step is returned as a warning.
Warnings rerun(const Study& study, const QStringList& required, const QStringList& wanted, Project& project,
               const Control& control = {});

/// The steps that run on request and have a result, current or stale.
QStringList requestedSteps(const Study& study, const Project& project);

} // namespace wb
