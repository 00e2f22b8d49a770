#include "core/savings/estimate.h"

#include "core/savings/matrices.h"
#include "core/savings/plant_model.h"
#include "core/stats/summary.h"

namespace wb::savings {
namespace {

void splitChange(const Samples& samples, const PlantModel& model, Estimate& estimate) {
    Series before = estimate.point;
    for (std::size_t factor = 0; factor < before.size(); ++factor) {
        if (samples.factors[factor].use == Use::Setting && samples.rows(Period::Baseline) > 0) {
            before[factor] = mean(samples.factors[factor].values.baseline);
            estimate.hasSettings = true;
        }
    }
    const Comparison old = compareAt(model, before, estimate.level);
    const auto changeTo = [&](Period period) {
        return Figure::around(
            old.energy.baseline.value - estimate.reference.energy[period].value,
            seriesOf(vectorOf(old.draws.baseline) - vectorOf(estimate.reference.draws[period])),
            estimate.level);
    };
    estimate.fromSettings = changeTo(Period::Baseline);
    estimate.total = changeTo(Period::Commissioning);
}

void noteMovedConstants(const Samples& samples, const QStringList& at, Warnings& warnings) {
    const QStringList texts = assignedTexts(namesOf(samples.constants), at);
    for (Index position = 0; position < texts.size(); ++position) {
        const Variable& factor = samples.constants[position];
        const double value = factor.values.commissioning.front();
        if (!texts[position].isEmpty() && assignedValue(factor, texts[position]) != value) {
            warnings.push_back(
                {"outside-commissioning", Message::tr("The reference point lies outside the readings: \"%1\" "
                                                      "never varied, so the estimate is for %2, not %3.")
                                              .arg(factor.name)
                                              .arg(value)
                                              .arg(texts[position])});
        }
    }
}

} // namespace

bool Estimate::isSound() const {
    return allOfSize(factors.size(), point) &&
           std::ranges::all_of(point, [](double value) { return std::isfinite(value); }) && level >= 50 &&
           level <= 99 && (!lacks.isEmpty() || std::isfinite(reference.saving.value));
}

Comparison compareAt(const PlantModel& model, const Series& point, double level) {
    requireStored(allOfSize(model.data().commissioning.inputs.cols(), point));
    const Eigen::RowVectorXd row = vectorOf(point).transpose();
    const Both<Eigen::ArrayXd> draws = model.posterior().drawsAt(row);
    Comparison result;
    for (const Period period : kPeriods) {
        result.draws[period] = seriesOf(draws[period]);
        result.energy[period] = Figure::around(model.energy(period, row)(0), result.draws[period], level);
    }
    const double saving = result.energy.baseline.value - result.energy.commissioning.value;
    result.saving = Figure::around(saving, seriesOf(draws.baseline - draws.commissioning), level);
    result.percent = Figure::around(100 * saving / result.energy.baseline.value,
                                    seriesOf(100 * (1 - draws.commissioning / draws.baseline)), level);
    return result;
}

Estimate estimateSaving(const Samples& samples, const Fit& fit, const ReferenceOptions& options) {
    if (!fit.model) {
        return {.lacks = fit.lacks};
    }
    Estimate estimate{.factors = namesOf(samples.factors),
                      .point = referencePoint(samples, options.at),
                      .unit = samples.unit,
                      .perOutput = samples.perOutput,
                      .level = options.level,
                      .method = fit.model->options().method,
                      .rows = {std::ssize(fit.tableRows.baseline), std::ssize(fit.tableRows.commissioning)},
                      .assumed = fit.assumed,
                      .simulated = samples.simulated};
    estimate.reference = compareAt(*fit.model, estimate.point, options.level);
    const Figure& saving = estimate.reference.saving;
    if (!std::isfinite(saving.upper - saving.lower)) {
        throw Error(Message::tr("The model gives no finite energy at the reference point. Choose a point "
                                "nearer the readings."));
    }
    splitChange(samples, *fit.model, estimate);
    if (const double ratio =
            estimate.reference.energy.baseline.value / estimate.reference.energy.commissioning.value;
        ratio > 8 || ratio < 0.25) {
        estimate.warnings.push_back(
            {"unlikely-ratio",
             Message::tr("The old plant uses %1 times as much as the new one. Check each period's unit.")
                 .arg(ratio, 2)});
    }
    if (saving.covers(0)) {
        estimate.warnings.push_back(
            {"includes-zero", Message::tr("The interval includes zero: these readings do not show that the "
                                          "new plant uses either less or more.")});
    }
    std::ranges::copy(outsideWarnings(samples, estimate.point, Message::tr("The reference point lies")),
                      std::back_inserter(estimate.warnings));
    noteMovedConstants(samples, options.at, estimate.warnings);
    if (fit.assumed) {
        estimate.warnings.push_back(
            {"assumed", Message::tr("Assumed, not measured: the old plant's energy rests on the stated "
                                    "efficiencies, and the interval is wider for that.")});
    }
    return estimate;
}

} // namespace wb::savings
