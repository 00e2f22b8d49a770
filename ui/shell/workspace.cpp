#include "ui/shell/workspace.h"

#include "ui/pages/start_page.h"
#include "ui/pages/step_page.h"
#include "ui/shell/step_list.h"

#include <QHBoxLayout>
#include <QStackedWidget>

namespace wb {

Workspace::Workspace(const StudyEntry& entry) : entry_(entry), session_(*entry.study) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addPages();
    connect(&session_, &Session::projectReplaced, this, [this] { steps_->setCurrentRow(1); });
    steps_->setCurrentRow(0);
}

Workspace::~Workspace() {
    // They refer to the session, which as a member would otherwise go first.
    delete steps_;
    delete pages_;
}

void Workspace::showPage(const QString& step) {
    steps_->setCurrentRow(pages_->indexOf(pages_->findChild<QWidget*>(step + "-page")));
}

void Workspace::renewPages() {
    const int row = steps_->currentRow();
    delete steps_;
    delete pages_;
    addPages();
    // Pages fill themselves from these signals.
    Q_EMIT session_.recipeChanged();
    Q_EMIT session_.statesChanged();
    for (const Step& step : session_.study().steps()) {
        Q_EMIT session_.resultChanged(step.id);
    }
    steps_->setCurrentRow(row);
    steps_->setFocus();
    // As on opening a project. Some quick steps put names into words, and a failed import asks its question.
    for (const Step& step : session_.study().steps()) {
        if (const StepState state = session_.state(step.id);
            step.runs == Step::Runs::ByItself && (state == StepState::Done || state == StepState::Failed)) {
            session_.run(step.id);
        }
    }
}

void Workspace::addPages() {
    start_ = new StartPage;
    steps_ = new StepList(session_);
    pages_ = new QStackedWidget;
    layout()->addWidget(steps_);
    static_cast<QHBoxLayout*>(layout())->addWidget(pages_, 1);
    pages_->addWidget(start_);
    addStepPages();
    connect(steps_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
}

void Workspace::addStepPages() {
    StepPage* previous = nullptr;
    for (StepPage* page : entry_.pages(session_)) {
        const int row = pages_->addWidget(page);
        steps_->addStep(page->step(), page->title());
        if (previous != nullptr) {
            previous->setNextTitle(page->title());
            connect(previous, &StepPage::nextRequested, this, [this, row] { steps_->setCurrentRow(row); });
        }
        previous = page;
    }
}

} // namespace wb
