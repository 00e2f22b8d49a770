#include "core/savings/table_edit.h"
#include "tests/core/savings/worked_case.h"
#include "tests/support/harness.h"

using namespace wb;
using namespace wb::savings;
using test::csvOf;
using test::plainCase;
using test::WorkedCase;
using Cells = QVariantList;

class ReadingsTest : public QObject {
    Q_OBJECT

    static QString refusal(WorkedCase worked) {
        return test::errorOf([&] { worked.run(); });
    }

private Q_SLOTS:
    void columnsPairByNameWhateverTheirOrderCaseAndUnit() {
        WorkedCase worked = plainCase();
        worked.files.baseline.replace("x,y,", "x,Inlet (°C),");
        worked.files.commissioning =
            csvOf("Run,energy (MJ),inlet (°F),X,Date", 12, [row = 0](double x, double y) mutable {
                ++row;
                return Cells{row, 3.6 * 8 * (x + y), 32 + 1.8 * y, x,
                             QString("2024-03-%1").arg(10 + row / 2)};
            });
        worked.reference.at = {"x=2", "inlet=2"};
        WB_COMPARE_NEAR(worked.run(), 8 * 3.6, 0.02);
        QCOMPARE(worked.estimate.unit, "MJ");
        QCOMPARE(worked.estimate.factors, (QStringList{"x", "Inlet (°C)"}));
        QCOMPARE(worked.estimate.rows.commissioning, 12);
    }

