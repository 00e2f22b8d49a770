#pragma once

#include "core/compare/estimate.h"
#include "core/project/study.h"

// The steps of the load study's Compare page. Each runs a plan, and trains only what none of them has yet.

namespace wb {

inline constexpr StepId<Comparison> kCompareStep{"compare"};
inline constexpr StepId<Comparison> kBacktestStep{"backtest"};
inline constexpr StepId<Comparison> kGridStep{"grid-search"};
inline constexpr StepId<Comparison> kLookAheadStep{"look-ahead"};

/// `trainingInputs` are those of the Train step.
void addCompareSteps(Study& study, const QStringList& trainingInputs);

/// What running one of these steps would take. The import has a result. Throws an Error if it cannot run.
Work workFor(const QString& step, const Project& project);

/// The recipe in which the Train page has these settings.
Recipe sentToTrain(Recipe recipe, const Settings& settings);

} // namespace wb
