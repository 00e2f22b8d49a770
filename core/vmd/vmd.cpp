#include "core/vmd/vmd.h"

#include "core/base/message.h"
#include "core/stats/summary.h"
#include "core/vmd/mode_spectra.h"
#include "core/vmd/transform.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

void requireDecomposable(std::span<const double> signal, const VmdSettings& settings) {
    if (signal.size() < 2) {
        throw Error(Message::tr("A decomposition needs at least two readings."));
    }
    if (settings.modes < 1 || settings.modes > kMostModes) {
        throw Error(
            Message::tr("A decomposition takes 1 to %1 modes, not %2.").arg(kMostModes).arg(settings.modes));
    }
    if (std::isnan(settings.alpha) || settings.alpha < kLeastAlpha || settings.alpha > kGreatestAlpha) {
        throw Error(Message::tr("Alpha must be between %1 and %2, not %3.")
                        .arg(kLeastAlpha)
                        .arg(kGreatestAlpha)
                        .arg(settings.alpha));
    }
}

void iterateUntilSettled(ModeSpectra& spectra, Index length, const VmdSettings& settings,
                         const Control& control, Decomposition& result) {
    constexpr int kIterationsPerCheck = 4; // Measuring the change makes an iteration a quarter slower.
    constexpr Index kBinsPerReport = Index{1} << 18;
    const Index reportEvery = kIterationsPerCheck * (1 + kBinsPerReport / length);
    while (!result.converged && result.iterations < settings.maxIterations) {
        if (result.iterations % reportEvery == 0) {
            control.advance(static_cast<double>(result.iterations) / settings.maxIterations);
        }
        const int count = std::min(kIterationsPerCheck, settings.maxIterations - result.iterations);
        result.converged = spectra.iterate(count) < settings.tolerance;
        result.iterations += count;
    }
}

} // namespace

Decomposition decompose(std::span<const double> signal, const VmdSettings& settings, const Control& control) {
    requireDecomposable(signal, settings);
    const Index length = std::ssize(signal);
    const Eigen::Map<const Eigen::ArrayXd> given(signal.data(), length);

    // In units of the largest value, no square overflows or vanishes.
    const double largest = largestMagnitude(signal);
    const double unit = largest > 0 ? largest : 1;
    Series spectrum = bridged(signal);
    Eigen::ArrayXd::Map(spectrum.data(), length) /= unit;
    applyTransform(Transform::Cosine, spectrum);

    Decomposition result;
    ModeSpectra spectra(spectrum, settings);
    iterateUntilSettled(spectra, length, settings, control, result);

    std::vector<int> order(settings.modes);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int mode) { return std::pair(spectra.centre(mode), mode); });
    result.residual.assign(signal.begin(), signal.end());
    for (const int mode : order) {
        control.throwIfCancelled();
        result.centres.push_back(spectra.centre(mode));
        Series& values = result.modes.emplace_back(spectra.spectrum(mode));
        applyTransform(Transform::InverseCosine, values);
        auto scaled = Eigen::ArrayXd::Map(values.data(), length);
        scaled =
            scaled * (unit / static_cast<double>(2 * length)) + 0 * given; // Missing where the signal is.
        Eigen::ArrayXd::Map(result.residual.data(), length) -= scaled;
    }
    return result;
}

} // namespace wb
