#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/savings/estimate.h"
#include "core/savings/what_if.h"
#include "tests/ui/workbench.h"
#include "ui/pages/savings/file_watch.h"
#include "ui/pages/savings/readings_grid.h"
#include "ui/plots/box_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/shell/project_files.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace wb;

class SavingsPagesTest : public QObject {
    Q_OBJECT

    static void start(test::Workbench& bench, const QString& button) {
        bench.window().findChild<QPushButton*>(button)->click();
        bench.settle();
    }

    static double saving(test::Workbench& bench) {
        return bench.session().result(kSavingsEstimateStep)->reference.saving.value;
    }
    static QString text(test::Workbench& bench, const QString& label) {
        return bench.find<QLabel>(label).text();
    }
    static Index newRows(test::Workbench& bench) {
        return bench.session().result(kSavingsDataStep)->rows(savings::Period::Commissioning);
    }

    /// Energy is `rate` times the load, which runs from 10 upwards.
    static QByteArray rows(int count, double rate, char separator = ',', int first = 0) {
        QByteArray lines;
        for (int row = first; row < first + count; ++row) {
            const double load = 10 + row * 7 % 11;
            lines += QByteArray::number(load) + separator +
                     QByteArray::number(rate * load * (1 + 0.004 * (row % 3 - 1))) + '\n';
        }
        return lines;
    }

    static void typeCell(savings::ReadingsGrid& grid, const QString& cell) {
        QTest::keyClicks(&grid, cell.left(1));
        QWidget* editor = grid.indexWidget(grid.currentIndex());
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, cell.mid(1));
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void paste(test::Workbench& bench, const QString& period, const QByteArray& cells) {
        bench.find<QTabWidget>("data-tabs").setCurrentIndex(period == "baseline" ? 1 : 0);
        QApplication::clipboard()->setText(cells);
        bench.click("paste-" + period);
        bench.settle();
    }

private Q_SLOTS:
    void exampleAnswersOnTheFirstScreen() {
        test::Workbench bench;
        start(bench, "example-savings");
        WB_VERIFY_CONTAINS(text(bench, "verdict"), "Saves 0.06");
        WB_VERIFY_CONTAINS(text(bench, "sureness"), "90% sure");
        WB_VERIFY_CONTAINS(text(bench, "basis"), "reconstruction");
        bench.screenshot("savings-data");
        bench.find<QTabWidget>("data-tabs").setCurrentIndex(2);
        const BoxChart& oven = bench.find<BoxView>("boxes").charts().at(3);
        WB_COMPARE_NEAR(oven.boxes.at(0).median, 350, 1);
        WB_COMPARE_NEAR(oven.boxes.at(1).median, 340, 3);
        bench.screenshot("savings-boxes");

        bench.goTo("Estimate");
        const Trace& band = bench.find<ChartView>("narrowing").chart().panels.at(0).traces.at(0);
        QCOMPARE(band.x.back(), 20.0);
        QVERIFY(band.upper.back() - band.y.back() < 0.7 * (band.upper.front() - band.y.front()));
        WB_VERIFY_CONTAINS(text(bench, "held-out"), "Leave-one-out");
        WB_VERIFY_CONTAINS(text(bench, "payback"), "never pays back");
        for (int tab = 0; tab < 4; ++tab) {
            bench.find<QTabWidget>("estimate-tabs").setCurrentIndex(tab);
            bench.screenshot("savings-estimate-" + QString::number(tab));
        }
        bench.type("at/Oven temperature (K)", "360");
        bench.settle();
        WB_VERIFY_CONTAINS(bench.notices(), "outside the commissioning readings");
        bench.type("at/Oven temperature (K)", "70");
        bench.settle();
        WB_VERIFY_CONTAINS(text(bench, "sureness"), "Check its unit");
    }

