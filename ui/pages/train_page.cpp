#include "ui/pages/train_page.h"

#include "core/io/import.h"
#include "core/project/load_study.h"
#include "core/report/training_report.h"
#include "ui/plots/chart_view.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace wb {

TrainPage::TrainPage(Session& session)
    : StepPage(session, kTrainStep, tr("Train"), tr("Fit one VMD-TCN-TPA-BiLSTM network to all the loads.")),
      tabs_(new QTabWidget), split_(new ChartView("split-chart")), losses_(new ChartView("loss-chart")),
      status_(plainLabel({}, "heading")), inputs_(plainLabel({}, "hint")),
      stop_(button(tr("Stop and keep best"), "stop-and-keep")) {
    addHeading(tr("Model"));
    addForm<TrainOptions>();
    addOptions(foldable(tr("Network"), OptionForm::of<NetworkOptions>(session)));
    addHeading(tr("How it is judged"));
    addForm<SplitOptions>();
    addForm<SeedOptions>();

    status_->setObjectName("training-status");
    tabs_->addTab(split_, tr("Data split"));
    tabs_->addTab(column({status_, inputs_, losses_}, losses_), tr("Loss curves"));
    tabs_->setDocumentMode(true);
    setView(tabs_);
    setRunLabel(tr("Train"));
    addBesideProgress(stop_);
    stop_->hide();
    watch(kCleanStep);
    watch(kTrainingPartStep);

    connect(stop_, &QPushButton::clicked, this, [this] { this->session().finishEarly(kTrainStep); });
    connect(&session, &Session::statesChanged, this, &TrainPage::followState);
    connect(&session, &Session::projectReplaced, this,
            [this] { tabs_->setCurrentIndex(this->session().result(kTrainStep) ? 1 : 0); });
    connect(&session, &Session::started, this, [this](const QString& step) {
        if (step == kTrainStep) {
            begin();
        }
    });
    connect(&session, &Session::updated, this, [this](const QString& step, const std::any& update) {
        if (step == kTrainStep) {
            liveEpochs_.push_back(std::any_cast<EpochLoss>(update));
            showLosses();
        }
    });
}

void TrainPage::begin() {
    running_ = true;
    liveLoads_ = session().result(kImportStep)->table.names(Role::Load);
    liveEpochs_.clear();
    tabs_->setCurrentIndex(1);
    showLosses();
}

void TrainPage::followState() {
    if (running_ && session().state(kTrainStep) != StepState::Running) {
        running_ = false;
        showLosses();
    }
    stop_->setVisible(running_);
}

void TrainPage::showResult() {
    showSplit();
    showLosses();
}

void TrainPage::showSplit() {
    const auto cleaned = session().result(kCleanStep);
    const auto part = session().result(kTrainingPartStep);
    split_->setChart(cleaned && part ? splitChart(cleaned->table, part->split) : Chart());
}

void TrainPage::showLosses() {
    const auto trained = running_ ? nullptr : session().result(kTrainStep);
    inputs_->setText(trained ? inputsOf(*trained).text() : QString());
    if (trained) {
        QStringList loads;
        std::ranges::transform(trained->fitted.loads, std::back_inserter(loads), &InputColumn::name);
        status_->setText(endingOf(*trained).text());
        losses_->setChart(lossChart(loads, trained->summary.epochs, trained->summary.bestEpoch));
    } else {
        status_->setText(running_ ? tr("Training: epoch %1").arg(liveEpochs_.size() + 1)
                                  : tr("Press Train to start."));
        losses_->setChart(running_ ? lossChart(liveLoads_, liveEpochs_, 0) : Chart());
    }
}

} // namespace wb
