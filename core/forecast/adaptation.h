#pragma once

#include "core/forecast/sampling.h"

namespace wb {

/// Only a blend does, and only under the causal protocol; the other models are shown as they are.
bool adapts(const Fitted& fitted);

/// Corrects the `outputs` of `encoded` by what the model's errors of the weeks before had in common. The
/// correction is renewed at the first row of each day, from the readings up to that row, so it needs no state
/// but the table. `origins` rise, and lie close together.
void adaptToRecentErrors(std::span<float> outputs, const EncodedSamples& encoded,
                         std::span<const Index> origins, const Fitted& fitted, const Table& table,
                         const History& history, const Control& control);

} // namespace wb
