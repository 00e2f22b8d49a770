#pragma once

#include "core/forecast/fit.h"
#include "core/report/chart.h"

namespace wb {

/// The loads, with the validation and test parts shaded.
Chart splitChart(const Table& cleaned, const std::optional<Split>& split);

/// Training and validation loss, one panel per load. `bestEpoch` is marked unless it is 0.
Chart lossChart(const QStringList& loads, const std::vector<EpochLoss>& epochs, int bestEpoch);

/// Why training ended, and what it kept.
Message endingOf(const Trained& trained);
/// The model, a blend's shares, and the last reading that it has learnt from.
Message descriptionOf(const Trained& trained);
/// What the model reads.
Message inputsOf(const Trained& trained);

} // namespace wb
