#include "core/annual/backtest.h"
#include "core/compare/ranking.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/models.h"
#include "core/project/annual_study.h"
#include "core/project/compare_steps.h"
#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/samples/simulated_region.h"
#include "core/savings/checks.h"
#include "tests/ui/in_chinese.h"
#include "tests/ui/page_faults.h"
#include "tests/ui/workbench.h"
#include "ui/pages/step_page.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/figure_export.h"
#include "ui/teaching/tour.h"

#include <QtWidgets>

#include <ranges>

using namespace wb;

namespace {

void pressInWindow(test::Workbench& bench, const QString& name) {
    bench.window().findChild<QPushButton*>(name)->click();
}

void chooseChapter(test::Workbench& bench, int number) {
    bench.window().menuBar()->findChild<QAction*>("tour-chapter-" + QString::number(number))->trigger();
}

bool tourReaches(Tour& tour, std::initializer_list<Tour::State> states) {
    return QTest::qWaitFor([&] { return std::ranges::contains(states, tour.state()); }, 150'000);
}

QString faultsBesideTour(test::Workbench& bench) {
    test::finishDrawing();
    QStringList faults = test::faultsIn(bench.window());
    faults.removeIf([](const QString& fault) { return fault.contains("tour-pointer"); });
    if (bench.window().size() != QSize(1366, 768)) {
        faults << "the window has grown";
    }
    return faults.join(u'\n');
}

/// As a learner would, with the control that the tour points at.
void doTourTask(test::Workbench& bench, const QString& stop) {
    static const QMap<QString, QString> entered{
        {"1.3", "zscore"}, {"2.4", "200"}, {"3.3", "2"}, {"4.2", "tcn-tpa-bilstm"},
        {"5.3", "ridge"},  {"6.3", "rf"},  {"7.3", "5"}};
    Tour& tour = bench.window().tour();
    if (stop == "6.4") {
        pressInWindow(bench, "tour-proceed");
        return;
    }
    QVERIFY(tour.target()->isVisible());
    if (auto* box = qobject_cast<QComboBox*>(tour.target())) {
        box->setCurrentIndex(box->findData(entered[stop]));
        Q_EMIT box->activated(box->currentIndex());
    } else if (auto* number = qobject_cast<QSpinBox*>(tour.target())) {
        number->setValue(entered[stop].toInt());
    } else if (!tour.stop().control.isEmpty()) {
        qobject_cast<QPushButton*>(tour.target())->click();
    }
    if (!tour.stop().runButton.isEmpty()) {
        QCOMPARE(tour.target()->objectName(), tour.stop().runButton);
        qobject_cast<QPushButton*>(tour.target())->click();
    }
}

double lookAheadGain(const Session& session) {
    const auto mapeOf = [&](int round) {
        return rank(session.result(kLookAheadStep)->rounds[round], {}).front().figures.mape;
    };
    return mapeOf(0) / mapeOf(1);
}

/// What the stop's text says in words, and not by a figure taken from the results.
bool tourTellsTheTruth(const QString& stop, const Session& session, const QString& finding) {
    if (stop == "1.1") {
        return finding.endsWith("by mistake: 0.");
    }
    if (stop == "1.2") {
        return session.result(kCleanStep)->quality[0].unfilled > 48;
    }
    if (stop == "1.3") {
        return finding.contains("and 0 of those") && !finding.endsWith("by mistake: 0.");
    }
    if (stop == "2.4") {
        const auto correlated = session.result(kCorrelateStep);
        const Series& acf = correlated->acf[0].values;
        return acf[12] < acf[24] && acf[72] < acf[24] && acf[72] < acf[168] && correlated->window == 24 &&
               correlated->spearman[1][3] < -0.8;
    }
    if (stop == "3.1") {
        return std::abs(1 / session.result(kDecomposeStep)->loads[0].decomposition.centres[1] - 24) < 1;
    }
    if (stop == "4.3") {
        const std::vector<EpochLoss>& epochs = session.result(kTrainStep)->summary.epochs;
        return epochs.back().validation[0] < epochs.front().validation[0];
    }
    if (stop == "4.5") {
        return session.result(kResultsStep)->meanMape() < session.result(kResultsStep)->meanPersistenceMape();
    }
    if (stop == "5.2" || stop == "5.3") {
        return stop == "5.2" ? lookAheadGain(session) > 1.3 : lookAheadGain(session) < 1.05;
    }
    if (stop == "6.3" || stop == "6.4") {
        const annual::Tested& tested = *session.result(kAnnualTrainStep);
        const double known =
            std::ranges::max(tested.region.target.values | std::views::take(tested.region.test.begin));
        return (std::ranges::max(tested.trial.band.forecast) > known) == (stop == "6.4");
    }
    if (stop == "7.2" || stop == "7.3") {
        const savings::Figure saving = session.result(kSavingsEstimateStep)->reference.saving;
        return finding.endsWith("0.0651.") && saving.covers(0.0651) &&
               (saving.upper - saving.lower > 0.008) == (stop == "7.3");
    }
    return true;
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPageExplainsItself() {
        for (const StudyEntry& entry : studyEntries()) {
            Session session(*entry.study);
            for (const PageMaker make : entry.pages) {
                const std::unique_ptr<StepPage> page(make(session));
                QVERIFY2(page->findChild<QPushButton*>("what-is-this"), qPrintable(page->step()));
                for (const char* part : {"idea", "formula", "symbols", "reading"}) {
                    const QString text = page->findChild<QLabel*>(QString("explained-") + part)->text();
                    QVERIFY2(text.size() > 30 && !text.contains(u'{'), qPrintable(text));
                }
            }
        }
    }

    void f1OpensTheExplanationOnEveryPage() {
        test::Workbench bench;
        bench.click("example-annual");
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        QVERIFY(!bench.find<QWidget>("explanation").isVisible());
        QTest::keyClick(&bench.window(), Qt::Key_F1);
        bench.goTo("Train");
        QVERIFY(bench.find<QWidget>("explanation").isVisible());
        WB_VERIFY_CONTAINS(bench.find<QLabel>("explained-formula").text(), "<sub><i>m</i></sub>");
        QTest::keyClick(&bench.window(), Qt::Key_F1);
        QVERIFY(!bench.find<QWidget>("explanation").isVisible());
    }

    void theTrainPageDrawsTheModelAndItsAttention() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        bench.goTo("Train");
        auto* tabs = bench.page().findChild<QTabWidget*>();
        tabs->setCurrentIndex(2);
        const auto layers = [&] {
            return bench.find<ChartView>("network-chart").chart().panels.at(0).diagram->layers;
        };
        for (const ForecastModel& model : forecastModels()) {
            bench.choose("model", model.id);
            QCOMPARE(layers().back().nodes, model.isNetwork ? 3 : 1);
            QVERIFY(std::ranges::none_of(layers() | std::views::drop(1),
                                         [](const auto& layer) { return layer.links.empty(); }));
            bench.screenshot("network-" + model.id);
        }
        bench.choose("model", "tcn-tpa-bigru");
        bench.type("kernels", "3");
        bench.type("dilations", "5");
        bench.type("lstm-units", "6");
        QCOMPARE(layers().size(), 5U);
        const std::vector<Diagram::Link> links = layers()[1].links;
        QCOMPARE(links | std::views::filter(&Diagram::Link::strong) |
                     std::views::transform(&Diagram::Link::from) | std::ranges::to<std::vector>(),
                 (std::vector<Index>{13, 18, 23}));

        QVERIFY(svgOf(pictureOf(bench.find<ChartView>("network-chart").chart(), {800, 400}))
                    .contains("kernel 3, dilation 5"));

        bench.click("quick-training");
        bench.click("run");
        bench.settle(true);
        tabs->setCurrentIndex(3);
        const HeatMap map = *bench.find<ChartView>("attention-chart").chart().panels.at(0).heatMap;
        const auto saved =
            loadProject({&loadStudy()}, {"saved", saveProject(loadStudy(), bench.session().project())})
                .project.result(kTrainStep);
        QCOMPARE(map.rows, 12);
        QCOMPARE(map.values[2 * map.columns + 5], saved->attention.at(0).values[5 * map.rows + 2]);
    }

    void theTourLosesNoWork() {
        test::Workbench bench;
        Tour& tour = bench.window().tour();
        const auto answer = [&](QMessageBox::StandardButton chosen) {
            bench.settle();
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(question != nullptr);
            question->button(chosen)->click();
            bench.settle();
        };
        bench.click("example-annual");
        bench.choose("train-until", "2012");
        const Recipe own = bench.session().recipe();
        chooseChapter(bench, 6);
        answer(QMessageBox::Cancel);
        QCOMPARE(tour.state(), Tour::State::Away);
        QVERIFY(bench.session().recipe() == own);

        pressInWindow(bench, "tour-proceed");
        answer(QMessageBox::Discard);
        QCOMPARE(tour.state(), Tour::State::Found);
        bench.choose("train-until", "2012");
        QCOMPARE(tour.state(), Tour::State::Strayed);
        pressInWindow(bench, "tour-proceed");
        QVERIFY(tourReaches(tour, {Tour::State::Found}));
        chooseChapter(bench, 7);
        answer(QMessageBox::Cancel);
        bench.session().undoStack().undo();
        QVERIFY(bench.session().recipe() == own);
    }

    void theTourRunsFromStartToEnd() {
        using enum Tour::State;
        test::Workbench bench;
        Tour& tour = bench.window().tour();
        pressInWindow(bench, "start-tour");
        int stops = 0;
        for (; tour.state() != Closed; ++stops) {
            const QString stop = QString("%1.%2").arg(tour.chapterIndex() + 1).arg(tour.stopIndex() + 1);
            const std::clock_t start = std::clock();
            QVERIFY(tourReaches(tour, {Task, Found}));
            QCOMPARE(tour.state() == Task, !tour.stop().task.isEmpty());
            if (tour.state() == Task) {
                bench.screenshot("tour-" + stop + "-task");
                doTourTask(bench, stop);
                QVERIFY(tourReaches(tour, {Found}));
            }
            qInfo("%s: %.1f s of processor time. %s", qPrintable(stop),
                  static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
                  qPrintable(tour.finding().text()));
            bench.screenshot("tour-" + stop);
            QVERIFY2(tour.target()->isVisible(), qPrintable(stop));
            QVERIFY2(tourTellsTheTruth(stop, bench.session(), tour.finding().text()), qPrintable(stop));
            QTRY_COMPARE(faultsBesideTour(bench), QString());
            pressInWindow(bench, "tour-next");
        }
        QCOMPARE(stops, 26);
    }

    void theTourGoesOnInAnotherLanguage() {
        test::Workbench bench;
        Tour& tour = bench.window().tour();
        chooseChapter(bench, 6);
        QVERIFY(tourReaches(tour, {Tour::State::Found}));
        pressInWindow(bench, "tour-next");
        const test::InChinese chinese;
        QVERIFY(tourReaches(tour, {Tour::State::Away}));
        pressInWindow(bench, "tour-proceed");
        QVERIFY(tourReaches(tour, {Tour::State::Found}));
        WB_VERIFY_CONTAINS(bench.window().findChild<QLabel*>("tour-outcome")->text(), QString("排名：1. "));
    }

    void eachChapterStartsByItself() {
        test::Workbench bench;
        Tour& tour = bench.window().tour();
        for (auto number = static_cast<int>(tourChapters().size()); number > 0; --number) {
            chooseChapter(bench, number);
            QVERIFY(tourReaches(tour, {Tour::State::Found}));
            QCOMPARE(bench.page().objectName(), tourChapters()[number - 1].stops.front().page + "-page");
        }
    }
};

WB_TEST(TeachingTest)
#include "teaching_test.moc"
