#include "core/project/savings_study.h"
#include "core/report/sheet.h"
#include "core/savings/checks.h"
#include "core/savings/oven.h"
#include "core/stats/summary.h"
#include "ui/teaching/tour_chapters.h"

namespace wb::savings {
namespace {

/// What the simulator's own equation gives at the estimate's reference conditions.
QString trueSavingText(const Project& project) {
    const auto oven = project.recipe.options<OvenOptions>();
    const Series& at = project.result(kSavingsEstimateStep)->point;
    const double heat = oven.heat({at.at(0), at.at(1), at.at(2), at.at(3)});
    return numberText(100 * heat * (1 / oven.efficiency.baseline - 1 / oven.efficiency.commissioning), 3);
}

Message meansCompared(const Project& project) {
    const Samples& samples = *project.result(kSavingsDataStep);
    const Both<Series>& energy = samples.energy.values;
    return Message::tr("The mean of the %1 old readings is %2 above that of the %3 new ones. The boiler's "
                       "true saving is only %4.")
        .arg(samples.rows(Period::Baseline))
        .arg(numberText(mean(energy.baseline) - mean(energy.commissioning), 3))
        .arg(samples.rows(Period::Commissioning))
        .arg(trueSavingText(project));
}

Message savingEstimated(const Project& project) {
    const Estimate& estimate = *project.result(kSavingsEstimateStep);
    const Figure& saving = estimate.reference.saving;
    return Message::tr(
               "From %1 new readings the saving is put at %2, with an interval of %3 to %4. The truth is %5.")
        .arg(estimate.rows.commissioning)
        .arg(numberText(saving.value, 3))
        .arg(numberText(saving.lower, 3))
        .arg(numberText(saving.upper, 3))
        .arg(trueSavingText(project));
}

Message methodsCompared(const Project& project) {
    const auto errorOf = [&](Method method) {
        return decimalText(
            std::ranges::find(project.result(kSavingsMethodsStep)->scores, method, &MethodScore::method)
                ->heldOutError,
            2);
    };
    return Message::tr("A left-out reading is missed by %1% from the new readings alone, %2% with "
                       "TrAdaBoost.R2, and %3% with the ratio model.")
        .arg(errorOf(Method::CommissioningOnly))
        .arg(errorOf(Method::TrAdaBoost))
        .arg(errorOf(Method::Ratio));
}

TourChapter ovenChapter() {
    return {Message::tr("Savings from few samples"),
            &savingsStudy(),
            {{.page = kSavingsDataStep,
              .lead = Message::tr(
                  "A simulated drying oven has swapped its coal boiler for an electric one. What does that "
                  "save? Comparing mean energies would mislead: the box plots show that the oven now also "
                  "runs cooler, and that saves energy whatever the boiler."),
              .view = "boxes",
              .needs = {kSavingsDataStep, kSavingsEstimateStep},
              .finding = meansCompared},
             {.page = kSavingsEstimateStep,
              .lead = Message::tr(
                  "So each plant gets a model, and both are asked about the same reference conditions. The "
                  "many old readings teach how energy depends on the factors; the few new ones need only fix "
                  "a ratio. The plot shows the estimate as each new reading came in."),
              .view = "narrowing",
              .needs = {kSavingsEstimateStep, kSavingsChecksStep},
              .finding = savingEstimated},
             {.page = kSavingsDataStep,
              .lead = Message::tr("Every reading of the new plant costs a run, and the owner wants an answer "
                                  "soon. How few will do? With fewer readings there is still an estimate, "
                                  "and its interval widens to say how much less is known."),
              .task = Message::tr("set the commissioning rows to 5."),
              .control = "commissioning-rows",
              .change = changing<OvenOptions>([](OvenOptions& options) { options.rows.commissioning = 5; }),
              .view = "sureness",
              .needs = {kSavingsEstimateStep},
              .finding = savingEstimated},
             {.page = kSavingsMethodsStep,
              .lead = Message::tr(
                  "Borrowing from the old plant is transfer learning. The paper's TrAdaBoost.R2 does it by "
                  "moving weight, round after round, from old rows to new. With real data the truth is "
                  "unknown, so methods are judged on a new reading that was left out of their fit."),
              .task = Message::tr("press \"Compare the methods\"."),
              .runButton = "run",
              .view = "method-scores",
              .needs = {kSavingsMethodsStep},
              .finding = methodsCompared}}};
}

} // namespace
} // namespace wb::savings

namespace wb {

TourChapter savingsTourChapter() {
    return savings::ovenChapter();
}

} // namespace wb
