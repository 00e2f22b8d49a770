#include "core/project/project_file.h"
#include "tests/support/harness.h"
#include "ui/session/session.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace wb;

struct Amount {
    static constexpr auto group = "amount";
    int value = 1;

    Options declare() { return {Option::integer("value", value, 0, 99)}; }
};

struct Total {
    int value = 0;
    Warnings warnings;

    void fields(auto& field) { field("value", value); }
};

constexpr StepId<Total> kQuick{"quick"};
constexpr StepId<Total> kSlow{"slow"};
constexpr StepId<Total> kAfterSlow{"after-slow"};

/// Three chained steps. The middle one runs on request, and waits at a latch.
struct LatchedStudy {
    QSemaphore latch;
    Study study{"latched", {}};

    LatchedStudy() {
        study.addOptions<Amount>();
        study.addStep(kQuick, Step::Runs::ByItself, {group<Amount>()},
                      [](const Project& project, const Control&) {
                          const int value = project.recipe.options<Amount>().value;
                          return value == 13 ? throw Error(Message::verbatim("unlucky")) : Total{value};
                      });
        study.addStep(kSlow, Step::Runs::OnRequest, {kQuick},
                      [this](const Project& project, const Control& control) {
                          for (int update = 0; update < 100; ++update) {
                              control.publish(update);
                          }
                          while (!latch.tryAcquire(1, 2)) {
                              control.throwIfCancelled();
                              if (control.finishEarly.stop_requested()) {
                                  return Total{-1};
                              }
                          }
                          return Total{10 * project.result(kQuick)->value};
                      });
        study.addStep(kAfterSlow, Step::Runs::ByItself, {kSlow}, [](const Project& project, const Control&) {
            return Total{project.result(kSlow)->value + 1};
        });
    }
};

class SessionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LatchedStudy> latched_;
    std::unique_ptr<Session> session_;

    void finishSlowStep() {
        session_->run(kSlow);
        latched_->latch.release();
        QTRY_VERIFY(session_->isIdle());
    }

private Q_SLOTS:
    void init() {
        session_.reset();
        latched_ = std::make_unique<LatchedStudy>();
        session_ = std::make_unique<Session>(latched_->study);
        QTRY_VERIFY(session_->isIdle());
    }

    void quickStepsRerunAndLongOnesGoStale() {
        QCOMPARE(session_->state(kSlow), StepState::NotRun);
        finishSlowStep();
        session_->setOptions("edit", Amount{2});
        QTRY_COMPARE(session_->result(kQuick)->value, 2);
        QCOMPARE(session_->state(kSlow), StepState::Stale);
        QCOMPARE(session_->state(kAfterSlow), StepState::Stale);
        QCOMPARE(session_->result(kAfterSlow)->value, 11);
        session_->undoStack().undo();
        QCOMPARE(session_->state(kAfterSlow), StepState::Done);
    }

    void aResultOvertakenByAnEditLandsStale() {
        session_->run(kSlow);
        session_->setOptions("edit", Amount{2});
        latched_->latch.release();
        QTRY_VERIFY(session_->isIdle());
        QCOMPARE(session_->state(kSlow), StepState::Stale);
        QCOMPARE(session_->state(kAfterSlow), StepState::NotRun);
    }

    void cancelKeepsTheOldResultAndStopKeepsTheNew() {
        finishSlowStep();
        session_->run(kSlow);
        session_->cancel(kSlow);
        QTRY_VERIFY(session_->isIdle());
        QCOMPARE(session_->result(kAfterSlow)->value, 11);
        QCOMPARE(session_->state(kSlow), StepState::Done);
        session_->run(kSlow);
        session_->finishEarly(kSlow);
        QTRY_VERIFY(session_->isIdle());
        QCOMPARE(session_->result(kAfterSlow)->value, 0);
    }

    void noUpdateIsDropped() {
        std::vector<int> updates;
        connect(session_.get(), &Session::updated, this, [&](const QString&, const std::any& update) {
            updates.push_back(std::any_cast<int>(update));
        });
        finishSlowStep();
        QCOMPARE(updates.size(), 100U);
        QVERIFY(std::ranges::is_sorted(updates));
    }

    void aFailureReachesLaterStepsUntilItIsMended() {
        session_->setOptions("edit", Amount{13});
        QTRY_COMPARE(session_->state(kQuick), StepState::Failed);
        QCOMPARE(session_->failure(kAfterSlow)->text(), "unlucky");
        session_->undoStack().undo();
        QVERIFY(!session_->failure(kAfterSlow));
    }

    void anEditOutOfRangeOrDuringAnUndoIsRefused() {
        const QSignalSpy refusals(session_.get(), &Session::taskFailed);
        session_->setOptions("edit", Amount{100});
        QCOMPARE(refusals.size(), 1);
        session_->setOptions("edit", Amount{2});
        connect(session_.get(), &Session::recipeChanged, this,
                [this] { session_->setOptions("", Amount{3}); });
        session_->undoStack().undo();
        QCOMPARE(session_->options<Amount>().value, 1);
        QVERIFY(session_->undoStack().canRedo());
    }

    void closingCancelsARunningJob() {
        session_->run(kSlow);
        QVERIFY(session_->hasLongJob());
        session_.reset();
        QCOMPARE(latched_->latch.available(), 0);
    }

    void aSavedProjectKeepsWhatWasCurrentAndWhatWasStale() {
        finishSlowStep();
        QVERIFY(session_->isModified());
        session_->setOptions("edit", Amount{2});
        QTRY_VERIFY(session_->isIdle());
        session_->markSaved(session_->project());
        QVERIFY(!session_->isModified());

        Session reopened(latched_->study);
        reopened.reset(
            loadProject({&latched_->study}, {"p", saveProject(latched_->study, session_->project())})
                .project);
        QCOMPARE(reopened.state(kQuick), StepState::Done);
        QCOMPARE(reopened.state(kSlow), StepState::Stale);
        reopened.setOptions("edit", Amount{1});
        QCOMPARE(reopened.state(kAfterSlow), StepState::Done);
        QCOMPARE(reopened.result(kAfterSlow)->value, 11);
    }
};

WB_TEST(SessionTest)
#include "session_test.moc"
