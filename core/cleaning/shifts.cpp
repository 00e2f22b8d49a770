#include "core/cleaning/shifts.h"

#include <array>

namespace wb {
namespace {

/// Logarithms: a shift is at least 20%, and moves nearly every hour by at least 8%.
constexpr double kSmallestShift = 0.18;
constexpr double kSmallestMove = 1.08;
constexpr Index kLongestShiftDays = 100;

/// How much more the level steps at a row than it did at the same time in earlier weeks.
class StepContrast {
public:
    StepContrast(const Meter& meter, Rows rows) {
        for (Index row = rows.begin; row < rows.end; ++row) {
            if (meter.good(row) > 0) {
                rows_.push_back(row);
            }
        }
        // In a series' first weeks, days must stand in for weeks.
        const Index period = rows.end > 2 * meter.week || meter.isDaily() ? meter.week : meter.day;
        for (Index back = 0; back < std::ssize(sums_); ++back) {
            Series& sums = sums_[back];
            sums.assign(1, 0);
            for (const Index row : rows_) {
                Index other = row - back * period;
                for (int tries = 0; tries < 4 && !(meter.good(other) > 0); ++tries) {
                    other -= period;
                }
                // A row with nothing to compare with goes by the nearer week's.
                const Index at = std::ssize(sums);
                const double nearer = back > 1 ? sums_[back - 1][at] - sums_[back - 1][at - 1] : last_;
                last_ = meter.good(other) > 0 ? std::log(meter.raw[other]) : nearer;
                sums.push_back(sums.back() + last_);
            }
        }
    }

    const std::vector<Index>& rows() const { return rows_; }

