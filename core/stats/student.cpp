#include "core/stats/student.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wb {
namespace {

/// With t = sqrt(freedom) tan(angle), the density is proportional to cos(angle)^(freedom - 1).
double studentAreaTo(double angle, double freedom) {
    constexpr int kPanels = 256;
    double sum = 0;
    for (int point = 0; point <= kPanels; ++point) {
        const int simpson = point == 0 || point == kPanels ? 1 : 2 + 2 * (point % 2);
        sum += simpson * std::pow(std::cos(angle * point / kPanels), freedom - 1);
    }
    return sum * angle / (3 * kPanels);
}

} // namespace

double studentQuantile(double probability, double freedom) {
    freedom = std::min(freedom, 1e7);
    const double widest = std::min(std::numbers::pi / 2, 12 / std::sqrt(freedom));
    const double wanted = std::abs(2 * probability - 1) * studentAreaTo(widest, freedom);
    // The area is concave, so Newton's steps from zero never overshoot.
    double angle = 0;
    for (int step = 0; step < 16; ++step) {
        angle += (wanted - studentAreaTo(angle, freedom)) / std::pow(std::cos(angle), freedom - 1);
    }
    return std::copysign(std::sqrt(freedom) * std::tan(angle), probability - 0.5);
}

} // namespace wb
