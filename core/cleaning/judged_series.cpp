#include "core/cleaning/cleaning.h"
#include "core/cleaning/detectors.h"
#include "core/cleaning/gap_fill.h"

namespace wb {
namespace {

using Ruling = std::optional<Correction::Action>;

/// The last correction that covers each row; empty if the column has none.
std::vector<Ruling> rulingsOf(const Table& table, const Column& column, const CleanOptions& options) {
    std::vector<Ruling> rulings;
    for (const Correction& correction : options.corrections) {
        if (correction.column == column.name) {
            rulings.resize(column.values.size());
            const Rows rows = correction.rowsIn(table);
            std::fill_n(rulings.begin() + rows.begin, rows.size(), correction.action);
        }
    }
    return rulings;
}

Seconds regularStepOf(const Table& table) {
    if (table.step <= 0) {
        throw Error(Message::tr("Cleaning needs readings at a regular time step, and this table has none. "
                                "Choose a time column or a step when importing it."));
    }
    return table.step;
}

void appendRow(std::vector<Rows>& ranges, Index row) {
    if (ranges.empty() || ranges.back().end != row) {
        ranges.push_back({row, row});
    }
    ++ranges.back().end;
}

} // namespace

struct JudgedSeries::State {
    QString name;
    Series raw;
    Verdicts verdicts;
    std::vector<Ruling> rulings;
    Index day = 1;
    Index longestShortGap = 0;
    bool fillsLongGaps = false;
    std::optional<SimilarDays> similarDays;

    Ruling rulingAt(Index row) const { return rulings.empty() ? Ruling() : rulings[row]; }

    double trusted(Index row, Index origin) const {
        if (row < 0 || row > origin) {
            return kMissing;
        }
        const Ruling ruling = rulingAt(row);
        const bool isFlagged = ruling ? ruling != Correction::Action::Keep : verdicts.wasFlagged(row, origin);
        return isFlagged ? kMissing : raw[row];
    }

    /// The run of untrusted rows around `row`. Its start is followed back only as far as any fill looks.
    Rows gapAround(Index row, Index origin) const {
        const Index earliest = std::max<Index>(row - std::max(day, longestShortGap) - 1, 0);
        Rows gap{row, row + 1};
        while (gap.begin > earliest && isMissing(trusted(gap.begin - 1, origin))) {
            --gap.begin;
        }
        while (gap.end <= origin && isMissing(trusted(gap.end, origin))) {
            ++gap.end;
        }
        return gap;
    }

    bool takesSimilarDays(Index row, bool isInShortGap) const {
        return rulingAt(row) == Correction::Action::Refill || (fillsLongGaps && !isInShortGap);
    }

    /// Fills what can be filled of `values`, the trusted readings from row `first` up to `origin`.
    void fill(std::span<double> values, Index first, Index origin) const {
        const TrustedAt trustedAt = [&](Index row) { return trusted(row, origin); };
        for (Index row = first; row <= origin; ++row) {
            if (!isMissing(values[row - first])) {
                continue;
            }
            const Rows gap = gapAround(row, origin);
            const bool isShort = gap.size() <= longestShortGap;
            const Series bridge = isShort ? bridgeGap(trustedAt, gap, day) : Series();
            for (; row < gap.end; ++row) {
                double& value = values[row - first];
                if (takesSimilarDays(row, isShort)) {
                    value = similarDays->joinedValueAt(trustedAt, row, gap, origin);
                }
                if (isShort && isMissing(value)) {
                    value = bridge[row - gap.begin];
                }
            }
        }
    }
};

JudgedSeries::JudgedSeries(const Table& table, const Column& column, const CleanOptions& options,
                           const Control& control) {
    const Seconds step = regularStepOf(table);
    State state{column.name,
                column.values,
                findFaults(column, step, options, control),
                rulingsOf(table, column, options),
                stepsIn(kDay, step),
                options.longestShortGap(step)};
    state.fillsLongGaps = options.fillLongGaps && column.role == Role::Load;
    if (state.fillsLongGaps || !state.rulings.empty()) {
        state.similarDays.emplace(table);
    }
    state_ = std::make_shared<const State>(std::move(state));
}

void JudgedSeries::asOf(Index origin, std::span<double> window) const {
    if (origin >= std::ssize(state_->raw)) {
        throw std::out_of_range("the origin lies after the series");
    }
    const Index first = origin + 1 - std::ssize(window);
    for (Index row = first; row <= origin; ++row) {
        window[row - first] = state_->trusted(row, origin);
    }
    if (origin >= 0) {
        state_->fill(window.last(std::min(std::ssize(window), origin + 1)), std::max<Index>(first, 0),
                     origin);
    }
}

CleanedSeries JudgedSeries::before(Index end) const {
    end = std::clamp<Index>(end, 0, std::ssize(state_->raw));
    CleanedSeries cleaned;
    cleaned.trusted.resize(end);
    for (Index row = 0; row < end; ++row) {
        cleaned.trusted[row] = state_->trusted(row, end - 1);
    }
    cleaned.values = cleaned.trusted;
    state_->fill(cleaned.values, 0, end - 1);
    return cleaned;
}

SeriesQuality JudgedSeries::quality(const CleanedSeries& cleaned) const {
    const State& state = *state_;
    const Index origin = std::ssize(cleaned.values) - 1;
    SeriesQuality quality{state.name};
    Rows gap;
    for (Index row = 0; row <= origin; ++row) {
        if (!isMissing(cleaned.trusted[row])) {
            ++quality.trusted;
            continue;
        }
        if (isMissing(state.raw[row])) {
            ++quality.missing;
        } else {
            const FaultKind kind =
                state.rulingAt(row) ? FaultKind::Manual : state.verdicts.kindAsOf(row, origin);
            std::vector<Fault>& faults = quality.faults;
            if (faults.empty() || faults.back().rows.end != row || faults.back().kind != kind) {
                faults.push_back({{row, row}, kind});
            }
            ++faults.back().rows.end;
            quality.flaggedValues.push_back(state.raw[row]);
        }
        if (isMissing(cleaned.values[row])) {
            ++quality.unfilled;
        } else {
            gap = gap.contains(row) ? gap : state.gapAround(row, origin);
            const bool isShort = gap.size() <= state.longestShortGap;
            appendRow(state.takesSimilarDays(row, isShort) ? quality.dayFills : quality.splineFills, row);
        }
    }
    return quality;
}

} // namespace wb
