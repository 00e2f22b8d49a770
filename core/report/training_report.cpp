#include "core/report/training_report.h"

#include "core/forecast/models.h"
#include "core/report/sheet.h"
#include "core/report/unit_axis.h"
#include "core/stats/summary.h"

namespace wb {

Chart splitChart(const Table& cleaned, const std::optional<Split>& split) {
    const Series times = positionsOf(cleaned.time);
    Chart chart;
    for (const QString& name : cleaned.names(Role::Load)) {
        const Column& load = cleaned.column(name);
        Panel panel{.title = Message::verbatim(name),
                    .x = timeAxis(cleaned.zone),
                    .y = unitAxis(load.unit),
                    .traces = {{{}, times, load.values, Tone::palette(std::ssize(chart.panels))}}};
        if (split && split->test.end == std::ssize(times)) {
            const auto span = [&](Rows rows) { return Interval{times[rows.begin], times[rows.end - 1]}; };
            panel.shades = {{{times.front(), times.front()}, Tone::faint(), Message::tr("Training")},
                            {span(split->validation), Tone::faint(), Message::tr("Validation")},
                            {span(split->test), Tone::palette(4), Message::tr("Test")}};
        }
        chart.panels.push_back(std::move(panel));
    }
    return chart;
}

Chart lossChart(const QStringList& loads, const std::vector<EpochLoss>& epochs, int bestEpoch) {
    Chart chart;
    for (Index load = 0; load < loads.size(); ++load) {
        Trace training{
            .name = Message::tr("Training"), .tone = Tone::faint(), .style = Trace::Style::LineAndDots};
        Trace validation{.name = Message::tr("Validation"),
                         .tone = Tone::palette(load),
                         .style = Trace::Style::LineAndDots};
        Interval losses{HUGE_VAL, 0};
        for (const EpochLoss& epoch : epochs) {
            // Without multi-task, each load has epochs of its own.
            if (isMissing(epoch.training[load])) {
                continue;
            }
            for (const auto& [trace, loss] : {std::pair(&training, epoch.training[load]),
                                              std::pair(&validation, epoch.validation[load])}) {
                trace->x.push_back(epoch.epoch);
                trace->y.push_back(std::isfinite(loss) ? loss : kMissing);
                losses = {std::fmin(losses.low, loss), std::fmax(losses.high, loss)};
            }
        }
        const bool spansDecades = losses.low > 0 && losses.high > 8 * losses.low;
        const double lastEpoch =
            std::max<double>(5, epochs.empty() ? 0 : std::ranges::max(epochs, {}, &EpochLoss::epoch).epoch);
        Panel panel{.title = Message::verbatim(loads[load]),
                    .x = {.label = Message::tr("Epoch"),
                          .scale = Axis::Scale::Whole,
                          .range = Interval{0.7, lastEpoch * 1.06}},
                    .y = {.label = Message::tr("Scaled loss"),
                          .scale = spansDecades ? Axis::Scale::Logarithmic : Axis::Scale::Linear},
                    .traces = {training, validation}};
        if (bestEpoch > 0) {
            const auto best = static_cast<double>(bestEpoch);
            panel.shades = {{{best, best}, Tone::ink(), Message::tr("Kept")}};
        }
        chart.panels.push_back(std::move(panel));
    }
    return chart;
}

Message endingOf(const Trained& trained) {
    const TrainingSummary& summary = trained.summary;
    if (summary.epochs.empty()) {
        return Message::tr("Fitted. This model learns in one go, so it has no loss curves.");
    }
    if (summary.bestEpoch == 0) {
        return Message::tr("Trained one network per load, %1 epochs in all, and kept the best of each.")
            .arg(summary.epochs.size());
    }
    const Message ending =
        summary.end == TrainingEnd::NoImprovement
            ? Message::tr("Stopped early after %1 epochs, as the validation loss no longer fell.")
        : summary.end == TrainingEnd::StoppedByUser ? Message::tr("Stopped by you in epoch %1.")
        : summary.end == TrainingEnd::Diverged      ? Message::tr("Diverged after epoch %1.")
                                                    : Message::tr("Ran to the last epoch, %1.");
    return Message::tr("%1 Kept epoch %2; %3 s an epoch.")
        .arg(ending.arg(summary.epochs.size()))
        .arg(summary.bestEpoch)
        .arg(numberText(trained.secondsPerEpoch(), 2));
}

Message descriptionOf(const Trained& trained) {
    const Fitted& model = trained.latest();
    Message shares;
    double total = 0;
    for (const Member& member : model.members) {
        // Rounding the running total makes the shares add up to 100.
        const double before = std::exchange(total, total + 100 * mean(member.weights));
        const Message share = Message::tr("%1% %2")
                                  .arg(std::lround(total) - std::lround(before))
                                  .arg(forecastModel(member.model).label);
        shares = shares.isEmpty() ? share : Message::tr("%1; %2").arg(shares).arg(share);
    }
    const Message& name = forecastModel(model.model).label;
    return Message::tr("%1. It has learnt from readings up to %2.")
        .arg(model.members.size() > 1 ? Message::tr("%1: %2").arg(name).arg(shares) : name)
        .arg(Clock(model.zone).display(model.seenUntil));
}

Message inputsOf(const Trained& trained) {
    QStringList weather;
    for (const InputColumn& column : trained.fitted.weather) {
        weather << column.name;
    }
    return Message::tr("%1 training and %2 validation samples, each from a window of %3 steps. Weather: %4.")
        .arg(numberText(static_cast<double>(trained.trainingSamples)))
        .arg(numberText(static_cast<double>(trained.validationSamples)))
        .arg(trained.fitted.window)
        .arg(weather.isEmpty() ? Message::tr("none") : Message::verbatim(weather.join(", ")));
}

} // namespace wb
