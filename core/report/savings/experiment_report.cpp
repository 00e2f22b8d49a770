#include "core/report/savings/experiment_report.h"

namespace wb::savings {
namespace {

Message variedOf(const Experiment& experiment) {
    return experiment.exhibit == Exhibit::Figure6   ? Message::tr("Samples")
           : experiment.exhibit == Exhibit::Figure7 ? Message::tr("Rounds")
                                                    : Message::tr("Commissioning samples");
}

Sheet repeatsSheet(const ExperimentPart& table) {
    Sheet sheet{{Message::tr("Estimate"), Message::tr("Coal"), Message::tr("Electric"), Message::tr("Saving"),
                 Message::tr("Coal error"), Message::tr("Electric error"), Message::tr("Saving error")}};
    for (const auto& [name, values] : table.series) {
        std::vector<Cell>& row = sheet.rows.emplace_back(1, Cell::of(name));
        for (std::size_t column = 0; column < values.size(); ++column) {
            row.push_back(column < 3 ? Cell::number(values[column]) : Cell::percent(values[column], 2));
        }
    }
    return sheet;
}

Sheet boxesSheet(const std::vector<BoxChart>& charts) {
    Sheet sheet{{Message::tr("Quantity"), Message::tr("Oven"), Message::tr("Lower quartile"),
                 Message::tr("Median"), Message::tr("Upper quartile"), Message::tr("Outliers")}};
    for (const BoxChart& chart : charts) {
        for (const Box& box : chart.boxes) {
            sheet.rows.push_back({Cell::of(chart.title), Cell::of(box.name), Cell::number(box.quartiles.low),
                                  Cell::number(box.median), Cell::number(box.quartiles.high),
                                  Cell::count(std::ssize(box.outliers))});
        }
    }
    return sheet;
}

} // namespace

Message experimentCaption(const Experiment& experiment) {
    const std::array captions{
        Message::tr("One set of 500 coal and 20 electric runs, estimated from new starting weights each "
                    "time. The paper has each model within 0.6% and the saving within 3.2%."),
        Message::tr("500 runs under each of the three conditions. Whiskers reach 1.5 interquartile ranges."),
        Message::tr("500 runs under each of the three conditions. The paper has about 0.47, 0.54 and 0.59."),
        Message::tr("The weak learner alone, on runs from all three conditions. In the paper the error "
                    "levels off from about 50 samples."),
        Message::tr("100 coal runs at 350 K and 20 electric runs at 340 K. In the paper the error levels off "
                    "by 50 rounds."),
        Message::tr("Both periods electric, from all three conditions. In the paper schemes 2 to 4 are "
                    "close, and transfer does harm once, at 10 samples."),
        Message::tr("Both periods electric, the baseline at 340 K and commissioning at 350 K. In the paper "
                    "scheme 4 is mostly best."),
        Message::tr(
            "Coal at 350 K, then electric at 340 K. In the paper scheme 4 is best and scheme 2 worst.")};
    const Message& caption = captions.at(static_cast<std::size_t>(experiment.exhibit));
    return experiment.exhibit < Exhibit::Figure6
               ? caption
               : Message::tr("%1 Scored on 300 fresh runs; repeats behind each point: %2.")
                     .arg(caption)
                     .arg(experiment.repeats);
}

Sheet experimentSheet(const Experiment& experiment) {
    if (experiment.exhibit < Exhibit::Figure6) {
        return experiment.exhibit == Exhibit::Table1 ? repeatsSheet(experiment.parts.at(0))
                                                     : boxesSheet(experimentBoxes(experiment));
    }
    Sheet sheet{{variedOf(experiment)}};
    std::ranges::transform(experiment.parts.at(0).series, std::back_inserter(sheet.headers),
                           &NamedSeries::name);
    for (const ExperimentPart& part : experiment.parts) {
        for (std::size_t at = 0; at < part.x.size(); ++at) {
            std::vector<Cell>& row = sheet.rows.emplace_back(
                1, part.title.isEmpty()
                       ? Cell::number(part.x[at])
                       : Cell::of(Message::tr("%1, with %2").arg(part.x[at]).arg(part.title)));
            row[0].numeric = false;
            for (const NamedSeries& curve : part.series) {
                row.push_back(Cell::percent(curve.values.at(at), 3));
            }
        }
    }
    return sheet;
}

std::vector<BoxChart> experimentBoxes(const Experiment& experiment) {
    std::vector<BoxChart> charts;
    for (const ExperimentPart& part : experiment.parts) {
        if (experiment.exhibit == Exhibit::Figure4 || experiment.exhibit == Exhibit::Figure5) {
            std::vector<Box>& boxes = charts.emplace_back(part.title).boxes;
            for (const auto& [name, values] : part.series) {
                boxes.push_back(Box::of(name, values, Tone::palette(std::ssize(boxes))));
            }
        }
    }
    return charts;
}

Chart experimentChart(const Experiment& experiment) {
    Chart chart;
    for (const ExperimentPart& part : experiment.parts) {
        if (!part.x.empty()) {
            Panel& panel =
                chart.panels.emplace_back(part.title, Axis{variedOf(experiment), Axis::Scale::Whole},
                                          Axis{Message::tr("Mean error (%)"), Axis::Scale::Logarithmic});
            for (const auto& [name, values] : part.series) {
                panel.traces.push_back({name, part.x, values, Tone::palette(std::ssize(panel.traces)),
                                        Trace::Style::LineAndDots});
            }
        }
    }
    return chart;
}

} // namespace wb::savings
