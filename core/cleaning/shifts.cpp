#include "core/cleaning/shifts.h"

namespace wb {
namespace {

constexpr Index kLongestShiftDays = 84;

/// 0 for edges that cancel as ratios or as amounts, and 1 where one is nothing beside the other.
double mismatch(const Edge& start, const Edge& end) {
    const auto rest = [](double one, double other) {
        return std::abs(one + other) / std::max(std::abs(one), std::abs(other));
    };
    return std::min(
        {rest(start.size, end.size), rest(start.amount, end.amount), rest(start.level, end.level) + 0.1});
}

/// An end that goes well past the old level starts a shift the other way.
std::optional<Edge> overshootOf(const Edge& start, const Edge& end) {
    const Edge rest{end.row, start.size + end.size, start.amount + end.amount, start.level + end.level,
                    end.strength};
    const bool overshoots =
        std::min({rest.size / end.size, rest.amount / end.amount, rest.level / end.level}) > 0.2;
    return overshoots ? std::optional(rest) : std::nullopt;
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
        std::optional<Edge> overshoot; ///< Of the last shift's end.
    };
    // plans[n] is the best account of the first n edges.
    std::vector<Plan> plans(edges_.size() + 1);
    for (std::size_t last = 0; last < edges_.size(); ++last) {
        const Edge& end = edges_[last];
        Plan& best = plans[last + 1] = plans[last];
        const auto consider = [&](const Plan& earlier, const Edge& start, double weight) {
            if (const double total = earlier.evidence + weight * evidence(start, end);
                total > best.evidence) {
                best = {total, earlier.shifts, overshootOf(start, end)};
                best.shifts.push_back({start.row, end.row});
            }
        };
        for (std::size_t first = 0; first < last; ++first) {
            consider(plans[first], edges_[first], 1);
            if (const Plan& ending = plans[first + 1];
                ending.overshoot && ending.overshoot->row == edges_[first].row) {
                consider(ending, *ending.overshoot, 0.5);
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
    const bool isSharp = std::min(start.strength, end.strength) >= 2.5;
    const bool isTooShort = rows.size() < (isSharp ? 2 : 12) * meter_.day;
    if (apart > 0.5 || length > 1 || isTooShort) {
        return -1;
    }
    const double strength = std::log(std::min(start.strength, 3.0) * std::min(end.strength, 3.0));
    // The clearer the edges, the better they are measured and the more closely they must cancel.
    const double found = strength + 0.5 - (2 + strength) * apart - 0.8 * length;
    return found > 0 && ((isSharp && apart < 0.1 && !meter_.isDaily()) || standsApart(start, end)) ? found
                                                                                                   : -1;
}

bool Shifts::standsApart(const Edge& start, const Edge& end) const {
    const Rows rows{start.row, end.row};
    const Index span = std::min(meter_.week, rows.size());
    const Rows before{rows.begin - meter_.week, rows.begin};
    const Rows after{rows.end, rows.end + meter_.week};
    // The base load must have moved too: a closure only takes away the peaks.
    const double base = levelOf(meter_, {rows.begin, rows.begin + span}, 0.1) / levelOf(meter_, before, 0.1);
    const double inside = levelOf(meter_, rows, 0.3);
    const double level = inside / levelOf(meter_, before, 0.3) * (inside / levelOf(meter_, after, 0.3));
    return std::log(base) / start.size > (start.size < 0 ? 0.55 : 0.3) &&
           std::log(level) / (start.size - end.size) > 0.4;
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
    const Extremes normal{levelOf(meter_, before, 0) / 1.3, levelOf(meter_, before, 1) * 1.3};
    for (Index row = shift.end; row < shift.end + 4 * meter_.day; ++row) {
        if (normal.contains(meter_.reading(row))) {
            meter_.verdicts.unmark({row, row + 1}, Mark::Wild);
            meter_.verdicts.unmark({row, row + 1}, Mark::Dropout);
        }
    }
}

} // namespace wb
