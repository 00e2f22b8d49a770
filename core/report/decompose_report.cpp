#include "core/report/decompose_report.h"

#include "core/report/correlate_report.h"
#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

Message modeName(Index mode) {
    return Message::tr("Mode %1").arg(mode + 1);
}

/// From cycles per step to cycles per day, where the step is known.
double frequencyScale(const Table& axis) {
    return axis.step > 0 ? static_cast<double>(kDay) / static_cast<double>(axis.step) : 1;
}

Message frequencyUnit(const Table& axis) {
    return axis.step > 0 ? Message::tr("cycles a day") : Message::tr("cycles a row");
}

Message periodOf(const Decomposition& decomposition, Index mode, Seconds step) {
    const double steps = 1 / decomposition.centres[mode];
    if (steps > static_cast<double>(decomposition.residual.size()) / 2) {
        return Message::tr("trend");
    }
    const double seconds = steps * static_cast<double>(step);
    const auto in = [](const Message& form, double value) { return form.arg(numberText(value, 3)); };
    return step <= 0            ? in(Message::tr("%1 rows"), steps)
           : seconds < kHour    ? in(Message::tr("%1 min"), seconds / kMinute)
           : seconds < 2 * kDay ? in(Message::tr("%1 h"), seconds / kHour)
                                : in(Message::tr("%1 days"), seconds / kDay);
}

Panel landscapePanel(const TunedLoad& tuned) {
    const Landscape& landscape = tuned.landscape;
    const Index columns = std::ssize(landscape.alphas);
    HeatMap heatMap{.columns = columns,
                    .rows = std::ssize(landscape.modes),
                    .x = {0, static_cast<double>(columns - 1)},
                    .y = {landscape.modes.front(), landscape.modes.back()},
                    .scaleLabel = Message::tr("Envelope entropy")};
    for (const Series& row : landscape.fitness) {
        heatMap.values.insert(heatMap.values.end(), row.begin(), row.end());
    }
    heatMap.scale = {quantile(heatMap.values, 0), quantile(heatMap.values, 1)};
    const double span = std::log(landscape.alphas.back() / landscape.alphas.front());
    const double best =
        span > 0 ? heatMap.x.high * std::log(tuned.best.alpha / landscape.alphas.front()) / span : 0;
    Panel panel{.title = Message::tr("Landscape, with the best marked"),
                .x = {Message::tr("Alpha")},
                .y = {Message::tr("Modes (K)"), Axis::Scale::Whole},
                .traces = {{{},
                            {best},
                            {static_cast<double>(tuned.best.modes)},
                            Tone::palette(4),
                            Trace::Style::Triangles}},
                .heatMap = std::move(heatMap)};
    for (const double alpha : landscape.alphas) {
        panel.x.ticks.emplace_back(panel.x.ticks.size(), Message::verbatim(QString::number(alpha)));
    }
    return panel;
}

} // namespace

Chart modesChart(const DecomposeResult& result, Index load) {
    const DecomposedLoad& shown = result.loads[load];
    const Decomposition& parts = shown.decomposition;
    const bool timed = !result.axis.time.empty();
    const Series x = timed ? positionsOf(result.axis.time) : evenPositions(std::ssize(parts.residual), 1);
    Chart chart;
    const auto add = [&](const Message& name, const Message& label, const Series& values, Tone tone) {
        chart.panels.push_back({.x = timed ? timeAxis(result.axis.zone) : Axis{Message::tr("Row")},
                                .y = {label},
                                .traces = {{name, x, values, tone}}});
    };
    const bool crowded = parts.modes.size() > 6; // Low panels have room for short labels only.
    Series whole = parts.residual;
    for (const Series& mode : parts.modes) {
        std::ranges::transform(whole, mode, whole.begin(), std::plus());
    }
    add(Message::verbatim(shown.name),
        shown.unit.isEmpty() ? Message::tr("Load") : Message::tr("Load\n%1").arg(shown.unit), whole,
        Tone::ink());
    for (Index mode = 0; mode < std::ssize(parts.modes); ++mode) {
        const Message period = periodOf(parts, mode, result.axis.step);
        add(modeName(mode), crowded ? period : Message::tr("%1\n%2").arg(modeName(mode)).arg(period),
            parts.modes[mode], Tone::palette(mode));
    }
    add(Message::tr("Residual"), crowded ? Message::tr("Rest") : Message::tr("Residual"), parts.residual,
        Tone::faint());
    return chart;
}

