#include "core/savings/fit.h"

#include "core/savings/matrices.h"
#include "core/savings/plant_model.h"
#include "core/savings/workload.h"
#include "core/stats/summary.h"

namespace wb::savings {
namespace {

Message shortfallOf(const Samples& samples, bool assumed) {
    const Index fresh = samples.rows(Period::Commissioning);
    const Index old = samples.rows(Period::Baseline);
    const auto of = [&](Period period, const Message& text) {
        const QString& file = samples.fileNames[period];
        return file.isEmpty() ? text : Message::tr("%1: %2").arg(file).arg(text);
    };
    if (fresh < Fit::kLeastRows.commissioning) {
        return of(Period::Commissioning, Message::tr("An estimate needs %1 complete commissioning readings "
                                                     "with a positive energy, and has %2. Add more.")
                                             .arg(Fit::kLeastRows.commissioning)
                                             .arg(fresh));
    }
    if (old < Fit::kLeastRows.baseline && !assumed) {
        return of(Period::Baseline, Message::tr("An estimate needs %1 complete baseline readings with a "
                                                "positive energy, and has %2. Add more, "
                                                "or give the old boiler's efficiency (--old-efficiency).")
                                        .arg(Fit::kLeastRows.baseline)
                                        .arg(old));
    }
    return {};
}

AssumedRatio assumedRatioOf(const EfficiencyOptions& options) {
    constexpr double kNormalAt90 = 1.6449;
    if (options.oldEfficiency <= 1) {
        throw Error(
            Message::tr("The old boiler's efficiency (--old-efficiency) is in percent: write 80, not 0.8."));
    }
    return {options.newEfficiency / options.oldEfficiency,
            std::hypot(options.oldDoubt / options.oldEfficiency, options.newDoubt / options.newEfficiency) /
                kNormalAt90};
}

/// Drops the rows whose ratio to `expected` is out of all proportion to the other rows', as after a slipped
/// decimal point. Returns whether there were any.
bool dropWildRows(Period period, const Eigen::VectorXd& expected, Dataset& data, Fit& fit) {
    Series distances = seriesOf((data.targets.array() / expected.array()).log());
    const double usual = median(distances);
    std::ranges::for_each(distances, [usual](double& distance) { distance = std::abs(distance - usual); });
    const double limit = std::max(std::log(1.5), 15 * median(distances));
    std::vector<Index> kept;
    std::vector<Index> keptInTable;
    std::vector<Index> wild;
    for (Index row = 0; row < std::ssize(distances); ++row) {
        (distances[row] > limit ? wild : keptInTable).push_back(fit.tableRows[period][row]);
        if (!(distances[row] > limit)) {
            kept.push_back(row);
        }
    }
    if (wild.empty() || 5 * wild.size() > distances.size()) {
        return false;
    }
    data = rowsOf(data, kept);
    fit.tableRows[period] = keptInTable;
    fit.warnings.push_back(
        {"wild-rows", Message::tr("Left out of the %1 readings, for an energy far from what the others "
                                  "imply: row %2. Check it for a typing error.")
                          .arg(nameOf(period))
                          .arg(rowList(wild))});
    return true;
}

std::shared_ptr<const Posterior> fitWithoutWildRows(Both<Dataset>& data, Fit& fit, int seed,
                                                    const Control& control) {
    std::shared_ptr<const Posterior> posterior = fitRatioModel(data, seed, control);
    const auto dropped = [&](Period period) {
        return dropWildRows(period, posterior->energy(Period::Baseline, data[period].inputs), data[period],
                            fit);
    };
    if (dropped(Period::Baseline)) {
        posterior = fitRatioModel(data, seed, control);
    }
    return dropped(Period::Commissioning) ? posterior->with(data.commissioning, control) : posterior;
}

/// The baseline readings outweigh the stated ratio, so a wrong unit would pass for a precise answer.
void noteContradiction(const Dataset& baseline, const Posterior& posterior, const AssumedRatio& stated,
                       Warnings& warnings) {
    if (baseline.targets.size() == 0) {
        return;
    }
    const Eigen::VectorXd fresh = posterior.energy(Period::Commissioning, baseline.inputs);
    const double seen = median(seriesOf(baseline.targets.array() / fresh.array()));
    if (std::abs(std::log(seen / stated.ratio)) > std::max(3 * stated.spread, std::log(1.25))) {
        warnings.push_back(
            {"efficiency-contradicted",
             Message::tr("By its readings the old plant uses %1 times as much as the new one, but "
                         "by the efficiencies %2 times. Check the old unit, the heating value "
                         "and the efficiencies.")
                 .arg(seen, 2)
                 .arg(stated.ratio, 2)});
    }
}

void noteConstants(const Samples& samples, Warnings& warnings) {
    for (const Variable& factor : samples.constants) {
        const Both<Series>& values = factor.values;
        const bool differs =
            !values.baseline.empty() && values.baseline.front() != values.commissioning.front();
        warnings.push_back(
            {"constant-factor",
             differs ? Message::tr("\"%1\" is %2 throughout the baseline and %3 throughout commissioning, so "
                                   "its effect counts as part of the saving.")
                           .arg(factor.name)
                           .arg(values.baseline.front())
                           .arg(values.commissioning.front())
                     : Message::tr("\"%1\" is always %2, so the estimate holds only for that value.")
                           .arg(factor.name)
                           .arg(values.commissioning.front())});
    }
}

} // namespace

Fit fitPlant(const Samples& samples, const MethodOptions& options, const EfficiencyOptions& efficiency,
             int seed, const Control& control) {
    Fit fit{.assumed = efficiency.oldEfficiency > 0 &&
                       samples.rows(Period::Baseline) < EfficiencyOptions::kEnoughRows,
            .tableRows = samples.tableRows};
    fit.lacks = shortfallOf(samples, fit.assumed);
    if (!fit.lacks.isEmpty()) {
        return fit;
    }
    noteConstants(samples, fit.warnings);
    if (fit.assumed && options.method != Method::Ratio) {
        throw Error(Message::tr("The paper's schemes need baseline readings, not an assumed efficiency. "
                                "Choose the ratio model."));
    }
    if (!fit.assumed && efficiency.oldEfficiency > 0) {
        fit.warnings.push_back(
            {"efficiency-unused",
             Message::tr(
                 "The baseline readings are enough, so the old boiler's stated efficiency is not used.")});
    }
    if (samples.factors.empty() && options.method != Method::Ratio) {
        throw Error(Message::tr("The paper's schemes need a factor that varies. Choose the ratio model."));
    }
    if (options.method != Method::Ratio) {
        const auto hoursBy = [&](Method method) {
            return hoursToFit(method, options,
                              {samples.rows(Period::Baseline), samples.rows(Period::Commissioning)},
                              std::ssize(samples.factors));
        };
        // The old plant's model takes about as long as the pooled one.
        requireBearable(hoursBy(Method::Pooled) + hoursBy(options.method));
    }
    Both<Dataset> data{datasetOf(samples, samples.energy, Period::Baseline),
                       datasetOf(samples, samples.energy, Period::Commissioning)};
    auto posterior = fit.assumed ? fitAssumedModel(data, assumedRatioOf(efficiency), seed, control)
                                 : fitWithoutWildRows(data, fit, seed, control);
    if (fit.assumed) {
        noteContradiction(data.baseline, *posterior, assumedRatioOf(efficiency), fit.warnings);
    }
    fit.model = std::make_shared<PlantModel>(std::move(data), std::move(posterior), options, seed, control);
    return fit;
}

} // namespace wb::savings
