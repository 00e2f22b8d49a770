#include "ui/pages/step_page.h"

#include "ui/export/result_scope.h"
#include "ui/forms/appearance.h"
#include "ui/forms/job_bar.h"
#include "ui/forms/notice_bar.h"
#include "ui/forms/page_stack.h"
#include "ui/teaching/explanation_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>
#include <utility>

namespace wb {
namespace {

QScrollArea* optionsPanel(QVBoxLayout* options) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addLayout(options);
    layout->addStretch();
    auto* panel = new QScrollArea;
    panel->setProperty("look", "card");
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setScaledWidth(panel, 296);
    content->setAutoFillBackground(false);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    panel->viewport()->setAutoFillBackground(false);
    return panel;
}

QPushButton* commandButton() {
    QPushButton* copy = button(StepPage::tr("Copy as command"), "copy-command");
    copy->setToolTip(StepPage::tr("Copies the wattbench-cli line that runs this step."));
    QObject::connect(copy, &QPushButton::clicked, copy,
                     [copy] { copy->window()->findChild<QAction*>("copy-command-action")->trigger(); });
    return copy;
}

} // namespace

StepPage::StepPage(Session& session, const QString& step, const QString& title, const QString& purpose)
    : session_(session), step_(step), title_(title), notices_(new NoticeBar), options_(new QVBoxLayout),
      views_(new PageStack), placeholder_(plainLabel({}, "placeholder")), actions_(new QHBoxLayout),
      progress_(new QHBoxLayout), run_(button(tr("Run"), "run")), next_(button({}, "next")) {
    setObjectName(step + "-page");
    QLabel* heading = plainLabel(title, "title");
    heading->setWordWrap(false);
    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(heading);
    header->addWidget(plainLabel(purpose, "hint"), 1);

    placeholder_->setAlignment(Qt::AlignCenter);
    views_->addWidget(placeholder_);
    auto* body = new QHBoxLayout;
    body->addWidget(optionsPanel(options_));
    body->addLayout(views_, 1);

    auto* footer = new QHBoxLayout;
    footer->addLayout(actions_);
    footer->addWidget(commandButton());
    footer->addStretch();
    footer->addLayout(progress_);
    footer->addWidget(run_);
    footer->addWidget(next_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(8);
    layout->addLayout(header);
    if (const Explanation* explanation = explanationOf(session.study().id(), step)) {
        auto* panel = new ExplanationPanel(*explanation);
        header->addWidget(panel->toggle());
        layout->addWidget(panel);
    }
    layout->addWidget(notices_);
    layout->addLayout(body, 1);
    layout->addLayout(footer);

    next_->hide();
    new ResultScope(this, session, step);
    onAppearanceChange(this, [this] { refresh(); });
    watch(step);
    connect(next_, &QPushButton::clicked, this, &StepPage::nextRequested);
    connect(run_, &QPushButton::clicked, this, [this] { session_.run(step_); });
    connect(&session_, &Session::statesChanged, this, &StepPage::showState);
    connect(&session_, &Session::resultChanged, this, [this](const QString& changed) {
        // After an undo, this step can be current before those that it is drawn with are.
        if (watched_.contains(changed) ||
            (drawnFrom_.contains(changed) && session_.state(step_) == StepState::Done)) {
            refresh();
        }
    });
}

void StepPage::setNextTitle(const QString& title) {
    next_->setText(tr("Next: %1").arg(title));
    next_->show();
}

void StepPage::addHeading(const QString& text) {
    if (options_->count() > 0) {
        options_->addSpacing(8);
    }
    addOptions(plainLabel(text, "heading"));
}

void StepPage::addOptions(QWidget* widget) {
    options_->addWidget(widget);
}

void StepPage::setView(QWidget* view) {
    views_->setCurrentIndex(views_->addWidget(view));
}

void StepPage::setPlaceholder(const QString& text) {
    placeholder_->setText(text);
    views_->setCurrentIndex(text.isEmpty() ? 1 : 0);
}

QPushButton* StepPage::addAction(const QString& text, const QString& objectName) {
    QPushButton* action = button(text, objectName);
    actions_->addWidget(action);
    return action;
}

void StepPage::addBesideProgress(QWidget* widget) {
    progress_->addWidget(widget);
}

void StepPage::setRunLabel(const QString& text) {
    run_->setText(text);
}

void StepPage::setRunnable(bool runnable) {
    run_->setEnabled(runnable);
    showState();
}

void StepPage::watch(const QString& step) {
    watched_ << step;
    if (session_.study().step(step).runs == Step::Runs::ByItself) {
        ResultScope::around(this)->alsoShow(step);
    }
    if (step == step_ || session_.study().step(step).runs == Step::Runs::OnRequest) {
        progress_->addWidget(new JobBar(session_, step));
    }
}

void StepPage::drawFrom(const QString& step) {
    drawnFrom_ << step;
    ResultScope::around(this)->alsoShow(step);
}

void StepPage::refresh() {
    needsRefresh_ = !isVisible();
    if (needsRefresh_) {
        return;
    }
    if (std::exchange(drawingFailed_, false)) {
        setPlaceholder({});
    }
    try {
        showResult();
    } catch (const std::exception&) { // None may leave a slot.
        drawingFailed_ = true;
        setPlaceholder(tr("This result cannot be shown. %1").arg(currentExceptionMessage().text()));
    }
}

void StepPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    showState();
    if (needsRefresh_) {
        refresh();
    }
}

