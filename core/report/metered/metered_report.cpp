#include "core/report/metered/metered_report.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

QString meteredAmount(double value, const QString& unit) {
    return (numberText(value) + u' ' + unit).trimmed();
}

Message rangeText(double lower, double upper) {
    return isMissing(lower) ? Message::verbatim(numberText(lower))
                            : Message::tr("%1 to %2").arg(numberText(lower)).arg(numberText(upper));
}

Message periodDates(const MeteredPeriod& period, const QString& zone) {
    const Clock clock(zone);
    return Message::tr("%1 to %2")
        .arg(clock.iso(period.start.front()).left(10))
        .arg(clock.iso(period.end.back() - 1).left(10));
}

Message withEnergyUnit(const Message& label, const MeteredResult& result) {
    return result.energyUnit.isEmpty() ? label : Message::tr("%1 (%2)").arg(label).arg(result.energyUnit);
}

Cell decimalsCell(double value, int decimals) {
    return Cell::number(value, Message::verbatim(decimalText(value, decimals)));
}

std::vector<Cell> fitRow(const Message& name, const Message& shape, const FitStatistics& fit, double saving) {
    // Rounding would otherwise print the bias of an unbiased fit as -0.00%.
    Cell bias = Cell::percent(fit.nmbe);
    bias.text = Cell::percent(std::round(100 * fit.nmbe) / 100 + 0.0, 2).text;
    return {Cell::of(name), Cell::of(shape),     decimalsCell(fit.r2, 3), Cell::percent(fit.cvRmse),
            bias,           Cell::number(saving)};
}

/// A period by the day or the bill, in energy per day.
struct PerDay {
    Series time;
    Series temperature;
    Series measured;
    Series modelled;

    PerDay(const MeteredPeriod& period, const QString& zone) {
        const Clock clock(zone);
        const std::size_t rows = period.start.size();
        for (std::size_t first = 0, end = 0; first < rows; first = end) {
            while (end < rows && clock.local(period.start[end]).day == clock.local(period.start[first]).day) {
                ++end;
            }
            if (first > 0 && period.start[first] - period.end[first - 1] > kDay) {
                add(static_cast<double>(period.end[first - 1]), kMissing, kMissing, kMissing);
            }
            const auto sum = [&](const Series& values) {
                return std::reduce(&values[first], &values[end - 1] + 1);
            };
            const auto count = static_cast<double>(end - first);
            const double days = count * TimeSpan{period.start[first], period.end[first]}.days();
            add(static_cast<double>(TimeSpan{period.start[first], period.end[end - 1]}.middle()),
                sum(period.temperature) / count, sum(period.measured) / days, sum(period.modelled) / days);
        }
    }

private:
    void add(double when, double degrees, double used, double expected) {
        time.push_back(when);
        temperature.push_back(degrees);
        measured.push_back(used);
        modelled.push_back(expected);
    }
};

Axis perDayAxis(const MeteredResult& result) {
    return {
        .label =
            Message::tr("%1 a day").arg(result.energyUnit.isEmpty() ? result.energyName : result.energyUnit)};
}

constexpr Tone kBaselineTone = Tone::palette(1);
constexpr Tone kReportingTone = Tone::palette(0);

} // namespace

Message meteredVerdict(const MeteredResult& result) {
    const NormalisedSaving& avoided = result.atReporting;
    QString amount = meteredAmount(std::abs(avoided.saving()), result.energyUnit);
    if (!isMissing(avoided.percent())) {
        amount += QStringLiteral(" (%1%)").arg(decimalText(std::abs(avoided.percent()), 1));
    }
    return (avoided.lower <= 0 && avoided.upper >= 0
                ? (avoided.saving() < 0 ? Message::tr("No clear change: %1 more than the baseline")
                                        : Message::tr("No clear change: %1 less than the baseline"))
            : avoided.saving() < 0 ? Message::tr("Used %1 more than the baseline")
                                   : Message::tr("Saved %1"))
        .arg(amount);
}

Message meteredIntervals(const MeteredResult& result) {
    const NormalisedSaving& avoided = result.atReporting;
    return Message::tr(
               "The saving's %1% interval is %2 by block bootstrap, and %3 by Guideline 14's formula.")
        .arg(result.level)
        .arg(rangeText(avoided.lower, avoided.upper))
        .arg(rangeText(avoided.saving() - result.guideline14, avoided.saving() + result.guideline14));
}

Message meteredBasis(const MeteredResult& result) {
    const FitStatistics& fit = result.chosen().fit;
    return Message::tr("%1: baseline %2, reporting %3. %4 model of %5 readings, CV(RMSE) %6.")
        .arg(result.energyName)
        .arg(periodDates(result.baseline, result.zone))
        .arg(periodDates(result.reporting, result.zone))
        .arg(choiceOf(result.model).label)
        .arg(numberText(static_cast<double>(fit.readings)))
        .arg(Cell::percent(fit.cvRmse).text);
}

