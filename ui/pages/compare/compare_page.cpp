#include "ui/pages/compare/compare_page.h"

#include "core/io/import.h"
#include "core/project/load_study.h"
#include "core/report/compare/leaderboard.h"
#include "ui/export/export_menu.h"
#include "ui/export/result_scope.h"
#include "ui/pages/compare/backtest_view.h"
#include "ui/pages/compare/grid_view.h"
#include "ui/pages/compare/leaderboard_view.h"
#include "ui/pages/compare/look_ahead_view.h"
#include "ui/pages/compare/model_picker.h"

#include <QTabWidget>

namespace wb {

ComparePage::ComparePage(Session& session)
    : StepPage(session, kCompareStep, tr("Compare"),
               tr("Score several models on the same readings, and see which gaps are more than noise.")),
      views_{new LeaderboardView(session), new BacktestView(session), new GridView(session),
             new LookAheadView(session)},
      tabs_(new QTabWidget), load_(comboBox("compared-load")),
      stop_(button(tr("Stop and keep finished"), "stop-comparing")),
      export_(addAction(tr("Export scores…"), "export-scores")) {
    addHeading(tr("Models"));
    addOptions(new ModelPicker(session));
    addHeading(tr("How they are judged"));
    addForm<SplitOptions>();
    addOptions(plainLabel(tr("The horizon and all other options are those of the Train page."), "hint"));
    addHeading(tr("Show scores for"));
    load_->setAccessibleName(tr("Show scores for"));
    addOptions(load_);

    const QStringList titles{tr("Leaderboard"), tr("Backtest"), tr("Grid search"), tr("Look-ahead check")};
    tabs_->setObjectName("compare-tabs");
    tabs_->setDocumentMode(true);
    stop_->setToolTip(tr("Abandons the model in training, and keeps those that have finished."));
    stop_->hide();
    for (PlanView* view : views_) {
        tabs_->addTab(view, titles[tabs_->count()]);
        new ResultScope(view, session, view->step());
        if (view->step() != step()) {
            watch(view->step());
        }
        connect(stop_, &QPushButton::clicked, view, [&session, view] { session.finishEarly(view->step()); });
    }
    setView(tabs_);
    setRunLabel(tr("Compare"));
    addBesideProgress(stop_);

    connect(findChild<QPushButton*>("run"), &QPushButton::clicked, tabs_,
            [this] { tabs_->setCurrentIndex(0); });
    connect(load_, &QComboBox::currentIndexChanged, this, &ComparePage::showLoads);
    connect(tabs_, &QTabWidget::currentChanged, this, &ComparePage::followState);
    // It follows the tab in sight, not the page's step.
    new ResultScope(export_, session);
    ExportMenu::addTo(export_, "scores", [this] {
        return [comparison = viewInSight().comparison()](const Control&) { return scoresCsv(*comparison); };
    });
    connect(&session, &Session::statesChanged, this, &ComparePage::followState);
    connect(&session, &Session::resultChanged, this, [this](const QString& changed) {
        if (changed == kImportStep) {
            refresh();
        }
    });
}

void ComparePage::showResult() {
    const auto imported = session().result(kImportStep);
    const QStringList loads = imported ? imported->table.names(Role::Load) : QStringList();
    const QString before = load_->currentText();
    setItems(load_, loads.size() == 1 ? loads : QStringList{tr("All loads together")} + loads);
    if (load_->currentText() != before) {
        showLoads();
    }
    followState();
}

void ComparePage::showLoads() {
    for (PlanView* view : views_) {
        view->setLoad(load_->currentIndex() > 0 ? load_->currentText() : QString());
    }
}

const PlanView& ComparePage::viewInSight() const {
    return *views_.at(tabs_->currentIndex());
}

void ComparePage::followState() {
    const bool running = std::ranges::any_of(
        views_, [this](const PlanView* view) { return session().state(view->step()) == StepState::Running; });
    stop_->setVisible(running);
    findChild<QPushButton*>("run")->setEnabled(!running);
    export_->setEnabled(session().state(viewInSight().step()) == StepState::Done);
}

} // namespace wb
