#include "core/report/explore_report.h"

#include <algorithm>

namespace wb {
namespace {

constexpr qsizetype kDateLength = 10;

QString amountText(double value, const QString& unit) {
    return (numberText(value, 3) + u' ' + unit).trimmed();
}

Cell signedCell(Cell cell, double value) {
    cell.text = Message::verbatim((value > 0 ? "+" : "") + cell.text.text());
    return cell;
}

} // namespace

std::vector<Index> unusualDaysOf(const ExploredLoad& load) {
    std::vector<Index> days;
    for (Index day = 0; day < std::ssize(load.days); ++day) {
        if (load.days[day].unusual) {
            days.push_back(day);
        }
    }
    std::ranges::sort(days, {},
                      [&](Index day) { return std::pair(-std::abs(load.days[day].excess()), day); });
    return days;
}

Sheet monthsSheet(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    const Clock clock(result.zone);
    Sheet sheet{{Message::tr("Month"), withUnit(Message::tr("Total"), shown.energyUnit), Message::tr("Basis"),
                 Message::tr("Measured"), withUnit(Message::tr("Peak"), shown.unit),
                 Message::tr("Time of peak")}};
    for (const MonthTotal& month : shown.months) {
        const bool complete = !isMissing(month.total);
        sheet.rows.push_back({Cell::date(monthText(month)),
                              Cell::number(complete ? month.total : month.estimate),
                              Cell{complete                    ? Message::tr("Complete")
                                   : isMissing(month.estimate) ? Message::tr("Too incomplete")
                                                               : Message::tr("Estimated"),
                                   true},
                              Cell::percent(100 * month.measured), Cell::number(month.peak),
                              isMissing(month.peak) ? Cell() : Cell::time(clock, month.peakTime)});
        sheet.rows.back().back().numeric = true;
    }
    return sheet;
}

Sheet unusualDaysSheet(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    const bool hasTemperature = !result.temperature.isEmpty();
    Sheet sheet{{Message::tr("Date"), Message::tr("Day"), Message::tr("Actual"), Message::tr("Expected"),
                 withUnit(Message::tr("Excess"), shown.energyUnit), Message::tr("Excess (%)"),
                 Message::tr("Score")}};
    if (hasTemperature) {
        sheet.headers.push_back(withUnit(Message::tr("Outdoors"), result.temperatureUnit));
    }
    for (const Index day : unusualDaysOf(shown)) {
        const DayUse& use = shown.days[day];
        const ExploredDay& date = result.days[day];
        const double percent = use.expected != 0 ? 100 * use.excess() / std::abs(use.expected) : kMissing;
        sheet.rows.push_back(
            {Cell::date(dateText(result, day)),
             Cell::of(Message::tr("%1, %2").arg(weekdayName(date.weekday)).arg(choiceOf(date.type).label)),
             Cell::number(use.actual), Cell::number(use.expected),
             signedCell(Cell::number(use.excess(), 3), use.excess()),
             signedCell(Cell::percent(percent, 0), percent), Cell::number(std::abs(use.score), 2)});
        if (hasTemperature) {
            sheet.rows.back().push_back(Cell::number(date.temperature, 3));
        }
    }
    return sheet;
}

Sheet levelsSheet(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    Sheet sheet{{Message::tr("Share of the time")},
                {{Cell::of(withUnit(Message::tr("At or above"), shown.unit))}}};
    for (const std::size_t percent : {0, 1, 5, 25, 50, 75, 95, 100}) {
        sheet.headers.push_back(percent == 0 ? Message::tr("Peak") : Message::tr("%1%").arg(percent));
        sheet.rows[0].push_back(Cell::number(
            shown.duration.empty() ? kMissing : shown.duration[(shown.duration.size() - 1) * percent / 100]));
    }
    return sheet;
}

Message exploredRangeOf(const ExploreResult& result) {
    const Message range = Message::tr("%1 to %2: %3 rows, %4 apart.")
                              .arg(dateText(result, 0))
                              .arg(dateText(result, std::ssize(result.days) - 1))
                              .arg(numberText(static_cast<double>(result.rows.size())))
                              .arg(durationText(result.step));
    return result.zone.isEmpty() ? range
                                 : Message::tr("%1 Days and hours are in %2.").arg(range).arg(result.zone);
}

Message unusualSummaryOf(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    const std::vector<Index> unusual = unusualDaysOf(shown);
    double more = 0;
    double less = 0;
    for (const Index day : unusual) {
        (shown.days[day].excess() > 0 ? more : less) += std::abs(shown.days[day].excess());
    }
    const Index unjudged = std::ranges::count_if(shown.days, isMissing, &DayUse::score);
    const Message summary =
        (result.explainingWeather.isEmpty() ? Message::tr("Days unusual for their day type, without weather: "
                                                          "%1 of %2, with %3 more and %4 less than expected.")
                                            : Message::tr("Days unusual for their weather and day type: %1 "
                                                          "of %2, with %3 more and %4 less than expected."))
            .arg(unusual.size())
            .arg(std::ssize(shown.days) - unjudged)
            .arg(amountText(more, shown.energyUnit))
            .arg(amountText(less, shown.energyUnit));
    return unjudged == 0
               ? summary
               : Message::tr("%1 Days not judged, for meter faults or gaps: %2.").arg(summary).arg(unjudged);
}

Message strongestLagOf(const LaggedPartner& partner, const QString& load, Seconds step) {
    const auto strongest = std::ranges::max_element(
        partner.correlations, {}, [](double value) { return isMissing(value) ? -1 : std::abs(value); });
    const Index lag = strongest - partner.correlations.begin() - std::ssize(partner.correlations) / 2;
    if (isMissing(*strongest)) {
        return Message::tr("No cross-correlation with %1").arg(partner.name);
    }
    const Message when = lag == 0
                             ? Message::tr("with no lag")
                             : (lag > 0 ? Message::tr("with %1 %2 later") : Message::tr("with %1 %2 earlier"))
                                   .arg(load)
                                   .arg(durationText(std::abs(lag) * step));
    return Message::tr("Cross-correlation with %1: strongest (%2) %3")
        .arg(partner.name)
        .arg(decimalText(*strongest, 2))
        .arg(when);
}

ExploreOptions withRange(ExploreOptions options, const ExploreResult& result, Interval times) {
    const double length = times.high - times.low;
    const bool wholeDays =
        length > 3 * kDay || length < static_cast<double>(2 * result.step) || result.step == kDay;
    const auto text = [&](double time) {
        const QString full =
            Clock(result.zone).display(std::clamp<Seconds>(std::llround(time), result.first, result.last));
        return wholeDays ? full.left(kDateLength) : full;
    };
    options.from = text(times.low);
    options.to = text(times.high);
    return options;
}

QString dateText(const ExploreResult& result, Index day) {
    return Clock(result.zone).iso(result.days[day].start).left(kDateLength);
}

QString monthText(const MonthTotal& month) {
    return QStringLiteral("%1-%2").arg(month.year).arg(month.month, 2, 10, QChar(u'0'));
}

Message seasonName(int season) {
    return std::array{Message::tr("Dec–Feb"), Message::tr("Mar–May"), Message::tr("Jun–Aug"),
                      Message::tr("Sep–Nov"), Message::tr("All")}
        .at(season);
}

Message weekdayName(int weekday) {
    return std::array{Message::tr("Mon"), Message::tr("Tue"), Message::tr("Wed"), Message::tr("Thu"),
                      Message::tr("Fri"), Message::tr("Sat"), Message::tr("Sun")}
        .at(weekday - 1);
}

Message withUnit(const Message& label, const QString& unit) {
    return unit.isEmpty() ? label : Message::tr("%1 (%2)").arg(label).arg(unit);
}

} // namespace wb
