#pragma once

#include "core/forecast/evaluate.h"

namespace wb {

/// `origin,time,load,actual,forecast,lower,upper`, for the times up to `until`.
QByteArray forecastCsv(const Forecast& forecast, Seconds until = std::numeric_limits<Seconds>::max());

QByteArray testCsv(const Evaluation& evaluation);
QByteArray nextCsv(const Evaluation& evaluation);

} // namespace wb
