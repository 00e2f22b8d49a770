#include "core/samples/campus.h"
#include "tests/cli/program.h"

using namespace wb;

namespace {

/// Hours of 2021 from 1 March: a daily wave of 10 about 100 kW, a constant, and one missing reading.
QString writeWave(const test::Program& program, int hours) {
    QByteArray csv = "time,Wave (kW),Flat (kW)\n";
    for (int hour = 0; hour < hours; ++hour) {
        const QDateTime time(QDate(2021, 3, 1).addDays(hour / 24), QTime(hour % 24, 0), Qt::UTC);
        const double wave = 100 + 10 * std::cos(2 * std::numbers::pi * (hour + 0.5) / 24);
        csv += time.toString("yyyy-MM-dd hh:mm,").toUtf8() +
               (hour == 50 ? "" : QByteArray::number(wave, 'f', 9)) + ",5\n";
    }
    return program.write("wave.csv", csv);
}

} // namespace

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void correlateMatchesTheReference() {
        WB_NEEDS_SHARED();
        const test::Outcome outcome = test::Program().run(
            {"correlate", test::sharedPath("reference/input.csv"), "--loads", "KW", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonValue json = outcome.json();
        const auto acf = test::readPlainCsv(test::sharedPath("reference/acf.csv"));
        const auto spearman = test::readPlainCsv(test::sharedPath("reference/spearman.csv"));
        for (const QString name : {"KW", "CHWTON", "HTmmBTU"}) {
            QCOMPARE(json["acf"][name].toArray().size(), 49);
            WB_COMPARE_NEAR(json["acf"][name][48].toDouble(), acf[name][48], 1e-11);
            WB_COMPARE_NEAR(json["spearman"]["pressure_hPa"][name].toDouble(), spearman[name][7], 1e-11);
        }
    }

    void correlateGivesNullForAConstant() {
        const test::Program program;
        const test::Outcome outcome =
            program.run({"correlate", writeWave(program, 480), "--loads", "Wave (kW),Flat (kW)", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonValue json = outcome.json();
        QVERIFY(json["spearman"]["Wave (kW)"]["Flat (kW)"].isNull());
        WB_VERIFY_CONTAINS(outcome.errors, "Flat (kW) is constant");
        WB_VERIFY_CONTAINS(program.run({"correlate", program.path("wave.csv")}).output, "24 steps");
    }

    void vmdMatchesTheReference() {
        WB_NEEDS_SHARED();
        const test::Program program;
        const test::Outcome outcome = program.run({"vmd", test::sharedPath("reference/input.csv"), "--column",
                                                   "KW", "--modes", "5", "--alpha", "633", "--out", "m.csv"});
        WB_VERIFY_SUCCESS(outcome);
        QCOMPARE(program.lines("m.csv")[0], "time,mode1,mode2,mode3,mode4,mode5,residual");
        const auto modes = test::readPlainCsv(program.path("m.csv"));
        const auto expected = test::readPlainCsv(test::sharedPath("reference/vmd_modes.csv"));
        for (const QString& mode : expected.keys()) {
            WB_COMPARE_NEAR(modes[mode].at(999), expected[mode][999], 3);
        }
    }

    void vmdKeepsEveryRowAndItsGaps() {
        const test::Program program;
        const test::Outcome outcome = program.run({"vmd", writeWave(program, 481), "--column", "Wave (kW)",
                                                   "--modes", "2", "--out", "m.csv", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const auto modes = test::readPlainCsv(program.path("m.csv"));
        QCOMPARE(modes["mode1"].size(), 481U);
        QCOMPARE(program.lines("m.csv")[51], "2021-03-03T02:00:00,,,");
        QCOMPARE(modes["mode1"][9] + modes["mode2"][9] + modes["residual"][9],
                 test::readPlainCsv(program.path("wave.csv"))["Wave (kW)"][9]);
        WB_VERIFY_CONTAINS(outcome.errors, "bridges");
    }

    void vmdTunesAlikeOnAnyThreads() {
        const test::Program program;
        const QStringList command{
            "vmd", writeWave(program, 200), "--column", "Wave (kW)", "--tune", "--min-modes",
            "3",   "--max-modes",           "4",        "--json"};
        const test::Outcome outcome = program.run(command + QStringList{"--threads", "1"});
        WB_VERIFY_SUCCESS(outcome);
        QVERIFY(QList({3, 4}).contains(outcome.json()["modes"].toInt()));
        WB_VERIFY_CONTAINS(outcome.errors, "on a bound");
        QCOMPARE(program.run(command + QStringList{"--threads", "3"}).output, outcome.output);
    }

    void exploreTotalsTheRange() {
        const test::Program program;
        const QStringList command{
            "explore",   writeWave(program, 2000), "--loads", "Wave (kW)", "--from", "2021-04-01", "--to",
            "2021-05-10"};
        const test::Outcome outcome = program.run(command + QStringList{"--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonValue load = QJsonValue(outcome.json())["loads"]["Wave (kW)"];
        QCOMPARE(load["energy_unit"].toString(), "kWh");
        WB_COMPARE_NEAR(load["months"][0]["total"].toDouble(), 72000, 1e-3);
        QVERIFY(load["months"][1]["total"].isNull());
        QCOMPARE(load["unusual_days"], QJsonArray());
        WB_VERIFY_CONTAINS(program.run(command).output, "72,000");
    }

    void badUsageNamesItsCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no such column") << QStringList{"vmd", "--column", "Gas"} << "Electricity (kW)";
        QTest::newRow("no column") << QStringList{"vmd"} << "--column";
        QTest::newRow("no modes") << QStringList{"vmd", "--modes", "0"} << "--modes";
        QTest::newRow("tuned and given") << QStringList{"vmd", "--tune", "--modes", "5"} << "--tune chooses";
        QTest::newRow("not weather") << QStringList{"correlate", "--weather", "Rain"} << "Dry bulb";
        QTest::newRow("empty range") << QStringList{"explore", "--from", "2999-01-01"} << "holds no readings";
    }

    void badUsageNamesItsCause() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const test::Program program;
        const test::Outcome outcome =
            program.run(arguments << program.write("campus.csv", simulatedCampus(14, 1).bytes));
        QCOMPARE(outcome.status, 2);
        WB_VERIFY_CONTAINS(outcome.errors, cause);
    }
};

WB_TEST(AnalysisCommandsTest)
#include "analysis_commands_test.moc"
