#include "core/metered/readings.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Seconds kMeterYear = 365 * kDay;
/// The shares of a reading's time for which its parts must be known.
constexpr double kEnergyCover = 0.9;
constexpr double kConditionCover = 0.75;

Seconds midnightAfter(const Clock& clock, Seconds time, Index days) {
    return clock.utcOf((clock.local(time).day + days) * kDay).first;
}

MeterInterval intervalFor(const Meter& meter, MeterInterval asked) {
    const Seconds length = meter.energyPerDay.usualLength();
    const MeterInterval finest = meter.isBilled() ? MeterInterval::Monthly
                                 : length > kHour ? MeterInterval::Daily
                                                  : MeterInterval::Hourly;
    if (asked != MeterInterval::Automatic && asked < finest) {
        throw Error(
            Message::tr("%1 is read about every %2, which cannot be split. Choose a coarser resolution.")
                .arg(meter.energyName)
                .arg(durationText(length)));
    }
    return std::max(asked, finest);
}

/// The hours, days or calendar months that cover `extent`.
std::vector<TimeSpan> spansOver(TimeSpan extent, MeterInterval interval, const Clock& clock) {
    const bool monthly = interval == MeterInterval::Monthly;
    const auto startOf = [&](Seconds time) {
        return midnightAfter(clock, time, monthly ? 1 - clock.local(time).dayOfMonth : 0);
    };
    std::vector<TimeSpan> spans;
    if (interval == MeterInterval::Hourly) {
        for (Seconds start = extent.start; start < extent.end; start += kHour) {
            spans.push_back({start, start + kHour});
        }
        return spans;
    }
    for (Seconds start = startOf(extent.start); start < extent.end; start = spans.back().end) {
        spans.push_back({start, startOf(start + (monthly ? 45 * kDay : 36 * kHour))});
    }
    return spans;
}

Reading conditionsOver(TimeSpan span, MeterInterval interval, const Stepped& temperature, const Meter& meter,
                       const Clock& clock) {
    Reading reading{.span = span, .temperature = temperature.meanOver(span, kConditionCover)};
    for (Seconds day = span.start; interval == MeterInterval::Monthly && day + kHour < span.end;
         day += kDay) {
        if (const double mean = temperature.meanOver({day, day + kDay}, 0.5); !isMissing(mean)) {
            reading.dailyTemperatures.push_back(mean);
        }
    }
    for (const Meter::Mode& mode : meter.modes) {
        reading.modes.push_back(mode.shareOf(span));
    }
    const LocalTime local = clock.local(span.middle());
    reading.timeOfWeek = interval == MeterInterval::Hourly
                             ? (local.weekday - 1) * 24 + static_cast<int>(local.secondOfDay / kHour)
                             : local.weekday - 1;
    return reading;
}

/// The whole day that `text` names.
std::optional<TimeSpan> dayNamed(const QString& text, const Clock& clock) {
    if (text.trimmed().isEmpty()) {
        return {};
    }
    const std::optional<Seconds> time = clock.parse(text.trimmed());
    if (!time) {
        throw Error(Message::tr("\"%1\" is not a date. Write it as 2023-01-31.").arg(text));
    }
    return TimeSpan{midnightAfter(clock, *time, 0), midnightAfter(clock, *time, 1)};
}

std::vector<TimeSpan> excludedSpans(const QStringList& texts, const Clock& clock) {
    std::vector<TimeSpan> spans;
    for (const QString& text : texts) {
        const auto first = dayNamed(text.section("..", 0, 0), clock);
        const auto last = dayNamed(text.section("..", -1), clock);
        if (!first || !last || last->start < first->start) {
            throw Error(
                Message::tr("\"%1\" is not a range of days. Write it as 2023-07-10..2023-07-21.").arg(text));
        }
        spans.push_back({first->start, last->end});
    }
    return spans;
}

Message datesOf(TimeSpan span, const Clock& clock) {
    return Message::tr("%1 to %2").arg(clock.iso(span.start).left(10)).arg(clock.iso(span.end - 1).left(10));
}

/// Unless the user says otherwise: the first year and the last, or two halves if there is little over a year.
std::pair<TimeSpan, TimeSpan> periodSpans(TimeSpan data, const MeteredOptions& options, const Clock& clock,
                                          Warnings& warnings) {
    const TimeSpan baselineFrom = dayNamed(options.baselineFrom, clock).value_or(data);
    const TimeSpan reportingTo = dayNamed(options.reportingTo, clock).value_or(data);
    const auto baselineTo = dayNamed(options.baselineTo, clock);
    const auto reportingFrom = dayNamed(options.reportingFrom, clock);
    TimeSpan baseline{baselineFrom.start, midnightAfter(clock, baselineFrom.start, 365)};
    if (baselineTo) {
        baseline.end = baselineTo->end;
    } else if (reportingFrom) {
        baseline.end = std::min(baseline.end, reportingFrom->start);
    } else if (reportingTo.end < baseline.end + 20 * kDay) {
        baseline.end = midnightAfter(clock, TimeSpan{baseline.start, reportingTo.end}.middle(), 0);
    }
    const TimeSpan reporting{reportingFrom
                                 ? reportingFrom->start
                                 : std::max(baseline.end, midnightAfter(clock, reportingTo.end - 1, -364)),
                             reportingTo.end};
    if (reporting.start < baseline.end) {
        throw Error(Message::tr("The reporting period, %1, must begin after the baseline, %2, ends.")
                        .arg(datesOf(reporting, clock))
                        .arg(datesOf(baseline, clock)));
    }
    if (!baselineTo && !reportingFrom) {
        warnings.push_back(
            {"assumed-periods",
             Message::tr("The baseline is taken as %1 and the reporting period as %2. Give the "
                         "dates of the works if they fall inside either.")
                 .arg(datesOf(baseline, clock))
                 .arg(datesOf(reporting, clock))});
    }
    return {baseline, reporting};
}

