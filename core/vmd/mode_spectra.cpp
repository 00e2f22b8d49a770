#include "core/vmd/mode_spectra.h"

#include <algorithm>
#include <cstring>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace wb {
namespace {

using FourLanes [[gnu::vector_size(32)]] = double;
using EightLanes [[gnu::vector_size(64)]] = double;

/// A mode's share of another's centre bin decays through the subnormal numbers, which some processors
/// handle a hundred times slower. While this lives, they become zero on its thread.
class SubnormalsAsZero {
#ifdef __x86_64__
public:
    SubnormalsAsZero() { _mm_setcsr(saved_ | _MM_FLUSH_ZERO_ON); }
    ~SubnormalsAsZero() { _mm_setcsr(saved_); }
    SubnormalsAsZero(const SubnormalsAsZero&) = delete;
    SubnormalsAsZero& operator=(const SubnormalsAsZero&) = delete;

private:
    unsigned saved_ = _mm_getcsr();
#endif
};

template <class Lanes>
struct ModeSums {
    Lanes power;
    Lanes moment; ///< Power times distance from the centre.
    Lanes change;
};

[[gnu::always_inline]] inline double sumOfLanes(const FourLanes& lanes) {
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

[[gnu::always_inline]] inline double sumOfLanes(const EightLanes& lanes) {
    return sumOfLanes(__builtin_shufflevector(lanes, lanes, 0, 1, 2, 3) +
                      __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7));
}

/// Gives one mode what its filter lets through of itself and the residual.
template <class Lanes, bool Measured>
[[gnu::always_inline]] inline void filterMode(Lanes* own, Lanes* residual, const Lanes* frequency,
                                              Index count, double centre, ModeSums<Lanes>& total) {
    ModeSums<Lanes> sums = total;
    for (Index index = 0; index < count; index += 2) {
        const std::array<Lanes, 2> distance{frequency[index] - centre, frequency[index + 1] - centre};
        const std::array<Lanes, 2> divisor{distance[0] * distance[0] + 1, distance[1] * distance[1] + 1};
        const Lanes both = 1 / (divisor[0] * divisor[1]); // One division serves two.
#pragma GCC unroll 2
        for (int half = 0; half < 2; ++half) {
            const Lanes before = own[index + half];
            const Lanes unclaimed = residual[index + half] + before;
            const Lanes after = unclaimed * (both * divisor[1 - half]);
            own[index + half] = after;
            residual[index + half] = unclaimed - after;
            const Lanes square = after * after;
            sums.power += square;
            sums.moment += square * distance[half];
            if constexpr (Measured) {
                sums.change += (after - before) * (after - before);
            }
        }
    }
    total = sums;
}

} // namespace

ModeSpectra::Width ModeSpectra::widest() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        return Width::Eight;
    }
#endif
    return Width::Four;
}

ModeSpectra::ModeSpectra(const Series& spectrum, const VmdSettings& settings, Width width)
    : modes_(settings.modes), length_(std::ssize(spectrum)), groups_((length_ - 1) / kBinsPerGroup + 1),
      width_(width), scale_(std::sqrt(settings.alpha)), arrays_((modes_ + 2) * groups_) {
    const double binWidth = scale_ / static_cast<double>(2 * length_);
    double power = 0;
    for (Index bin = 0; bin < length_; ++bin) {
        arrays_[place(modes_, bin / kBinsPerGroup)].bins[bin % kBinsPerGroup] = spectrum[bin];
        arrays_[place(modes_ + 1, bin / kBinsPerGroup)].bins[bin % kBinsPerGroup] =
            binWidth * static_cast<double>(bin);
        power += spectrum[bin] * spectrum[bin];
    }
    noisePower_ = 1e-26 * power;
    for (int mode = 0; mode < modes_; ++mode) {
        centres_[mode] = scale_ * 0.5 * mode / modes_;
    }
}

// A mode's filter uses only its centre of the last iteration, so all modes can pass over one block of bins
// while it is in the cache.
template <class Lanes, bool Measured>
[[gnu::always_inline]] inline double ModeSpectra::iterateOnce() {
    constexpr Index kGroupsPerBlock = 32;
    constexpr Index kLanesPerGroup = sizeof(Group) / sizeof(Lanes);
    std::array<ModeSums<Lanes>, kMostModes> sums;
    for (Index group = 0; group < groups_; group += kGroupsPerBlock) {
        const auto block = [&](int array) { return reinterpret_cast<Lanes*>(&arrays_[place(array, group)]); };
        const Index count = std::min(kGroupsPerBlock, groups_ - group) * kLanesPerGroup;
        for (int mode = 0; mode < modes_; ++mode) {
            ModeSums<Lanes> running = group > 0 ? sums[mode] : ModeSums<Lanes>{};
            filterMode<Lanes, Measured>(block(mode), block(modes_), block(modes_ + 1), count, centres_[mode],
                                        running);
            sums[mode] = running;
        }
    }
    double change = 0;
    for (int mode = 0; mode < modes_; ++mode) {
        // A mode of nothing but rounding error, as of a constant, would wander for ever.
        if (const double power = sumOfLanes(sums[mode].power); power > noisePower_) {
            centres_[mode] += sumOfLanes(sums[mode].moment) / power;
            change += sumOfLanes(sums[mode].change) / power;
        }
    }
    return change;
}

template <class Lanes>
[[gnu::always_inline]] inline double ModeSpectra::iterateWith(int count) {
    for (; count > 1; --count) {
        iterateOnce<Lanes, false>();
    }
    return iterateOnce<Lanes, true>();
}

#ifdef __x86_64__
[[gnu::target("avx512f")]]
#endif
double ModeSpectra::iterateWide(int count) {
    return iterateWith<EightLanes>(count);
}

double ModeSpectra::iterate(int count) {
    [[maybe_unused]] const SubnormalsAsZero guard;
    return width_ == Width::Eight ? iterateWide(count) : iterateWith<FourLanes>(count);
}

double ModeSpectra::centre(int mode) const {
    return std::max(0.0, centres_[mode] / scale_);
}

Series ModeSpectra::spectrum(int mode) const {
    Series bins(length_);
    std::memcpy(bins.data(), &arrays_[place(mode, 0)], bins.size() * sizeof(double));
    return bins;
}

} // namespace wb
