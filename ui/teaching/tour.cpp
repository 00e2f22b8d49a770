#include "ui/teaching/tour.h"

#include "ui/shell/main_window.h"
#include "ui/shell/project_files.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

#include <ranges>

namespace wb {
namespace {

/// Unfolds the widget, turns to its tab, and scrolls to it.
void reveal(QWidget* widget) {
    for (QWidget* outer = widget; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* fold = outer->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly);
            fold != nullptr && fold->property("look") == "fold" && outer != widget) {
            fold->setChecked(true);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        } else if (auto* tabs = qobject_cast<QTabWidget*>(outer)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->widget(tab)->isAncestorOf(widget)) {
                    tabs->setCurrentIndex(tab);
                }
            }
        } else if (auto* scroller = qobject_cast<QScrollArea*>(outer);
                   scroller != nullptr && outer != widget) {
            scroller->ensureWidgetVisible(widget);
        }
    }
}

Recipe withTourChanges(Recipe recipe, const TourChapter& chapter, int stops) {
    if (chapter.setUp) {
        chapter.setUp(recipe);
    }
    for (const TourStop& stop : chapter.stops | std::views::take(stops)) {
        if (stop.change) {
            stop.change(recipe);
        }
    }
    return recipe;
}

} // namespace

const std::vector<TourChapter>& tourChapters() {
    static const std::vector<TourChapter> chapters = [] {
        std::vector<TourChapter> all = loadTourChapters();
        all.insert(all.end(), {annualTourChapter(), savingsTourChapter()});
        return all;
    }();
    return chapters;
}

Tour::Tour(MainWindow& window) : QObject(&window), window_(window) {
    connect(&window.files(), &ProjectFiles::opened, this, [this] {
        example_.reset();
        QMetaObject::invokeMethod(this, &Tour::follow, Qt::QueuedConnection);
    });
}

Session& Tour::session() const {
    return window_.session();
}

QWidget* Tour::page() const {
    return window_.centralWidget()->findChild<QWidget*>(stop().page + "-page");
}

QWidget* Tour::target() const {
    if ((state_ != State::Task && state_ != State::Found) || !holdsExample()) {
        return nullptr;
    }
    return page()->findChild<QWidget*>(state_ == State::Found ? stop().view
                                       : isChanged()          ? stop().runButton
                                                              : stop().control);
}

bool Tour::isLast() const {
    return chapter_ + 1 == std::ssize(tourChapters()) && stop_ + 1 == std::ssize(chapter().stops);
}

void Tour::start(int chapter) {
    goTo(chapter, 0);
}

void Tour::leave() {
    state_ = State::Closed;
    Q_EMIT changed();
}

void Tour::next() {
    if (isLast()) {
        leave();
    } else if (stop_ + 1 < std::ssize(chapter().stops)) {
        goTo(chapter_, stop_ + 1);
    } else {
        goTo(chapter_ + 1, 0);
    }
}

void Tour::back() {
    if (stop_ > 0) {
        goTo(chapter_, stop_ - 1);
    } else if (chapter_ > 0) {
        goTo(chapter_ - 1, static_cast<int>(tourChapters()[chapter_ - 1].stops.size()) - 1);
    }
}

void Tour::goTo(int chapter, int stop) {
    chapter_ = chapter;
    stop_ = stop;
    state_ = State::Away;
    if (holdsExample()) {
        arrive();
    } else {
        Q_EMIT changed();
        openExample();
    }
}

bool Tour::holdsExample() const {
    return example_ && exampleLocale_ == QLocale() && &session().study() == chapter().study &&
           session().recipe().attachments == example_->attachments;
}

void Tour::openExample() {
    if (example_) {
        noteOwnWork();
    }
    if (example_ && !hasOwnWork_) { // All of it comes back with its chapter, so it needs no saving.
        for (const Step& step : session().study().steps()) {
            if (step.runs == Step::Runs::OnRequest) {
                session().cancel(step.id);
            }
        }
        session().markSaved(session().project());
    }
    const auto entry = std::ranges::find(studyEntries(), chapter().study, &StudyEntry::study);
    window_.files().openExampleThen(&*entry, [this] {
        example_ = session().recipe();
        exampleLocale_ = QLocale();
        hasOwnWork_ = false;
        session().disconnect(this);
        connect(&session(), &Session::statesChanged, this, &Tour::follow, Qt::QueuedConnection);
        if (state_ != State::Closed && holdsExample()) {
            arrive();
        }
    });
}

Recipe Tour::recipeAfter(int stops) const {
    return withTourChanges(*example_, chapter(), stops);
}

bool Tour::givesSameResults(const Recipe& recipe) const {
    const Study& study = session().study();
    return std::ranges::all_of(QStringList(stop().needs) << stop().page, [&](const QString& step) {
        return study.fingerprint(step, recipe) == study.fingerprint(step, session().recipe());
    });
}

void Tour::arrive() {
    if (session().recipe() != recipeAfter(stop_ + 1)) {
        apply(recipeAfter(stop_));
    }
    window_.showPage(stop().page);
    runNeeds(false);
    state_ = State::Away; // So that whatever follows counts as new.
    follow();
}

void Tour::proceed() {
    if (!holdsExample()) {
        openExample();
        return;
    }
    apply(recipeAfter(stop_ + 1));
    window_.showPage(stop().page);
    runNeeds(true);
    follow();
}

void Tour::apply(const Recipe& recipe) {
    noteOwnWork();
    session().edit(tr("Follow the tour"), recipe);
}

void Tour::runNeeds(bool taskToo) {
    if (!isChanged()) {
        return;
    }
    for (const QString& step : stop().needs) {
        if (session().state(step) != StepState::Done && (taskToo || stop().runButton.isEmpty())) {
            session().run(step);
        }
    }
}

void Tour::noteOwnWork() {
    const Study& study = session().study();
    bool isPlanned = session().recipe() == *example_;
    QStringList plannedSteps;
    for (const TourChapter& one : tourChapters()) {
        for (int stops = 0; one.study == &study && stops <= std::ssize(one.stops); ++stops) {
            isPlanned = isPlanned || session().recipe() == withTourChanges(*example_, one, stops);
            plannedSteps += stops > 0 ? one.stops[stops - 1].needs : QStringList();
        }
    }
    hasOwnWork_ = hasOwnWork_ || !isPlanned || std::ranges::any_of(study.steps(), [&](const Step& step) {
                      return step.runs == Step::Runs::OnRequest &&
                             session().state(step.id) != StepState::NotRun && !plannedSteps.contains(step.id);
                  });
}

Tour::State Tour::currentState() const {
    if (!holdsExample()) {
        return State::Away;
    }
    if (!isChanged()) {
        return stop().change ? State::Task : State::Strayed;
    }
    const auto is = [this](StepState state) {
        return [this, state](const QString& step) { return session().state(step) == state; };
    };
    return std::ranges::all_of(stop().needs, is(StepState::Done))      ? State::Found
           : std::ranges::any_of(stop().needs, is(StepState::Running)) ? State::Working
           : stop().runButton.isEmpty()                                ? State::Strayed
                                                                       : State::Task;
}

void Tour::follow() {
    if (state_ == State::Closed) {
        return;
    }
    const State before = std::exchange(state_, currentState());
    if (state_ == before) {
        return;
    }
    if (state_ == State::Task) {
        reveal(page()->findChild<QWidget*>(stop().view));
    }
    reveal(target());
    if (state_ == State::Found) {
        if (stop().arrange) {
            stop().arrange(*page(), session().project());
        }
        finding_ = stop().finding(session().project());
    }
    Q_EMIT changed();
}

} // namespace wb
