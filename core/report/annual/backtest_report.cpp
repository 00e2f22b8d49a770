#include "core/report/annual/backtest_report.h"

#include "core/io/csv_writer.h"
#include "core/report/annual/region_report.h"

namespace wb::annual {
namespace {

Trace trialTrace(const Trial& trial, const Region& region, Index colour) {
    const bool isDrift = trial.model == kDrift;
    return {annualModel(trial.model).label, yearsFrom(region.yearAt(region.test.begin), region.test.size()),
            trial.band.forecast, isDrift ? Tone::ink() : Tone::palette(colour),
            isDrift ? Trace::Style::Dashed : Trace::Style::Line};
}

void appendScore(std::vector<Cell>& row, const Score& score) {
    row.insert(row.end(), {Cell::percent(score.errors.mape), Cell::number(score.errors.mae),
                           Cell::number(score.errors.rmse), Cell::percent(100 * score.coverage, 0)});
}

Message againstDrift(const Trial& trial, const Trial& drift) {
    if (isMissing(trial.score.errors.mape)) {
        return Message::tr("No MAPE can be given");
    }
    return Message::tr("%1: MAPE %2%, against %3% for linear drift")
        .arg(annualModel(trial.model).label)
        .arg(QString::number(trial.score.errors.mape, 'f', 1))
        .arg(QString::number(drift.score.errors.mape, 'f', 1));
}

Index positionOf(const QString& model, const Comparison& comparison) {
    return std::ranges::find(comparison.contenders, model,
                             [](const Contender& one) { return one.fixed.model; }) -
           comparison.contenders.begin();
}

} // namespace

Trace intervalTrace(const Band& band, int firstYear, double interval) {
    return {Message::tr("%1% interval").arg(interval),
            yearsFrom(firstYear, std::ssize(band.lower)),
            band.lower,
            Tone::palette(0),
            Trace::Style::Band,
            band.upper};
}

Message verdictOf(const Tested& tested) {
    return againstDrift(tested.trial, tested.drift);
}

Message makeUpOf(const Tested& tested) {
    QStringList weights;
    for (const Share& share : tested.shares) {
        if (share.weight == 0) {
            continue;
        }
        weights << Message::tr("%1 %2%")
                       .arg(annualModel(share.model).label)
                       .arg(std::lround(100 * share.weight))
                       .text();
    }
    const Message inputs = Message::tr("Reads %1 of %2 drivers.")
                               .arg(tested.trial.inputs.size())
                               .arg(tested.region.drivers.size());
    return weights.size() < 2 ? inputs
                              : Message::tr("%1 Weights, by a backtest inside the training years: %2.")
                                    .arg(inputs)
                                    .arg(weights.join(", "));
}

Sheet scoreSheet(const Tested& tested) {
    Sheet sheet{{Message::tr("Model"), Message::tr("MAPE"), Message::tr("MAE"), Message::tr("RMSE"),
                 Message::tr("Inside %1% interval").arg(tested.interval), Message::tr("Years scored")}};
    for (const Trial* trial : {&tested.trial, &tested.drift}) {
        appendScore(sheet.rows.emplace_back(1, Cell::of(annualModel(trial->model).label)), trial->score);
        sheet.rows.back().push_back(Cell::count(trial->score.errors.count));
    }
    return sheet;
}

Sheet yearsSheet(const Tested& tested) {
    Sheet sheet{{Message::tr("Year"), Message::tr("Actual"), Message::tr("Forecast"),
                 Message::tr("Lower (%1%)").arg(tested.interval),
                 Message::tr("Upper (%1%)").arg(tested.interval), Message::tr("Linear drift")}};
    const Region& region = tested.region;
    const Band& band = tested.trial.band;
    for (Index year = 0; year < region.test.size(); ++year) {
        const Index row = region.test.begin + year;
        sheet.rows.push_back({yearCell(region.yearAt(row)), Cell::number(region.target.values[row]),
                              Cell::number(band.forecast[year]), Cell::number(band.lower[year]),
                              Cell::number(band.upper[year]),
                              Cell::number(tested.drift.band.forecast[year])});
    }
    return sheet;
}

Chart testChart(const Tested& tested) {
    const Region& region = tested.region;
    Panel panel = targetPanel(region, region.test.end);
    panel.traces = {intervalTrace(tested.trial.band, region.yearAt(region.test.begin), tested.interval),
                    panel.traces.front(), trialTrace(tested.drift, region, 0)};
    if (tested.trial.model != kDrift) {
        panel.traces.push_back(trialTrace(tested.trial, region, 0));
    }
    const double origin = region.yearAt(region.test.begin) - 0.5;
    panel.shades = {{{origin, origin}, Tone::faint(), Message::tr("Test")}};
    return {{panel}};
}

QByteArray testCsv(const Tested& tested) {
    CsvWriter csv({"year", "actual", "forecast", "lower", "upper", "drift"});
    const Region& region = tested.region;
    const Band& band = tested.trial.band;
    for (Index year = 0; year < region.test.size(); ++year) {
        const Index row = region.test.begin + year;
        csv.number(region.yearAt(row)).number(region.target.values[row]).number(band.forecast[year]);
        csv.number(band.lower[year])
            .number(band.upper[year])
            .number(tested.drift.band.forecast[year])
            .endRow();
    }
    return csv.bytes();
}

Message verdictOf(const Comparison& comparison) {
    return againstDrift(comparison.contenders.front().fixed,
                        comparison.contenders[positionOf(kDrift, comparison)].fixed);
}

Message splitsOf(const Comparison& comparison) {
    const Region& region = comparison.region;
    return Message::tr(
               "Fixed split: fitted up to %1, scored up to %2. Rolling: fitted up to each year from %3 "
               "to %4, and scored up to %5 years ahead. The scored years' drivers are given. Covered is "
               "the share inside the %6% interval.")
        .arg(region.yearAt(region.test.begin - 1))
        .arg(region.yearAt(region.originWithin(region.test.end) - 1))
        .arg(comparison.origins.front())
        .arg(comparison.origins.back())
        .arg(comparison.contenders.front().mapeByYearsAhead.size())
        .arg(comparison.interval);
}

Sheet comparisonSheet(const Comparison& comparison) {
    Sheet sheet{{Message::tr("Model"), Message::tr("Drivers"), Message::tr("MAPE"), Message::tr("MAE"),
                 Message::tr("RMSE"), Message::tr("Covered"), Message::tr("Rolling\nMAPE"),
                 Message::tr("Rolling\nMAE"), Message::tr("Rolling\nRMSE"), Message::tr("Rolling\ncovered")}};
    for (const Contender& contender : comparison.contenders) {
        sheet.rows.push_back(
            {Cell::of(annualModel(contender.fixed.model).label), Cell::count(contender.fixed.inputs.size())});
        appendScore(sheet.rows.back(), contender.fixed.score);
        appendScore(sheet.rows.back(), contender.rolling);
    }
    for (const int column : {2, 3, 4, 6, 7, 8}) {
        Cell& least = (*std::ranges::min_element(sheet.rows, {},
                                                 [&](const auto& row) { return row[column].value; }))[column];
        least.strong = !isMissing(least.value);
    }
    return sheet;
}

std::vector<Index> headlineContenders(const Comparison& comparison) {
    return {0, positionOf(kPaperModel, comparison)};
}

Chart comparisonChart(const Comparison& comparison, std::vector<Index> shown) {
    std::erase(shown, positionOf(kDrift, comparison));
    shown.push_back(positionOf(kDrift, comparison));
    Panel paths = targetPanel(comparison.region, comparison.region.test.end);
    paths.title = Message::tr("Fixed split");
    Panel errors{.title = Message::tr("Rolling origins"),
                 .x = {.label = Message::tr("Years ahead"), .scale = Axis::Scale::Whole},
                 .y = {.label = Message::tr("MAPE (%)")}};
    errors.hasLegend = false;
    for (Index colour = 0; const Index position : shown) {
        const Contender& contender = comparison.contenders.at(position);
        Trace trace = paths.traces.emplace_back(trialTrace(contender.fixed, comparison.region, colour++));
        trace.x = yearsFrom(1, std::ssize(contender.mapeByYearsAhead));
        trace.y = contender.mapeByYearsAhead;
        errors.traces.push_back(std::move(trace));
    }
    return {{paths, errors}, 2, false};
}

QByteArray comparisonCsv(const Comparison& comparison) {
    CsvWriter csv({"model", "drivers", "mape", "mae", "rmse", "coverage", "rolling_mape", "rolling_mae",
                   "rolling_rmse", "rolling_coverage"});
    for (const Contender& contender : comparison.contenders) {
        csv.text(contender.fixed.model).number(static_cast<double>(contender.fixed.inputs.size()));
        for (const Score& score : {contender.fixed.score, contender.rolling}) {
            csv.number(score.errors.mape)
                .number(score.errors.mae)
                .number(score.errors.rmse)
                .number(score.coverage);
        }
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace wb::annual
