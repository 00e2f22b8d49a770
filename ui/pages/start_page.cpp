#include "ui/pages/start_page.h"

#include "ui/forms/appearance.h"
#include "ui/forms/widgets.h"

#include <QBoxLayout>
#include <QIcon>

namespace wb {

StartPage::StartPage() : underCards_(new QVBoxLayout) {
    setObjectName("start-page");
    auto* cards = new QHBoxLayout;
    cards->setContentsMargins(12, 0, 12, 0);
    cards->setSpacing(16);
    cards->addStretch();
    for (const StudyEntry& entry : studyEntries()) {
        cards->addWidget(cardFor(entry), 1);
    }
    cards->addStretch();

    const auto centred = [](const QString& text, const char* look) {
        QLabel* line = plainLabel(text, look);
        line->setAlignment(Qt::AlignCenter);
        return line;
    };
    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    QLabel* icon = centred({}, "");
    icon->setPixmap(windowIcon().pixmap({64, 64}, devicePixelRatio()));
    layout->addWidget(icon);
    layout->addWidget(centred(tr("Wattbench"), "banner"));
    layout->addWidget(centred(tr("Choose a study, and open your data or try its example."), "hint"));
    layout->addSpacing(14);
    layout->addLayout(cards);
    layout->addSpacing(10);
    layout->addLayout(underCards_);
    layout->addWidget(
        centred(tr("You can also drop meter readings or a saved project on this window."), "hint"));
    layout->addStretch(3);
}

void StartPage::addUnderCards(QWidget* row) {
    underCards_->addWidget(row);
}

QWidget* StartPage::cardFor(const StudyEntry& entry) {
    const auto action = [&](const QString& text, const char* name, auto signal) {
        QPushButton* made = button(text, name + entry.study->id());
        made->setAccessibleName(tr("%1: %2").arg(entry.title.text(), text));
        connect(made, &QPushButton::clicked, this, [this, signal, &entry] { Q_EMIT(this->*signal)(&entry); });
        return made;
    };
    QPushButton* open = action(tr("Open…"), "open-", &StartPage::openRequested);
    setLook(open, "primary");
    auto* ownData = new QHBoxLayout;
    ownData->addWidget(open, 1);
    ownData->addWidget(action(tr("Paste"), "paste-", &StartPage::pasteRequested), 1);
    if (!entry.startEmpty.isEmpty()) {
        ownData->addWidget(action(entry.startEmpty.text(), "empty-", &StartPage::emptyRequested), 1);
    }

    auto* card = new QFrame;
    card->setProperty("look", "card");
    card->setMaximumWidth(380);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(22, 20, 22, 20);
    layout->setSpacing(8);
    layout->addWidget(plainLabel(entry.title.text(), "title"));
    layout->addWidget(plainLabel(entry.purpose.text()));
    layout->addWidget(plainLabel(entry.needs.text(), "hint"));
    layout->addStretch();
    layout->addSpacing(8);
    layout->addLayout(ownData);
    layout->addSpacing(10);
    QLabel* example = plainLabel(tr("Simulated, not measured: %1.").arg(entry.simulated.text()), "hint");
    followAppearance(example,
                     [example] { example->setMinimumHeight(3 * example->fontMetrics().lineSpacing()); });
    example->setAlignment(Qt::AlignBottom);
    layout->addWidget(example);
    layout->addWidget(action(tr("Open the simulated example"), "example-", &StartPage::exampleRequested));
    return card;
}

} // namespace wb
