#pragma once

#include "core/project/study.h"

// The steps of the annual consumption study.

namespace wb {

struct Importance;

namespace annual {
struct Comparison;
struct Outlook;
struct Region;
struct Tested;
struct WidthSearch;
struct YearTable;
} // namespace annual

inline constexpr StepId<annual::YearTable> kYearsStep{"years"};
inline constexpr StepId<annual::Region> kRegionStep{"region"};
inline constexpr StepId<Importance> kDriversStep{"importance"};
inline constexpr StepId<annual::WidthSearch> kWidthsStep{"width-search"};
inline constexpr StepId<annual::Tested> kAnnualTrainStep{"train"};
inline constexpr StepId<annual::Comparison> kAnnualCompareStep{"compare"};
inline constexpr StepId<annual::Outlook> kOutlookStep{"forecast"};

inline constexpr QLatin1String kYearsAttachment("data");

const Study& annualStudy();

Recipe annualRecipe(std::vector<Source> sources);

} // namespace wb
