#include "ui/pages/annual/annual_compare_page.h"

#include "core/project/annual_study.h"
#include "core/report/annual/backtest_report.h"
#include "ui/pages/csv_export.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

namespace wb {

AnnualComparePage::AnnualComparePage(Session& session)
    : StepPage(session, kAnnualCompareStep, tr("Compare"),
               tr("Every model beside linear drift, on the fixed split and on rolling origins.")),
      verdict_(plainLabel({}, "verdict")), splits_(plainLabel({}, "hint")),
      scores_(new SheetView("comparison")), chart_(new ChartView("comparison-chart")) {
    verdict_->setObjectName("verdict");
    addOptions(verdict_);
    addOptions(splits_);
    addHeading(tr("Rolling origins"));
    addForm<annual::RollingOptions>();
    addOptions(plainLabel(tr("Select rows to plot them; Ctrl adds one."), "hint"));
    scores_->makeSortable();
    setView(column({scores_, chart_}, chart_));
    setRunLabel(tr("Compare"));
    exportOnClick(addAction(tr("Export the table…"), "export-comparison"), session, kAnnualCompareStep,
                  annual::comparisonCsv, "comparison");
    connect(scores_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &AnnualComparePage::showChart);
}

void AnnualComparePage::showResult() {
    const auto comparison = session().result(kAnnualCompareStep);
    setPlaceholder(comparison ? QString() : tr("Press Compare to fit and score every model."));
    verdict_->setText(comparison ? verdictOf(*comparison).text() : tr("No results yet"));
    splits_->setText(comparison ? splitsOf(*comparison).text() : QString());
    if (std::exchange(shown_, comparison) != comparison && comparison) {
        scores_->setSheet(comparisonSheet(*comparison));
        scores_->fitRows(12);
        scores_->chooseRows(headlineContenders(*comparison));
        showChart();
    }
}

void AnnualComparePage::showChart() {
    const auto comparison = session().result(kAnnualCompareStep);
    chart_->setChart(comparison ? comparisonChart(*comparison, scores_->chosenRows()) : Chart());
}

} // namespace wb
