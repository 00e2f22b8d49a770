#include "core/annual/course.h"
#include "core/stats/summary.h"
#include "tests/core/annual/regions.h"

using namespace wb;
using namespace wb::annual;
using namespace wb::test;

namespace {

/// Twelve years from 2000.
QList<QStringList> smallRegionCells() {
    QList<QStringList> rows{{"Year", "Electricity", "GDP", "GDP growth"}};
    for (int year = 0; year < 12; ++year) {
        rows << QStringList{QString::number(2000 + year), QString::number(100 + year * year),
                            QString::number(50 + 3 * year), QString::number(3 + year % 3)};
    }
    return rows;
}

Source sourceOfCells(const QList<QStringList>& rows) {
    QString text;
    for (const QStringList& row : rows) {
        text += row.join(u',') + u'\n';
    }
    return {"region.csv", text.toUtf8()};
}

} // namespace

class RegionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsYearsInRowsOrColumnsInEitherOrder() {
        QList<QStringList> rows = smallRegionCells();
        rows[4][2].clear();
        const Region region = regionIn(sourceOfCells(rows));
        QCOMPARE(region.firstYear, 2000);
        QCOMPARE(region.target.values[11], 221);
        QVERIFY(isMissing(region.drivers[0].values[3]));
        QVERIFY(!region.drivers[0].isRate && region.drivers[1].isRate);
        QVERIFY(hasWarning(region.warnings, "blanks-filled"));
        for (int order = 0; order < 2; ++order) {
            std::reverse(rows.begin() + 1, rows.end());
            QList<QStringList> across(4);
            for (const QStringList& row : rows) {
                for (int column = 0; column < 4; ++column) {
                    across[column] << row[column];
                }
            }
            across[0][0] = "Indicator";
            QCOMPARE(encode(regionIn(sourceOfCells(rows))), encode(region));
            QCOMPARE(encode(regionIn(sourceOfCells(across))), encode(region));
        }
    }

    void yearsNeedNoName() {
        QList<QStringList> rows = smallRegionCells();
        const Region named = regionIn(sourceOfCells(rows));
        rows[0][0] = "x0";
        QCOMPARE(encode(regionIn(sourceOfCells(rows))), encode(named));
    }

    void aSlipInTheTargetIsABlank() {
        for (const int row : {1, 5, 10}) {
            for (const char* slip : {"0", "1500", "15"}) {
                QList<QStringList> rows = smallRegionCells();
                rows[row][1] = slip;
                rows[12][1] = slip;
                const Region region = regionIn(sourceOfCells(rows), {.trainUntil = 2009});
                QVERIFY(isMissing(region.target.values[row - 1]) &&
                        hasWarning(region.warnings, "target-slip"));
                QCOMPARE(countPresent(region.target.values), 11);
            }
        }
    }

    void aMissingYearIsBlank() {
        QList<QStringList> rows = smallRegionCells();
        rows.removeAt(3);
        const Region region = regionIn(sourceOfCells(rows));
        QCOMPARE(region.years(), 12);
        QVERIFY(isMissing(region.target.values[2]));
        QCOMPARE(region.test.begin, 9);
    }

    void aTextCellIsABlankWithAWarning() {
        QList<QStringList> rows = smallRegionCells();
        rows[5][2] = "see note";
        const YearTable table = yearTableOf(importTable({sourceOfCells(rows)}, {}));
        QVERIFY(isMissing(table.columns[1].values[4]));
        QCOMPARE(table.columns[1].values[5], 65);
        QVERIFY(std::ranges::any_of(table.warnings, [](const Warning& warning) {
            return warning.message.text().contains("GDP") && warning.message.text().contains("see note");
        }));
    }

    void badChoicesAreNamed() {
        const auto refusal = [](const RegionOptions& options,
                                const QList<QStringList>& rows = smallRegionCells()) {
            return errorOf([&] { regionIn(sourceOfCells(rows), options); });
        };
        WB_VERIFY_CONTAINS(refusal({.trainUntil = 2004}), "Too few years");
        WB_VERIFY_CONTAINS(refusal({.trainUntil = 1950}), "Too few years");
        WB_VERIFY_CONTAINS(refusal({}, smallRegionCells().first(6)), "Too few years");
        WB_VERIFY_CONTAINS(refusal({.trainUntil = 2030}), "after the table's last year, 2011");
        WB_VERIFY_CONTAINS(refusal({.trainUntil = 2009, .testUntil = 2009}), "must come after");
        WB_VERIFY_CONTAINS(refusal({.target = "Gas"}), "Electricity");
        WB_VERIFY_CONTAINS(refusal({.leaveOut = {"Gas"}}), "Gas");
        WB_VERIFY_CONTAINS(refusal({}, {{"time", "kWh"}, {"2020-01-01", "1"}, {"2020-01-02", "2"}}),
                           "one row a year");
        WB_VERIFY_CONTAINS(refusal({}, {{"a", "b"}, {"1.5", "2"}, {"3.5", "4"}}), "no years");
    }

    void aYearGivenTwiceIsReported() {
        QList<QStringList> rows = smallRegionCells();
        rows[6][0] = "2004";
        QVERIFY(hasWarning(yearTableOf(importTable({sourceOfCells(rows)}, {})).warnings, "repeated-time"));
    }

    void theActivityIsRealOutputOrElsePopulation() {
        const auto activityAmong = [](const QString& second, const QString& third) {
            QList<QStringList> rows = smallRegionCells();
            rows[0] = {"Year", "Electricity", second, third};
            return regionIn(sourceOfCells(rows)).activity;
        };
        QCOMPARE(activityAmong("Population", "GDP growth (annual %)"), "GDP growth (annual %)");
        QCOMPARE(activityAmong("GDP (current US$)", "GDP (constant 2015 US$)"), "GDP (constant 2015 US$)");
        QCOMPARE(activityAmong("年末总人口", "地区生产总值增速"), "地区生产总值增速");
        QCOMPARE(activityAmong("urban_population", "population"), "population");
        QCOMPARE(activityAmong("GDP per capita growth", "Inflation by GDP deflator"), "");
    }

    void gdpGrowthIsReadInAnyUsualForm() {
        const Series percents = regionIn(sourceOfCells(smallRegionCells())).drivers[1].values;
        for (const bool index : {false, true}) {
            QList<QStringList> rows = smallRegionCells();
            rows[0][3] = index ? "地区生产总值指数(上年=100)" : "GDP growth";
            for (int year = 0; year < 12; ++year) {
                rows[year + 1][3] = QString::number(index ? percents[year] + 100 : percents[year] / 100);
            }
            const Region region = regionIn(sourceOfCells(rows));
            QCOMPARE(region.activity, rows[0][3]);
            WB_COMPARE_NEAR(region.drivers[1].values[11], percents[11], 1e-9);
            QVERIFY(hasWarning(region.warnings, "rate-converted"));
        }
    }

    void blanksFollowEvenGrowth() {
        const Course course({"x", {kMissing, 2, 4, kMissing, 16, 32, kMissing}});
        for (int year = 0; year < 7; ++year) {
            WB_COMPARE_NEAR(course.values()[year], std::pow(2, year), 1e-9);
        }
        // A later value does not reach back to fill a blank before it.
        const Series later = course.continued({kMissing, 1000});
        WB_COMPARE_NEAR(later[0], 64 * std::pow(2, kDamping), 1e-9);
        QCOMPARE(later[1], 1000);
    }

    void weatherReturnsToItsMean() {
        WB_COMPARE_NEAR(Course({"rain", {10, 14, 9, 13, 8, 18}}).continued({kMissing})[0], 12, 1e-9);
    }
};

WB_TEST(RegionTest)
#include "region_test.moc"
