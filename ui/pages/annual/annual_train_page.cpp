#include "ui/pages/annual/annual_train_page.h"

#include "core/project/annual_study.h"
#include "core/report/annual/backtest_report.h"
#include "core/report/annual/dbn_report.h"
#include "ui/export/result_scope.h"
#include "ui/pages/csv_export.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QTabWidget>
#include <QTimer>

namespace wb {

AnnualTrainPage::AnnualTrainPage(Session& session)
    : StepPage(session, kAnnualTrainStep, tr("Train"),
               tr("Fit on the training years, then forecast the test years from their drivers.")),
      tabs_(new QTabWidget), verdict_(plainLabel({}, "heading")), makeUp_(plainLabel({}, "hint")),
      curvesNote_(plainLabel({}, "hint")), finding_(plainLabel({}, "hint")), scores_(new SheetView("scores")),
      years_(new SheetView("test-years")), test_(new ChartView("test-chart")),
      curves_(new ChartView("curves-chart")), search_(new ChartView("search-chart")),
      startSearch_(button(tr("Search the widths"), "search-widths")),
      useWidths_(button(tr("Use the widths found"), "use-widths")), redraw_(new QTimer(this)) {
    addPanel();
    verdict_->setObjectName("verdict");
    tabs_->setObjectName("train-tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(column({verdict_, makeUp_, scores_, test_}, test_), tr("Test"));
    tabs_->addTab(years_, tr("Year by year"));
    tabs_->addTab(column({curvesNote_, curves_}, curves_), tr("Training curves"));
    tabs_->addTab(column({finding_, search_}, search_), tr("Width search"));
    setView(tabs_);
    setRunLabel(tr("Train"));
    watch(kWidthsStep);
    new ResultScope(search_, session, kWidthsStep);
    exportOnClick(addAction(tr("Export test forecasts…"), "export-test"), session, kAnnualTrainStep,
                  annual::testCsv, "test-years");
    followJobs();
}

void AnnualTrainPage::addPanel() {
    addForm<annual::ModelOptions>();
    addForm<SeedOptions>();
    addHeading(tr("Deep belief network"));
    addForm<annual::WidthOptions>();
    addForm<annual::DbnOptions>();
    addHeading(tr("Width search"));
    addForm<annual::SearchOptions>();
    addOptions(startSearch_);
    addOptions(useWidths_);
    connect(startSearch_, &QPushButton::clicked, this, [this] { session().run(kWidthsStep); });
    connect(useWidths_, &QPushButton::clicked, this, [this] {
        session().setOptions(useWidths_->text(), annual::WidthOptions{session().result(kWidthsStep)->widths});
    });
}

void AnnualTrainPage::followJobs() {
    redraw_->setSingleShot(true);
    redraw_->setInterval(50);
    connect(redraw_, &QTimer::timeout, this, &AnnualTrainPage::showLive);
    connect(&session(), &Session::statesChanged, this, &AnnualTrainPage::showButtons);
    connect(&session(), &Session::statesChanged, redraw_, qOverload<>(&QTimer::start));
    connect(&session(), &Session::started, this, [this](const QString& step) {
        if (step == kAnnualTrainStep) {
            liveEpochs_.clear();
            tabs_->setCurrentWidget(curves_->parentWidget());
        } else if (step == kWidthsStep) {
            liveSearch_ = {};
            tabs_->setCurrentWidget(search_->parentWidget());
        }
    });
    connect(&session(), &Session::resultChanged, this, [this] {
        if (const auto tested = session().result(kAnnualTrainStep);
            std::exchange(tested_, tested) != tested) {
            tabs_->setCurrentIndex(0);
        }
    });
    connect(&session(), &Session::updated, this, [this](const QString& step, const std::any& update) {
        if (step == kAnnualTrainStep) {
            liveEpochs_.push_back(std::any_cast<DbnEpoch>(update));
        } else if (step == kWidthsStep) {
            liveSearch_ = std::any_cast<annual::WidthSearch>(update);
        }
        if (!redraw_->isActive()) {
            redraw_->start();
        }
    });
}

void AnnualTrainPage::showResult() {
    showTest();
    showLive();
    showButtons();
}

void AnnualTrainPage::showTest() {
    const auto tested = session().result(kAnnualTrainStep);
    verdict_->setText(tested ? verdictOf(*tested).text() : tr("Press Train to start."));
    makeUp_->setText(tested ? makeUpOf(*tested).text() : QString());
    scores_->setSheet(tested ? scoreSheet(*tested) : Sheet());
    scores_->fitRows(2);
    scores_->setVisible(tested != nullptr);
    years_->setSheet(tested ? yearsSheet(*tested) : Sheet());
    test_->setChart(tested ? testChart(*tested) : Chart());
}

void AnnualTrainPage::showLive() {
    const auto tested = session().result(kAnnualTrainStep);
    const bool training = session().state(kAnnualTrainStep) == StepState::Running;
    const std::vector<DbnEpoch> epochs = training ? liveEpochs_
                                         : tested ? tested->epochs
                                                  : std::vector<DbnEpoch>();
    curvesNote_->setText(training || !epochs.empty() ? tr("The first of the networks, on the training years.")
                         : tested                    ? tr("No network was trained for this model.")
                                                     : tr("Press Train to start."));
    curves_->setChart(epochs.empty() ? Chart() : annual::trainingCurves(epochs));

    const auto found = session().result(kWidthsStep);
    const StepState state = session().state(kWidthsStep);
    finding_->setText(state == StepState::Running ? tr("Searching…")
                      : !found ? tr("The search tries every width for each layer in turn, on "
                                    "held-out training years.")
                      : state == StepState::Done ? findingOf(*found).text()
                                                 : tr("Out of date. %1").arg(findingOf(*found).text()));
    search_->setChart(state == StepState::Running ? searchChart(liveSearch_)
                      : found                     ? searchChart(*found)
                                                  : Chart());
}

void AnnualTrainPage::showButtons() {
    const StepState state = session().state(kWidthsStep);
    startSearch_->setEnabled(state != StepState::Running);
    useWidths_->setEnabled(state == StepState::Done && session().result(kWidthsStep)->widths !=
                                                           session().options<annual::WidthOptions>().widths);
}

} // namespace wb
