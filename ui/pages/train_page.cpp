#include "ui/pages/train_page.h"

#include "core/forecast/quick_preset.h"
#include "core/io/import.h"
#include "core/project/load_study.h"
#include "core/report/training_report.h"
#include "ui/export/result_scope.h"
#include "ui/pages/network_views.h"
#include "ui/plots/chart_view.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace wb {

TrainPage::TrainPage(Session& session)
    : StepPage(session, kTrainStep, tr("Train"),
               tr("Fit a forecast model to the training part, watched on the validation part.")),
      tabs_(new QTabWidget), split_(new ChartView("split-chart")), losses_(new ChartView("loss-chart")),
      status_(plainLabel({}, "heading")), inputs_(plainLabel({}, "hint")),
      stop_(button(tr("Stop and keep best"), "stop-and-keep")) {
    addHeading(tr("Forecast"));
    addOptions(horizonPresets());
    addOptions(quickPreset());
    addForm<TrainOptions>();
    addOptions(foldable(tr("Network"), OptionForm::of<NetworkOptions>(session)));
    addOptions(foldable(tr("Trees, ridge and SVR"), OptionForm::of<LearnerOptions>(session)));
    addHeading(tr("How it is judged"));
    addForm<SplitOptions>();
    addForm<SeedOptions>();

    status_->setObjectName("training-status");
    tabs_->addTab(split_, tr("Data split"));
    tabs_->addTab(column({status_, inputs_, losses_}, losses_), tr("Loss curves"));
    new NetworkViews(session, *tabs_);
    tabs_->setDocumentMode(true);
    setView(tabs_);
    setRunLabel(tr("Train"));
    addBesideProgress(stop_);
    stop_->hide();
    watch(kCleanStep);
    watch(kTrainingPartStep);
    (new ResultScope(split_, session, kTrainingPartStep))->alsoShow(kCleanStep);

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

QWidget* TrainPage::horizonPresets() {
    auto* presets = new QWidget;
    auto* layout = new QHBoxLayout(presets);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const std::array<std::tuple<QString, const char*, Seconds>, 3> spans{
        {{tr("Next step"), "step-ahead", 0},
         {tr("Day ahead"), "day-ahead", kDay},
         {tr("Week"), "week-ahead", 7 * kDay}}};
    for (const auto& [label, name, span] : spans) {
        QPushButton* preset = button(label, name);
        preset->setCheckable(true);
        layout->addWidget(preset);
        const auto steps = [this, ahead = span] {
            const auto imported = session().result(kImportStep);
            return imported && imported->table.step > 0
                       ? static_cast<int>(
                             std::min<Index>(stepsIn(ahead, imported->table.step), kLongestHorizon))
                       : 1;
        };
        const auto showChosen = [this, preset, steps] {
            preset->setChecked(session().options<TrainOptions>().horizon == steps());
        };
        connect(&session(), &Session::statesChanged, preset, showChosen);
        connect(preset, &QPushButton::clicked, this, [this, steps, showChosen] {
            auto options = session().options<TrainOptions>();
            options.horizon = steps();
            session().setOptions(tr("Change the horizon"), options);
            showChosen();
        });
    }
    return presets;
}

QWidget* TrainPage::quickPreset() {
    QPushButton* quick = button(tr("Quick training"), "quick-training");
    quick->setCheckable(true);
    quick->setToolTip(QuickPreset::help().text());
    const auto showChosen = [this, quick] {
        quick->setChecked(QuickPreset::holdsFor(session().options<TrainOptions>()));
    };
    connect(&session(), &Session::recipeChanged, quick, showChosen);
    showChosen();
    connect(quick, &QPushButton::clicked, this, [this, quick](bool chosen) {
        auto options = session().options<TrainOptions>();
        (chosen ? QuickPreset::apply : QuickPreset::remove)(options);
        session().setOptions(quick->text(), options);
    });
    return quick;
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
    split_->buildChart(cleaned ? cleaned->table.rows() : 0, [cleaned, part] {
        return cleaned && part ? splitChart(cleaned->table, part->split) : Chart();
    });
}

void TrainPage::showLosses() {
    const auto trained = running_ ? nullptr : session().result(kTrainStep);
    inputs_->setText(trained    ? descriptionOf(*trained).text() + u' ' + inputsOf(*trained).text()
                     : running_ ? tr("Only part of the work draws curves. The bar below shows all of it.")
                                : QString());
    if (trained) {
        QStringList loads;
        std::ranges::transform(trained->fitted.loads, std::back_inserter(loads), &InputColumn::name);
        status_->setText(endingOf(*trained).text());
        losses_->setChart(lossChart(loads, trained->summary.epochs, trained->summary.bestEpoch));
    } else {
        status_->setText(running_ ? (liveEpochs_.empty()
                                         ? tr("Training…")
                                         : tr("Training: epoch %1 done").arg(liveEpochs_.back().epoch))
                                  : tr("Press Train to start."));
        losses_->setChart(running_ ? lossChart(liveLoads_, liveEpochs_, 0) : Chart());
    }
}

} // namespace wb
