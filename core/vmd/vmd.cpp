#include "core/vmd/vmd.h"

#include "core/base/message.h"
#include "core/stats/summary.h"
#include "core/vmd/transform.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <numeric>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace wb {
namespace {

/// A mode's share of another's centre bin decays through the subnormal numbers, which some processors
/// handle a hundred times slower. While this lives, they count as zero on its thread.
class SubnormalsAsZero {
#ifdef __SSE2__
public:
    SubnormalsAsZero() { _mm_setcsr(saved_ | _MM_FLUSH_ZERO_ON); }
    ~SubnormalsAsZero() { _mm_setcsr(saved_); }
    SubnormalsAsZero(const SubnormalsAsZero&) = delete;
    SubnormalsAsZero& operator=(const SubnormalsAsZero&) = delete;

private:
    unsigned saved_ = _mm_getcsr();
#endif
};

using Lanes = Eigen::Array4d;
constexpr Index kLanes = Lanes::SizeAtCompileTime;
constexpr Index kBinsPerTurn = 2 * kLanes;

struct ModeSums {
    Lanes power = Lanes::Zero();
    Lanes moment = Lanes::Zero(); ///< Power times distance from the centre.
    Lanes change = Lanes::Zero();
};

/// The iteration, on the cosine spectrum, where all of it is real. Frequencies are kept times the root of
/// alpha, so that a mode's filter is 1 / (1 + distance^2). Arrays are padded with empty bins.
class ModeSpectra {
public:
    ModeSpectra(const Series& spectrum, const VmdSettings& settings)
        : count_(settings.modes),
          bins_((std::ssize(spectrum) + kBinsPerTurn - 1) / kBinsPerTurn * kBinsPerTurn),
          scale_(std::sqrt(settings.alpha)), arrays_(Eigen::ArrayXXd::Zero(bins_, count_ + 2)) {
        const double binWidth = scale_ / static_cast<double>(2 * spectrum.size());
        for (Index bin = 0; bin < std::ssize(spectrum); ++bin) {
            frequencies()[bin] = binWidth * static_cast<double>(bin);
            residual()[bin] = spectrum[bin];
        }
        noisePower_ = 1e-26 * arrays_.col(count_).square().sum();
        for (int mode = 0; mode < count_; ++mode) {
            centres_[mode] = scale_ * 0.5 * mode / count_;
        }
    }

    /// Updates each mode in turn, and returns their relative change. A mode's filter uses only its centre of
    /// the last iteration, so all modes can pass over one block of bins while it is in the cache.
    double iterate() {
        constexpr Index kBlock = 512;
        std::fill_n(sums_.begin(), count_, ModeSums{});
        for (Index begin = 0; begin < bins_; begin += kBlock) {
            for (int mode = 0; mode < count_; ++mode) {
                filter(mode, {begin, std::min(bins_, begin + kBlock)});
            }
        }
        double change = 0;
        for (int mode = 0; mode < count_; ++mode) {
            // A mode of nothing but rounding error, as of a constant, would wander for ever.
            if (const double power = sums_[mode].power.sum(); power > noisePower_) {
                centres_[mode] += sums_[mode].moment.sum() / power;
                change += sums_[mode].change.sum() / power;
            }
        }
        return change;
    }

    double centre(int mode) const { return std::max(0.0, centres_[mode] / scale_); }
    double* spectrum(int mode) { return &arrays_(0, mode); }

private:
    double* residual() { return &arrays_(0, count_); }
    double* frequencies() { return &arrays_(0, count_ + 1); }

    [[gnu::flatten]] void filter(int mode, Rows bins) {
        const Lanes centre = Lanes::Constant(centres_[mode]);
        const double* const frequency = frequencies();
        double* const own = spectrum(mode);
        double* const rest = residual();
        Lanes power = Lanes::Zero();
        Lanes moment = Lanes::Zero();
        Lanes change = Lanes::Zero();
        const auto update = [&](Index bin, const Lanes& distance, const Lanes& gain) {
            const Lanes before = Lanes::Map(own + bin);
            const Lanes unclaimed = Lanes::Map(rest + bin) + before;
            const Lanes after = unclaimed * gain;
            Lanes::Map(own + bin) = after;
            Lanes::Map(rest + bin) = unclaimed - after;
            const Lanes square = after.square();
            power += square;
            moment += square * distance;
            change += (after - before).square();
        };
        for (Index bin = bins.begin; bin < bins.end; bin += kBinsPerTurn) {
            const Lanes low = Lanes::Map(frequency + bin) - centre;
            const Lanes high = Lanes::Map(frequency + bin + kLanes) - centre;
            const Lanes lowDivisor = low.square() + 1;
            const Lanes highDivisor = high.square() + 1;
            const Lanes both = (lowDivisor * highDivisor).inverse(); // One division serves two.
            update(bin, low, both * highDivisor);
            update(bin + kLanes, high, both * lowDivisor);
        }
        sums_[mode].power += power;
        sums_[mode].moment += moment;
        sums_[mode].change += change;
    }

    int count_;
    Index bins_;
    double scale_;
    Eigen::ArrayXXd arrays_; ///< A column per mode, then the residual and the frequencies.
    double noisePower_ = 0;
    std::array<double, kMostModes> centres_{};
    std::array<ModeSums, kMostModes> sums_;
};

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
    constexpr Index kBinsPerReport = Index{1} << 20;
    const Index reportEvery = 1 + kBinsPerReport / length;
    [[maybe_unused]] const SubnormalsAsZero guard;
    while (!result.converged && result.iterations < settings.maxIterations) {
        if (result.iterations % reportEvery == 0) {
            control.advance(static_cast<double>(result.iterations) / settings.maxIterations);
        }
        result.converged = spectra.iterate() < settings.tolerance;
        ++result.iterations;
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
        Series& values = result.modes.emplace_back(spectra.spectrum(mode), spectra.spectrum(mode) + length);
        applyTransform(Transform::InverseCosine, values);
        auto scaled = Eigen::ArrayXd::Map(values.data(), length);
        scaled =
            scaled * (unit / static_cast<double>(2 * length)) + 0 * given; // Missing where the signal is.
        Eigen::ArrayXd::Map(result.residual.data(), length) -= scaled;
    }
    return result;
}

} // namespace wb
