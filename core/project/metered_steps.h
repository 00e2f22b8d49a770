#pragma once

#include "core/project/study.h"

// The steps of metered savings, which the savings study holds. They read none of its other data, and their
// results are empty while they have no file.

namespace wb {

struct MeterFiles;
struct MeteredResult;

inline constexpr StepId<MeterFiles> kMeterFilesStep{"meter-files"};
inline constexpr StepId<MeteredResult> kMeteredStep{"metered"};

/// Energy, temperature and operating modes, in one file or several.
inline constexpr QLatin1String kMeterAttachment("meter");
/// One file of weather, the reference conditions.
inline constexpr QLatin1String kTypicalYearAttachment("typical-year");

void addMeteredSteps(Study& study);

} // namespace wb
