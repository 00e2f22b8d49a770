#pragma once

#include "core/base/numbers.h"

#include <span>

namespace wb {

/// FFTW's real transforms. None is normalised.
enum class Transform {
    Cosine,        ///< DCT-II: the spectrum of the series and its mirror image.
    InverseCosine, ///< Gives the series back times twice its length.
    Fourier,       ///< Real parts rising from the front, imaginary parts from the back.
    InverseFourier ///< Gives the series back times its length.
};

/// In place. Plans are kept for the next call, and shared between threads.
void applyTransform(Transform kind, std::span<double> values);

/// The series as a transform needs it: gaps bridged by straight lines, and the ends held level.
/// Zeros where it has no value at all.
Series bridged(std::span<const double> values);

} // namespace wb
