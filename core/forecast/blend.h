#pragma once

#include "core/forecast/sampling.h"

namespace wb {

/// The share of the first member's outputs on which a later member builds.
float footingOf(const Member& member);

/// The members' outputs by their weights, [sample][load][lead]. The samples are scaled.
std::vector<float> blendedOutputs(const Fitted& fitted, const EncodedSamples& encoded);

/// Sets the members' weights, and then the intervals' widths, from their errors on the validation samples.
/// For a load that is at rest in most of those, the widths also go by some scaled training samples, which
/// `earlier` makes.
void calibrate(Fitted& fitted, const EncodedSamples& validation,
               const std::function<EncodedSamples()>& earlier);

} // namespace wb