void StepPage::showState() {
    const StepState state = session_.state(step_);
    const bool onRequest = session_.study().step(step_).runs == Step::Runs::OnRequest;
    const bool waitsForLongStep = std::ranges::any_of(
        session_.study().upstream(step_, session_.recipe()), [this](const QString& earlier) {
            return session_.study().step(earlier).runs == Step::Runs::OnRequest &&
                   session_.state(earlier) != StepState::Done;
        });
    const bool wasCancelled = (state == StepState::NotRun || state == StepState::Stale) &&
                              !waitsForLongStep && !session_.failure(step_);
    run_->setVisible(onRequest ? state != StepState::Running : wasCancelled);
    const bool needsRun = run_->isEnabled() && state != StepState::Done && (onRequest || wasCancelled);
    setLook(run_, needsRun ? "primary" : "");
    setLook(next_, needsRun || state == StepState::Failed ? "" : "primary");
    showNotices();
}

bool StepPage::showsEarlierResultOf(const QString& step) const {
    const bool onRequest = session_.study().step(step).runs == Step::Runs::OnRequest;
    // Another long step has a tab of its own, which tells.
    if (!session_.project().results.contains(step) || (onRequest && step != step_)) {
        return false;
    }
    // A quick step that is running replaces its result in a moment.
    const StepState state = session_.state(step);
    return state == StepState::Running ? onRequest && !session_.study().isCurrent(step, session_.project())
                                       : state != StepState::Done;
}

void StepPage::showNotices() {
    QStringList errors;
    QStringList warnings;
    for (const QString& step : std::as_const(watched_)) {
        if (const std::optional<Message> failure = session_.failure(step)) {
            errors << failure->text();
        }
        // Warnings stay through a quick rerun, so that the page does not jump while a slider moves.
        if (step == step_ || session_.state(step) == StepState::Done) {
            for (const Warning& warning : session_.warnings(step)) {
                warnings << warning.message.text();
            }
        }
    }
    if (std::ranges::any_of(watched_ + drawnFrom_,
                            [this](const QString& step) { return showsEarlierResultOf(step); })) {
        if (!errors.isEmpty()) {
            errors << tr("What is shown comes from earlier data or options.");
        } else if (session_.state(step_) == StepState::Running && showsEarlierResultOf(step_)) {
            warnings.prepend(tr("Out of date until this run ends."));
        } else {
            warnings.prepend(tr("Out of date: what is shown comes from earlier data or options."));
        }
    }
    if (errors.removeIf([this](const QString& notice) { return showsElsewhere(notice); }) > 0) {
        errors.clear();
        warnings.clear();
    }
    warnings.removeIf([this](const QString& notice) { return showsElsewhere(notice); });
    errors.removeDuplicates();
    warnings.removeDuplicates();
    notices_->setNotices(errors.isEmpty() ? warnings : errors, !errors.isEmpty());
}

} // namespace wb
