#include "core/cleaning/gap_fill.h"

#include "core/cleaning/usual_range.h"

#include <array>

namespace wb {
namespace {

/// A knot's pull on a spline shrinks almost fourfold with each knot between, so this many on each side give
/// the spline through the whole series to ten digits.
constexpr Index kKnotsPerSide = 18;

/// The second derivative at `edge` of the natural spline's part on one side of a gap, as
/// `offset + gain * (second derivative at the gap's other edge)`.
struct Curvature {
    double offset = 0;
    double gain = 0;
};

/// Eliminates the spline's equations from the far end of one side towards the gap.
Curvature curvatureAt(const TrustedAt& trusted, Index edge, Index otherEdge) {
    const Index direction = edge < otherEdge ? -1 : 1;
    std::array<double, kKnotsPerSide + 1> at{static_cast<double>(direction * otherEdge)};
    std::array<double, kKnotsPerSide + 1> value{trusted(otherEdge)};
    Index count = 1;
    for (Index away = 0; away < 3 * kKnotsPerSide && count <= kKnotsPerSide; ++away) {
        value[count] = trusted(edge + direction * away);
        at[count] = static_cast<double>(direction * edge + away);
        count += isMissing(value[count]) ? 0 : 1;
    }
    Curvature outer;
    for (Index knot = count - 2; knot >= 1; --knot) {
        const double inward = at[knot] - at[knot - 1];
        const double outward = at[knot + 1] - at[knot];
        const double bend =
            (value[knot + 1] - value[knot]) / outward - (value[knot] - value[knot - 1]) / inward;
        const double pivot = 2 * (inward + outward) + outward * outer.gain;
        outer = {(6 * bend - outward * outer.offset) / pivot, -inward / pivot};
    }
    return outer;
}

/// The readings within `reach` of the gap, with a little room for a peak inside it, but not across zero.
Extremes plausibleNear(const TrustedAt& trusted, Rows gap, Index reach) {
    Extremes seen;
    for (Index away = 0; away < reach; ++away) {
        seen.add(trusted(gap.begin - 1 - away));
        seen.add(trusted(gap.end + away));
    }
    const double room = 0.2 * (seen.high - seen.low);
    return {seen.low >= 0 ? std::max(seen.low - room, 0.5 * seen.low) : seen.low - room, seen.high + room};
}

Series splineAcross(const TrustedAt& trusted, Rows gap) {
    const Curvature left = curvatureAt(trusted, gap.begin - 1, gap.end);
    const Curvature right = curvatureAt(trusted, gap.end, gap.begin - 1);
    const double leftBend = (left.offset + left.gain * right.offset) / (1 - left.gain * right.gain);
    const double rightBend = right.offset + right.gain * leftBend;
    const double from = trusted(gap.begin - 1);
    const double to = trusted(gap.end);
    const auto width = static_cast<double>(gap.size() + 1);
    const auto line = [&](Index at) { return std::lerp(from, to, static_cast<double>(at + 1) / width); };

    const Extremes plausible = plausibleNear(trusted, gap, std::max<Index>(gap.size(), 6));
    Series values(gap.size());
    double share = 1;
    for (Index at = 0; at < gap.size(); ++at) {
        const double along = static_cast<double>(at + 1) / width;
        values[at] =
            -width * width / 6 * along * (1 - along) * ((2 - along) * leftBend + (1 + along) * rightBend);
        if (!plausible.contains(line(at) + values[at])) {
            share =
                std::min(share, ((values[at] > 0 ? plausible.high : plausible.low) - line(at)) / values[at]);
        }
    }
    for (Index at = 0; at < gap.size(); ++at) {
        const double bulge = share * values[at];
        values[at] = std::clamp(line(at) + (std::isfinite(bulge) ? bulge : 0), plausible.low, plausible.high);
    }
    return values;
}

Series continueAsYesterday(const TrustedAt& trusted, Rows gap, Index day) {
    const Index last = gap.begin - 1;
    const Extremes plausible = plausibleNear(trusted, gap, day + 1);
    Series values(gap.size());
    for (Index row = gap.begin; row < gap.end; ++row) {
        const double change = day > 1 ? trusted(row - day) - trusted(last - day) : 0;
        values[row - gap.begin] =
            std::clamp(trusted(last) + (isMissing(change) ? 0 : change), plausible.low, plausible.high);
    }
    return values;
}

} // namespace

Series bridgeGap(const TrustedAt& trusted, Rows gap, Index day) {
    if (isMissing(trusted(gap.begin - 1))) {
        return Series(gap.size(), trusted(gap.end));
    }
    return isMissing(trusted(gap.end)) ? continueAsYesterday(trusted, gap, day) : splineAcross(trusted, gap);
}

} // namespace wb
