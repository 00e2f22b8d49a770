#pragma once

#include "core/project/study.h"
#include "core/savings/period.h"

// The steps of the savings study. A page includes the headers of the results that it shows.

namespace wb {

namespace savings {
struct Checks;
struct Economics;
struct Estimate;
struct Experiment;
struct Fit;
struct MethodScores;
struct OutcomeModels;
struct Samples;
struct Search;
struct Tables;
struct WhatIf;
} // namespace savings

inline constexpr StepId<savings::Tables> kSavingsTablesStep{"savings-tables"};
inline constexpr StepId<savings::Samples> kSavingsDataStep{"savings-data"};
inline constexpr StepId<savings::Fit> kSavingsFitStep{"savings-fit"};
inline constexpr StepId<savings::Estimate> kSavingsEstimateStep{"savings-estimate"};
inline constexpr StepId<savings::Checks> kSavingsChecksStep{"savings-checks"};
inline constexpr StepId<savings::Economics> kSavingsEconomicsStep{"savings-economics"};
inline constexpr StepId<savings::MethodScores> kSavingsMethodsStep{"savings-methods"};
inline constexpr StepId<savings::OutcomeModels> kSavingsOutcomesStep{"savings-outcomes"};
inline constexpr StepId<savings::WhatIf> kSavingsWhatIfStep{"savings-what-if"};
inline constexpr StepId<savings::Search> kSavingsSearchStep{"savings-search"};
inline constexpr StepId<savings::Experiment> kSavingsExperimentStep{"savings-experiment"};

/// Each period's file or typed rows. One table that holds both periods is attached as the baseline.
inline constexpr savings::Both<QLatin1String> kReadingsAttachments{QLatin1String("baseline"),
                                                                   QLatin1String("commissioning")};

const Study& savingsStudy();

/// A new project's recipe from one file or two.
Recipe savingsRecipe(std::vector<Source> sources);
/// The simulated oven, with a yearly output and a limit on drying time.
Recipe savingsExample();

} // namespace wb
