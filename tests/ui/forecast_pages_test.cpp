#include "core/forecast/evaluate.h"
#include "core/forecast/fit.h"
#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/samples/campus.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace wb;

class ForecastPagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void prepareQuickTraining(test::Workbench& bench, const QString& epochs = "2") {
        bench.openSource(simulatedCampus(20));
        bench.goTo("Train");
        bench.type("channels", "8");
        bench.type("lstm-units", "8");
        bench.type("trees", "10");
        bench.type("epochs", epochs);
    }

    static void train(test::Workbench& bench) {
        bench.click("run");
        bench.settle(true);
    }

    static Index epochsDrawn(test::Workbench& bench) {
        const Chart& chart = bench.find<ChartView>("loss-chart").chart();
        return chart.panels.empty() ? 0 : std::ssize(chart.panels.back().traces.back().y);
    }

private Q_SLOTS:
    void theWindowGivesTheCoresNumbers() {
        test::Workbench bench;
        prepareQuickTraining(bench);
        train(bench);
        QCOMPARE(epochsDrawn(bench), 2);
        bench.click("next");

        ForecastOptions options;
        options.training.epochs = 2;
        options.network.convolutionChannels = 8;
        options.network.lstmUnits = {8};
        options.learner.trees = 10;
        const Table table = importTable({simulatedCampus(20)}, {}).table;
        const Evaluation expected = evaluate(fit(table, options).fitted, table);
        QCOMPARE(bench.find<ChartView>("forecast-chart").chart().panels[2].traces.back().y,
                 expected.test.loads[2].value);
        auto& scores = bench.find<SheetView>("scores");
        const QAbstractItemModelTester tester(scores.model());
        QCOMPARE(scores.sheet().rows[0][1].text.text(),
                 QString::number(expected.scores[0].model.mape, 'f', 2) + '%');
        WB_VERIFY_CONTAINS(bench.find<QLabel>("simpler-models").text(), "Ridge ");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("upcoming").text(), Clock().display(table.time.back() + kHour));
    }

    void lossesComeLiveAndStopDiffersFromCancel() {
        test::Workbench bench;
        prepareQuickTraining(bench, "9000");
        bench.type("patience", "0");
        bench.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(epochsDrawn(bench) >= 2, 60000);
        QCOMPARE(bench.session().state(kTrainStep), StepState::Running);
        bench.click("cancel-train");
        bench.settle(true);
        QCOMPARE(bench.session().state(kTrainStep), StepState::NotRun);

        bench.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(epochsDrawn(bench) >= 2, 60000);
        bench.click("stop-and-keep");
        bench.settle(true);
        QCOMPARE(bench.session().state(kResultsStep), StepState::Done);
        WB_VERIFY_CONTAINS(bench.find<QLabel>("training-status").text(), "Stopped by you");
    }

    void anEditMakesResultsStaleAndUndoRestoresThem() {
        test::Workbench bench;
        prepareQuickTraining(bench);
        train(bench);
        bench.click("day-ahead");
        QCOMPARE(bench.find<QSpinBox>("horizon").value(), 24);
        bench.goTo("Results");
        WB_VERIFY_CONTAINS(bench.notices(), "Out of date");
        QVERIFY(!bench.find<QPushButton>("export-next").isEnabled());
        QVERIFY(!bench.find<QPushButton>("save-model").isEnabled());
        bench.session().undoStack().undo();
        QCOMPARE(bench.notices(), "");
        bench.click("export-next");
        bench.chooseFile(folder_.filePath("next.csv"));
        QCOMPARE(test::readPlainCsv(folder_.filePath("next.csv"))["forecast"][1],
                 bench.session().result(kResultsStep)->next.forecast.loads[1].value[0]);
    }

    void badValuesAreRefusedInTheForm() {
        test::Workbench bench;
        prepareQuickTraining(bench);
        bench.type("learning-rate", "fast");
        QCOMPARE(bench.find<QLineEdit>("learning-rate").text(), "0.001");
        bench.type("test-from", "soon");
        WB_VERIFY_CONTAINS(bench.notices(), "\"soon\" is not a time");
    }

    void thePapersProtocolIsLabelledOnEveryFigure() {
        test::Workbench bench;
        prepareQuickTraining(bench);
        bench.choose("protocol", "paper");
        train(bench);
        bench.goTo("Results");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("verdict").text(), "uses future data");
        WB_VERIFY_CONTAINS(bench.find<ChartView>("residual-chart").chart().panels[1].title.text(),
                           "uses future data");
        bench.screenshot("results-paper-protocol");
    }

    void tomorrowsHighAndLowMoveTheForecast() {
        test::Workbench bench;
        prepareQuickTraining(bench);
        bench.choose("model", "ridge");
        bench.click("day-ahead");
        bench.click("future-weather");
        train(bench);
        bench.goTo("Results");
        WB_VERIFY_CONTAINS(bench.notices(), "observed weather");
        QCOMPARE(bench.find<QSpinBox>("lead").value(), 24);
        const auto coolingAt = [&](const QString& low, const QString& high) {
            bench.type("high", high);
            bench.type("low", low);
            return bench.session().result(kResultsStep)->next.forecast.loads[2].value[15];
        };
        const double mild = coolingAt("6", "16");
        QCOMPARE_GT(coolingAt("12", "26"), mild);
        bench.find<QTabWidget>("results-tabs").setCurrentIndex(2);
        bench.screenshot("results-next");
    }

    void modelsAndProjectsReopenWithTheirResults() {
        test::Workbench bench;
        prepareQuickTraining(bench);
        train(bench);
        bench.goTo("Results");
        const auto before = bench.session().result(kResultsStep);
        bench.click("save-model");
        bench.chooseFile(folder_.filePath("m.wbmodel"));
        bench.window().findChild<QAction*>("save-project")->trigger();
        bench.chooseFile(folder_.filePath("p"));
        QVERIFY(!bench.window().isWindowModified());

        test::Workbench reopened;
        reopened.open({folder_.filePath("p.wattbench")});
        QCOMPARE(reopened.session().state(kTrainStep), StepState::Done);
        QVERIFY(encode(*reopened.session().result(kResultsStep)) == encode(*before));

        test::Workbench loading;
        loading.openSource(simulatedCampus(20));
        loading.goTo("Results");
        loading.click("load-model");
        loading.chooseFile(folder_.filePath("m.wbmodel"));
        QCOMPARE(loading.session().result(kResultsStep)->next.forecast.loads[0].value,
                 before->next.forecast.loads[0].value);
        loading.screenshot("results-loaded-model");
    }

    void aSavedModelSaysThatTheLatestWeatherIsMissing() {
        QByteArrayList lines = simulatedCampus(20).bytes.trimmed().split('\n');
        const Table table = importTable({simulatedCampus(20)}, {}).table;
        ForecastOptions options;
        options.training.model = "ridge";
        writeFile(folder_.filePath("ridge.wbmodel"), saveModel(fit(table, options).fitted));
        for (QByteArray& line : std::span(lines).last(6)) {
            line = line.split(',').first(4).join(',') + QByteArray(line.count(',') - 3, ',');
        }
        test::Workbench bench;
        bench.openSource({"late.csv", lines.join('\n')});
        bench.goTo("Results");
        bench.click("load-model");
        bench.chooseFile(folder_.filePath("ridge.wbmodel"));
        WB_VERIFY_CONTAINS(bench.notices(), "for the last 6 h");
    }

    void closingAsksAboutUnsavedWork() {
        test::Workbench bench;
        prepareQuickTraining(bench, "9000");
        bench.click("run");
        QVERIFY(!bench.window().close());
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question != nullptr);
        question->button(QMessageBox::Discard)->click();
        QTRY_VERIFY(!bench.window().isVisible());
    }

    void theCalendarIsEditedAndImported() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        writeFile(folder_.filePath("days.csv"), "2021-01-05,Closed\n");
        bench.click("edit-calendar");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QPushButton*>("import-periods")->click();
        bench.chooseFile(folder_.filePath("days.csv"));
        QTableWidgetItem* last = dialog->findChild<QTableWidget*>("periods")->item(0, 1);
        last->setText("2021-01-01");
        dialog->accept();
        WB_VERIFY_CONTAINS(dialog->findChild<QLabel*>("complaint")->text(), "ends before it starts");
        last->setText("2021-01-06");
        dialog->accept();
        const std::vector<CalendarPeriod> expected{
            {"2021-01-05", "2021-01-06", PeriodKind::Holiday, "Closed"}};
        QVERIFY(bench.session().options<CalendarOptions>().periods == expected);
    }
};

WB_TEST(ForecastPagesTest)
#include "forecast_pages_test.moc"
