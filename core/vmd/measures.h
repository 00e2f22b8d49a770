#pragma once

#include "core/base/numbers.h"

#include <span>

namespace wb {

/// -sum p ln p, where p is the mode's Hilbert envelope scaled to sum to one, over the rows that have a value.
/// Low for a mode that comes in bursts; greatest, the log of the count, for a steady or an empty one.
double envelopeEntropy(std::span<const double> mode);

struct Spectrum {
    Series frequencies; ///< In cycles per step, without zero.
    Series amplitudes;  ///< In the series' unit: a long wave of amplitude 1 peaks near 1.

    void fields(auto& field) {
        field("frequencies", frequencies);
        field("amplitudes", amplitudes);
    }
    bool isSound() const { return frequencies.size() == amplitudes.size(); }
};

/// Where there are more frequencies than can be drawn, the strongest of each narrow band stands for it.
Spectrum amplitudeSpectrum(std::span<const double> values);

} // namespace wb
