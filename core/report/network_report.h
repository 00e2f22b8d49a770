#pragma once

#include "core/forecast/fit.h"
#include "core/report/chart.h"

namespace wb {

/// The chosen model, layer by layer; of a blend, its network. `window` and `season` are in steps.
Chart networkChart(const ForecastOptions& options, const QStringList& loads, Index window, Index season);
/// What the drawing shows, and how a blend uses it.
Message networkCaption(const TrainOptions& options);

/// A heat map for each network that has attention; no panels if none has.
Chart attentionChart(const Trained& trained);
/// How to read it, or why there is none.
Message attentionCaption(const Trained& trained);

} // namespace wb
