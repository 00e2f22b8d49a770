#include "core/io/import.h"
#include "core/report/option_names.h"
#include "core/samples/campus.h"
#include "core/table/calendar.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace wb;

class ImportPageTest : public QObject {
    Q_OBJECT

    static const Table& tableOf(test::Workbench& bench) { return bench.session().result(kImportStep)->table; }

    static QString cellOf(test::Workbench& bench, const QString& sheet, int row, int column) {
        return bench.find<SheetView>(sheet).sheet().rows.at(row).at(column).text.text();
    }

    static void drop(test::Workbench& bench, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&bench.page(), &enter);
        QCoreApplication::sendEvent(&bench.page(), &release);
        bench.settle();
    }

private Q_SLOTS:
    void noticesNameOptionsAsTheWindowDoes() {
        test::Workbench bench;
        bench.openSource({"a.csv", "Month,Day,kW\n1,1,5\n1,2,6\n"});
        bench.goTo("Import");
        WB_VERIFY_CONTAINS(bench.notices(), "Give their year with “Typical year”.");
        QCOMPARE(
            withOptionNames(
                "Shorten the window (--window), or use --with-date-order day-first or --registers none."),
            "Shorten the window, or use “Date order: Day first” or “Registers: none”.");
        QCOMPARE(withOptionNames("Check --separator and --start \"2024-01-01 00:00\" in a--step.csv."),
                 "Check “Separator” and “Start: 2024-01-01 00:00” in a--step.csv.");
    }

    void showsRawBesideParsedAndEveryGuess() {
        test::Workbench bench;
        bench.openSource(
            {"a.csv", "Site 7\n\nZeit;Last [kW]\n13.01.2024 00:00;1.200,5\n13.01.2024 01:00;aus\n"});
        bench.goTo("Import");
        QCOMPARE(cellOf(bench, "raw", 3, 1), "13.01.2024 00:00;1.200,5");
        QCOMPARE(cellOf(bench, "parsed", 3, 0), "2024-01-13 00:00");
        QCOMPARE(cellOf(bench, "parsed", 3, 1), "1200.5");
        QCOMPARE(cellOf(bench, "skipped", 0, 2), "1");
        QCOMPARE(cellOf(bench, "skipped", 1, 2), "5");
        QCOMPARE(bench.find<QComboBox>("separator").currentText(), "Auto: Semicolon");
        QCOMPARE(bench.find<QComboBox>("date-order").currentText(), "Auto: Day first");
        QCOMPARE(bench.find<QLineEdit>("step").placeholderText(), "Auto: 1 h");
        bench.type("timezone", "UTC+01:00");
        QCOMPARE(Clock("UTC").display(tableOf(bench).time[0]), "2024-01-12 23:00");
    }

    void editsRolesUnitsAndDayTypesThroughTheUndoStack() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(30));
        bench.goTo("Import");
        const double tons = tableOf(bench).column("Cooling (tons)").values[0];
        bench.choose("role-Heating (MMBtu/h)", "ignore");
        QCOMPARE(tableOf(bench).names(Role::Load), QStringList({"Electricity (kW)", "Cooling (tons)"}));
        bench.choose("convert-Cooling (tons)", "kW");
        WB_COMPARE_NEAR(tableOf(bench).column("Cooling (kW)").values[0], tons * 3.516853, 0.01);
        bench.choose("unit-Electricity (kW)", "MW");
        QCOMPARE(tableOf(bench).column("Electricity (kW)").unit, "MW");
        bench.choose("day-type-weekend", "break");
        QVERIFY(std::ranges::count(tableOf(bench).column("Day type").values, double(DayType::Break)) >=
                7 * 24);
        bench.find<QTabWidget>("import-tabs").setCurrentIndex(3);
        bench.screenshot("import-day-types");
        bench.session().undoStack().setIndex(0);
        bench.settle();
        QCOMPARE(tableOf(bench).names(Role::Load).size(), 3);
        QCOMPARE(bench.find<QComboBox>("role-Heating (MMBtu/h)").currentText(), "Load");
    }

    void aChoiceThatFailsCanBeTakenBack() {
        test::Workbench bench;
        bench.openSource({"a.csv", "time,kW,note\n2024-01-01 00:00,1,a\n2024-01-01 01:00,2,b\n"});
        bench.goTo("Import");
        bench.choose("role-note", "load");
        WB_VERIFY_CONTAINS(bench.notices(), "\"note\" is no series of numbers");
        bench.choose("role-note", "ignore");
        QCOMPARE(bench.session().state(kImportStep), StepState::Done);
        QVERIFY(bench.find<SheetView>("parsed").isVisible());
    }

    void asksWhetherTheDayComesFirst() {
        test::Workbench bench;
        bench.openSource({"a.csv", "date,kWh\n01/02/2024,5\n02/02/2024,6\n03/02/2024,4\n"});
        bench.goTo("Import");
        QCOMPARE(bench.session().state(kImportStep), StepState::Failed);
        QCOMPARE(cellOf(bench, "raw", 1, 1), "01/02/2024,5");
        bench.screenshot("import-question");
        bench.click("answer-day-first");
        QCOMPARE(Clock().display(tableOf(bench).time[2]), "2024-02-03 00:00");
        QVERIFY(!bench.find<QWidget>("question").isVisible());
    }

    void pastesAddsRemovesAndExports() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("more.csv"), "time,kW\n2024-01-01 02:00,3\n2024-01-01 03:00,4\n");
        test::Workbench bench;
        bench.openSource({"a.csv", "time,kW\n2024-01-01 00:00,1\n2024-01-01 01:00,2\n"});
        bench.goTo("Import");
        bench.click("add-files");
        bench.chooseFile(folder.filePath("more.csv"));
        bench.settle();
        QCOMPARE(tableOf(bench).column("kW").values, Series({1, 2, 3, 4}));
        QGuiApplication::clipboard()->setText("time\ttemp\n2024-01-01 00:00\t7\n2024-01-01 01:00\t8\n");
        bench.click("paste-table");
        QCOMPARE(bench.find<QComboBox>("files").currentText(), "Pasted table");
        bench.type("shift", "2");
        QCOMPARE(tableOf(bench).column("temp").values[2], 7);
        bench.choose("files", "a.csv");
        bench.click("remove-file");
        bench.click("export-table");
        bench.chooseFile(folder.filePath("out.csv"));
        bench.settle();
        QCOMPARE(readFile(folder.filePath("out.csv")).bytes,
                 "time,kW,temp\n2024-01-01T02:00:00,3,7\n2024-01-01T03:00:00,4,8\n");
    }

    void tablesPastedInARowAreAllKept() {
        test::Workbench bench;
        bench.openSource({"a.csv", "time,kW\n2024-01-01 00:00,1\n2024-01-01 01:00,2\n"});
        bench.goTo("Import");
        for (const char* text : {"time\tkW\n2024-01-01 02:00\t3\n2024-01-01 03:00\t4\n",
                                 "time\tkW\n2024-01-01 04:00\t5\n2024-01-01 05:00\t6\n"}) {
            QGuiApplication::clipboard()->setText(text);
            bench.find<QPushButton>("paste-table").click();
        }
        bench.settle();
        QCOMPARE(tableOf(bench).column("kW").values, Series({1, 2, 3, 4, 5, 6}));

        QGuiApplication::clipboard()->clear();
        bench.click("paste-table");
        const auto* refusal = bench.window().findChild<QMessageBox*>();
        QVERIFY(refusal != nullptr);
        WB_VERIFY_CONTAINS(refusal->text(), "holds no text");
    }

    void appliesTheSuggestedShiftToDroppedWeather() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/campus/asu_export_2021.csv")});
        bench.goTo("Import");
        drop(bench, test::sharedPath("data/campus/phoenix_weather_utc_2021.csv"));
        bench.screenshot("import-shift");
        bench.click("answer--7");
        QCOMPARE(tableOf(bench).column("temperature").values[0], 9.4);
        QVERIFY(!bench.find<QWidget>("question").isVisible());
    }

    void showsARealCampusYear() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/campus/asu_2022.csv")});
        bench.goTo("Import");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("import-summary").text(), "8,760 rows of 1 h");
        bench.screenshot("import-asu");
        bench.find<QTabWidget>("import-tabs").setCurrentIndex(1);
        const Chart& chart = bench.find<ChartView>("import-plot").chart();
        QCOMPARE(chart.panels.size(), 4U);
        QVERIFY(chart.panels[0].y.range->high < 1e5);
        bench.screenshot("import-plot");
    }

    void offersTheSheetsOfAWorkbook() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/exports/better_utility_bills.xlsx")});
        bench.goTo("Import");
        QCOMPARE(bench.find<QComboBox>("sheet").currentData(), "Utility");
        bench.screenshot("import-workbook");
        bench.choose("sheet", "Metadata");
        QCOMPARE(tableOf(bench).rows(), 32);
    }
};

WB_TEST(ImportPageTest)
#include "import_page_test.moc"
