#include "core/report/clean_report.h"

#include "core/report/unit_axis.h"
#include "core/stats/summary.h"

namespace wb {
namespace {

/// Longer faults are shaded, since a cross for each reading would hide the series.
constexpr Index kMostCrossesPerFault = 12;

Index positionOfSeries(const CleanResult& result, const QString& column) {
    return result.qualityOf(column) - result.quality.data();
}

Series rawReadings(const SeriesQuality& quality, Series line) {
    for (const Rows rows : quality.fills()) {
        std::fill_n(line.begin() + rows.begin, rows.size(), kMissing);
    }
    auto value = quality.flaggedValues.begin();
    for (const Fault& fault : quality.faults) {
        std::copy_n(value, fault.rows.size(), line.begin() + fault.rows.begin);
        value += fault.rows.size();
    }
    return line;
}

/// `values` without those that lie more than `widths` times the bulk of `cleaned` beyond it.
Series withoutFarValues(Series values, const Series& cleaned, double widths) {
    const double low = quantile(cleaned, 0.03);
    const double high = quantile(cleaned, 0.97);
    const double room = widths * std::max(high - low, 0.5 * std::abs(high));
    std::ranges::replace_if(
        values, [&](double value) { return room > 0 && (value < low - room || value > high + room); },
        kMissing);
    return values;
}

void addMarkers(Trace& trace, const Series& times, const Series& values, Rows rows) {
    trace.x.insert(trace.x.end(), times.begin() + rows.begin, times.begin() + rows.end);
    trace.y.insert(trace.y.end(), values.begin() + rows.begin, values.begin() + rows.end);
}

Panel cleaningPanel(const CleanResult& result, const SeriesQuality& quality, const Series& times) {
    const Column& column = result.table.column(quality.column);
    const Tone tone = Tone::palette(positionOfSeries(result, column.name));
    const Series raw = rawReadings(quality, column.values);
    Panel panel{.title = labelOf(column.name, column.unit),
                .x = timeAxis(result.table.zone),
                .y = unitAxis(column.unit)};

    // The axis makes room only for this copy, which lacks the values that would flatten the plot.
    panel.traces.push_back({{}, times, withoutFarValues(raw, column.values, 0.6), Tone::faint()});
    const bool isModerate =
        countPresent(withoutFarValues(column.values, column.values, 30)) == countPresent(column.values);
    panel.traces.push_back(
        {.name = Message::tr("Raw"), .x = times, .y = raw, .tone = Tone::faint(), .fitted = false});
    panel.traces.push_back(
        {.name = Message::tr("Cleaned"), .x = times, .y = column.values, .tone = tone, .fitted = isModerate});

    Trace filled{
        .name = Message::tr("Filled"), .tone = Tone::ink(), .style = Trace::Style::Dots, .fitted = false};
    for (const Rows rows : quality.fills()) {
        addMarkers(filled, times, column.values, rows);
    }
    Trace flagged{.name = Message::tr("Flagged"),
                  .tone = Tone::alert(),
                  .style = Trace::Style::Crosses,
                  .fitted = false};
    const double halfStep = static_cast<double>(result.table.step) / 2;
    for (const auto& [rows, kind] : quality.faults) {
        if (rows.size() <= kMostCrossesPerFault) {
            addMarkers(flagged, times, raw, rows);
        } else {
            panel.shades.push_back(
                {{times[rows.begin] - halfStep, times[rows.end - 1] + halfStep}, Tone::alert()});
        }
    }
    panel.traces.push_back(std::move(filled));
    panel.traces.push_back(std::move(flagged));
    return panel;
}

Message outcomeOf(const ListedFault& listed) {
    return listed.filled == 0                          ? Message::tr("Left out")
           : listed.filled == listed.fault.rows.size() ? Message::tr("Filled")
                                                       : Message::tr("Partly filled");
}

QString readableTime(const QString& iso) {
    return iso.left(16).replace(u'T', u' ');
}

} // namespace

Chart cleaningChart(const CleanResult& result, const QStringList& columns) {
    const Series times = positionsOf(result.table.time);
    Chart chart;
    for (const QString& column : columns) {
        chart.panels.push_back(cleaningPanel(result, *result.qualityOf(column), times));
    }
    return chart;
}

Sheet qualitySheet(const CleanResult& result) {
    const std::vector<std::pair<FaultKind, Message>> kinds{
        {FaultKind::Spike, Message::tr("Spikes")},     {FaultKind::Stuck, Message::tr("Stuck")},
        {FaultKind::Dropout, Message::tr("Dropouts")}, {FaultKind::Impossible, Message::tr("Impossible")},
        {FaultKind::Shift, Message::tr("Shifted")},    {FaultKind::Manual, Message::tr("Manual")}};
    Sheet sheet{{Message::tr("Series"), Message::tr("Trusted"), Message::tr("Missing")}};
    for (const auto& kind : kinds) {
        sheet.headers.push_back(kind.second);
    }
    sheet.headers.insert(sheet.headers.end(), {Message::tr("Filled"), Message::tr("Left out")});
    for (const SeriesQuality& quality : result.quality) {
        // Rounded down, so that 100% means every row.
        const auto tenths = 1000 * quality.trusted / std::max<Index>(result.table.rows(), 1);
        std::vector row{Cell::load(quality.column, std::ssize(sheet.rows)),
                        Cell::percent(static_cast<double>(tenths) / 10), Cell::count(quality.missing)};
        for (const auto& kind : kinds) {
            row.push_back(Cell::count(quality.flagged(kind.first)));
        }
        row.insert(row.end(), {Cell::count(quality.filled()), Cell::count(quality.unfilled)});
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

Message cleaningSummary(const CleanResult& result) {
    double readings = 0;
    double flagged = 0;
    double filled = 0;
    double unfilled = 0;
    for (const QString& load : result.table.names(Role::Load)) {
        const SeriesQuality& quality = *result.qualityOf(load);
        readings += static_cast<double>(quality.trusted + quality.flagged());
        flagged += static_cast<double>(quality.flagged());
        filled += static_cast<double>(quality.filled());
        unfilled += static_cast<double>(quality.unfilled);
    }
    return Message::tr(
               "Flagged %1 of %2 load readings. Of the flagged and missing, %3 are filled and %4 left out.")
        .arg(numberText(flagged))
        .arg(numberText(readings))
        .arg(numberText(filled))
        .arg(numberText(unfilled));
}

std::vector<ListedFault> listFaults(const CleanResult& result, const QStringList& columns,
                                    std::optional<FaultKind> kind) {
    std::vector<ListedFault> listed;
    for (const QString& column : columns) {
        const SeriesQuality& quality = *result.qualityOf(column);
        const std::span<const double> cleaned = result.table.column(column).values;
        const double usual = median(cleaned);
        std::span<const double> values = quality.flaggedValues;
        for (const Fault& fault : quality.faults) {
            const Index count = fault.rows.size();
            if (!kind || fault.kind == kind) {
                const auto distance = [usual](double value) { return std::abs(value - usual); };
                listed.push_back({column, fault, std::ranges::max(values.first(count), {}, distance),
                                  countPresent(cleaned.subspan(fault.rows.begin, count))});
            }
            values = values.subspan(count);
        }
    }
    std::ranges::sort(listed, {},
                      [](const ListedFault& one) { return std::tie(one.fault.rows.begin, one.column); });
    return listed;
}

Sheet faultSheet(const CleanResult& result, const std::vector<ListedFault>& faults) {
    Sheet sheet{{Message::tr("From"), Message::tr("Series"), Message::tr("Kind"), Message::tr("Outcome"),
                 Message::tr("Readings"), Message::tr("Worst reading")}};
    const Clock clock(result.table.zone);
    for (const ListedFault& listed : faults) {
        sheet.rows.push_back({Cell::time(clock, result.table.time[listed.fault.rows.begin]),
                              Cell::load(listed.column, positionOfSeries(result, listed.column)),
                              Cell::of(choiceOf(listed.fault.kind).label), Cell::of(outcomeOf(listed)),
                              Cell::count(listed.fault.rows.size()), Cell::number(listed.farthest)});
    }
    return sheet;
}

Interval surroundingsOf(const Table& table, Rows rows) {
    const Seconds room = std::max({2 * kDay, 14 * table.step, rows.size() * table.step / 2});
    return {static_cast<double>(table.time[rows.begin] - room),
            static_cast<double>(table.time[rows.end - 1] + room)};
}

Correction correctionOver(const Table& table, const QString& column, Interval times) {
    const auto rowAt = [&](double time) {
        return (time - static_cast<double>(table.time.front())) / static_cast<double>(table.step);
    };
    double first = std::ceil(rowAt(times.low));
    double last = std::floor(rowAt(times.high));
    if (first > last) {
        first = last = std::round(rowAt((times.low + times.high) / 2));
    }
    const auto timeOf = [&](double row) {
        return Clock(table.zone).iso(table.time[std::clamp<Index>(std::llround(row), 0, table.rows() - 1)]);
    };
    return {column, timeOf(first), timeOf(last)};
}

Message periodOf(const Correction& correction) {
    return correction.from == correction.to
               ? Message::verbatim(readableTime(correction.from))
               : Message::tr("%1 to %2").arg(readableTime(correction.from)).arg(readableTime(correction.to));
}

Sheet correctionSheet(const std::vector<Correction>& corrections) {
    Sheet sheet{{Message::tr("Action"), Message::tr("Series"), Message::tr("Time")}};
    for (const Correction& correction : corrections) {
        sheet.rows.push_back({Cell::of(choiceOf(correction.action).label), Cell::of(correction.column),
                              Cell::of(periodOf(correction))});
    }
    return sheet;
}

} // namespace wb
