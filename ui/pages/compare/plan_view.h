#pragma once

#include "core/compare/ranking.h"
#include "core/project/compare_steps.h"
#include "ui/forms/widgets.h"
#include "ui/session/session.h"

class QStackedLayout;
class QVBoxLayout;

namespace wb {

/// A tab of the Compare page, which shows one step: its rows as they finish, and then its result.
class PlanView : public QWidget {
    Q_OBJECT

public:
    const QString& step() const { return step_; }
    /// The finished rows of the run under way, else the latest result; null if there is neither.
    std::shared_ptr<const Comparison> comparison() const;
    /// A name that no load has stands for all of them.
    void setLoad(const QString& name);

protected:
    /// `invitation` shows while there is nothing to draw.
    PlanView(Session& session, StepId<Comparison> step, const QString& invitation);

    Session& session() const { return session_; }
    LoadChoice loadIn(const Scoreboard& board) const { return loadNamed(board.test, load_); }
    /// Whether what is shown is the result for the present data and options.
    bool isCurrent() const { return session_.state(step_) == StepState::Done; }
    /// Whether `comparison` has a round, and a row in it.
    bool hasRows() const;
    /// The recipe in which the Train page has the candidate's settings; none if they are saved ones that it
    /// does not take.
    std::optional<Recipe> recipeFor(const Candidate& candidate) const;

    /// A row above the verdict. It ends with what is left to train, or else with `hint`.
    void setControls(std::initializer_list<QWidget*> controls, const QString& hint = {});
    void addAbove(QWidget* widget);
    /// Its object name is "run-" and the step's id.
    QPushButton* runButton(const QString& text);
    void setBody(QWidget* body);
    void setVerdict(const Message& verdict, const Message& note = {});

    /// Called while the view is visible and has rows.
    virtual void draw(const Comparison& comparison) = 0;
    virtual void showState() {}
    void redraw();

    void showEvent(QShowEvent* event) override;

private:
    void followState();
    void refreshIfFree();
    QString status() const;
    QString workLeft() const;

    Session& session_;
    StepId<Comparison> id_;
    QString step_;
    QString load_;
    QString hint_;
    std::shared_ptr<const Comparison> live_;
    Message underWay_;
    QByteArray considered_; ///< The fingerprint for which a free rerun was last thought of.
    QVBoxLayout* above_;
    QLabel* status_;
    QLabel* verdict_;
    QLabel* note_;
    QStackedLayout* body_;
};

} // namespace wb