Chart spectraChart(const DecomposeResult& result, Index load) {
    constexpr double kDepth = 1e5; // Each mode's far tail would stretch the axis over many more decades.
    const DecomposedLoad& shown = result.loads[load];
    const double scale = frequencyScale(result.axis);
    Panel panel{
        .x = {Message::tr("Frequency (%1)").arg(frequencyUnit(result.axis))},
        .y = {shown.unit.isEmpty() ? Message::tr("Amplitude") : Message::tr("Amplitude (%1)").arg(shown.unit),
              Axis::Scale::Logarithmic}};
    double highest = 0;
    for (Index mode = 0; mode < std::ssize(shown.spectra); ++mode) {
        Series frequencies = shown.spectra[mode].frequencies;
        std::ranges::for_each(frequencies, [scale](double& frequency) { frequency *= scale; });
        panel.traces.push_back(
            {modeName(mode), frequencies, shown.spectra[mode].amplitudes, Tone::palette(mode)});
        const double centre = shown.decomposition.centres[mode] * scale;
        panel.shades.push_back({{centre, centre}, Tone::palette(mode)});
        highest = std::max(highest, largestMagnitude(shown.spectra[mode].amplitudes));
    }
    panel.y.range = highest > 0 ? Interval{2 * highest / kDepth, 2 * highest} : Interval{0.1, 1};
    return {{std::move(panel)}};
}

Sheet modesSheet(const DecomposeResult& result, Index load) {
    const DecomposedLoad& shown = result.loads[load];
    Sheet sheet{{Message::tr("Mode"), Message::tr("Centre (%1)").arg(frequencyUnit(result.axis)),
                 Message::tr("Period"), Message::tr("Energy share"), Message::tr("Envelope entropy")}};
    for (Index mode = 0; mode < std::ssize(shown.entropies); ++mode) {
        sheet.rows.push_back({{.text = modeName(mode), .tone = Tone::palette(mode)},
                              Cell::number(shown.decomposition.centres[mode] * frequencyScale(result.axis)),
                              {periodOf(shown.decomposition, mode, result.axis.step), true},
                              Cell::percent(100 * shown.energyShares[mode], 2),
                              Cell::number(shown.entropies[mode])});
    }
    const Cell none = Cell::number(kMissing);
    sheet.rows.push_back({{.text = Message::tr("Residual"), .tone = Tone::faint()},
                          none,
                          none,
                          Cell::percent(100 * shown.energyShares.back(), 2),
                          none});
    return sheet;
}

Message iterationsOf(const DecomposedLoad& load) {
    return (load.decomposition.converged ? Message::tr("K = %1, alpha = %2: settled after %3 iterations.")
                                         : Message::tr("K = %1, alpha = %2: stopped after %3 iterations."))
        .arg(load.settings.modes)
        .arg(load.settings.alpha)
        .arg(load.decomposition.iterations);
}

Chart tuningChart(const TunedLoad& tuned) {
    const Series rounds = evenPositions(std::ssize(tuned.bestByRound), 1);
    const Panel convergence{.title = Message::tr("Convergence"),
                            .x = {Message::tr("Round"), Axis::Scale::Whole},
                            .y = {Message::tr("Least envelope entropy")},
                            .traces = {{Message::tr("Swarm's mean"), rounds, tuned.meanByRound, Tone::faint(),
                                        Trace::Style::LineAndDots},
                                       {Message::tr("Best"), rounds, tuned.bestByRound, Tone::palette(0),
                                        Trace::Style::LineAndDots}}};
    return {.panels = {landscapePanel(tuned), convergence}, .columns = 2, .linked = false};
}

Message bestSettingOf(const TunedLoad& tuned) {
    double worst = tuned.fitness;
    for (const Series& row : tuned.landscape.fitness) {
        worst = std::max(worst, largestMagnitude(row));
    }
    return Message::tr("Best for %1: K = %2 and alpha = %3, with an envelope entropy of %4. The worst of the "
                       "landscape is %5.")
        .arg(tuned.best.load)
        .arg(tuned.best.modes)
        .arg(tuned.best.alpha)
        .arg(tuned.fitness, 5)
        .arg(worst, 5);
}

} // namespace wb
