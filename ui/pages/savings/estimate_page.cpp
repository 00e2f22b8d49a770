#include "ui/pages/savings/estimate_page.h"

#include "core/project/savings_study.h"
#include "core/report/option_names.h"
#include "core/report/savings/estimate_report.h"
#include "ui/pages/savings/assignment_fields.h"
#include "ui/pages/savings/verdict_card.h"
#include "ui/plots/bar_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/report/report_maker.h"

#include <QTabWidget>

namespace wb::savings {

EstimatePage::EstimatePage(Session& session)
    : StepPage(session, kSavingsEstimateStep, tr("Estimate"),
               tr("Both plants doing the same work, under the same conditions.")),
      reference_(new AssignmentFields(session, ReferenceOptions::group, "at", AssignmentFields::Kind::Value,
                                      tr("Change the reference conditions"))),
      energies_(new SheetView("energies")), narrowing_(new ChartView("narrowing")), heldOut_(plainLabel({})),
      misses_(new ChartView("misses")), change_(new SheetView("change")),
      changeBars_(new BarView("change-bars")), payback_(plainLabel({}, "heading")),
      yearly_(new SheetView("yearly")), yearlyBars_(new BarView("yearly-bars")) {
    ReportMaker::offerOn(addAction({}, "report"), session);
    watch(kSavingsChecksStep);
    watch(kSavingsEconomicsStep);
    watch(kSavingsFitStep);
    watch(kSavingsDataStep);
    addHeading(tr("Reference conditions"));
    addOptions(plainLabel(tr("An empty field takes what is usual for the new plant."), "hint"));
    addOptions(reference_);
    addForm<ReferenceOptions>();
    addHeading(tr("Yearly output and prices"));
    addOptions(plainLabel(tr("The prices and factors are examples: enter your own."), "hint"));
    addForm<EconomicsOptions>();

    heldOut_->setObjectName("held-out");
    payback_->setObjectName("payback");
    auto* tabs = new QTabWidget;
    tabs->setObjectName("estimate-tabs");
    tabs->setDocumentMode(true);
    tabs->addTab(column({energies_, narrowing_, heldOut_}, narrowing_), tr("Saving"));
    tabs->addTab(column({change_, changeBars_}, changeBars_), tr("Fuel switch and settings"));
    tabs->addTab(column({payback_, yearly_, yearlyBars_}, yearlyBars_), tr("Cost, coal and CO₂"));
    tabs->addTab(misses_, tr("Left-out readings"));
    figures_ = tabs;
    QSizePolicy keepsPlace = tabs->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    tabs->setSizePolicy(keepsPlace);
    setView(column({VerdictCard::ofEstimate(session), tabs}, tabs));
}

void EstimatePage::showResult() {
    const auto estimate = session().result(kSavingsEstimateStep);
    const auto samples = session().result(kSavingsDataStep);
    const bool exists = estimate && estimate->lacks.isEmpty();
    // The fields follow the data, so that a value which stops the estimate can be mended.
    const QStringList factors = samples ? namesOf(samples->factors) : QStringList();
    QStringList usual;
    if (exists && estimate->factors == factors) {
        std::ranges::transform(estimate->point, std::back_inserter(usual),
                               [](double value) { return QString::number(value, 'g', 5); });
    }
    reference_->setNames(factors, usual);
    figures_->setVisible(exists);
    if (!exists) {
        return;
    }
    energies_->setSheet(estimateSheet(*estimate));
    energies_->fitRows(3);
    change_->setSheet(changeSheet(*estimate));
    change_->fitRows(3);
    changeBars_->setChart(changeChart(*estimate));
    const auto checks = session().result(kSavingsChecksStep);
    const bool checked = checks && !checks->misses.empty();
    narrowing_->setChart(checked ? narrowingChart(*estimate, *checks) : Chart());
    misses_->setChart(checked ? missesChart(*checks) : Chart());
    heldOut_->setText(checked ? heldOutSentence(*checks).text() : QString());
    showEconomics();
}

void EstimatePage::showEconomics() {
    const auto economics = session().result(kSavingsEconomicsStep);
    const bool exists = economics && economics->lacks.isEmpty();
    payback_->setText(!economics ? QString()
                      : exists   ? paybackSentence(*economics).text()
                                 : withOptionNames(economics->lacks.text()));
    yearly_->setVisible(exists);
    yearlyBars_->setVisible(exists);
    if (exists) {
        yearly_->setSheet(economicsSheet(*economics));
        yearly_->fitRows(5);
        yearlyBars_->setChart(economicsChart(*economics));
    }
}

} // namespace wb::savings
