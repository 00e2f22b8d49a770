#include "core/report/savings/estimate_report.h"

#include "core/stats/summary.h"

namespace wb::savings {
namespace {

QString amountText(double value, const QString& unit) {
    return (numberText(value, 3) + u' ' + unit).trimmed();
}

std::vector<Cell> figureRow(const Message& name, const Figure& figure, bool strong = false) {
    std::vector<Cell> row{Cell::of(name), Cell::number(figure.value), intervalCell(figure, 4)};
    row[0].strong = row[1].strong = row[2].strong = strong;
    return row;
}

std::vector<std::pair<Message, const Yearly*>> yearlyQuantities(const Economics& economics) {
    std::vector<std::pair<Message, const Yearly*>> quantities{
        {Message::tr("Site energy (MWh)"), &economics.site},
        {labelInUnit(Message::tr("Cost"), economics.currency), &economics.cost},
        {Message::tr("Coal on site (t)"), &economics.coal},
        {Message::tr("Primary energy (tce)"), &economics.primary},
        {Message::tr("CO₂ (t)"), &economics.co2}};
    std::erase_if(quantities, [](const auto& quantity) {
        return quantity.second->amount.baseline == 0 && quantity.second->amount.commissioning == 0;
    });
    return quantities;
}

/// Reductions in the new plant's colour, and rises in that of an alert.
BarChart signedBars(Message title, Message valueLabel, std::vector<Message> categories,
                    const Series& reductions) {
    BarChart chart{std::move(title),
                   std::move(valueLabel),
                   std::move(categories),
                   {{Message::tr("Better"), {}, toneOf(Period::Commissioning)},
                    {Message::tr("Worse"), {}, Tone::alert()}}};
    for (const double value : reductions) {
        chart.sets[0].values.push_back(value >= 0 ? value : kMissing);
        chart.sets[1].values.push_back(value < 0 ? value : kMissing);
    }
    chart.overlaid = true;
    return chart;
}

Series countsTo(std::size_t last) {
    Series counts(last);
    std::iota(counts.begin(), counts.end(), 1);
    return counts;
}

} // namespace

Tone toneOf(Period period) {
    return Tone::palette(period == Period::Baseline ? 1 : 0);
}

Message labelInUnit(const Message& name, const QString& unit) {
    return unit.isEmpty() ? name : Message::tr("%1 (%2)").arg(name).arg(unit);
}

Message intervalHeader(double level) {
    return Message::tr("%1% interval").arg(level);
}

Cell intervalCell(const Figure& figure, int digits) {
    return Cell::range(
        Message::tr("%1 to %2").arg(numberText(figure.lower, digits)).arg(numberText(figure.upper, digits)),
        figure.lower, figure.upper);
}

Message savingSentence(const Comparison& comparison, const QString& unit) {
    const double saving = comparison.saving.value;
    return (saving >= 0 ? Message::tr("Saves %1, which is %2% of the old plant's energy")
                        : Message::tr("Uses %1 more, which is %2% above the old plant"))
        .arg(amountText(std::abs(saving), unit))
        .arg(decimalText(std::abs(comparison.percent.value), 1));
}

Message surenessSentence(const Comparison& comparison, const QString& unit, double level) {
    return Message::tr("%1% sure that the saving is between %2 and %3 (%4% to %5%).")
        .arg(level)
        .arg(numberText(comparison.saving.lower, 3))
        .arg(amountText(comparison.saving.upper, unit))
        .arg(decimalText(comparison.percent.lower, 1))
        .arg(decimalText(comparison.percent.upper, 1));
}

Message basisSentence(const Estimate& estimate) {
    const Message source =
        estimate.assumed
            ? Message::tr(
                  "Assumed: from the stated efficiencies, with %1 baseline and %2 commissioning readings.")
        : estimate.simulated
            ? Message::tr(
                  "From %1 baseline and %2 commissioning readings of the simulated oven, a reconstruction.")
            : Message::tr("From %1 baseline and %2 commissioning readings.");
    return (estimate.perOutput ? Message::tr("Per unit of output, at the reference conditions. %1")
                               : Message::tr("Per reading, at the reference conditions. %1"))
        .arg(source.arg(estimate.rows.baseline).arg(estimate.rows.commissioning));
}

Message pointSentence(const QStringList& factors, const Series& point) {
    QStringList parts;
    for (qsizetype factor = 0; factor < factors.size(); ++factor) {
        parts << factors[factor] + " = " + numberText(point[factor]);
    }
    return Message::verbatim(parts.join("; "));
}

Message heldOutSentence(const Checks& checks) {
    return (std::ssize(checks.misses) <= kMostSingleFolds
                ? Message::tr("Leave-one-out error: a commissioning reading that the model has not seen is "
                              "missed by %1% on average.")
                : Message::tr("Leaving out a tenth of the commissioning readings at a time, they are missed "
                              "by %1% on average."))
        .arg(numberText(checks.heldOutError, 2));
}

std::vector<BoxChart> periodBoxes(const Samples& samples) {
    std::vector<BoxChart> charts;
    const auto add = [&charts](const Message& title, const Variable& variable) {
        BoxChart chart{title};
        for (const Period period : kPeriods) {
            if (countPresent(variable.values[period]) > 0) {
                chart.boxes.push_back(Box::of(titleOf(period), variable.values[period], toneOf(period)));
            }
        }
        if (!chart.boxes.empty()) {
            charts.push_back(std::move(chart));
        }
    };
    add(labelInUnit(Message::tr("Energy"), samples.unit), samples.energy);
    for (const std::vector<Variable>* variables : {&samples.factors, &samples.leftOut, &samples.outcomes}) {
        for (const Variable& variable : *variables) {
            add(Message::verbatim(variable.name), variable);
        }
    }
    return charts;
}

Sheet estimateSheet(const Estimate& estimate) {
    const Comparison& at = estimate.reference;
    Sheet sheet{{Message::tr("At the reference conditions"),
                 labelInUnit(Message::tr("Energy"), estimate.unit), intervalHeader(estimate.level)},
                {figureRow(estimate.assumed ? Message::tr("Old plant (assumed)") : Message::tr("Old plant"),
                           at.energy.baseline),
                 figureRow(Message::tr("New plant"), at.energy.commissioning),
                 figureRow(estimate.assumed ? Message::tr("Saving (assumed)") : Message::tr("Saving"),
                           at.saving, true)}};
    sheet.rows[0][0].tone = toneOf(Period::Baseline);
    sheet.rows[1][0].tone = toneOf(Period::Commissioning);
    return sheet;
}

Sheet changeSheet(const Estimate& estimate) {
    return {{Message::tr("From the old plant at its usual settings"),
             labelInUnit(Message::tr("Saved"), estimate.unit), intervalHeader(estimate.level)},
            {figureRow(Message::tr("By the fuel switch"), estimate.reference.saving),
             estimate.hasSettings ? figureRow(Message::tr("By the changed settings"), estimate.fromSettings)
                                  : figureRow(Message::tr("By the changed settings (none known)"), {}),
             figureRow(Message::tr("Total change"), estimate.total, true)}};
}

BarChart changeChart(const Estimate& estimate) {
    return signedBars(Message::tr("Energy saved under the same given conditions"),
                      Message::verbatim(estimate.unit),
                      {Message::tr("Fuel switch"), Message::tr("Changed settings"), Message::tr("Total")},
                      {estimate.reference.saving.value, estimate.fromSettings.value, estimate.total.value});
}

Chart narrowingChart(const Estimate& estimate, const Checks& checks) {
    const auto each = [&checks](double Figure::* part) {
        Series values;
        std::ranges::transform(checks.savings, std::back_inserter(values), part);
        return values;
    };
    const Tone tone = toneOf(Period::Commissioning);
    return {{{.title = Message::tr("The estimate, reading by reading"),
              .x = {Message::tr("Commissioning readings"), Axis::Scale::Whole},
              .y = {labelInUnit(Message::tr("Saving"), estimate.unit)},
              .traces = {{intervalHeader(estimate.level), checks.counts, each(&Figure::lower), tone,
                          Trace::Style::Band, each(&Figure::upper)},
                         {Message::tr("Saving"), checks.counts, each(&Figure::value), tone,
                          Trace::Style::LineAndDots}}}}};
}

Chart missesChart(const Checks& checks) {
    return {{{.title = Message::tr("Each reading against the model fitted without it"),
              .x = {Message::tr("Commissioning row"), Axis::Scale::Whole},
              .y = {Message::tr("Above the model (%)")},
              .traces = {{Message::tr("Miss"), checks.rows, checks.misses, toneOf(Period::Commissioning),
                          Trace::Style::Stems}}}}};
}

Message paybackSentence(const Economics& economics) {
    const Figure& payback = economics.payback;
    const double saved = economics.cost.reduction.value;
    QStringList parts{(saved >= 0 ? Message::tr("Running costs fall by %1 a year.")
                                  : Message::tr("Running costs rise by %1 a year."))
                          .arg(amountText(std::abs(saved), economics.currency))
                          .text()};
    if (std::isinf(payback.value)) {
        parts << Message::tr("The investment never pays back.").text();
    } else if (!isMissing(payback.value)) {
        parts << Message::tr("It pays back in %1 years (%2 to %3).")
                     .arg(numberText(payback.value, 2))
                     .arg(numberText(payback.lower, 2))
                     .arg(std::isinf(payback.upper) ? Message::tr("never")
                                                    : Message::verbatim(numberText(payback.upper, 2)))
                     .text();
    }
    if (!isMissing(economics.breakEven.value)) {
        parts << Message::tr("Electricity breaks even at %1 per kWh (%2); the tariff averages %3.")
                     .arg(amountText(economics.breakEven.value, economics.currency))
                     .arg(intervalCell(economics.breakEven).text)
                     .arg(numberText(economics.electricityPrice, 3))
                     .text();
    }
    return Message::verbatim(parts.join(u' '));
}

Sheet economicsSheet(const Economics& economics) {
    Sheet sheet{{Message::tr("A year"), Message::tr("Outcome"), Message::tr("Old plant"),
                 Message::tr("New plant"), Message::tr("Saved"), intervalHeader(economics.level)}};
    for (const auto& [name, yearly] : yearlyQuantities(economics)) {
        const Figure& saved = yearly->reduction;
        Cell outcome = saved.covers(0) ? Cell{Message::tr("Unclear"), false, false, Tone::faint()}
                       : saved.value > 0
                           ? Cell{Message::tr("Better"), false, false, toneOf(Period::Commissioning)}
                           : Cell{Message::tr("Worse"), false, false, Tone::alert()};
        sheet.rows.push_back({Cell::of(name), std::move(outcome), Cell::number(yearly->amount.baseline),
                              Cell::number(yearly->amount.commissioning), Cell::number(saved.value),
                              intervalCell(saved)});
        sheet.rows.back()[4].strong = true;
    }
    return sheet;
}

BarChart economicsChart(const Economics& economics) {
    std::vector<Message> names;
    Series shares;
    for (const auto& [name, yearly] : yearlyQuantities(economics)) {
        names.push_back(name);
        shares.push_back(yearly->amount.baseline > 0 ? 100 * yearly->reduction.value / yearly->amount.baseline
                                                     : kMissing);
    }
    return signedBars({}, Message::tr("Saved (% of the old plant's)"), names, shares);
}

Sheet methodSheet(const MethodScores& scores) {
    Sheet sheet{{Message::tr("Method"), Message::tr("Transfer"), Message::tr("Old plant"),
                 Message::tr("New plant"), labelInUnit(Message::tr("Saving"), scores.unit),
                 intervalHeader(scores.level), Message::tr("Left-out error")}};
    for (const MethodScore& score : scores.scores) {
        const Comparison& at = score.reference;
        const Cell transfer = score.method == Method::CommissioningOnly ? Cell::of(Message::tr("None"))
                              : score.harmful ? Cell{Message::tr("Does harm"), false, false, Tone::alert()}
                                              : Cell::of(Message::tr("No harm seen"));
        sheet.rows.push_back({Cell::of(choiceOf(score.method).label), transfer,
                              Cell::number(at.energy.baseline.value),
                              Cell::number(at.energy.commissioning.value), Cell::number(at.saving.value),
                              intervalCell(at.saving), Cell::percent(score.heldOutError, 2)});
        sheet.rows.back()[6].strong =
            score.heldOutError ==
            std::ranges::min(scores.scores, {}, &MethodScore::heldOutError).heldOutError;
    }
    return sheet;
}

Chart weightsChart(const WeightHistory& weights) {
    const Series rounds = countsTo(weights.targetShare.size());
    const Axis x{Message::tr("Round of TrAdaBoost.R2"), Axis::Scale::Whole};
    Panel rows{Message::tr("Each row's weight"), x, {Message::tr("Weight"), Axis::Scale::Logarithmic}};
    Panel shares{Message::tr("Each period's share (%)"), x, {Message::tr("Share of the weight (%)")}};
    for (const Period period : kPeriods) {
        Message name = titleOf(period);
        for (const Series& row : period == Period::Baseline ? weights.sourceRows : weights.targetRows) {
            rows.traces.push_back({std::exchange(name, {}), rounds, row, toneOf(period)});
        }
        Series percent = weights.targetShare;
        std::ranges::for_each(percent, [period](double& share) {
            share = 100 * (period == Period::Baseline ? 1 - share : share);
        });
        shares.traces.push_back({titleOf(period), rounds, percent, toneOf(period)});
    }
    return {{rows, shares}, 2};
}

} // namespace wb::savings
