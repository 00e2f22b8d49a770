#include "core/cleaning/edges.h"

#include <array>

namespace wb {
namespace {

/// An edge moves most hours by at least this factor.
constexpr double kSmallestMove = 1.08;
/// Real loads make sudden, lasting steps up to about this size, plus a multiple of their noise.
constexpr double kNaturalStep = 0.15;
constexpr double kNaturalStepAtGap = 0.6;
constexpr double kNaturalStepPerNoise = 1.5;
constexpr double kWeakestEdge = 0.7;

Index narrowWidth(const Meter& meter) {
    return meter.isDaily() ? 2 * meter.day : std::max<Index>(meter.hours(1), 2);
}

Index wideWidth(const Meter& meter) {
    return meter.isDaily() ? meter.week : meter.hours(8);
}

/// How much more the level steps at a row than it did at the same time in earlier weeks.
class StepContrast {
public:
    StepContrast(const Meter& meter, Rows rows) : meter_(meter) {
        for (Index row = rows.begin; row < rows.end; ++row) {
            if (meter.goodButForShift(row) > 0) {
                rows_.push_back(row);
            }
        }
        // In a series' first weeks, days must stand in for weeks.
        const Index period = rows.begin >= meter.week || meter.isDaily() ? meter.week : meter.day;
        for (Index back = 0; back < std::ssize(sums_); ++back) {
            sums_[back] = runningLogs(rows.begin >= back * period || back < 2 ? back * period : period);
        }
    }

    const std::vector<Index>& rows() const { return rows_; }

    /// Over `width` readings on each side of the start of `rows()[position]`.
    double at(Index position, Index width) const {
        const Index begin = std::max<Index>(position - width, 0);
        const Index end = std::min(position + width, std::ssize(rows_));
        const double after = 1 / static_cast<double>(end - position);
        const double before = 1 / static_cast<double>(position - begin);
        std::array<double, 4> steps{};
        std::ranges::transform(sums_, steps.begin(), [&](const Series& sums) {
            return (sums[end] - sums[position]) * after - (sums[position] - sums[begin]) * before;
        });
        return steps[0] - std::clamp(steps[1], std::min(steps[2], steps[3]), std::max(steps[2], steps[3]));
    }

private:
    /// Of the readings `lag` rows before `rows_`. One that is lacking repeats its neighbour.
    Series runningLogs(Index lag) const {
        Series sums{0};
        sums.reserve(rows_.size() + 1);
        double first = kMissing;
        double level = 0;
        for (const Index row : rows_) {
            if (const double value = meter_.goodButForShift(row - lag); value > 0) {
                first = isMissing(first) ? value : first;
                level = std::log(static_cast<float>(value / first));
            }
            sums.push_back(sums.back() + level);
        }
        return sums;
    }

    const Meter& meter_;
    std::vector<Index> rows_;
    /// Running sums of logarithms: of these rows, then of those one, two and three weeks earlier.
    std::array<Series, 4> sums_;
};

/// A contrast over three widths, positive in the direction looked for.
struct Step {
    Index position = 0;
    double single = 0;
    double narrow = 0;
    double wide = 0;

