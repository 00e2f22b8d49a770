#include "ui/pages/results_page.h"

#include "core/forecast/fit.h"
#include "core/forecast/forecast_csv.h"
#include "core/forecast/model_file.h"
#include "core/project/load_study.h"
#include "core/report/forecast_report.h"
#include "core/report/training_report.h"
#include "ui/forms/file_dialogs.h"
#include "ui/pages/csv_export.h"
#include "ui/pages/outlook_panel.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/report/report_maker.h"

#include <QSpinBox>
#include <QTabWidget>

namespace wb {
namespace {

QString modelFileFilter() {
    return ResultsPage::tr("Wattbench models (*.%1)").arg(kModelSuffix);
}

} // namespace

ResultsPage::ResultsPage(Session& session)
    : StepPage(session, kResultsStep, tr("Results"),
               tr("Forecasts of readings that training never saw, and of what comes next.")),
      verdict_(plainLabel({}, "verdict")), simpler_(plainLabel({})), period_(plainLabel({}, "hint")),
      source_(plainLabel({})), upcoming_(plainLabel({})), lead_(new QSpinBox),
      scores_(new SheetView("scores")), nextValues_(new SheetView("next-values")),
      forecast_(new ChartView("forecast-chart")), residuals_(new ChartView("residual-chart")),
      next_(new ChartView("next-chart")), save_(button(tr("Save model…"), "save-model")),
      useTrained_(button(tr("Use the trained model"), "use-trained")) {
    addPanel();
    auto* tabs = new QTabWidget;
    tabs->setObjectName("results-tabs");
    tabs->setDocumentMode(true);
    tabs->addTab(forecast_, tr("Forecast and actual"));
    tabs->addTab(residuals_, tr("Residuals"));
    tabs->addTab(column({next_, nextValues_}, next_), tr("Next forecast"));
    setView(column({scores_, tabs}, tabs));

    exportOnClick(addAction(tr("Export test forecasts…"), "export-test"), session, kResultsStep, testCsv,
                  "test-forecasts");
    exportOnClick(addAction(tr("Export next forecast…"), "export-next"), session, kResultsStep, nextCsv,
                  "forecast");
    ReportMaker::offerOn(addAction({}, "report"), session);
    connect(&session, &Session::statesChanged, this, &ResultsPage::showModelSource);
}

void ResultsPage::addPanel() {
    verdict_->setObjectName("verdict");
    simpler_->setObjectName("simpler-models");
    period_->setObjectName("test-period");
    upcoming_->setObjectName("upcoming");
    lead_->setObjectName("lead");
    lead_->setPrefix(tr("Plot step "));
    lead_->setAccessibleName(tr("Step to plot"));
    lead_->setRange(1, 1);
    QPushButton* load = button(tr("Load model…"), "load-model");
    for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, simpler_, period_, lead_}) {
        addOptions(widget);
    }
    addHeading(tr("Next forecast"));
    addOptions(upcoming_);
    outlook_ = new OutlookPanel(session());
    addOptions(outlook_);
    addHeading(tr("Model"));
    for (QWidget* widget : std::initializer_list<QWidget*>{source_, save_, load, useTrained_}) {
        addOptions(widget);
    }
    connect(lead_, &QSpinBox::valueChanged, this, &ResultsPage::refresh);
    connect(save_, &QPushButton::clicked, this, &ResultsPage::saveModel);
    connect(load, &QPushButton::clicked, this, &ResultsPage::loadModel);
    connect(useTrained_, &QPushButton::clicked, this,
            [this] { session().detach(tr("Use the trained model"), kModelAttachment); });
}

void ResultsPage::showResult() {
    const auto evaluation = session().result(kResultsStep);
    setPlaceholder(evaluation ? QString()
                              : tr("Train a model, or load a saved one, to see its forecasts here."));
    verdict_->setText(evaluation ? verdictOf(*evaluation).text() : tr("No results yet"));
    simpler_->setText(evaluation ? simplerModelsOf(*evaluation).text() : QString());
    simpler_->setVisible(!simpler_->text().isEmpty());
    period_->setText(evaluation ? testPeriodOf(*evaluation).text() : QString());
    upcoming_->setText(evaluation ? upcomingOf(*evaluation).text() : tr("None yet."));
    lead_->setVisible(evaluation && evaluation->test.horizon > 1);
    outlook_->setVisible(evaluation && evaluation->observedWeather);
    showModelSource();
    if (!evaluation) {
        return;
    }
    const QSignalBlocker quiet(lead_);
    // The first step would flatter a forecast that was asked to reach further.
    if (lead_->maximum() != evaluation->test.horizon) {
        lead_->setMaximum(evaluation->test.horizon);
        lead_->setValue(evaluation->test.horizon);
    }
    lead_->setSuffix(tr(" of %1 ahead").arg(evaluation->test.horizon));
    scores_->setSheet(scoreSheet(*evaluation));
    scores_->fitRows(5);
    forecast_->setChart(forecastChart(*evaluation, lead_->value()));
    residuals_->setChart(residualChart(*evaluation, lead_->value()));
    next_->setChart(nextChart(*evaluation));
    nextValues_->setSheet(nextSheet(*evaluation));
    nextValues_->fitRows(4);
}

void ResultsPage::showModelSource() {
    const Attachment loaded = session().recipe().attachment(kModelAttachment);
    const auto trained = session().result(kTrainStep);
    const bool isCurrent = session().study().isCurrent(kTrainStep, session().project());
    source_->setText(!loaded.isEmpty() ? tr("Loaded from %1.").arg(loaded.sources().front().name)
                     : !trained        ? tr("None yet.")
                     : isCurrent       ? descriptionOf(*trained).text()
                                       : tr("Out of date. %1").arg(descriptionOf(*trained).text()));
    save_->setEnabled(loaded.isEmpty() && session().state(kTrainStep) == StepState::Done);
    useTrained_->setVisible(!loaded.isEmpty());
}

void ResultsPage::saveModel() {
    askWhereToSave(this, tr("Save model"), modelFileFilter(), "model." + kModelSuffix,
                   [this, trained = session().result(kTrainStep)](const QString& path) {
                       session().runTask(tr("Saving the model"), [trained, path](const Control&) {
                           writeFile(path, wb::saveModel(trained->latest()));
                       });
                   });
}

void ResultsPage::loadModel() {
    askForFiles(this, tr("Load model"), modelFileFilter(), [this](const QStringList& paths) {
        session().attach(tr("Load a model"), kModelAttachment, [path = paths.front()] {
            std::vector sources{readFile(path)};
            wb::loadModel(sources.front());
            return sources;
        });
    });
}

} // namespace wb
