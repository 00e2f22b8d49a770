#include "ui/pages/start_page.h"

#include "ui/forms/widgets.h"

#include <QBoxLayout>

namespace wb {
namespace {

QWidget* startCard(const QString& title, const QString& text, std::initializer_list<QPushButton*> actions) {
    auto* card = new QFrame;
    card->setProperty("look", "card");
    card->setFixedSize(350, 210);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* action : actions) {
        buttons->addWidget(action);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(22, 20, 22, 20);
    layout->addWidget(plainLabel(title, "verdict"));
    layout->addWidget(plainLabel(text, "hint"));
    layout->addStretch();
    layout->addLayout(buttons);
    return card;
}

} // namespace

StartPage::StartPage() {
    setObjectName("start-page");
    QPushButton* open = button(tr("Open a file…"), "open-file");
    QPushButton* paste = button(tr("Paste a table"), "paste-table");
    QPushButton* example = button(tr("Open the example"), "open-example");
    setLook(open, "primary");

    auto* cards = new QHBoxLayout;
    cards->setSpacing(18);
    cards->addStretch();
    cards->addWidget(
        startCard(tr("Your readings"),
                  tr("One load or several, with or without weather, as CSV, Excel, EPW or Green Button. "
                     "Or a saved project. You can also drop files on this window."),
                  {open, paste}));
    cards->addWidget(
        startCard(tr("A simulated campus"),
                  tr("A generated year of electricity, heating and cooling, with weather, holidays "
                     "and planted meter faults. It is not measured data."),
                  {example}));
    cards->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    for (QLabel* line :
         {plainLabel(tr("Load forecast"), "banner"),
          plainLabel(tr("From raw meter readings to a tested forecast, one step at a time."), "hint")}) {
        line->setAlignment(Qt::AlignCenter);
        layout->addWidget(line);
    }
    layout->addSpacing(26);
    layout->addLayout(cards);
    layout->addStretch(3);

    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    connect(paste, &QPushButton::clicked, this, &StartPage::pasteRequested);
    connect(example, &QPushButton::clicked, this, &StartPage::exampleRequested);
}

} // namespace wb
