#include "core/report/correlate_report.h"

#include "core/stats/proposal.h"

#include <algorithm>
#include <numbers>

namespace wb {
namespace {

Message coefficientText(double value) {
    return Message::verbatim(decimalText(value, 2));
}

Axis seriesAxis(const QStringList& names) {
    constexpr qsizetype kLongestLabel = 20;
    Axis axis;
    for (const QString& name : names) {
        const QString label =
            name.size() > kLongestLabel ? name.left(kLongestLabel - 8) + u'…' + name.right(7) : name;
        axis.ticks.emplace_back(axis.ticks.size(), Message::verbatim(label));
    }
    return axis;
}

Message stepsText(int steps, Seconds step) {
    return step > 0 ? Message::tr("%1 steps (%2)").arg(steps).arg(durationText(steps * step))
                    : Message::tr("%1 steps").arg(steps);
}

} // namespace

SeriesPair mostTellingPair(const CorrelateResult& result) {
    SeriesPair pair;
    double strongest = -1;
    for (Index column = 1; column < result.names.size(); ++column) {
        if (const double strength = std::abs(result.spearman[0][column]); strength > strongest) {
            strongest = strength;
            pair.column = column;
        }
    }
    return pair;
}

Chart spearmanChart(const CorrelateResult& result, SeriesPair outlined) {
    constexpr Index kMostWithValues = 16;
    const Index count = result.names.size();
    const Interval cells{0, static_cast<double>(count - 1)};
    HeatMap heatMap{.columns = count,
                    .rows = count,
                    .x = cells,
                    .y = cells,
                    .scale = {-1, 1},
                    .scaleLabel = Message::tr("Spearman"),
                    .diverging = true,
                    .showValues = count <= kMostWithValues,
                    .outlined = std::pair(outlined.row, outlined.column)};
    for (const Series& row : result.spearman) {
        heatMap.values.insert(heatMap.values.end(), row.begin(), row.end());
    }
    Panel panel{.title = Message::tr("Spearman correlation"),
                .x = seriesAxis(result.names),
                .y = seriesAxis(result.names),
                .heatMap = std::move(heatMap)};
    panel.y.reversed = true;
    return {{std::move(panel)}};
}

Chart scatterChart(const CorrelateResult& result, const Table& table, SeriesPair pair) {
    const Column* x = table.find(result.names[pair.column]);
    const Column* y = table.find(result.names[pair.row]);
    if (x == nullptr || y == nullptr) {
        return {};
    }
    return {
        {{.title = Message::tr("Spearman %1").arg(coefficientText(result.spearman[pair.row][pair.column])),
          .x = {labelOf(x->name, x->unit)},
          .y = {labelOf(y->name, y->unit)},
          .traces = {scatterOf(x->values, y->values, Tone::palette(pair.row))}}}};
}

Chart acfChart(const CorrelateResult& result, Index series, Seconds step) {
    Panel panel = correlogramPanel(result.acf[series], step, Tone::palette(series));
    panel.title = Message::tr("Autocorrelation of %1, with a line at the window").arg(result.names[series]);
    const auto window = static_cast<double>(result.window);
    panel.shades.push_back({{window, window}, Tone::ink()});
    return {{std::move(panel)}};
}

Sheet spearmanSheet(const CorrelateResult& result) {
    Sheet sheet{{Message::tr("Spearman")}};
    for (Index row = 0; row < result.names.size(); ++row) {
        sheet.headers.push_back(Message::verbatim(result.names[row]));
        std::vector<Cell>& cells = sheet.rows.emplace_back(1, Cell::of(result.names[row]));
        for (const double value : result.spearman[row]) {
            cells.push_back({coefficientText(value), true});
        }
    }
    return sheet;
}

Sheet weatherSheet(const CorrelateResult& result) {
    Sheet sheet{{Message::tr("Weather"), Message::tr("Used"), Message::tr("Evidence")}};
    for (const WeatherEvidence& evidence : result.evidence) {
        sheet.rows.push_back(
            {Cell::of(evidence.name),
             Cell::of(result.weather.contains(evidence.name) ? Message::tr("yes") : Message::tr("no")),
             Cell::of(reasonOf(evidence))});
    }
    return sheet;
}

Message reasonOf(const WeatherEvidence& evidence) {
    if (evidence.present < kMostlyPresent) {
        return Message::tr("Only %1% present").arg(static_cast<int>(100 * evidence.present));
    }
    if (isMissing(evidence.strength)) {
        return Message::tr("No variation");
    }
    return (evidence.proposed ? Message::tr("%1: %2 with %3") : Message::tr("%1: only %2 with %3"))
        .arg(choiceOf(evidence.aspect).label)
        .arg(coefficientText(evidence.strength))
        .arg(evidence.load);
}

Message windowProposalOf(const CorrelateResult& result, Seconds step) {
    const Message window = stepsText(result.proposedWindow, step);
    if (result.period == 0) {
        return Message::tr("Proposed: %1. The loads show no clear period.").arg(window);
    }
    if (result.period == result.proposedWindow) {
        return Message::tr("Proposed: %1, the loads' first clear period.").arg(window);
    }
    return Message::tr(
               "Proposed: %1. The loads repeat after %2, which is too long to learn from these readings.")
        .arg(window)
        .arg(stepsText(result.period, step));
}

Axis lagAxis(Seconds step) {
    return {step > 0 ? Message::tr("Lag (steps of %1)").arg(durationText(step)) : Message::tr("Lag (rows)"),
            Axis::Scale::Whole};
}

Panel correlogramPanel(const Correlogram& correlogram, Seconds step, Tone tone) {
    const Series lags = evenPositions(std::ssize(correlogram.values), 0);
    Series lower = correlogram.band;
    std::ranges::transform(lower, lower.begin(), std::negate());
    return {.x = lagAxis(step),
            .y = {Message::tr("Correlation")},
            .traces = {
                {Message::tr("95% band"), lags, lower, Tone::faint(), Trace::Style::Band, correlogram.band},
                {Message::tr("Correlation"), lags, correlogram.values, tone, Trace::Style::Stems}}};
}

Trace scatterOf(std::span<const double> x, std::span<const double> y, Tone tone) {
    constexpr double kMostPoints = 20000;
    const double kept = kMostPoints / static_cast<double>(x.size());
    Trace trace{.tone = tone, .style = Trace::Style::Dots};
    for (std::size_t row = 0; row < x.size(); ++row) {
        // Multiples of the golden ratio fall in step with no daily cycle, as every n-th row would.
        const double turns = static_cast<double>(row) * std::numbers::phi;
        if (turns - std::floor(turns) < kept && !isMissing(x[row]) && !isMissing(y[row])) {
            trace.x.push_back(x[row]);
            trace.y.push_back(y[row]);
        }
    }
    return trace;
}

Series evenPositions(Index count, double first, double spacing) {
    Series positions(count);
    for (Index at = 0; at < count; ++at) {
        positions[at] = first + spacing * static_cast<double>(at);
    }
    return positions;
}

} // namespace wb
