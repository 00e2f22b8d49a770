#include "core/language/language.h"
#include "tests/core/project/projects.h"
#include "tests/ui/random_user.h"
#include "ui/pages/step_page.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/shell/project_files.h"

#include <QSignalSpy>
#include <QtWidgets>

#include <ranges>

using namespace wb;

namespace {

/// The labels' and tables' text, and a hash of each plot's numbers.
QStringList shownIn(const QWidget& page) {
    QStringList shown;
    for (const QWidget* widget : page.findChildren<QWidget*>()) {
        // These two answer the pointer and the keys, and go with the next drawing.
        if (!widget->isVisible() || widget->property("look") == "readout" ||
            widget->property("look") == "complaint") {
            continue;
        }
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            shown << label->text();
        } else if (const auto* table = dynamic_cast<const SheetView*>(widget)) {
            for (const Cell& cell : std::views::join(table->sheet().rows)) {
                shown << cell.text.text();
            }
        } else if (const auto* view = qobject_cast<const ChartView*>(widget)) {
            for (const Panel& panel : view->chart().panels) {
                for (const Trace& trace : panel.traces) {
                    shown << view->objectName() + u' ' +
                                 QString::number(qHashBits(trace.y.data(), trace.y.size() * sizeof(double)));
                }
            }
        }
    }
    return shown;
}

/// Quick enough for every action.
QStringList faultsInView(test::Workbench& bench) {
    QStringList faults = shownIn(bench.page());
    faults.removeIf(std::not_fn(test::showsAFault));
    const Session& session = bench.session();
    for (const Step& step : session.study().steps()) {
        if (session.state(step.id) == StepState::Done &&
            !session.study().isCurrent(step.id, session.project())) {
            faults << step.id + " counts as done, but is stale";
        }
    }
    const auto* page = qobject_cast<StepPage*>(&bench.page());
    if (page != nullptr && page->isVisible() && session.project().results.contains(page->step()) &&
        session.state(page->step()) == StepState::Stale && bench.notices().isEmpty()) {
        faults << page->step() + " is stale without a notice";
    }
    return faults;
}

/// Some names in a result are in the language of the window that made it.
QCborValue withoutText(const QCborValue& value) {
    if (value.isArray()) {
        QCborArray items;
        for (const QCborValue item : value.toArray()) {
            items << withoutText(item);
        }
        return items;
    }
    QCborMap members;
    for (const QCborValue& key : value.toMap().keys()) {
        members.insert(key, withoutText(value.toMap().value(key)));
    }
    return value.isMap() ? QCborValue(members) : value.isString() ? QCborValue() : value;
}

/// Whether what counts as current is what the recipe gives now, is what the page shows, and can be saved.
QStringList faultsAtRest(test::Workbench& bench) {
    test::finishDrawing(); // A new widget shows only after a turn of the event loop.
    if (!bench.session().isIdle()) {
        return {};
    }
    Session& session = bench.session();
    const Study& study = session.study();
    QStringList faults{test::lossOnReopening(study, session.project())};
    const QPointer page = qobject_cast<StepPage*>(&bench.page());
    if (page != nullptr && session.state(page->step()) == StepState::Done) {
        const Step& step = study.step(page->step());
        const QStringList before = shownIn(*page);
        const QSignalSpy openings(&bench.window().files(), &ProjectFiles::opened);
        Q_EMIT session.resultChanged(step.id);
        bench.settle();
        // An opening or a change of language that was waiting may have gone ahead meanwhile.
        if (!page || !openings.isEmpty()) {
            return {};
        }
        if (const QStringList after = shownIn(*page); after != before) {
            const auto [old, fresh] = std::ranges::mismatch(before, after);
            faults << QString("%1 showed \"%2\", and redrawn shows \"%3\"")
                          .arg(step.id, before.value(old - before.begin()),
                               after.value(fresh - after.begin()));
        }
        const QStringList upstream = study.upstream(step.id, session.recipe());
        const auto isDone = [&](const QString& earlier) { return session.state(earlier) == StepState::Done; };
        if (step.runs == Step::Runs::ByItself && step.save && std::ranges::all_of(upstream, isDone)) {
            const QString loss =
                test::firstLoss(withoutText(step.save(session.project().results.at(step.id))),
                                withoutText(step.save(study.run(step.id, session.project()))));
            faults << (loss.isEmpty() ? loss : step.id + " now gives another " + loss);
        }
    }
    faults.removeAll(QString());
    return faults;
}

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        useLanguage(Language::English);
        QSettings().clear(); // Later tests count on the defaults.
    }

    void endsWithoutAFault_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("actions");
        QTest::newRow("short") << 1 << 300;
        if (test::isThorough()) {
            QTest::newRow("long") << qEnvironmentVariableIntValue("WATTBENCH_SEED") << 5000;
        }
    }

    void endsWithoutAFault() {
        QFETCH(int, seed);
        QFETCH(int, actions);
        test::RandomUser user(seed);
        QMap<QString, int> kinds;
        QStringList faults;
        for (int number = 1; number <= actions; ++number) {
            const QString done = user.act();
            ++kinds[done.section(QRegularExpression("[ -]"), 0, 0)];
            if (test::isThorough()) {
                QTextStream(stderr) << number << ' ' << done << Qt::endl; // What led up to a crash.
            }
            QTest::qWait(0);
            QStringList found = user.takeMessages();
            found.removeIf(std::not_fn(test::showsAFault));
            found << faultsInView(user.bench())
                  << (done == u"rest" ? faultsAtRest(user.bench()) : QStringList());
            found.removeIf([&](const QString& fault) { return faults.contains(fault); });
            for (const QString& fault : std::as_const(found)) {
                qWarning("After action %d (%s): %s", number, qUtf8Printable(done), qUtf8Printable(fault));
            }
            faults << found;
        }
        qInfo() << kinds << "Slowest closing, in ms:" << user.slowestClosing().count();
        QCOMPARE(faults.size(), 0);
    }
};

WB_TEST(RandomWalkTest)
#include "random_walk_test.moc"
