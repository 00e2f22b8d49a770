#include "ui/pages/compare/plan_view.h"

#include "core/project/load_study.h"
#include "core/report/compare/wording.h"
#include "core/report/option_names.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace wb {

PlanView::PlanView(Session& session, StepId<Comparison> step, const QString& invitation)
    : session_(session), id_(step), step_(step), above_(new QVBoxLayout), status_(plainLabel({}, "hint")),
      verdict_(plainLabel({}, "heading")), note_(plainLabel({}, "hint")), body_(new QStackedLayout) {
    status_->setObjectName(step_ + "-status");
    verdict_->setObjectName(step_ + "-verdict");
    note_->setObjectName(step_ + "-note");
    QLabel* placeholder = plainLabel(invitation, "placeholder");
    placeholder->setAlignment(Qt::AlignCenter);
    placeholder->setMargin(40);
    body_->addWidget(placeholder);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(above_);
    layout->addWidget(verdict_);
    layout->addWidget(note_);
    layout->addLayout(body_, 1);

    connect(&session, &Session::statesChanged, this, &PlanView::followState);
    connect(&session, &Session::statesChanged, this, &PlanView::refreshIfFree, Qt::QueuedConnection);
    connect(&session, &Session::resultChanged, this, [this](const QString& changed) {
        if (changed == step_) {
            live_.reset();
            redraw();
        }
    });
    connect(&session, &Session::updated, this, [this](const QString& updated, const std::any& value) {
        if (updated == step_ && session_.state(step_) == StepState::Running) {
            const auto& update = std::any_cast<const ComparisonUpdate&>(value);
            live_ = std::make_shared<const Comparison>(update.soFar);
            underWay_ = update.underWay;
            redraw();
        }
    });
}

std::shared_ptr<const Comparison> PlanView::comparison() const {
    return live_ ? live_ : session_.result(id_);
}

bool PlanView::hasRows() const {
    const auto shown = comparison();
    return shown && !shown->rounds.empty() && !shown->rounds.front().entries.empty();
}

std::optional<Recipe> PlanView::recipeFor(const Candidate& candidate) const {
    try {
        return sentToTrain(session_.recipe(), candidate.settings);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void PlanView::setLoad(const QString& name) {
    load_ = name;
    redraw();
}

void PlanView::setControls(std::initializer_list<QWidget*> controls, const QString& hint) {
    hint_ = hint;
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* control : controls) {
        row->addWidget(control);
    }
    row->addWidget(status_, 1);
    above_->addLayout(row);
}

void PlanView::addAbove(QWidget* widget) {
    above_->addWidget(widget);
}

QPushButton* PlanView::runButton(const QString& text) {
    QPushButton* run = button(text, "run-" + step_);
    connect(run, &QPushButton::clicked, this, [this] { session_.run(step_); });
    // One at a time: trainings that share the cores would spoil each other's times.
    connect(&session_, &Session::statesChanged, run,
            [this, run] { run->setEnabled(!session_.hasLongJob()); });
    return run;
}

void PlanView::setBody(QWidget* body) {
    body_->addWidget(body);
}

void PlanView::setVerdict(const Message& verdict, const Message& note) {
    verdict_->setText(verdict.text());
    verdict_->setVisible(!verdict.isEmpty());
    note_->setText(note.text());
    note_->setVisible(!note.isEmpty());
}

void PlanView::redraw() {
    if (!isVisible()) {
        return;
    }
    body_->setCurrentIndex(hasRows() ? 1 : 0);
    try {
        if (hasRows()) {
            draw(*comparison());
        } else {
            setVerdict({});
        }
    } catch (const std::exception&) { // None may leave a slot.
        body_->setCurrentIndex(0);
        setVerdict({}, Message::tr("This result cannot be shown. %1").arg(currentExceptionMessage()));
    }
    followState();
}

void PlanView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    redraw();
}

void PlanView::followState() {
    if (live_ && session_.state(step_) != StepState::Running) {
        live_.reset();
        redraw();
    } else if (isVisible()) {
        status_->setText(status());
        showState();
    }
}

/// Unticking a model, or sending one to the Train page, leaves nothing to train, so the result can follow.
void PlanView::refreshIfFree() {
    if (session_.state(step_) != StepState::Stale || session_.state(kImportStep) != StepState::Done) {
        if (isCurrent()) {
            considered_.clear();
        }
        return;
    }
    const QByteArray fingerprint = session_.study().fingerprint(step_, session_.recipe());
    if (std::exchange(considered_, fingerprint) == fingerprint) {
        return;
    }
    try {
        if (workFor(step_, session_.project()).trainings == 0) {
            session_.run(step_);
        }
    } catch (const Error&) {
        return; // The status names the cause.
    }
}

QString PlanView::status() const {
    const StepState state = session_.state(step_);
    if (state == StepState::Running) {
        return live_ && !underWay_.isEmpty()
                   ? tr("Training %1. Still in the queue: %2.")
                         .arg(underWay_.text(), QString::number(live_->unfinished - 1))
                   : tr("Preparing the test…");
    }
    return state == StepState::Done || !session_.result(id_) ? workLeft()
                                                             : tr("Out of date. %1").arg(workLeft());
}

QString PlanView::workLeft() const {
    if (session_.state(kImportStep) != StepState::Done) {
        return {};
    }
    try {
        const Work work = workFor(step_, session_.project());
        return isCurrent() && work.trainings == 0 ? hint_ : workText(work).text();
    } catch (const Error& error) {
        return withOptionNames(error.message().text());
    }
}

} // namespace wb