    void rowsAreTypedAndPasted() {
        test::Workbench bench;
        start(bench, "empty-savings");
        QCOMPARE(text(bench, "verdict"), "No estimate yet");
        QCOMPARE(bench.notices(), "");
        QCOMPARE(
            bench.window().findChild<QListWidget*>("steps")->item(2)->data(Qt::AccessibleDescriptionRole),
            "Not run");
        bench.screenshot("savings-empty");
        paste(bench, "baseline", "Load\tCoal (kWh)\n" + rows(30, 5, '\t'));
        bench.find<QTabWidget>("data-tabs").setCurrentIndex(0);
        auto& grid = bench.find<savings::ReadingsGrid>("rows-commissioning");
        QCOMPARE(grid.table().columns.at(1).name, "Electricity (kWh)");
        grid.setCurrentIndex(grid.model()->index(0, 0));
        for (const char* cell : {"12", "48", "15", "60,1", "18", "lots", "72"}) {
            typeCell(grid, cell);
            QCOMPARE(text(bench, "complaint-commissioning").isEmpty(), QString(cell) != "lots");
        }
        bench.settle();
        QCOMPARE(grid.table().columns.at(1).values, (Series{48, 60.1, 72}));
        WB_COMPARE_NEAR(saving(bench), 15, 0.2);
        bench.screenshot("savings-typed");

        grid.clearSelection();
        paste(bench, "commissioning", rows(4, 4, '\t'));
        QCOMPARE(newRows(bench), 7);
        grid.selectRow(0);
        bench.click("delete-rows-commissioning");
        bench.settle();
        QCOMPARE(grid.table().columns.at(0).values.front(), 15.0);
        bench.session().undoStack().undo();
        bench.settle();
        QCOMPARE(grid.table().columns.at(0).values.front(), 12.0);

        bench.choose("use/Load", "output");
        bench.settle();
        WB_COMPARE_NEAR(saving(bench), 1, 0.02);
        WB_VERIFY_CONTAINS(text(bench, "basis"), "Per unit of output");
    }

    void theGridFollowsAnUndoThatOvertakesItsStep() {
        test::Workbench bench;
        start(bench, "empty-savings");
        paste(bench, "commissioning", "Load\tEnergy (kWh)\n" + rows(11, 4, '\t'));
        auto& grid = bench.find<savings::ReadingsGrid>("rows-commissioning");
        const auto typeFirstCell = [&] { return grid.model()->setData(grid.model()->index(0, 0), "99"); };
        QVERIFY(typeFirstCell());
        bench.session().undoStack().undo();
        QCOMPARE(grid.table().columns.at(0).values.front(), 10.0);

        bench.session().undoStack().undo();
        QVERIFY(!typeFirstCell());
        WB_VERIFY_CONTAINS(text(bench, "complaint-commissioning"), "out of date");
        bench.settle();
        QCOMPARE(grid.table().rows(), 0);
    }

    void aProjectThatCannotBeReadShowsNothingOfTheLast() {
        test::Workbench bench;
        start(bench, "example-savings");
        QVERIFY(bench.page().findChild<QWidget*>("use/Air speed (m/s)") != nullptr);
        Recipe recipe = savingsStudy().defaults();
        recipe.attachments[kReadingsAttachments.baseline] = Attachment({Source{"empty.csv", ""}});
        bench.session().reset({recipe});
        bench.settle();
        QCOMPARE(bench.session().state(kSavingsTablesStep), StepState::Failed);
        QCOMPARE(bench.find<savings::ReadingsGrid>("rows-commissioning").table().rows(), 0);
        QVERIFY(bench.page().findChild<QWidget*>("use/Air speed (m/s)") == nullptr);
    }

    void aListThatItsStepRefusesIsShownAndMended() {
        test::Workbench bench;
        start(bench, "example-savings");
        bench.goTo("Estimate");
        bench.session().setOptions({}, savings::ReferenceOptions{.at = {"no sign"}});
        bench.settle();
        WB_VERIFY_CONTAINS(bench.notices(), "lacks an equals sign");
        bench.type("at/Oven temperature (K)", "340");
        QCOMPARE(bench.session().state(kSavingsEstimateStep), StepState::Done);
    }

    void onePastedTableIsSplit() {
        test::Workbench bench;
        start(bench, "empty-savings");
        bench.choose("origin", "one-table");
        paste(bench, "commissioning",
              "Load\tkWh\tPeriod\n" + rows(30, 5, '\t').replace("\n", "\tbefore\n") +
                  rows(11, 4, '\t').replace("\n", "\tafter\n"));
        QCOMPARE(newRows(bench), 11);
        WB_COMPARE_NEAR(saving(bench), 15, 0.2);
    }

    void efficiencyStandsInForTheBaseline() {
        test::Workbench bench;
        start(bench, "empty-savings");
        paste(bench, "commissioning", "Load\tEnergy (kWh)\n" + rows(11, 4, '\t'));
        WB_VERIFY_CONTAINS(text(bench, "sureness"), "old boiler's efficiency.");
        bench.type("old-efficiency", "76");
        bench.settle();
        WB_COMPARE_NEAR(saving(bench), 15, 0.2);
        WB_VERIFY_CONTAINS(text(bench, "basis"), "Assumed");
        WB_VERIFY_CONTAINS(bench.window().windowTitle(), "Savings");
        bench.goTo("Methods");
        QVERIFY(!bench.find<QPushButton>("run").isEnabled());
        bench.screenshot("savings-methods-assumed");
        bench.goTo("Data");

        paste(bench, "baseline", rows(3, 5, '\t'));
        QVERIFY(!bench.notices().contains("by the efficiencies"));
        bench.choose("baseline-unit", "kg");
        bench.settle();
        WB_VERIFY_CONTAINS(bench.notices(), "7.3 times as much as the new one, but by the efficiencies");
    }

