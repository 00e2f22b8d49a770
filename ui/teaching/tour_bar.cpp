#include "ui/teaching/tour_bar.h"

#include "ui/forms/widgets.h"
#include "ui/plots/colours.h"
#include "ui/teaching/tour.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>
#include <QTimer>

namespace wb {
namespace {

/// A frame over the window. It looks for its target anew, since pages move, scroll and are rebuilt.
class TourPointer : public QWidget {
public:
    TourPointer(Tour& tour, QWidget& window) : QWidget(&window), tour_(tour) {
        setObjectName("tour-pointer");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        timer_.setInterval(100);
        connect(&timer_, &QTimer::timeout, this, &TourPointer::followTarget);
        connect(&tour, &Tour::changed, this, [this] {
            tour_.state() == Tour::State::Closed ? timer_.stop() : timer_.start();
            followTarget();
        });
    }

private:
    static constexpr int kThickness = 3;

    void followTarget() {
        const QWidget* target = tour_.target();
        const QRect seen = target != nullptr ? target->visibleRegion().boundingRect() : QRect();
        setVisible(!seen.isEmpty());
        if (!seen.isEmpty()) {
            const QMargins frame(kThickness, kThickness, kThickness, kThickness);
            setGeometry(seen.translated(target->mapTo(parentWidget(), QPoint())) + (frame + 1));
            setMask(QRegion(rect()) - QRegion(rect() - frame));
            raise();
        }
    }

    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), colourOf(Tone::palette(1))); }

    Tour& tour_;
    QTimer timer_;
};

} // namespace

TourBar::TourBar(Tour& tour, QWidget& window)
    : tour_(tour), content_(new QFrame), title_(plainLabel({}, "verdict")), place_(plainLabel({}, "hint")),
      lead_(plainLabel({})), outcome_(plainLabel({}, "heading")), proceed_(button({}, "tour-proceed")),
      back_(button({}, "tour-back")), next_(button({}, "tour-next")), leave_(button({}, "tour-leave")) {
    setObjectName("tour");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    lead_->setObjectName("tour-lead");
    outcome_->setObjectName("tour-outcome");
    content_->setProperty("look", "card");
    content_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (QLabel* label : {title_, place_, lead_, outcome_}) {
        label->setAlignment(Qt::AlignTop);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* buttons = new QGridLayout;
    buttons->addWidget(proceed_, 0, 0);
    buttons->addWidget(back_, 1, 0);
    buttons->addWidget(next_, 1, 1);
    buttons->addWidget(leave_, 0, 1);
    buttons->setSpacing(4);
    buttons->setRowStretch(2, 1);
    auto* columns = new QHBoxLayout(content_);
    columns->setContentsMargins(12, 6, 10, 6);
    columns->setSpacing(16);
    for (const auto& [upper, lower, share] : {std::tuple{place_, title_, 1}, {lead_, outcome_, 6}}) {
        auto* lines = new QVBoxLayout;
        lines->setSpacing(4);
        lines->addWidget(upper);
        lines->addWidget(lower, 1);
        columns->addLayout(lines, share);
    }
    columns->addLayout(buttons);
    addWidget(content_);
    new TourPointer(tour, window);

    connect(proceed_, &QPushButton::clicked, &tour, &Tour::proceed);
    connect(back_, &QPushButton::clicked, &tour, &Tour::back);
    connect(next_, &QPushButton::clicked, &tour, &Tour::next);
    connect(leave_, &QPushButton::clicked, &tour, &Tour::leave);
    connect(&tour, &Tour::changed, this, &TourBar::showStop);
    showStop();
}

void TourBar::showStop() {
    using enum Tour::State;
    const Tour::State state = tour_.state();
    setVisible(state != Closed);
    if (state == Closed) {
        return;
    }
    setAccessibleName(tr("Guided tour"));
    title_->setText(tour_.chapter().title.text());
    place_->setText(tr("Chapter %1, stop %2 of %3")
                        .arg(tour_.chapterIndex() + 1)
                        .arg(tour_.stopIndex() + 1)
                        .arg(tour_.chapter().stops.size()));
    lead_->setText(tour_.stop().lead.text());
    outcome_->setText(state == Found     ? tour_.finding().text()
                      : state == Task    ? tr("Your turn: %1").arg(tour_.stop().task.text())
                      : state == Working ? tr("Working it out…")
                      : state == Away    ? tr("This chapter needs its simulated example. You will be asked "
                                              "before any unsaved work is closed.")
                                         : tr("The options differ from the tour's, or a job was stopped. "
                                              "Explore freely: Undo can take back the return to the tour."));
    proceed_->setText(state == Away      ? tr("Open the example")
                      : state == Strayed ? tr("Return to the tour")
                                         : tr("Do it for me"));
    const bool canProceed = state != Found && state != Working;
    if (!canProceed && proceed_->hasFocus()) {
        next_->setFocus(); // Else it would pass to Back.
    }
    proceed_->setEnabled(canProceed);
    back_->setText(tr("Back"));
    back_->setEnabled(!tour_.isFirst());
    next_->setText(tour_.isLast() ? tr("Finish") : tr("Go on"));
    leave_->setText(tr("Leave the tour"));
    setLook(next_, state == Found ? "primary" : "");
    fitText();
}

/// A tool bar does not ask its widgets how high they are at its width.
void TourBar::fitText() {
    content_->layout()->activate(); // Until then, the inner layouts give the heights of the text before.
    content_->setFixedHeight(
        std::max(content_->heightForWidth((contentsRect() - layout()->contentsMargins()).width()),
                 content_->layout()->minimumSize().height()));
}

void TourBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    fitText();
}

void TourBar::changeEvent(QEvent* event) {
    QToolBar::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        QTimer::singleShot(0, this, [this] {
            tour_.follow();
            showStop();
        });
    }
}

} // namespace wb
