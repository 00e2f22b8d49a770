#include "core/cleaning/clean_options.h"

namespace wb {

const Choices& choicesOf(CleanMethod) {
    static const Choices choices{{"robust", Message::tr("Robust")},
                                 {"zscore", Message::tr("Z-score (paper)")},
                                 {"none", Message::tr("None")}};
    return choices;
}

const Choices& choicesOf(FaultKind) {
    static const Choices choices{
        {"manual", Message::tr("Flagged by you")}, {"impossible", Message::tr("Impossible value")},
        {"dropout", Message::tr("Dropout")},       {"stuck", Message::tr("Stuck meter")},
        {"spike", Message::tr("Spike")},           {"shift", Message::tr("Offset or rescaling")}};
    return choices;
}

const Choices& choicesOf(Correction::Action) {
    static const Choices choices{
        {"flag", Message::tr("Flag")}, {"keep", Message::tr("Keep")}, {"refill", Message::tr("Refill")}};
    return choices;
}

Rows Correction::rowsIn(const Table& table) const {
    const Clock clock(table.zone);
    const std::optional<Seconds> first = clock.parse(from);
    const std::optional<Seconds> last = clock.parse(to.contains(u':') ? to : to.trimmed() + "T23:59:59");
    if (!first || !last || *first > *last) {
        throw Error(
            Message::tr("The correction of \"%1\" runs from \"%2\" to \"%3\". Give two times in rising "
                        "order, such as 2021-03-01T14:00.")
                .arg(column)
                .arg(from)
                .arg(to));
    }
    return {std::ranges::lower_bound(table.time, *first) - table.time.begin(),
            std::ranges::upper_bound(table.time, *last) - table.time.begin()};
}

double CleanOptions::effectiveThreshold() const {
    if (threshold > 0) {
        return threshold;
    }
    return method == CleanMethod::ZScore ? 2.5 : 4;
}

Index CleanOptions::longestShortGap(Seconds step) const {
    return shortGapHours > 0 ? std::max<Index>(std::llround(shortGapHours * kHour) / step, 1) : 0;
}

Options CleanOptions::declare() {
    return {
        Option::choice("method", method)
            .titled(Message::tr("Method"),
                    Message::tr("Robust finds spikes, stuck meters, dropouts, impossible values and shifts "
                                "that return. None flags nothing, and only fills gaps.")),
        Option::number("threshold", threshold, 0, 100)
            .titled(Message::tr("Spike threshold"),
                    Message::tr("How far out a spike lies: in typical steps beyond the usual (robust, 4) or "
                                "in standard deviations (Z-score, 2.5). Lower flags more."))
            .automatic(Message::tr("Method's own")),
        Option::integer("lag", lagHours, 2, 8760)
            .titled(Message::tr("Lag"), Message::tr("The time over which the mean and deviation are taken."))
            .in(Message::tr("h"))
            .onlyFor("method", "zscore"),
        Option::number("influence", influence, 0, 1)
            .titled(Message::tr("Influence"),
                    Message::tr("The weight of a flagged reading in the smoothed series."))
            .onlyFor("method", "zscore"),
        Option::number("short-gap", shortGapHours, 0, 168)
            .titled(Message::tr("Fill gaps up to"),
                    Message::tr("Gaps up to this long, and of one step, are filled by a spline. Zero fills "
                                "none."))
            .in(Message::tr("h")),
        Option::flag("fill-long", fillLongGaps)
            .titled(Message::tr("Fill longer gaps"),
                    Message::tr("Fills longer gaps in the loads from similar days. Filled values are marked, "
                                "and are never scored or learned as targets.")),
        Option::structured("corrections", corrections)
            .titled(Message::tr("Corrections"),
                    Message::tr("A list of ranges, each with column, from, to (ISO times) and action (flag, "
                                "keep or refill).")),
    };
}

} // namespace wb