    void unitsAndFuelsConvert_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<double>("heatingValue");
        QTest::addColumn<double>("kwh");
        QTest::addColumn<QString>("carrier");
        QTest::newRow("GJ") << "Energy (GJ)" << 0.0 << 277.7778 << "coal";
        QTest::newRow("MMBtu") << "gas_MMBtu" << 0.0 << 293.0711 << "gas";
        QTest::newRow("kgce") << "Fuel [kgce]" << 0.0 << 8.141 << "coal";
        QTest::newRow("kg") << "Coal (kg)" << 25.2 << 7.0 << "coal";
        QTest::newRow("t") << "Coal (t)" << 18.0 << 5000.0 << "coal";
        QTest::newRow("m3") << "Fuel (m³)" << 0.0 << 10.0 << "gas";
    }

    void unitsAndFuelsConvert() {
        QFETCH(QString, header);
        QFETCH(double, heatingValue);
        QFETCH(double, kwh);
        QFETCH(QString, carrier);
        WorkedCase worked = plainCase();
        worked.files.baseline = csvOf("x,y," + header.toUtf8(), 80,
                                      [kwh](double x, double y) { return Cells{x, y, 10 * (x + y) / kwh}; });
        worked.meters.heatingValue.baseline = heatingValue;
        WB_COMPARE_NEAR(worked.run(), 8, 0.01);
        QCOMPARE(choiceOf(worked.samples.metering.carrier.baseline).key, carrier);
        QCOMPARE(worked.warning("heating-value-assumed").isEmpty(), header != "Fuel (m³)");
    }

    void outputMakesTheSavingPerUnit() {
        WorkedCase worked = plainCase();
        worked.files.baseline.replace("x,y,", "x,Product (t),");
        worked.files.commissioning.replace("x,y,", "x,Product (t),").append("2,0,5\n");
        worked.columns.output = "Product";
        worked.reference.at = {"x=2", "Product=2"};
        WB_COMPARE_NEAR(worked.run(), 4, 0.02);
        QCOMPARE(worked.estimate.unit, "kWh/t");
        WB_VERIFY_CONTAINS(worked.warning("no-energy-used"), "row 13");
    }

    void oneTableSplitsByAColumnOrADate() {
        const auto rows = [](const char* label, int count, double rate, int month) {
            return csvOf({}, count, [=, minute = 0](double x, double y) mutable {
                ++minute;
                return Cells{QDateTime({2024, month, 1}, {0, 0}, Qt::UTC)
                                 .addSecs(61 * minute * minute)
                                 .toString("yyyy-MM-dd HH:mm"),
                             label, x, y, rate * (x + y)};
            });
        };
        WorkedCase worked = plainCase();
        worked.files = {"time,boiler,x,y,kWh\n" + rows("after", 12, 8, 6) + rows("before", 80, 10, 1), {}};
        for (const auto& [by, at] : {std::pair{"", ""}, {"boiler", "After"}, {"", "2024-05-01"}}) {
            worked.origin = {Origin::OneTable, by, at};
            WB_COMPARE_NEAR(worked.run(), 8, 0.01);
            QCOMPARE(worked.estimate.rows.commissioning, 12);
        }
        QCOMPARE(sortSources({{"all.csv", worked.files.baseline}}).second, Origin::OneTable);
        worked.origin = {Origin::OneTable, "boiler", "later"};
        WB_VERIFY_CONTAINS(refusal(worked), "\"later\" is no value of \"boiler\"");
    }

    void badRowsAreLeftOutAndNamed() {
        WorkedCase worked = plainCase();
        worked.files.commissioning += "2,2,0\n2,2,-5\n2,,32\n2,2,320\n";
        worked.files.baseline += "2,2,4\n";
        WB_COMPARE_NEAR(worked.run(), 8, 0.01);
        WB_VERIFY_CONTAINS(worked.warning("no-energy-used"), "row 13, 14");
        WB_VERIFY_CONTAINS(worked.warning("incomplete-rows"), "row 15");
        WB_VERIFY_CONTAINS(worked.warning("wild-rows"), "row 16");
        WB_VERIFY_CONTAINS(worked.warning("wild-rows"), "row 81");
    }

    void tooFewRowsSayWhatToAdd() {
        WorkedCase worked;
        worked.run();
        WB_VERIFY_CONTAINS(worked.estimate.lacks.text(), "3 complete commissioning readings");
        worked = plainCase();
        worked.files.baseline = "x,y,Energy (kWh)\n1,2,30\n";
        worked.run();
        WB_VERIFY_CONTAINS(worked.estimate.lacks.text(), "old.csv");
        WB_VERIFY_CONTAINS(worked.estimate.lacks.text(), "efficiency");
    }

    void constantFactors() {
        WorkedCase worked = plainCase();
        worked.files = {csvOf("x,y,kWh", 80, [](double x, double) { return Cells{x, 2, 10 * (x + 2)}; }),
                        csvOf("x,y,kWh", 12, [](double x, double) { return Cells{x, 2, 8 * (x + 2)}; })};
        WB_COMPARE_NEAR(worked.run(), 8, 0.01);
        WB_VERIFY_CONTAINS(worked.warning("constant-factor"), "\"y\" is always 2");

        // Only the new plant tried other values of y, and its effect is no part of the saving.
        worked.files.commissioning =
            csvOf("x,y,kWh", 25, [](double x, double y) { return Cells{x, y, 4 * (x + 2) * y}; });
        worked.reference.at = {"x=2", "y=1.5"};
        WB_COMPARE_NEAR(worked.run(), 6, 0.1);
        WB_VERIFY_CONTAINS(worked.warning("outside-baseline"), "\"y\" is 1.5");

        worked.files = {"kWh\n10\n11\n9\n10\n10\n", "kWh\n8\n8.2\n7.8\n"};
        WB_COMPARE_NEAR(worked.run(), 2, 0.05);
    }

    void mismatchedColumns() {
        WorkedCase worked = plainCase();
        worked.files.commissioning.replace("x,y,", "x,z,");
        WB_VERIFY_CONTAINS(
            refusal(worked),
            "only the baseline (old.csv) has \"y\", and only commissioning (new.csv) has \"z\"");
        worked.files.commissioning = csvOf(
            "x,y,z,Energy (kWh)", 12, [](double x, double y) { return Cells{x, y, x * x, 8 * (x + y)}; });
        WB_COMPARE_NEAR(worked.run(), 8, 0.01);
        WB_VERIFY_CONTAINS(worked.warning("column-missing"), "\"z\"");
    }

    void aColumnThatRestatesTheEnergyIsNoFactor() {
        WorkedCase worked = plainCase();
        worked.files = {
            csvOf("x,y,Bill,kWh", 80, [](double x, double y) { return Cells{x, y, x + y, 10 * (x + y)}; }),
            csvOf("x,y,Bill,kWh", 12,
                  [](double x, double y) { return Cells{x, y, 5 * (x + y), 8 * (x + y)}; })};
        WB_COMPARE_NEAR(worked.run(), 8, 0.01);
        WB_VERIFY_CONTAINS(worked.warning("restates-energy"), "Bill");
    }

    void aNumberThatRunsOnIsNoFactor() {
        for (const auto& [header, restart] : {std::pair{"x,y,x3,kWh", 700}, {"x,y,Batch no,kWh", 0}}) {
            const auto rows = [&](int count, int number, double rate) {
                return csvOf(header, count, [=](double x, double y) mutable {
                    return Cells{x, y, number += 3, rate * (x + y)};
                });
            };
            WorkedCase worked = plainCase();
            worked.files = {rows(80, 0, 10), rows(12, restart, 8)};
            WB_COMPARE_NEAR(worked.run(), 8, 0.01);
            QCOMPARE(namesOf(worked.samples.factors), (QStringList{"x", "y"}));
            WB_VERIFY_CONTAINS(worked.warning("column-unused"), "only rises");
        }
    }

    void aGradeThatAffectsTheEnergyIsACondition() {
        const auto rows = [](int count, double rate, const QStringList& grades, const char* fuel) {
            return csvOf("x,y,Grade,Operator,Fuel,kWh", count, [=, row = 0](double x, double y) mutable {
                const QString& grade = grades[++row % grades.size()];
                return Cells{x,     y,
                             grade, row % 5 < 2 ? "Li" : "Wu",
                             fuel,  rate * (x + y) * (grade == u"oak" ? 1.25 : 1)};
            });
        };
        for (const auto& [grades, saving] : {std::pair{QStringList{"oak"}, 10.0},
                                             {{"pine"}, 8.0},
                                             {{"pine", "ash"}, 8.0},
                                             {{"oak", "pine", "oak"}, 10.0}}) {
            WorkedCase worked = plainCase();
            worked.files = {rows(90, 10, {"oak", "pine", "ash"}, "coal"), rows(12, 8, grades, "power")};
            WB_COMPARE_NEAR(worked.run(), saving, 0.15);
            QCOMPARE(worked.samples.factors.size(), 4U);
        }
        WorkedCase worked = plainCase();
        worked.files.baseline = rows(90, 10, {"oak", "pine"}, "coal");
        worked.run();
        WB_VERIFY_CONTAINS(worked.warning("column-unused"), "\"Grade\" affects");
    }

    void pastedCellsLandWhereExpected() {
        for (const char* cells :
             {"1.5\t20\n2.5\t30\n", "1,5\t20\r\n2,5\t30\r\n", "1.5,20\n2.5,30", "1,5;20\n2,5;30",
              "B\tA\n20\t1.5\n30\t2.5\n", "2024-03-01\t1.5\t20\n2024-03-02\t2.5\t30\n"}) {
            Table table{.columns = {{.name = "A", .values = {9}}, {.name = "B", .values = {8}}}};
            pasteCells(table, 1, 0, cells);
            QVERIFY2(table.columns[0].values == (Series{9, 1.5, 2.5}) &&
                         table.columns[1].values == (Series{8, 20, 30}),
                     cells);
        }
        Table table{.columns = {{.name = "A", .values = {9}}, {.name = "B", .values = {8}}}};
        pasteCells(table, 0, 1, "1\n\n3\n");
        QCOMPARE(table.columns[1].values.size(), 3U);
        QCOMPARE(table.columns[1].values.back(), 3.0);
        WB_VERIFY_CONTAINS(test::errorOf([&] { pasteCells(table, 0, 0, "hello"); }), "no numbers");
        WB_VERIFY_CONTAINS(test::errorOf([&] { pasteCells(table, 0, 1, "1\t2\n"); }), "2 columns wide");
        WB_VERIFY_CONTAINS(test::errorOf([&] { pasteCells(table, 0, 0, "A\tC\n1\t2\n"); }),
                           "no column \"C\"");
        WB_VERIFY_CONTAINS(test::errorOf([&] { typeCell(table, 0, 0, "1,234"); }), "thousands or decimals");
        WB_VERIFY_CONTAINS(test::errorOf([&] { nameColumn(table, 2, "A"); }), "no other has");
    }
};

WB_TEST(ReadingsTest)
#include "readings_test.moc"