Sheet normalisationSheet(const MeteredResult& result) {
    Sheet sheet{{Message::tr("At the conditions of"), Message::tr("Without works"), Message::tr("With works"),
                 withEnergyUnit(Message::tr("Saving"), result), Message::tr("Share"),
                 Message::tr("%1% interval").arg(result.level)}};
    const auto add = [&](const Message& conditions, const NormalisedSaving& saving) {
        sheet.rows.push_back(
            {Cell::of(conditions), Cell::number(saving.before), Cell::number(saving.after),
             Cell::number(saving.saving()), Cell::percent(saving.percent()),
             Cell::range(rangeText(saving.lower, saving.upper), saving.lower, saving.upper)});
    };
    add(Message::tr("The reporting period"), result.atReporting);
    add(Message::tr("The baseline period"), result.atBaseline);
    add(result.typicalYear.isEmpty() ? Message::tr("A mean year of both") : Message::tr("The typical year"),
        result.atReference);
    sheet.rows[0][3].strong = true;
    return sheet;
}

Sheet baselineModelSheet(const MeteredResult& result) {
    Sheet sheet{{Message::tr("Model"), Message::tr("Shape"), Message::tr("R²"), Message::tr("CV(RMSE)"),
                 Message::tr("NMBE"), withEnergyUnit(Message::tr("Saving"), result)}};
    for (const BaselineTrial& trial : result.trials) {
        sheet.rows.push_back(fitRow(choiceOf(trial.kind).label, trial.description, trial.fit, trial.saving));
        for (Cell& cell : sheet.rows.back()) {
            cell.strong = trial.kind == result.model;
        }
    }
    if (result.reportingFit.readings > 0) {
        sheet.rows.push_back(fitRow(Message::tr("Reporting model"), choiceOf(result.model).label,
                                    result.reportingFit, kMissing));
    }
    return sheet;
}

Chart cumulativeSavingChart(const MeteredResult& result) {
    Trace line{Message::tr("Saved so far"), positionsOf(result.reporting.end),
               result.reporting.cumulativeSaving(), kReportingTone};
    line.x.insert(line.x.begin(), static_cast<double>(result.reporting.start.front()));
    line.y.insert(line.y.begin(), 0);

    // The band's reach is known at a few times, and follows the line between them.
    Trace band{Message::tr("%1% interval").arg(result.level), line.x, {}, kReportingTone, Trace::Style::Band};
    const Series times = positionsOf(result.band.time);
    const auto lineAt = [&](double time) {
        return line.y[std::ranges::lower_bound(line.x, time) - line.x.begin()];
    };
    for (std::size_t point = 0, next = 1; point < line.x.size(); ++point) {
        next += line.x[point] > times[next] ? 1 : 0;
        const double along = (line.x[point] - times[next - 1]) / (times[next] - times[next - 1]);
        const auto edge = [&](const Series& edges) {
            return line.y[point] + std::lerp(edges[next - 1] - lineAt(times[next - 1]),
                                             edges[next] - lineAt(times[next]), along);
        };
        band.y.push_back(edge(result.band.lower));
        band.upper.push_back(edge(result.band.upper));
    }
    return {{{.title = Message::tr("Cumulative saving"),
              .x = timeAxis(result.zone),
              .y = {.label = Message::verbatim(result.energyUnit)},
              .traces = {band, line}}}};
}

Chart meteredTimeChart(const MeteredResult& result) {
    const auto style =
        result.interval == MeterInterval::Monthly ? Trace::Style::LineAndDots : Trace::Style::Line;
    const auto panel = [&](const Message& title, const MeteredPeriod& period, Tone tone) {
        const PerDay days(period, result.zone);
        return Panel{
            .title = title,
            .x = timeAxis(result.zone),
            .y = perDayAxis(result),
            .traces = {{Message::tr("Baseline model"), days.time, days.modelled, Tone::faint(), style},
                       {Message::tr("Measured"), days.time, days.measured, tone, style}}};
    };
    return {.panels = {panel(Message::tr("Before the works"), result.baseline, kBaselineTone),
                       panel(Message::tr("After the works"), result.reporting, kReportingTone)},
            .linked = false};
}

Chart energySignatureChart(const MeteredResult& result) {
    const auto dots = [](const Message& name, Series x, Series y, Tone tone, Trace::Style style) {
        std::erase_if(x, isMissing);
        std::erase_if(y, isMissing);
        return Trace{name, std::move(x), std::move(y), tone, style};
    };
    const PerDay before(result.baseline, result.zone);
    const PerDay after(result.reporting, result.zone);
    using enum Trace::Style;
    return {
        {{.title = Message::tr("Energy against temperature"),
          .x = {.label = labelOf(result.temperatureName, result.temperatureUnit)},
          .y = perDayAxis(result),
          .traces = {dots(Message::tr("Baseline model"), before.temperature, before.modelled, Tone::faint(),
                          Crosses),
                     dots(Message::tr("Before"), before.temperature, before.measured, kBaselineTone, Dots),
                     dots(Message::tr("After"), after.temperature, after.measured, kReportingTone, Dots)}}}};
}

} // namespace wb
