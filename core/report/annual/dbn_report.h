#pragma once

#include "core/annual/width_search.h"
#include "core/report/chart.h"

namespace wb::annual {

/// Each RBM's reconstruction error, beside the loss in fine-tuning.
Chart trainingCurves(const std::vector<DbnEpoch>& epochs);

/// A panel for each layer searched so far.
Chart searchChart(const WidthSearch& search);
Message findingOf(const WidthSearch& search);

} // namespace wb::annual
