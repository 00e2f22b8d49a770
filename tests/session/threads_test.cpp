#include "core/base/parallel.h"
#include "core/io/import.h"
#include "core/samples/campus.h"
#include "tests/core/project/projects.h"
#include "tests/support/harness.h"
#include "ui/session/session.h"

using namespace wb;

/// Puts the real steps side by side on shared data, and each on several threads, for ThreadSanitizer to
/// watch.
class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { setThreadCount(4); }
    void cleanup() { setThreadCount(0); }

    void stepsGiveTheSameSideBySideAsAlone_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"load", "savings", "annual"}) {
            QTest::newRow(id) << id;
        }
    }

    void stepsGiveTheSameSideBySideAsAlone() {
        QFETCH(QString, id);
        const auto [study, saved] = test::openedProject(test::savedFile(id + u'.' + kProjectSuffix));
        Session session(*study);
        session.reset({saved.recipe});
        for (const auto& [step, result] : saved.results) {
            session.run(step);
            session.cancel(step);
        }
        for (const Step& step : study->steps()) {
            if (step.runs == Step::Runs::ByItself || saved.results.contains(step.id)) {
                session.run(step.id);
            }
        }
        const Project underWay = session.project();
        session.runTask({}, [&](const Control&) { saveProject(*study, underWay); });
        QTRY_VERIFY_WITH_TIMEOUT(session.isIdle(), 800'000);

        setThreadCount(1);
        for (const auto& [name, result] : saved.results) {
            QVERIFY2(session.state(name) == StepState::Done, qPrintable(name));
            // The others hold their running times, or sum in an order that follows the threads.
            if (const Step& step = study->step(name); step.runs == Step::Runs::ByItself) {
                QCOMPARE(test::firstLoss(step.save(session.project().results.at(name)),
                                         step.save(study->run(name, session.project())), name + u'/'),
                         "");
            }
        }
    }

    void aLongFileIsReadAlikeByOneThreadAndByMany() {
        const Source file = simulatedCampus(2000);
        const QCborValue byMany = encode(importTable({file}, {}));
        setThreadCount(1);
        QCOMPARE(test::firstLoss(byMany, encode(importTable({file}, {}))), "");
    }
};

WB_TEST(ThreadsTest)
#include "threads_test.moc"
