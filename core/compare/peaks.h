#pragma once

#include "core/forecast/predict.h"

namespace wb {

/// How well each day's highest reading was foreseen. The figures are missing without a day to score.
struct PeakScore {
    Index days = 0;
    double sizeError = kMissing;    ///< The absolute errors, in percent of the peaks.
    double sizeBias = kMissing;     ///< Likewise with their signs; negative where peaks are underestimated.
    double minutesOff = kMissing;   ///< The mean distance between the two peaks.
    double withinAnHour = kMissing; ///< In percent of the days.

    void fields(auto& field) {
        field("days", days);
        field("sizeError", sizeError);
        field("sizeBias", sizeBias);
        field("minutesOff", minutesOff);
        field("withinAnHour", withinAnHour);
    }
};

/// A day's curve is the forecast from just before its midnight, and beyond that one's reach each step's
/// longest lead. A day counts if it lies wholly in the test, is not flat, and has nine tenths of its
/// readings. `actual` and `value` are laid out like the series of `forecast`.
PeakScore scorePeaks(const Forecast& forecast, const Series& actual, const Series& value);

} // namespace wb
