#include "core/savings/checks.h"

#include "core/savings/matrices.h"
#include "core/savings/parallel_steps.h"
#include "core/savings/plant_model.h"
#include "core/savings/workload.h"
#include "core/stats/student.h"
#include "core/stats/summary.h"

namespace wb::savings {
namespace {

using Eigen::ArrayXd;
/// Fits on the given commissioning rows, and predicts at the points.
using Refit = std::function<Eigen::VectorXd(const std::vector<Index>& rows, const Eigen::MatrixXd& points,
                                            const Control&)>;

Index foldsOf(const Dataset& data) {
    return data.targets.size() <= kMostSingleFolds ? data.targets.size() : 10;
}

double hoursToRefit(const PlantModel& model, Method method, Index times) {
    const auto& [old, fresh] = model.data();
    return static_cast<double>(times) * hoursToFit(method, model.options(),
                                                   {old.targets.size(), fresh.targets.size()},
                                                   fresh.inputs.cols());
}

/// In percent of each reading.
ArrayXd heldOutMisses(const Dataset& data, const Refit& refit, const Control& control) {
    const Index rows = data.targets.size();
    const Index folds = foldsOf(data);
    ArrayXd predicted(rows);
    parallelSteps(folds, control, [&](Index fold) {
        std::vector<Index> kept;
        std::vector<Index> heldOut;
        for (Index row = 0; row < rows; ++row) {
            (row % folds == fold ? heldOut : kept).push_back(row);
        }
        predicted(heldOut) =
            refit(kept, data.inputs(heldOut, Eigen::all), {.cancel = control.cancel}).array();
    });
    return 100 * (1 - predicted / data.targets.array());
}

ArrayXd heldOutMisses(const PlantModel& model, const Control& control) {
    return heldOutMisses(
        model.data().commissioning,
        [&](const std::vector<Index>& rows, const Eigen::MatrixXd& points, const Control& part) {
            return model.withRows(rows, part).energy(Period::Commissioning, points);
        },
        control);
}

/// Of the same kind of model without the baseline: scheme 1, or for the ratio model a Gaussian process.
ArrayXd missesWithoutTransfer(const PlantModel& model, const Control& control) {
    if (model.options().method != Method::Ratio) {
        return heldOutMisses(model.withMethod(Method::CommissioningOnly, {.cancel = control.cancel}),
                             control);
    }
    const Dataset& data = model.data().commissioning;
    return heldOutMisses(
        data,
        [&](const std::vector<Index>& rows, const Eigen::MatrixXd& points, const Control& part) {
            return fitAssumedModel({{}, rowsOf(data, rows)}, {}, model.seed(), part)
                ->energy(Period::Commissioning, points);
        },
        control);
}

/// By a fifth, and by more than chance in a paired test.
bool isClearlyWorse(const ArrayXd& misses, const ArrayXd& alone) {
    const Series excess = seriesOf(misses.abs() - alone.abs());
    const auto rows = static_cast<double>(excess.size());
    return misses.abs().mean() > 1.2 * alone.abs().mean() + 0.01 &&
           mean(excess) > studentQuantile(0.95, rows - 1) * standardDeviation(excess) / std::sqrt(rows);
}

Warning harmWarning(Method method, const ArrayXd& misses, const ArrayXd& alone) {
    return {"negative-transfer", Message::tr("Transfer does harm here: \"%1\" misses left-out readings by "
                                             "%2%, and the commissioning readings alone by %3%.")
                                     .arg(choiceOf(method).label)
                                     .arg(misses.abs().mean(), 3)
                                     .arg(alone.abs().mean(), 3)};
}

/// Every count up to 30, then ever fewer.
Series historyCounts(Index rows) {
    Series counts;
    for (Index count = Fit::kLeastRows.commissioning; count < rows; count += count < 30   ? 1
                                                                             : count < 60 ? 3
                                                                                          : count / 2) {
        counts.push_back(static_cast<double>(count));
    }
    counts.push_back(static_cast<double>(rows));
    return counts;
}

} // namespace

Checks checkEstimate(const Fit& fit, const Estimate& estimate, const Control& control) {
    if (!fit.model) {
        return {};
    }
    const PlantModel& model = *fit.model;
    Checks checks{.counts = historyCounts(model.data().commissioning.targets.size())};
    if (const Method method = model.options().method; method != Method::Ratio) {
        const Index folds = foldsOf(model.data().commissioning);
        requireBearable(hoursToRefit(model, method, std::ssize(checks.counts) + folds) +
                        hoursToRefit(model, Method::CommissioningOnly, folds));
    }
    checks.savings.assign(checks.counts.size(), estimate.reference.saving);
    parallelSteps(std::ssize(checks.counts) - 1, control.part(0, 0.3), [&](Index at) {
        std::vector<Index> rows(static_cast<std::size_t>(checks.counts[at]));
        std::iota(rows.begin(), rows.end(), 0);
        checks.savings[at] =
            compareAt(model.withRows(rows, {.cancel = control.cancel}), estimate.point, estimate.level)
                .saving;
    });
    const ArrayXd misses = heldOutMisses(model, control.part(0.3, 0.7));
    std::ranges::transform(fit.tableRows.commissioning, std::back_inserter(checks.rows),
                           [](Index row) { return row + 1; });
    checks.misses = seriesOf(misses);
    checks.heldOutError = misses.abs().mean();
    if (!fit.assumed && estimate.method != Method::CommissioningOnly) {
        if (const ArrayXd alone = missesWithoutTransfer(model, control.part(0.7, 1));
            isClearlyWorse(misses, alone)) {
            checks.warnings.push_back(harmWarning(estimate.method, misses, alone));
        }
    }
    return checks;
}

Message obstacleToScoring(const Fit& fit) {
    if (!fit.model) {
        return fit.lacks;
    }
    if (fit.assumed) {
        return Message::tr("With an assumed baseline there are no methods to compare.");
    }
    return fit.model->data().commissioning.inputs.cols() == 0
               ? Message::tr("The paper's schemes need baseline readings, and a factor that varies.")
               : Message();
}

MethodScores scoreMethods(const Fit& fit, const Estimate& estimate, const Control& control) {
    if (const Message obstacle = obstacleToScoring(fit); !obstacle.isEmpty()) {
        throw Error(obstacle);
    }
    double hours = 0;
    for (const Method method : kMethods) {
        hours += hoursToRefit(*fit.model, method, 1 + foldsOf(fit.model->data().commissioning));
    }
    requireBearable(hours);
    MethodScores result{
        .learner = fit.model->options().learner, .unit = estimate.unit, .level = estimate.level};
    PlantModel model = fit.model->withMethod(Method::Ratio);
    ArrayXd alone = missesWithoutTransfer(model, control.part(0, 0.05));
    for (const Method method : kMethods) {
        const double from = 0.05 + 0.19 * static_cast<int>(method);
        model = model.withMethod(method, {.cancel = control.cancel});
        const ArrayXd misses = heldOutMisses(model, control.part(from, from + 0.19));
        if (method == Method::CommissioningOnly) {
            alone = misses;
        }
        result.scores.push_back({method, compareAt(model, estimate.point, estimate.level),
                                 misses.abs().mean(), isClearlyWorse(misses, alone)});
        // That schemes 2 and 3 do harm whenever the plant changed is expected, and the table shows it.
        if (result.scores.back().harmful && (method == Method::Ratio || method == Method::TrAdaBoost)) {
            result.warnings.push_back(harmWarning(method, misses, alone));
        }
    }
    result.weights = model.weightHistory();
    return result;
}

} // namespace wb::savings
