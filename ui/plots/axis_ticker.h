#pragma once

#include "core/report/chart.h"
#include "ui/plots/qcustomplot_keywords.h"

namespace wb {

/// Ticks for `axis`, as many as fit along `drawn`. Times fall on round times of the axis's own clock.
QSharedPointer<QCPAxisTicker> tickerFor(const Axis& axis, const QCPAxis* drawn);

/// A position on `axis` as the cursor read-out shows it.
QString positionText(const Axis& axis, double position);

} // namespace wb
