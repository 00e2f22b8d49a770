#pragma once

#include "core/forecast/evaluate.h"
#include "core/report/sheet.h"

namespace wb {

/// The mean error beside persistence's, in a sentence.
Message verdictOf(const Evaluation& evaluation);
/// The simpler models' scores, and whether one of them would do as well. Empty if there is no score.
Message simplerModelsOf(const Evaluation& evaluation);
/// When the test readings were taken, and how far ahead they were forecast.
Message testPeriodOf(const Evaluation& evaluation);
/// The first step after the last reading, a line per load.
Message upcomingOf(const Evaluation& evaluation);

Sheet scoreSheet(const Evaluation& evaluation);
Sheet nextSheet(const Evaluation& evaluation);

/// One panel per load. `lead` counts from 1.
Chart forecastChart(const Evaluation& evaluation, int lead);
Chart residualChart(const Evaluation& evaluation, int lead);
Chart nextChart(const Evaluation& evaluation);

} // namespace wb
