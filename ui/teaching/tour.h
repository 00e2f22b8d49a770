#pragma once

#include "ui/teaching/tour_chapters.h"

#include <QLocale>
#include <QObject>

class QWidget;

namespace wb {

class MainWindow;
class Session;

/// Leads the window through the chapters' stops. It changes only an example that it has opened itself, and
/// only by edits that can be undone.
class Tour : public QObject {
    Q_OBJECT

public:
    enum class State {
        Closed,
        Away,    ///< The chapter's example is not open.
        Task,    ///< The learner has something to do.
        Working, ///< The results are on their way.
        Found,   ///< They are on the page, and `finding` describes them.
        Strayed, ///< The options are not the stop's, or its job was stopped.
    };

    explicit Tour(MainWindow& window);

    void start(int chapter);
    void leave();
    /// After the last stop, `next` leaves.
    void next();
    void back();
    /// Does what the state calls for: opens the example, does the task, or brings back the stop's options.
    void proceed();
    /// Brings the state up to date. Changes of the project do so by themselves.
    void follow();

    State state() const { return state_; }
    int chapterIndex() const { return chapter_; }
    int stopIndex() const { return stop_; }
    const TourChapter& chapter() const { return tourChapters().at(chapter_); }
    const TourStop& stop() const { return chapter().stops.at(stop_); }
    bool isFirst() const { return chapter_ == 0 && stop_ == 0; }
    bool isLast() const;
    const Message& finding() const { return finding_; }
    /// The control to use, or the result to look at; null if there is none.
    QWidget* target() const;

Q_SIGNALS:
    void changed();

private:
    Session& session() const;
    QWidget* page() const;
    bool holdsExample() const;
    /// With the changes of the chapter's first `stops`.
    Recipe recipeAfter(int stops) const;
    bool givesSameResults(const Recipe& recipe) const;
    bool isChanged() const { return givesSameResults(recipeAfter(stop_ + 1)); }
    State currentState() const;
    void noteOwnWork();

    void goTo(int chapter, int stop);
    void openExample();
    void arrive();
    void apply(const Recipe& recipe);
    void runNeeds(bool taskToo);

    MainWindow& window_;
    State state_ = State::Closed;
    int chapter_ = 0;
    int stop_ = 0;
    Message finding_;
    /// As the tour opened it; none once another project has taken its place.
    std::optional<Recipe> example_;
    QLocale exampleLocale_; ///< An example names its columns in the language in which it was opened.
    /// Whether the learner has made an edit, or run a job, that the tour did not ask for.
    bool hasOwnWork_ = false;
};

} // namespace wb
