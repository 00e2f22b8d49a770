#include "ui/teaching/tour_menu.h"

#include "ui/forms/widgets.h"
#include "ui/teaching/tour.h"

#include <QHBoxLayout>

#include <ranges>

namespace wb {

TourMenu::TourMenu(Tour& tour, QWidget* parent) : QMenu(parent) {
    setTitle(tr("Tour &chapters"));
    for (const auto [index, chapter] : std::views::enumerate(tourChapters())) {
        const QString number = QString::number(index + 1);
        addAction(u'&' + number + u' ' + chapter.title.text(), &tour,
                  [&tour, chosen = static_cast<int>(index)] { tour.start(chosen); })
            ->setObjectName("tour-chapter-" + number);
    }
}

void TourMenu::addTo(QMenu& help, Tour& tour, QWidget& window) {
    help.addAction(tr("&What is this?"), Qt::Key_F1, &help, [&window] {
        for (QPushButton* toggle : window.findChildren<QPushButton*>("what-is-this")) {
            if (toggle->isVisible()) {
                toggle->click();
            }
        }
    });
    help.addAction(tr("Guided &tour"), &tour, [&tour] { tour.start(0); });
    help.addMenu(new TourMenu(tour, &help));
    help.addSeparator();
}

QWidget* TourMenu::newButtonRow(Tour& tour) {
    QLabel* offer = plainLabel(tr("New to the methods? Learn them on the examples, in about 20 minutes."));
    offer->setWordWrap(false);
    QPushButton* whole = button(tr("Take the guided tour"), "start-tour");
    connect(whole, &QPushButton::clicked, &tour, [&tour] { tour.start(0); });
    QPushButton* chapters = button(tr("One chapter"), "choose-chapter");
    chapters->setMenu(new TourMenu(tour, chapters));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{offer, whole, chapters}) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    return row;
}

} // namespace wb
