#pragma once

#include "core/base/control.h"
#include "core/base/numbers.h"

#include <span>

namespace wb {

inline constexpr int kMostModes = 20;
inline constexpr int kMostVmdIterations = 100'000;
inline constexpr double kLeastAlpha = 1;
inline constexpr double kGreatestAlpha = 1e8;

struct VmdSettings {
    int modes = 5;
    double alpha = 633; ///< On vmdpy's scale.
    /// Stop when the squared change of each mode over its own squared size, summed, falls below this.
    double tolerance = 1e-14;
    int maxIterations = 500;

    void fields(auto& field) {
        field("modes", modes);
        field("alpha", alpha);
        field("tolerance", tolerance);
        field("maxIterations", maxIterations);
    }
    bool isSound() const;
};

struct Decomposition {
    std::vector<Series> modes;   ///< Lowest centre frequency first.
    Series residual;             ///< The signal less its modes.
    std::vector<double> centres; ///< In cycles per step.
    int iterations = 0;
    bool converged = false;

    void fields(auto& field) {
        field("modes", modes);
        field("residual", residual);
        field("centres", centres);
        field("iterations", iterations);
        field("converged", converged);
    }
    bool isSound() const;
};

/// Throws an Error for a K or an alpha beyond the limits above.
void requireModesAndAlpha(int modes, double alpha);

/// Throws an Error if the modes would fill gigabytes, or take hours. `values` are held at once, and `updates`
/// is readings times modes times iterations.
void requireAffordableModes(double values, double updates);

/// Variational mode decomposition of at least two values. The transform needs every value, so it bridges
/// missing ones with straight lines; they are missing again in the modes and the residual.
/// Throws an Error for fewer values, or for settings beyond the limits above.
/// Safe to call from many threads, and cheap to call again and again on short windows of any length.
Decomposition decompose(std::span<const double> signal, const VmdSettings& settings,
                        const Control& control = {});

} // namespace wb
