#include "ui/shell/workspace.h"

#include "ui/forms/page_stack.h"
#include "ui/pages/start_page.h"
#include "ui/pages/step_page.h"
#include "ui/shell/step_list.h"
#include "ui/shell/window_layout.h"

#include <QHBoxLayout>

namespace wb {

Workspace::Workspace(const StudyEntry& entry, QWidget* parent)
    : QWidget(parent), entry_(entry), session_(*entry.study) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addStartPage();
    connect(&session_, &Session::projectReplaced, this, [this] { steps_->setCurrentRow(1); });
    steps_->setCurrentRow(0);
}

Workspace::~Workspace() {
    // They refer to the session, which as a member would otherwise go first.
    delete steps_;
    delete pages_->parentWidget();
}

void Workspace::showPage(const QString& step) {
    steps_->setCurrentRow(pages_->indexOf(findChild<QWidget*>(step + "-page")));
}

void Workspace::renewPages() {
    const int row = steps_->currentRow();
    delete steps_;
    delete pages_->parentWidget();
    addStartPage();
    addAllPages();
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

void Workspace::addStartPage() {
    start_ = new StartPage;
    steps_ = new StepList(session_);
    pages_ = new PageStack(new QWidget(this));
    pages_->setObjectName("pages");
    layout()->addWidget(steps_);
    static_cast<QHBoxLayout*>(layout())->addWidget(pages_->parentWidget(), 1);
    pages_->addWidget(start_);
    connect(steps_, &QListWidget::currentRowChanged, pages_, &PageStack::setCurrentIndex);
}

bool Workspace::addNextPage() {
    const auto made = static_cast<std::size_t>(pages_->count() - 1); // The start page is not among them.
    if (made == entry_.pages.size()) {
        return false;
    }
    StepPage* page = entry_.pages[made](session_);
    const int row = pages_->addWidget(page);
    steps_->addStep(page->step(), page->title());
    if (auto* previous = qobject_cast<StepPage*>(pages_->widget(row - 1))) {
        previous->setNextTitle(page->title());
        connect(previous, &StepPage::nextRequested, this, [this, row] { steps_->setCurrentRow(row); });
    }
    if (made + 1 == entry_.pages.size()) {
        keepDividers(*this, session_.study().id());
    }
    return true;
}

void Workspace::addAllPages() {
    while (addNextPage()) {
    }
}

} // namespace wb