    double sum() const { return single + narrow + wide; }
};

Step sharpestStep(const Meter& meter, const StepContrast& contrast, int direction) {
    const Index narrow = narrowWidth(meter);
    const Index wide = wideWidth(meter);
    Step best;
    for (Index at = 1; at < std::ssize(contrast.rows()); ++at) {
        const Step step{at, direction * contrast.at(at, 1), direction * contrast.at(at, narrow),
                        direction * contrast.at(at, wide)};
        best = step.sum() > best.sum() ? step : best;
    }
    return best;
}

/// Whether most of the `span` rows from `row` rose (1) or fell (-1) against `span` rows earlier.
int directionOfLevel(const Meter& meter, Index row, Index span) {
    Index pairs = 0;
    Index rises = 0;
    Index falls = 0;
    const Index stride = meter.hours(1);
    for (Index later = row; later < row + span; later += stride) {
        const double after = meter.goodButForShift(later);
        const double before = meter.goodButForShift(later - span);
        pairs += isMissing(after + before) ? 0 : 1;
        rises += before > 0 && after > kSmallestMove * before ? 1 : 0;
        falls += after > 0 && before > kSmallestMove * after ? 1 : 0;
    }
    if (4 * pairs * stride < span || 10 * std::max(rises, falls) < 7 * pairs) {
        return 0;
    }
    return rises > falls ? 1 : -1;
}

/// The median change of the `span` rows from `row` against the `span` rows before.
Edge levelChange(const Meter& meter, Index row, Index span) {
    Series ratios;
    Series differences;
    for (Index later = row; later < row + span; ++later) {
        const double after = meter.goodButForShift(later);
        const double before = meter.goodButForShift(later - span);
        if (after > 0 && before > 0) {
            ratios.push_back(after / before);
            differences.push_back(after - before);
        }
    }
    const double size = std::log(elementAt(ratios, 0.5));
    return {row, size, elementAt(differences, 0.5), size};
}

/// The size of step that one row in ten makes in the time before `row`.
double stepNoise(const Meter& meter, Index row) {
    const StepContrast contrast(meter, {row - (meter.isDaily() ? 8 : 1) * meter.week, row});
    Series sizes;
    for (Index position = 1; position < std::ssize(contrast.rows()); ++position) {
        sizes.push_back(std::abs(contrast.at(position, narrowWidth(meter))));
    }
    // Other shifts' edges are too large a share of a daily series' steps to take that directly.
    return meter.isDaily() ? 2 * elementAt(sizes, 0.6) : elementAt(sizes, 0.9);
}

/// The mean of the `width` readings next to `position` on one side.
double meanBeside(const Meter& meter, const std::vector<Index>& rows, Index position, Index width) {
    const Index begin = std::max<Index>(std::min(position, position + width), 0);
    const Index end = std::min(std::max(position, position + width), std::ssize(rows));
    double sum = 0;
    for (Index at = begin; at < end; ++at) {
        sum += meter.raw[rows[at]];
    }
    return sum / static_cast<double>(end - begin);
}

/// A gap makes a gradual change look sudden, and so do the partial readings that lead into a dropout.
bool isBesideGap(const Meter& meter, Index edge) {
    const Index reach = narrowWidth(meter);
    for (Index row = edge - reach; row < edge + reach; ++row) {
        if (isMissing(meter.goodButForShift(row))) {
            return true;
        }
    }
    return false;
}

} // namespace

double levelOf(const Meter& meter, Rows rows, double fraction) {
    Series readings;
    for (Index row = rows.begin; row < rows.end; row += meter.hours(1)) {
        if (meter.goodButForShift(row) > 0) {
            readings.push_back(meter.raw[row]);
        }
    }
    return elementAt(readings, fraction);
}

std::optional<Edge> findEdge(const Meter& meter, Index row, Index span) {
    const int direction = directionOfLevel(meter, row, span);
    if (direction == 0) {
        return std::nullopt;
    }
    const Index reach = meter.isDaily() ? meter.day - 1 : (span > meter.day ? meter.day : meter.day / 3);
    const StepContrast contrast(meter, {row - reach - wideWidth(meter), row + reach + wideWidth(meter)});
    const std::vector<Index>& rows = contrast.rows();
    const Step step = sharpestStep(meter, contrast, direction);
    // A step at the rim of the search belongs to another day's.
    if (step.position == 0 || std::abs(rows[step.position] - row) > reach) {
        return std::nullopt;
    }
    // On a holiday the contrast comes from a usual step that is not taken, so the reading itself must move.
    const double own =
        direction * std::log(meter.raw[rows[step.position]] / meter.raw[rows[step.position - 1]]);
    const double sudden = std::min(
        {step.single / 0.75, step.narrow / 0.95, step.wide / 0.7, meter.isDaily() ? step.narrow : own / 0.4});
    if (sudden < kWeakestEdge * kNaturalStep) {
        return std::nullopt;
    }
    Edge edge = levelChange(meter, rows[step.position], span);
    const double natural =
        !meter.isDaily() && isBesideGap(meter, edge.row) ? kNaturalStepAtGap : kNaturalStep;
    edge.strength = std::min(direction * edge.level / 0.6, sudden) /
                    (natural + kNaturalStepPerNoise * stepNoise(meter, edge.row));
    if (!meter.isDaily()) {
        const double size = std::clamp(direction * edge.level, std::min(step.single, step.narrow),
                                       std::max(step.single, step.narrow));
        const double sides = meanBeside(meter, rows, step.position, -narrowWidth(meter)) *
                             meanBeside(meter, rows, step.position, narrowWidth(meter));
        edge.size = direction * size;
        edge.amount = direction * std::sqrt(sides) * 2 * std::sinh(size / 2);
    }
    return edge.strength >= kWeakestEdge ? std::optional(edge) : std::nullopt;
}

} // namespace wb