    void aFileReplacesTypedRowsOnlyIfTold() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("new.csv"), "Load,Energy (kWh)\n" + rows(7, 4));
        test::Workbench bench;
        start(bench, "empty-savings");
        paste(bench, "commissioning", "Load\tEnergy (kWh)\n" + rows(11, 4, '\t'));
        for (const bool replaces : {false, true}) {
            bench.click("open-commissioning");
            bench.chooseFile(folder.filePath("new.csv"));
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(question != nullptr);
            (replaces ? question->findChild<QAbstractButton*>("replace-rows")
                      : question->button(QMessageBox::Cancel))
                ->click();
            bench.settle();
            QCOMPARE(newRows(bench), replaces ? 7 : 11);
        }
        bench.click("open-commissioning");
        bench.chooseFile(folder.filePath("new.csv"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }

    void aPastedTableIsUnsavedWork() {
        test::Workbench bench;
        QApplication::clipboard()->setText("Load\tEnergy (kWh)\n" + rows(11, 4, '\t'));
        start(bench, "paste-savings");
        QVERIFY(bench.window().files().hasWorkAtRisk());
    }

    void aCellBeingTypedIsUnsavedWork() {
        test::Workbench bench;
        start(bench, "empty-savings");
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        auto& grid = bench.find<savings::ReadingsGrid>("rows-commissioning");
        grid.setFocus();
        QVERIFY(!bench.window().files().hasWorkAtRisk());
        grid.setCurrentIndex(grid.model()->index(0, 0));
        QTest::keyClicks(&grid, "7");
        QVERIFY(bench.window().files().hasWorkAtRisk());
        QCOMPARE(grid.table().columns.at(0).values, Series{7});
        QVERIFY(grid.hasFocus());
        bench.settle();
        QCOMPARE(bench.find<savings::ReadingsGrid>("rows-baseline").table().columns.back().name, "Coal (kg)");
    }

    void watchedFileMovesTheEstimate() {
        const QTemporaryDir folder;
        const QString log = folder.filePath("log.csv");
        const auto append = [&log](const QByteArray& bytes) {
            QFile file(log);
            QVERIFY(file.open(QIODevice::Append));
            file.write(bytes);
        };
        append("Load,Energy\n" + rows(4, 4));
        test::Workbench bench;
        bench.openSource({"old.csv", "Load,Energy\n" + rows(30, 5)}, "savings");
        bench.click("watch-commissioning");
        bench.chooseFile(log);
        QTRY_COMPARE(newRows(bench), 4);
        append(rows(2, 4, ',', 4) + "15,6");
        QTRY_COMPARE(newRows(bench), 6);
        append("0\n");
        QTRY_COMPARE(newRows(bench), 7);
        writeFile(log, "Load,Energy\n" + rows(11, 3));
        QTRY_COMPARE(newRows(bench), 11);
        bench.settle();
        WB_COMPARE_NEAR(saving(bench), 30, 0.3);
    }

    void aReopenedProjectWatchesOnUnlessTheFileIsAnother() {
        const QTemporaryDir folder;
        const QString log = folder.filePath("log.csv");
        const QString project = folder.filePath("p.wattbench");
        const QByteArray first = "Load,Energy\n" + rows(4, 4);
        writeFile(log, first);
        {
            test::Workbench bench;
            bench.openSource({"old.csv", "Load,Energy\n" + rows(30, 5)}, "savings");
            bench.click("watch-commissioning");
            bench.chooseFile(log);
            QTRY_COMPARE(newRows(bench), 4);
            writeFile(project, saveProject(savingsStudy(), bench.session().project()));
        }
        writeFile(log, first + rows(2, 4, ',', 4));
        {
            test::Workbench bench;
            bench.open({project});
            QTRY_COMPARE(newRows(bench), 6);
            bench.goTo("Data");
            QCOMPARE(bench.find<QPushButton>("watch-commissioning").text(), "Stop watching log.csv");
        }
        writeFile(log, "Load,Energy\n" + rows(11, 3));
        test::Workbench bench;
        bench.open({project});
        bench.goTo("Data");
        QTRY_VERIFY(text(bench, "complaint-commissioning").contains("no longer starts"));
        QCOMPARE(newRows(bench), 4);
    }

    void aProjectReadsNoFileThatWasNotChosenHere() {
        const QTemporaryDir folder;
        const QString log = folder.filePath("private.csv");
        const QByteArray first = "Load,Energy\n" + rows(4, 4);
        writeFile(log, first + rows(2, 4, ',', 4));
        Recipe recipe = savingsStudy().defaults();
        recipe.attachments[kReadingsAttachments.commissioning] = Attachment({Source{"private.csv", first}});
        recipe.set(savings::WatchedFile{log, kReadingsAttachments.commissioning});
        test::Workbench bench;
        start(bench, "empty-savings");
        bench.session().reset({recipe});
        QTest::qWait(100); // A watch reads its file after 20 ms.
        bench.settle();
        QVERIFY(bench.session().recipe() == recipe);
        WB_VERIFY_CONTAINS(text(bench, "complaint-commissioning"), "not chosen on this computer");
        bench.click("watch-commissioning");
        bench.chooseFile(log);
        QTRY_COMPARE(newRows(bench), 6);
    }

    void tuningFollowsSlidersAndLimits() {
        test::Workbench bench;
        start(bench, "example-savings");
        bench.goTo("Tune");
        bench.screenshot("savings-tune");
        const HeatMap map = *bench.find<ChartView>("map").chart().panels.at(0).heatMap;
        QVERIFY(map.greyed.front() && std::ranges::count(map.greyed, false) > 50);
        WB_VERIFY_CONTAINS(text(bench, "findings"), "lower bound");
        const QString before = text(bench, "verdict");
        bench.find<QSlider>("slider/Oven temperature (K)").setValue(120);
        bench.settle();
        QVERIFY(text(bench, "verdict") != before);
        QVERIFY(bench.session().result(kSavingsWhatIfStep)->comparison.saving.value > saving(bench));

        bench.type("limits/Drying time (h)/most", "2.1");
        bench.settle();
        bench.click("use-best");
        bench.settle();
        WB_COMPARE_NEAR(bench.session().result(kSavingsWhatIfStep)->outcomes.at(0), 2.1, 0.002);
        bench.choose("up", "Inlet air (K)");
        bench.choose("least", "cost");
        bench.settle();
        QCOMPARE(bench.find<ChartView>("map").chart().panels.at(0).y.label.text(), "Inlet air (K)");
        bench.screenshot("savings-tune-cost");
    }

    void methodsAreCompared() {
        test::Workbench bench;
        start(bench, "example-savings");
        bench.type("commissioning-rows", "8");
        bench.goTo("Methods");
        bench.click("run");
        bench.settle(true);
        const Sheet& sheet = bench.find<SheetView>("method-scores").sheet();
        QCOMPARE(sheet.rows.size(), 5U);
        QCOMPARE(sheet.rows[2][1].text.text(), "Does harm");
        const Series& share = bench.find<ChartView>("weights").chart().panels.at(1).traces.at(1).y;
        QVERIFY(share.front() < 2 && share.back() > 90);
        bench.screenshot("savings-methods");
    }

    void eachExperimentIsOneClick() {
        test::Workbench bench;
        start(bench, "empty-savings");
        bench.goTo("Experiments");
        bench.type("repeats", "1");
        for (const auto& [key, rowCount] :
             {std::pair{"table1", 3U}, {"figure4", 12U}, {"figure7", 12U}, {"figure10", 15U}}) {
            bench.click(key);
            bench.settle(true);
            QCOMPARE(bench.find<SheetView>("numbers").sheet().rows.size(), rowCount);
            bench.screenshot(QString("savings-") + key);
        }
        QCOMPARE(bench.find<ChartView>("curves").chart().panels.size(), 3U);
    }

    void realTurbineOpensFromTwoFiles() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/savings/gas_turbine_2015.csv"),
                    test::sharedPath("data/savings/gas_turbine_2011.csv")},
                   "savings");
        WB_VERIFY_CONTAINS(bench.notices(), "mark its column as Energy");
        for (const char* name : {"AFDP", "GTEP", "CDP", "CO", "NOX"}) {
            bench.choose(QString("use/") + name, "unused");
        }
        bench.choose("use/TEY", "energy");
        bench.settle();
        QCOMPARE(newRows(bench), 7384);
        WB_VERIFY_CONTAINS(text(bench, "verdict"), "2.7% above");
        bench.screenshot("savings-turbine");
    }
};

WB_TEST(SavingsPagesTest)
#include "savings_pages_test.moc"