    /// Over `width` readings on each side of the start of `rows()[position]`.
    double at(Index position, Index width) const {
        const Index begin = std::max<Index>(position - width, 0);
        const Index end = std::min(position + width, std::ssize(rows_));
        std::array<double, 4> steps{};
        for (std::size_t back = 0; back < steps.size(); ++back) {
            const Series& sums = sums_[back];
            steps[back] = (sums[end] - sums[position]) / static_cast<double>(end - position) -
                          (sums[position] - sums[begin]) / static_cast<double>(position - begin);
        }
        return steps[0] - std::clamp(steps[1], std::min(steps[2], steps[3]), std::max(steps[2], steps[3]));
    }

private:
    std::vector<Index> rows_;
    /// Running sums of logarithms: of these rows, then of those one, two and three weeks earlier.
    std::array<Series, 4> sums_;
    double last_ = 0;
};

} // namespace

void Shifts::judgeDay() {
    const Index end = meter_.now() + 1;
    // A day against the day before is prompt; a week against the week before sees through weekends.
    if (!meter_.isDaily()) {
        lookAround(end - 2 * meter_.day, meter_.day);
    }
    lookAround(end - meter_.week, meter_.week);
}

void Shifts::lookAround(Index row, Index span) {
    const auto isNear = [&](Index other) { return std::abs(other - row) <= 2 * meter_.day; };
    while (!found_.empty() && found_.front() < row - 2 * meter_.week) {
        found_.erase(found_.begin());
    }
    if (row < meter_.day || std::ranges::any_of(found_, isNear)) {
        return;
    }
    const double change = levelChange(row, span);
    if (std::abs(change) < 0.5 * kSmallestShift) {
        return;
    }
    std::optional<Edge> edge = edgeNear(row, change);
    if (!edge || std::ranges::count(found_, edge->row) > 0) {
        return;
    }
    const double level = levelChange(edge->row, span);
    if (level * change > 0 && std::abs(level) >= kSmallestShift && edge->size / level > 0.55) {
        found_.push_back(edge->row);
        pair({edge->row, (edge->size + level) / 2});
    }
}

double Shifts::levelChange(Index row, Index span) const {
    Series ratios;
    Index rises = 0;
    Index falls = 0;
    const Index stride = meter_.hours(1);
    ratios.reserve(span / stride + 1);
    for (Index later = row; later < row + span; later += stride) {
        const double after = meter_.good(later);
        const double before = meter_.good(later - span);
        if (!isMissing(after + before)) {
            ratios.push_back(after > 0 && before > 0 ? after / before : 1);
            rises += ratios.back() > kSmallestMove ? 1 : 0;
            falls += ratios.back() < 1 / kSmallestMove ? 1 : 0;
        }
    }
    const auto pairs = static_cast<double>(ratios.size());
    const bool agree = static_cast<double>(std::max(rises, falls)) >= 0.7 * pairs;
    return agree && 4 * std::ssize(ratios) * stride >= span ? std::log(elementAt(ratios, 0.5)) : 0;
}

std::optional<Shifts::Edge> Shifts::edgeNear(Index row, double change) const {
    const Index reach = meter_.isDaily() ? 0 : meter_.day;
    const Index narrow = meter_.isDaily() ? 2 * meter_.day : std::max<Index>(meter_.hours(1), 2);
    const Index wide = meter_.isDaily() ? meter_.week : meter_.hours(8);
    const Index margin = std::max(wide, meter_.day);
    const StepContrast contrast(meter_, {row - reach - margin, row + reach + margin});
    const std::vector<Index>& rows = contrast.rows();
    const double sign = std::copysign(1.0, change);
    Index best = 0;
    double bestScore = 0;
    for (Index position = 1; position < std::ssize(rows); ++position) {
        const double score =
            sign * (contrast.at(position, 1) + contrast.at(position, narrow) + contrast.at(position, wide));
        if (score > bestScore) {
            best = position;
            bestScore = score;
        }
    }
    // An edge at the rim of the search belongs to another day's.
    if (best == 0 || std::abs(rows[best] - row) > reach) {
        return std::nullopt;
    }
    const double size = contrast.at(best, narrow);
    Series others;
    for (Index position = 1; position < std::ssize(rows); ++position) {
        if (std::abs(position - best) >= narrow) {
            others.push_back(std::abs(contrast.at(position, narrow)));
        }
    }
    const bool standsOut = sign * size > std::max(0.8 * kSmallestShift, 3 * elementAt(others, 0.6));
    const bool isSudden = sign * contrast.at(best, 1) > 0.5 * sign * size;
    return standsOut && isSudden ? std::optional<Edge>({rows[best], size}) : std::nullopt;
}

void Shifts::pair(Edge edge) {
    std::erase_if(open_,
                  [&](const Edge& old) { return edge.row - old.row > kLongestShiftDays * meter_.day; });
    const auto mismatch = [&](const Edge& other) {
        return std::abs(edge.size + other.size) / std::max(std::abs(edge.size), std::abs(other.size));
    };
    // The nearest earlier edge is tried first. The weekly test may find an edge after the daily one found the
    // edge that follows it, so later ones are tried too.
    const auto distance = [&](const Edge& other) { return std::abs(edge.row - other.row); };
    std::ranges::sort(open_, {}, distance);
    for (auto other = open_.begin(); other != open_.end(); ++other) {
        const Edge start = other->row < edge.row ? *other : edge;
        const Rows rows{start.row, std::max(other->row, edge.row)};
        const bool isLong = rows.size() >= meter_.week || std::abs(start.size) > 1;
        if (mismatch(*other) < 0.55 && isLong && movesBaseLoad(rows, start.size)) {
            meter_.verdicts.mark(rows, Mark::Shift);
            usual_.retract(rows);
            // An edge that overshoots also starts a shift the other way.
            const double rest = edge.size + other->size;
            open_.erase(other);
            if (rest * start.size < 0 && std::abs(rest) > 2 * kSmallestShift) {
                open_.push_back({rows.end, rest});
            }
            return;
        }
    }
    open_.push_back(edge);
}

bool Shifts::movesBaseLoad(Rows rows, double size) const {
    const Index span = std::min(meter_.week, rows.size());
    const double entering = std::log(baseLoad({rows.begin, rows.begin + span}) /
                                     baseLoad({rows.begin - meter_.week, rows.begin}));
    return !(entering / size < 0.5);
}

double Shifts::baseLoad(Rows rows) const {
    Series readings;
    for (Index row = rows.begin; row < rows.end; ++row) {
        if (!isMissing(meter_.good(row))) {
            readings.push_back(meter_.raw[row]);
        }
    }
    return elementAt(readings, 0.1);
}

} // namespace wb
