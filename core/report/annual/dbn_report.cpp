#include "core/report/annual/dbn_report.h"

#include "core/annual/annual_models.h"
#include "core/report/annual/region_report.h"

namespace wb::annual {

Chart trainingCurves(const std::vector<DbnEpoch>& epochs) {
    const Axis epochAxis{.label = Message::tr("Epoch"), .scale = Axis::Scale::Whole};
    Panel pretraining{.title = Message::tr("Pre-training by contrastive divergence"),
                      .x = epochAxis,
                      .y = {.label = Message::tr("Reconstruction error")}};
    Trace tuning{.name = Message::tr("Loss"), .tone = Tone::ink()};
    for (const DbnEpoch& epoch : epochs) {
        if (epoch.layer > std::ssize(pretraining.traces)) {
            pretraining.traces.push_back(
                {.name = Message::tr("RBM %1").arg(epoch.layer), .tone = Tone::palette(epoch.layer - 1)});
        }
        Trace& trace = epoch.layer == 0 ? tuning : pretraining.traces.back();
        trace.y.push_back(epoch.loss);
        trace.x.push_back(static_cast<double>(trace.y.size()));
    }
    const Panel fineTuning{.title = Message::tr("Fine-tuning"),
                           .x = epochAxis,
                           .y = {.label = Message::tr("Squared error over the target's variance")},
                           .traces = {tuning}};
    return {{pretraining, fineTuning}, 2, false};
}

Chart searchChart(const WidthSearch& search) {
    Chart chart;
    for (Index layer = 0; layer < std::ssize(search.errors); ++layer) {
        const Series& errors = search.errors[layer];
        Panel& panel = chart.panels.emplace_back(
            Panel{.title = Message::tr("Layer %1").arg(layer + 1),
                  .x = {.label = Message::tr("Hidden units"), .scale = Axis::Scale::Whole},
                  .y = {.label = labelOf(Message::tr("Mean MAE").text(), search.unit)},
                  .traces = {{Message::tr("Mean MAE"), yearsFrom(1, std::ssize(errors)), errors,
                              Tone::palette(layer)}}});
        if (layer < std::ssize(search.widths)) {
            const int best = search.widths[layer];
            panel.title = Message::tr("Layer %1: best at %2").arg(layer + 1).arg(best);
            panel.traces.push_back({{}, {1.0 * best}, {errors[best - 1]}, Tone::ink(), Trace::Style::Rings});
        }
    }
    return chart;
}

Message findingOf(const WidthSearch& search) {
    QStringList widths;
    for (const int width : search.widths) {
        widths << QString::number(width);
    }
    return Message::tr("Best widths for %1: %2. Scored on the training years %3 to %4, held out for this.")
        .arg(annualModel(search.model).label)
        .arg(widths.join(", "))
        .arg(search.firstHeldOut)
        .arg(search.lastHeldOut);
}

} // namespace wb::annual
