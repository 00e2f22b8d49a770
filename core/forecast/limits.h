#pragma once

#include "core/forecast/sampling.h"

// Each of these throws an Error, before the work is begun, for settings that would take gigabytes or hours.
// docs/forecast.md lists the limits.

namespace wb {

inline constexpr Index kMostForecasts = 50'000'000;

/// For forecasts from so many `origins` of a table of `rows`, and `samples` more that are only learnt from.
void requireFeasibleSamples(const Fitted& fitted, Index rows, Index origins, Index samples = 0);

void requireFeasibleNetwork(const NetworkSettings& network, const SampleShape& shape);

/// For learning from so many `samples` with the widths of `form`, which need hold none.
void requireFeasibleMembers(const Fitted& fitted, const LearnerOptions& options, const EncodedSamples& form,
                            Index samples);

} // namespace wb
