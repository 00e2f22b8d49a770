#include "core/vmd/vmd.h"

#include "core/base/archive.h"
#include "core/stats/summary.h"
#include "core/table/limits.h"
#include "core/vmd/mode_spectra.h"
#include "core/vmd/transform.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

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

bool VmdSettings::isSound() const {
    return modes >= 1 && modes <= kMostModes && alpha >= kLeastAlpha && alpha <= kGreatestAlpha &&
           tolerance >= 0 && tolerance <= 1 && maxIterations >= 1 && maxIterations <= kMostVmdIterations;
}

bool Decomposition::isSound() const {
    return !modes.empty() && std::ssize(modes) <= kMostModes && eachOfSize(residual.size(), modes) &&
           centres.size() == modes.size() &&
           std::ranges::all_of(centres, [](double centre) { return centre >= 0 && centre <= 1; });
}

void requireModesAndAlpha(int modes, double alpha) {
    if (modes < 1 || modes > kMostModes) {
        throw Error(Message::tr("A decomposition takes 1 to %1 modes, not %2.").arg(kMostModes).arg(modes));
    }
    if (std::isnan(alpha) || alpha < kLeastAlpha || alpha > kGreatestAlpha) {
        throw Error(Message::tr("Alpha must be between %1 and %2, not %3.")
                        .arg(kLeastAlpha)
                        .arg(kGreatestAlpha)
                        .arg(alpha));
    }
}

void requireAffordableModes(double values, double updates) {
    constexpr double kMostUpdates = 5e12; // About an hour of one core.
    if (values > static_cast<double>(kMostCells)) {
        throw Error(Message::tr("The modes would hold more than %1 values. Take fewer modes, loads or rows.")
                        .arg(kMostCells));
    }
    if (updates > kMostUpdates) {
        throw Error(Message::tr("Decomposing this much could take hours. Take fewer modes, iterations, loads "
                                "or rows, or tune with fewer particles and rounds."));
    }
}

Decomposition decompose(std::span<const double> signal, const VmdSettings& settings, const Control& control) {
    if (signal.size() < 2) {
        throw Error(Message::tr("A decomposition needs at least two readings."));
    }
    requireModesAndAlpha(settings.modes, settings.alpha);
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
