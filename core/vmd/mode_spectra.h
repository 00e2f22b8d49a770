#pragma once

#include "core/vmd/vmd.h"

#include <array>

namespace wb {

/// VMD's iteration, on the cosine spectrum, where all of it is real. Frequencies are kept times the root of
/// alpha, so that a mode's filter is 1 / (1 + distance^2).
class ModeSpectra {
public:
    /// How many bins one instruction takes. The choice changes results by rounding only.
    enum class Width { Four, Eight };
    static Width widest();

    ModeSpectra(const Series& spectrum, const VmdSettings& settings, Width width = widest());

    /// Updates each mode in turn `count` times, and returns their relative change in the last.
    double iterate(int count);

    /// In cycles per step.
    double centre(int mode) const;
    Series spectrum(int mode) const;

private:
    static constexpr Index kBinsPerGroup = 16;
    struct alignas(64) Group {
        std::array<double, kBinsPerGroup> bins;
    };

    Index place(int array, Index group) const { return array * groups_ + group; }
    template <class Lanes, bool Measured>
    double iterateOnce();
    template <class Lanes>
    double iterateWith(int count);
    double iterateWide(int count);

    int modes_;
    Index length_;
    Index groups_;
    Width width_;
    double scale_;
    double noisePower_ = 0;
    std::vector<Group> arrays_; ///< One per mode, then the residual and the frequencies; padded with zeros.
    std::array<double, kMostModes> centres_{};
};

} // namespace wb
