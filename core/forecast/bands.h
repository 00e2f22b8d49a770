#pragma once

#include "core/forecast/sampling.h"

#include <Eigen/Core>

namespace wb {

/// Neighbouring leads of one load, counted from 0.
struct LeadBand {
    Index load = 0;
    Rows leads;
};

/// For each load: the first lead, those up to the 4th, those up to the 16th, and so on.
std::vector<LeadBand> fourfoldBands(const SampleShape& shape);

/// Positions in [sample][load][lead].
std::vector<Index> outputsIn(const Samples& samples, const LeadBand& band);

/// A row for each of those positions.
Eigen::MatrixXd inputsAt(const EncodedSamples& encoded, std::span<const Index> outputs);

} // namespace wb
