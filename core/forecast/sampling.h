#pragma once

#include "core/forecast/encoding.h"

namespace wb {

/// The samples at some origins, with what turns their outputs back into forecasts.
struct AnchoredSamples {
    Samples samples;
    std::vector<Anchor> anchors; ///< [sample][load]
    Series lastReadings;         ///< [sample][load]; missing where the load has no reading within reach.
};

/// Unscaled inputs, without targets. Throws an Error if they would not fit in memory.
AnchoredSamples encodeSamples(const Fitted& fitted, const Encoding& encoding, const History& history,
                              std::span<const Index> origins, const Control& control);

/// Adds unscaled targets: the trusted readings of `loads`, as far as those reach. A load whose window lies
/// in a fault that only hindsight shows gets none.
void addTargets(AnchoredSamples& encoded, std::span<const Index> origins,
                const std::vector<CleanedSeries>& loads);

/// One load's known targets.
Series targetsOf(const Samples& samples, Index load);

void fitScalers(Fitted& fitted, const Encoding& encoding, const Samples& training);
void applyScalers(const Fitted& fitted, const Encoding& encoding, Samples& samples);

} // namespace wb
