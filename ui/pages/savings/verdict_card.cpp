#include "ui/pages/savings/verdict_card.h"

#include "core/project/savings_study.h"
#include "core/report/option_names.h"
#include "core/report/savings/estimate_report.h"
#include "ui/forms/widgets.h"
#include "ui/session/session.h"

#include <QVBoxLayout>

namespace wb::savings {

VerdictCard::VerdictCard()
    : saving_(plainLabel({}, "answer")), sureness_(plainLabel({})), detail_(plainLabel({}, "hint")) {
    setProperty("look", "card");
    saving_->setObjectName("verdict");
    sureness_->setObjectName("sureness");
    detail_->setObjectName("basis");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->setSpacing(2);
    for (QLabel* line : {saving_, sureness_, detail_}) {
        line->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addWidget(line);
    }
}

VerdictCard* VerdictCard::ofEstimate(Session& session) {
    auto* card = new VerdictCard;
    connect(&session, &Session::statesChanged, card, [card, &session] { card->showEstimate(session); });
    card->showEstimate(session);
    return card;
}

void VerdictCard::setLines(const QString& saving, const QString& sureness, const QString& detail) {
    saving_->setText(saving);
    sureness_->setText(sureness);
    detail_->setText(detail);
}

void VerdictCard::showEstimate(const Session& session) {
    const auto estimate = session.result(kSavingsEstimateStep);
    if (const std::optional<Message> failure = session.failure(kSavingsEstimateStep)) {
        setLines(tr("No estimate"), withOptionNames(failure->text()), {});
    } else if (!estimate || !estimate->lacks.isEmpty()) {
        setLines(tr("No estimate yet"), estimate ? withOptionNames(estimate->lacks.text()) : QString(),
                 tr("On the Data page, type the readings, paste them from a spreadsheet, or open a file."));
    } else {
        const Comparison& reference = estimate->reference;
        const QString doubt = reference.saving.covers(0) ? u' ' + tr("That includes zero.") : QString();
        setLines(savingSentence(reference, estimate->unit).text(),
                 surenessSentence(reference, estimate->unit, estimate->level).text() + doubt,
                 basisSentence(*estimate).text());
    }
    // Greyed while the figures are those of earlier readings or options.
    for (QLabel* line : {saving_, sureness_}) {
        line->setEnabled(session.state(kSavingsEstimateStep) == StepState::Done ||
                         session.failure(kSavingsEstimateStep));
    }
}

} // namespace wb::savings
