#include "ui/pages/annual/outlook_page.h"

#include "core/project/annual_study.h"
#include "core/report/annual/outlook_report.h"
#include "ui/pages/annual/scenario_table.h"
#include "ui/pages/csv_export.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/report/report_maker.h"

#include <QTabWidget>

namespace wb {

OutlookPage::OutlookPage(Session& session)
    : StepPage(session, kOutlookStep, tr("Forecast"),
               tr("Future years, under three scenarios for the drivers.")),
      verdict_(plainLabel({}, "verdict")), basis_(plainLabel({}, "hint")),
      chart_(new ChartView("outlook-chart")), scenarios_(new ScenarioTable(session)),
      values_(new SheetView("outlook-values")) {
    verdict_->setObjectName("verdict");
    addOptions(verdict_);
    addOptions(basis_);
    addForm<annual::ScenarioOptions>();
    addHeading(tr("Scenarios"));
    addOptions(plainLabel(tr("Type in a driver's Low, Base or High cell:\n\n"
                             "3%  for growth a year\n"
                             "120; 125; 131  for values year by year\n"
                             "2030: 150; 2040: 210  for values in years\n\n"
                             "The last value is held. Your entries are bold; empty a cell to go back to "
                             "the driver's own trend."),
                          "hint"));
    QPushButton* reset = button(tr("Reset the scenarios"), "reset-scenarios");
    addOptions(reset);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("outlook-tabs");
    tabs->setDocumentMode(true);
    tabs->addTab(column({chart_, scenarios_}, chart_), tr("Scenarios"));
    tabs->addTab(values_, tr("Year by year, with intervals"));
    setView(tabs);
    ReportMaker::offerOn(addAction({}, "report"), session);
    exportOnClick(addAction(tr("Export the forecast…"), "export-outlook"), session, kOutlookStep,
                  annual::outlookCsv, "forecast");

    connect(reset, &QPushButton::clicked, this, [this, reset] {
        const int years = this->session().options<annual::ScenarioOptions>().years;
        this->session().setOptions(reset->text(), annual::ScenarioOptions{years});
    });
    connect(scenarios_, &QTableWidget::currentCellChanged, this, &OutlookPage::showChart);
    connect(&session, &Session::recipeChanged, scenarios_, &ScenarioTable::showScenarios,
            Qt::QueuedConnection);
}

void OutlookPage::showResult() {
    const auto outlook = session().result(kOutlookStep);
    setPlaceholder(outlook ? QString() : tr("The forecast appears here once the model is fitted."));
    verdict_->setText(outlook ? verdictOf(*outlook).text() : tr("No forecast yet"));
    basis_->setText(outlook ? basisOf(*outlook).text() : QString());
    if (outlook) {
        scenarios_->showScenarios();
        scenarios_->setVisible(!outlook->drivers.empty());
        values_->setSheet(outlookSheet(*outlook));
        showChart();
    }
}

void OutlookPage::showChart() {
    const auto outlook = session().result(kOutlookStep);
    chart_->setChart(outlook ? outlookChart(*outlook, scenarios_->currentDriver()) : Chart());
}

} // namespace wb
