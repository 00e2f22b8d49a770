#include "core/samples/simulated_region.h"
#include "tests/cli/program.h"

using namespace wb;

class AnnualCommandTest : public QObject {
    Q_OBJECT

    test::Program program_;

    test::Outcome annual(const QStringList& more, const QByteArray& table = simulatedRegion().bytes) const {
        return program_.run(QStringList{"annual", program_.write("region.csv", table), "--target",
                                        "Electricity (GWh)", "--importance-seeds", "1", "--importance-trees",
                                        "60", "--networks", "1"} +
                            more);
    }

private Q_SLOTS:
    void jsonHasTheAgreedShape() {
        const test::Outcome outcome = annual({"--train-until", "2008", "--test-until", "2020",
                                              "--predictions", program_.path("p.csv"), "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonObject result = outcome.json();
        QVERIFY(result["selected"].toArray().contains("Industrial output (index)"));
        WB_VERIFY_CONTAINS(outcome.errors, "Grid CO2 (kt) is merely");
        const QJsonArray predictions = result["predictions"].toArray();
        QCOMPARE(predictions.size(), 12);
        const Series actual = test::readPlainCsv(program_.path("region.csv"))["Electricity (GWh)"];
        const Series written = test::readPlainCsv(program_.path("p.csv"))["forecast"];
        double mape = 0;
        for (int year = 0; year < 12; ++year) {
            const QJsonValue row = predictions[year];
            QCOMPARE(row["year"].toInt(), 2009 + year);
            QCOMPARE(row["actual"].toDouble(), actual[21 + year]);
            QCOMPARE(row["forecast"].toDouble(), written[year]);
            QVERIFY(row["lower"].toDouble() < written[year] && written[year] < row["upper"].toDouble());
            mape += 100 * std::abs(written[year] / actual[21 + year] - 1) / 12;
        }
        WB_COMPARE_NEAR(result["test"]["mape"].toDouble(), mape, 1e-9);
        QVERIFY(result["test"]["rmse"].toDouble() >= result["test"]["mae"].toDouble());
    }

    void threadsChangeNothingAndTheSeedDoes() {
        const QString output = annual({"--json", "--threads", "1"}).output;
        QCOMPARE(annual({"--json", "--threads", "4"}).output, output);
        QVERIFY(annual({"--json", "--seed", "2"}).output != output);
    }

    void searchesComparesAndForecasts() {
        QStringList flags{"--search",  "--search-widest",
                          "3",         "--search-runs",
                          "2",         "--compare",
                          "--origins", "2",
                          "--years",   "4",
                          "--high",    "Industrial output (index)=2026:5000;2028:6000",
                          "--out",     program_.path("future.csv")};
        const test::Outcome text = annual(flags);
        WB_VERIFY_SUCCESS(text);
        WB_VERIFY_CONTAINS(text.output, "SVR, selected drivers");
        const QJsonObject result = annual(flags << "--json").json();
        QCOMPARE(result["search"]["widths"].toArray().size(), 3);
        QCOMPARE(result["comparison"].toObject().size(), 12);
        QCOMPARE(result["comparison"]["combined"]["test"], result["test"]);
        QCOMPARE(result["scenarios"]["base"][3]["year"].toInt(), 2028);
        const auto future = test::readPlainCsv(program_.path("future.csv"));
        QCOMPARE(future["Industrial output (index)"].back(), 6000);
        QCOMPARE(future["forecast"].back(), result["scenarios"]["high"][3]["forecast"].toDouble());
    }

    void badInputGetsOneMessage() {
        const QList<std::pair<QStringList, QString>> cases{
            {{"--train-until", "1991"}, "Too few years"},
            {{"--model", "ruler"}, "growth-dbn"},
            {{"--drop", "Snow"}, "no driver \"Snow\""},
            {{"--low", "Snow=1%"}, "no driver \"Snow\""},
            {{"--low", "3%"}, "3%"},
            {{"--low", "Industrial output (index)=fast"}, "no scenario"},
            {{"--train-until", "2024", "--compare"}, "needs test years"},
            {{"--widths", "1,1,1,1,1,1,1"}, "one to six"}};
        for (const auto& [flags, cause] : cases) {
            const test::Outcome outcome = annual(flags);
            QCOMPARE(outcome.status, 2);
            WB_VERIFY_CONTAINS(outcome.errors, cause);
            QVERIFY(outcome.output.isEmpty() && outcome.errors.trimmed().count(u'\n') == 0);
        }
    }

    void readsAStatisticalYearbook() {
        WB_NEEDS_SHARED();
        const test::Outcome outcome =
            program_.run({"annual", test::sharedPath("data/exports/china_nbs_provincial_gdp_gbk.csv"),
                          "--target", "北京市", "--train-until", "2012", "--model", "drift", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonValue last = outcome.json()["predictions"][4];
        QCOMPARE(last["year"].toInt(), 2017);
        QVERIFY(last["actual"].toDouble() > last["forecast"].toDouble() &&
                last["forecast"].toDouble() > 20'000);
    }
};

WB_TEST(AnnualCommandTest)
#include "annual_test.moc"