/// The name of the first column that the reading lacks; empty if it is complete.
QString lackOf(const Reading& reading, const Meter& meter) {
    if (isMissing(reading.energy) || isMissing(reading.temperature)) {
        return isMissing(reading.energy) ? meter.energyName : meter.temperatureName;
    }
    const auto mode = std::ranges::find_if(reading.modes, isMissing);
    return mode == reading.modes.end() ? QString() : meter.modes[mode - reading.modes.begin()].name;
}

Readings completeWithin(const Readings& all, TimeSpan period, const Message& name, const Meter& meter,
                        Warnings& warnings) {
    Readings complete;
    QStringList lacks;
    for (const Reading& reading : all) {
        if (!period.contains(reading.span.middle())) {
            continue;
        }
        if (const QString lack = lackOf(reading, meter); lack.isEmpty()) {
            complete.push_back(reading);
        } else {
            lacks << lack;
        }
    }
    const qsizetype incomplete = lacks.size();
    lacks.removeDuplicates();
    const Clock clock(meter.zone);
    if (complete.empty()) {
        throw Error(lacks.isEmpty() ? Message::tr("The %1 period, %2, has no readings. %3 runs from %4.")
                                          .arg(name)
                                          .arg(datesOf(period, clock))
                                          .arg(meter.energyName)
                                          .arg(datesOf(meter.energyPerDay.extent(), clock))
                                    : Message::tr("Every reading of the %1 period, %2, lacks %3. Add a file "
                                                  "that covers it, or change the dates.")
                                          .arg(name)
                                          .arg(datesOf(period, clock))
                                          .arg(lacks.join(", ")));
    }
    if (incomplete > 0) {
        warnings.push_back({"incomplete-readings",
                            Message::tr("%1 of %2 readings in the %3 period lack %4, and count in no total.")
                                .arg(incomplete)
                                .arg(incomplete + std::ssize(complete))
                                .arg(name)
                                .arg(lacks.join(", "))});
    }
    return complete;
}

} // namespace

MeterPeriods periodsOf(const Meter& meter, const MeteredOptions& options, const Control& control) {
    const Clock clock(meter.zone);
    const TimeSpan extent = meter.energyPerDay.extent();
    MeterPeriods periods{.interval = intervalFor(meter, options.interval)};
    const auto [baseline, reporting] = periodSpans(extent, options, clock, periods.warnings);

    std::vector<TimeSpan> spans;
    if (meter.isBilled()) {
        for (const Stepped::Piece& bill : meter.energyPerDay.pieces) {
            // A gap counts as a bill that lacks its energy.
            if (!spans.empty() && spans.back().end < bill.span.start) {
                spans.push_back({spans.back().end, bill.span.start});
            }
            spans.push_back(bill.span);
        }
    } else {
        spans = spansOver(extent, periods.interval, clock);
    }
    for (const TimeSpan excluded : excludedSpans(options.excluded, clock)) {
        std::erase_if(spans,
                      [&](TimeSpan span) { return span.start < excluded.end && excluded.start < span.end; });
    }
    std::erase_if(spans, [&](TimeSpan span) {
        return !baseline.contains(span.middle()) && !reporting.contains(span.middle());
    });
    Readings all;
    for (const TimeSpan span : spans) {
        control.throwIfCancelled();
        all.push_back(conditionsOver(span, periods.interval, meter.temperature, meter, clock));
        all.back().energy = meter.energyPerDay.meanOver(span, kEnergyCover) * span.days();
    }
    periods.baseline = completeWithin(all, baseline, Message::tr("baseline"), meter, periods.warnings);
    periods.reporting = completeWithin(all, reporting, Message::tr("reporting"), meter, periods.warnings);
    return periods;
}

Readings typicalConditions(const MeterFile& typicalYear, const Meter& meter, const MeterPeriods& periods) {
    const Clock clock(meter.zone);
    const Seconds end = periods.reporting.back().span.end;
    const TimeSpan year{end - kMeterYear, end};
    const Stepped temperature =
        typicalTemperature(typicalYear, meter, {year.start - 31 * kDay, end + 31 * kDay});
    Readings conditions;
    for (const TimeSpan span : spansOver(year, periods.interval, clock)) {
        if (!year.contains(span.middle())) {
            continue;
        }
        Reading reading = conditionsOver(span, periods.interval, temperature, meter, clock);
        if (isMissing(reading.temperature)) {
            throw Error(Message::tr("%1 is not a whole year of temperatures: it lacks %2.")
                            .arg(typicalYear.name)
                            .arg(clock.iso(span.middle()).mid(5, 5)));
        }
        std::ranges::replace_if(reading.modes, isMissing, 0);
        conditions.push_back(std::move(reading));
    }
    return conditions;
}

} // namespace wb
