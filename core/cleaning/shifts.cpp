#include "core/cleaning/shifts.h"

namespace wb {
namespace {

constexpr Index kLongestShiftDays = 84;

/// 0 for edges that cancel as ratios or as amounts, and 1 where one is nothing beside the other.
double mismatch(const Edge& start, const Edge& end) {
    const auto rest = [](double one, double other) {
        return std::abs(one + other) / std::max(std::abs(one), std::abs(other));
    };
    return std::min(rest(start.size, end.size), rest(start.amount, end.amount));
}

} // namespace

void Shifts::judgeDay() {
    const Index end = meter_.now() + 1;
    // A day against the day before is prompt; a week against the week before sees through weekends.
    for (Index third = 0; third < 3 && !meter_.isDaily(); ++third) {
        lookAround(end - 2 * meter_.day - third * meter_.day / 3, meter_.day);
    }
    lookAround(end - meter_.week, meter_.week);
}

void Shifts::lookAround(Index row, Index span) {
    const std::optional<Edge> edge = row < meter_.day ? std::nullopt : findEdge(meter_, row, span);
    if (!edge) {
        return;
    }
    const auto isSame = [&](const Edge& other) {
        return std::abs(other.row - edge->row) <= 2 * meter_.day && other.size * edge->size > 0;
    };
    if (std::ranges::any_of(edges_,
                            [&](const Edge& old) { return isSame(old) && old.strength >= edge->strength; })) {
        return;
    }
    std::erase_if(edges_, isSame);
    edges_.insert(std::ranges::upper_bound(edges_, edge->row, {}, &Edge::row), *edge);
    // Old shifts are final, and their edges are spent.
    Index settled = row - 2 * kLongestShiftDays * meter_.day;
    for (; !marked_.empty() && marked_.front().begin <= settled; marked_.erase(marked_.begin())) {
        settled = std::max(settled, marked_.front().end);
    }
    std::erase_if(edges_, [&](const Edge& old) { return old.row <= settled; });
    markShifts(bestPairs());
}

std::vector<Rows> Shifts::bestPairs() const {
    struct Plan {
        double evidence = 0;
        std::vector<Rows> shifts;
    };
    // plans[n] is the best account of the first n edges.
    std::vector<Plan> plans(edges_.size() + 1);
    for (std::size_t last = 0; last < edges_.size(); ++last) {
        Plan& plan = plans[last + 1] = plans[last];
        for (std::size_t first = 0; first < last; ++first) {
            double found = evidence(edges_[first], edges_[last]);
            // An end that overshoots starts a shift the other way, which a third edge ends.
            if (const Edge& middle = edges_[first + 1]; last == first + 2) {
                const Edge rest{middle.row, edges_[first].size + middle.size,
                                edges_[first].amount + middle.amount, middle.strength};
                const double firstPart = evidence(edges_[first], middle);
                if (firstPart > 0 && rest.size / middle.size > 0.2 && rest.amount / middle.amount > 0.2) {
                    found = std::max(found, firstPart + evidence(rest, edges_[last]) / 2);
                }
            }
            if (plans[first].evidence + found > plan.evidence) {
                plan = {plans[first].evidence + found, plans[first].shifts};
                plan.shifts.push_back({edges_[first].row, edges_[last].row});
            }
        }
    }
    return plans.back().shifts;
}

double Shifts::evidence(const Edge& start, const Edge& end) const {
    const Rows rows{start.row, end.row};
    const double length =
        static_cast<double>(rows.size()) / static_cast<double>(kLongestShiftDays * meter_.day);
    const double apart = mismatch(start, end);
    // Holidays last for days too, so a short shift must be unmistakable.
    const bool isTooShort =
        rows.size() < (std::min(start.strength, end.strength) < 2.5 ? 12 : 2) * meter_.day;
    if (apart > 0.5 || length > 1 || isTooShort) {
        return -1;
    }
    const double strength = std::log(std::min(start.strength, 3.0) * std::min(end.strength, 3.0));
    // The clearer the edges, the better they are measured and the more closely they must cancel.
    const double found = strength + 0.5 - (2 + strength) * apart - 0.8 * length;
    return found > 0 && standsApart(start, end) ? found : -1;
}

bool Shifts::standsApart(const Edge& start, const Edge& end) const {
    const Rows rows{start.row, end.row};
    const Index span = std::min(meter_.week, rows.size());
    const Rows before{rows.begin - meter_.week, rows.begin};
    const Rows after{rows.end, rows.end + meter_.week};
    // The base load must have moved too: a closure only takes away the peaks.
    const double base = quantileOf({rows.begin, rows.begin + span}, 0.1) / quantileOf(before, 0.1);
    const double inside = quantileOf(rows, 0.3);
    const double level = inside / quantileOf(before, 0.3) * (inside / quantileOf(after, 0.3));
    return std::log(base) / start.size > (start.size < 0 ? 0.55 : 0.3) &&
           std::log(level) / (start.size - end.size) > 0.4;
}

double Shifts::quantileOf(Rows rows, double fraction) const {
    Series readings;
    for (Index row = rows.begin; row < rows.end; row += meter_.hours(1)) {
        if (meter_.goodButForShift(row) > 0) {
            readings.push_back(meter_.raw[row]);
        }
    }
    return elementAt(readings, fraction);
}

void Shifts::markShifts(std::vector<Rows> shifts) {
    for (const Rows old : marked_) {
        if (std::ranges::count(shifts, old) == 0) {
            meter_.verdicts.unmark(old, Mark::Shift);
            usual_.reconsider(old);
        }
    }
    for (const Rows shift : shifts) {
        if (std::ranges::count(marked_, shift) == 0) {
            meter_.verdicts.mark(shift, Mark::Shift);
            clearReturn(shift);
            usual_.reconsider(shift);
        }
    }
    marked_ = std::move(shifts);
}

/// The first good readings after a shift may have looked wild beside it.
void Shifts::clearReturn(Rows shift) {
    const Rows before{shift.begin - meter_.week, shift.begin};
    const Extremes normal{quantileOf(before, 0) / 1.3, quantileOf(before, 1) * 1.3};
    for (Index row = shift.end; row < shift.end + 4 * meter_.day; ++row) {
        if (normal.contains(meter_.reading(row))) {
            meter_.verdicts.unmark({row, row + 1}, Mark::Wild);
            meter_.verdicts.unmark({row, row + 1}, Mark::Dropout);
        }
    }
}

} // namespace wb
