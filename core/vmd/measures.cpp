#include "core/vmd/measures.h"

#include "core/stats/summary.h"
#include "core/vmd/transform.h"

#include <Eigen/Core>

#include <algorithm>

namespace wb {
namespace {

/// Turns every wave a quarter of a period.
Series hilbertTransform(Series values) {
    const Index length = std::ssize(values);
    applyTransform(Transform::Fourier, values);
    Series turned(length);
    for (Index bin = 1; 2 * bin < length; ++bin) {
        turned[bin] = values[length - bin] / static_cast<double>(length);
        turned[length - bin] = -values[bin] / static_cast<double>(length);
    }
    applyTransform(Transform::InverseFourier, turned);
    return turned;
}

} // namespace

double envelopeEntropy(std::span<const double> mode) {
    const Index length = std::ssize(mode);
    const double largest = largestMagnitude(mode);
    if (largest == 0) {
        const Index count = countPresent(mode);
        return count > 0 ? std::log(static_cast<double>(count)) : kMissing;
    }
    const Series turned = hilbertTransform(bridged(mode));
    const auto real = Eigen::ArrayXd::Map(mode.data(), length) / largest;
    const auto imaginary = Eigen::ArrayXd::Map(turned.data(), length) / largest;
    Eigen::ArrayXd shares = (real.square() + imaginary.square()).sqrt();
    shares = shares.isNaN().select(0, shares);
    shares /= shares.sum();
    return -(shares * shares.max(std::numeric_limits<double>::min()).log()).sum();
}

Spectrum amplitudeSpectrum(std::span<const double> values) {
    constexpr Index kBandsPerFold = 400; // A band is at most this fraction of its frequency wide.
    const Index length = std::ssize(values);
    Series bins = bridged(values);
    // Mirrored, the ends meet without the jump that would spread a trend over every frequency. The cosine
    // spectrum has two bins for each frequency, which share a wave according to its phase.
    applyTransform(Transform::Cosine, bins);
    bins.push_back(0);
    const auto amplitude = [&](Index bin) {
        return std::hypot(bins[2 * bin - 1], bins[2 * bin]) / static_cast<double>(length);
    };
    Spectrum spectrum;
    for (Index bin = 1; 2 * bin <= length;) {
        const Index end = std::min(bin + 1 + bin / kBandsPerFold, length / 2 + 1);
        Index strongest = bin;
        for (++bin; bin < end; ++bin) {
            strongest = amplitude(bin) > amplitude(strongest) ? bin : strongest;
        }
        spectrum.frequencies.push_back(static_cast<double>(strongest) / static_cast<double>(length));
        spectrum.amplitudes.push_back(amplitude(strongest));
    }
    return spectrum;
}

} // namespace wb
