#pragma once

#include "ui/forms/option_form.h"
#include "ui/forms/widgets.h"
#include "ui/session/session.h"

#include <QWidget>

class QHBoxLayout;
class QStackedLayout;
class QVBoxLayout;

namespace wb {

class NoticeBar;

/// The frame of every step's page: a title, notices, options beside the view, and a footer with the step's
/// progress and the next action. A page fills in its options and its view, and draws in `showResult`.
class StepPage : public QWidget {
    Q_OBJECT

public:
    const QString& step() const { return step_; }
    const QString& title() const { return title_; }

    /// Offers the way on to the next page.
    void setNextTitle(const QString& title);

Q_SIGNALS:
    void nextRequested();

protected:
    StepPage(Session& session, const QString& step, const QString& title, const QString& purpose);

    Session& session() const { return session_; }

    /// Adds to the options panel, from the top down.
    void addHeading(const QString& text);
    void addOptions(QWidget* widget);
    template <class Group>
    void addForm() {
        addOptions(OptionForm::of<Group>(session_));
    }
    /// The widget beside the options.
    void setView(QWidget* view);
    /// Shown in place of the view; empty text brings the view back.
    void setPlaceholder(const QString& text);

    /// A button at the left of the footer.
    QPushButton* addAction(const QString& text, const QString& objectName);
    /// A widget beside the progress bar.
    void addBesideProgress(QWidget* widget);
    /// The label of the button that starts a step which runs on request.
    void setRunLabel(const QString& text);
    /// Disables that button while the step could only fail, which leaves the way on as the next action.
    void setRunnable(bool runnable);

    /// Another step that this page shows: its results redraw the page, and its notices and progress appear.
    void watch(const QString& step);
    /// An earlier step whose result is drawn with this one's, and whose warnings stay on its own page.
    void drawFrom(const QString& step);

    /// Draws the latest results, which may be stale or absent. Called only while the page is visible.
    virtual void showResult() = 0;
    /// Calls `showResult` now, or when the page is next shown. What that throws takes the view's place.
    void refresh();

    /// Whether the page shows this error or warning itself, so that the notices leave it out.
    virtual bool showsElsewhere(const QString& /*notice*/) const { return false; }
    void showNotices();

    void showEvent(QShowEvent* event) override;

private:
    void showState();
    bool showsEarlierResultOf(const QString& step) const;

    Session& session_;
    QString step_;
    QString title_;
    QStringList watched_;
    QStringList drawnFrom_;
    bool needsRefresh_ = true;
    bool drawingFailed_ = false;
    NoticeBar* notices_;
    QVBoxLayout* options_;
    QStackedLayout* views_;
    QLabel* placeholder_;
    QHBoxLayout* actions_;
    QHBoxLayout* progress_;
    QPushButton* run_;
    QPushButton* next_;
};

} // namespace wb
