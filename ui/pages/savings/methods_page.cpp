#include "ui/pages/savings/methods_page.h"

#include "core/base/random_options.h"
#include "core/project/savings_study.h"
#include "core/report/savings/estimate_report.h"
#include "core/savings/checks.h"
#include "core/savings/fit.h"
#include "ui/pages/savings/verdict_card.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

namespace wb::savings {

MethodsPage::MethodsPage(Session& session)
    : StepPage(session, kSavingsMethodsStep, tr("Methods"),
               tr("The default and the paper's four schemes, on your readings.")),
      scores_(new SheetView("method-scores")), weights_(new ChartView("weights")) {
    setRunLabel(tr("Compare the methods"));
    addHeading(tr("For the estimate"));
    addForm<MethodOptions>();
    addForm<SeedOptions>();
    addOptions(plainLabel(tr("The ratio model scales the old plant's model to the new readings. It was the "
                             "most accurate overall on the plants tested."),
                          "hint"));
    addOptions(plainLabel(tr("The numbered schemes fit the weak learner. TrAdaBoost.R2 does so round after "
                             "round, taking weight from baseline rows unlike the new plant's."),
                          "hint"));
    setView(column({VerdictCard::ofEstimate(session), scores_, weights_}, weights_));
    connect(&session, &Session::resultChanged, this, [this](const QString& step) {
        if (step == kSavingsFitStep) {
            refresh();
        }
    });
}

void MethodsPage::showResult() {
    const auto scores = session().result(kSavingsMethodsStep);
    const auto fit = session().result(kSavingsFitStep);
    const Message obstacle = fit ? obstacleToScoring(*fit) : Message();
    setRunnable(obstacle.isEmpty());
    setPlaceholder(!obstacle.isEmpty() ? obstacle.text()
                   : scores ? QString()
                            : tr("Compare the methods to see each one's saving and error on your readings."));
    if (scores) {
        scores_->setSheet(methodSheet(*scores));
        scores_->fitRows(5);
        weights_->setChart(weightsChart(scores->weights));
    }
}

} // namespace wb::savings
