#include "ui/shell/workspace.h"

#include "ui/pages/start_page.h"
#include "ui/pages/step_page.h"
#include "ui/shell/step_list.h"

#include <QHBoxLayout>
#include <QStackedWidget>

namespace wb {

Workspace::Workspace(const StudyEntry& entry)
    : entry_(entry), session_(*entry.study), start_(new StartPage), steps_(new StepList(session_)),
      pages_(new QStackedWidget) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(steps_);
    layout->addWidget(pages_, 1);
    pages_->addWidget(start_);
    addStepPages();
    connect(steps_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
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
