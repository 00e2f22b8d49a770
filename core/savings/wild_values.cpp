#include "core/savings/wild_values.h"

#include <algorithm>

namespace wb::savings {

Span credibleSpan(const Variable& factor) {
    constexpr double kNoBound = std::numeric_limits<double>::infinity();
    constexpr Index kFewestToTell = 12;
    // Each period's own middle counts, since the new plant may run far from where the old one did.
    Span span{kNoBound, -kNoBound};
    Series all;
    for (const Period period : kPeriods) {
        Series values = factor.values[period];
        std::erase_if(values, isMissing);
        std::ranges::sort(values);
        if (const Index count = std::ssize(values); count > 0) {
            const Index trimmed = count < 3 ? 0 : std::max<Index>(count / 10, 1);
            span = {std::min(span.least, values[trimmed]), std::max(span.most, values[count - 1 - trimmed])};
        }
        all.append_range(values);
    }
    if (std::ssize(all) < kFewestToTell || span.least == span.most) {
        return {-kNoBound, kNoBound};
    }
    const auto distance = [&span](double value) { return std::max(span.least - value, value - span.most); };
    std::ranges::sort(all, {}, distance);
    // The range grows along a long tail, and stops at a gap. A steady setting may be moved by half its size.
    for (const double value : all) {
        if (distance(value) <=
            std::max({5 * (span.most - span.least), std::abs(span.least) / 2, std::abs(span.most) / 2})) {
            span = {std::min(span.least, value), std::max(span.most, value)};
        }
    }
    return span;
}

} // namespace wb::savings
