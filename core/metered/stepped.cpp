#include "core/metered/stepped.h"

#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

/// With the span's length as one: the integral of the values, and the length that has any.
std::pair<double, double> integralOver(const std::vector<Stepped::Piece>& pieces, TimeSpan span) {
    auto piece =
        std::ranges::upper_bound(pieces, span.start, {}, [](const auto& each) { return each.span.end; });
    double sum = 0;
    double covered = 0;
    for (; piece != pieces.end() && piece->span.start < span.end; ++piece) {
        const Seconds overlap = std::min(piece->span.end, span.end) - std::max(piece->span.start, span.start);
        const double share = static_cast<double>(overlap) / static_cast<double>(span.length());
        sum += share * piece->value;
        covered += share;
    }
    return {sum, covered};
}

} // namespace

Seconds Stepped::usualLength() const {
    Series lengths;
    for (const Piece& piece : pieces) {
        lengths.push_back(static_cast<double>(piece.span.length()));
    }
    return static_cast<Seconds>(median(lengths));
}

double Stepped::meanOver(TimeSpan span, double leastShare) const {
    const auto [sum, covered] = integralOver(pieces, span);
    return covered > 0 && covered >= leastShare - 1e-9 ? sum / covered : kMissing;
}

double Stepped::shareCovered(TimeSpan span) const {
    return integralOver(pieces, span).second;
}

} // namespace wb
