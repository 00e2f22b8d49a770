#include "core/samples/campus.h"
#include "tests/cli/program.h"

using namespace wb;

class CleanCommandTest : public QObject {
    Q_OBJECT

    test::Program program_;

private Q_SLOTS:
    void initTestCase() { program_.write("campus.csv", simulatedCampus(60).bytes); }

    void writesTheTableAndItsFlags() {
        const test::Outcome outcome = program_.run({"clean", "campus.csv", "--loads", "Heating (MMBtu/h)",
                                                    "--out", "c.csv", "--flags", "f.csv", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QStringList flags = program_.lines("f.csv");
        QCOMPARE(flags.size(), 4);
        QCOMPARE(flags[0], "time,column,kind,value");
        WB_VERIFY_CONTAINS(flags[1], "2023-02-03T20:00:00,Heating (MMBtu/h),impossible,-");
        WB_VERIFY_CONTAINS(flags[3], "2023-02-12T06:00:00,Heating (MMBtu/h),spike,");
        const Series heating = test::readPlainCsv(program_.path("c.csv"))["Heating (MMBtu/h)"];
        QCOMPARE(heating.size(), 60U * 24);
        QVERIFY(std::ranges::all_of(heating, [](double value) { return value > 3 && value < 35; }));
        const QJsonValue quality = outcome.json()["quality"].toObject()["Heating (MMBtu/h)"];
        QCOMPARE(quality["flagged"]["impossible"].toInt(), 2);
        QCOMPARE(quality["filled"].toInt(), 3);
    }

    void takesCorrectionsAndFillsLongGaps() {
        const QString refill = "[{\"column\": \"Cooling (tons)\", \"from\": \"2023-01-10\", "
                               "\"to\": \"2023-01-11\", \"action\": \"refill\"}]";
        const test::Outcome outcome = program_.run({"clean", "campus.csv", "--fill-long", "--corrections",
                                                    refill, "--out", "c.csv", "--flags", "f.csv"});
        WB_VERIFY_SUCCESS(outcome);
        WB_VERIFY_CONTAINS(outcome.output, "0 left out");
        QCOMPARE(program_.lines("f.csv").filter(",manual,").size(), 48);
        WB_VERIFY_CONTAINS(program_.lines("c.csv").front(), "Electricity (kW) filled,Cooling (tons) filled");
    }

    void cleansWeatherAlone() {
        program_.write("weather.csv",
                       "time,Humidity (%)\n2023-01-01 00:00,50\n2023-01-01 01:00,180\n2023-01-01 02:00,54\n");
        const test::Outcome outcome = program_.run({"clean", "weather.csv", "--out", "c.csv"});
        WB_VERIFY_SUCCESS(outcome);
        QCOMPARE(program_.lines("c.csv")[2], "2023-01-01T01:00:00,52");
    }

    void namesWhatIsWrong() {
        const QString backwards =
            "[{\"column\": \"Cooling (tons)\", \"from\": \"2023-02-01\", \"to\": \"2023-01-01\"}]";
        for (const auto& [flag, value, cause] : {std::tuple{"--method", QString("magic"), "zscore"},
                                                 {"--loads", "Steam", "Steam"},
                                                 {"--corrections", backwards, "rising order"}}) {
            const test::Outcome outcome = program_.run({"clean", "campus.csv", flag, value});
            QCOMPARE(outcome.status, 2);
            WB_VERIFY_CONTAINS(outcome.errors, cause);
        }
    }

    void flagsTheRealStuckMonth() {
        WB_NEEDS_SHARED();
        const test::Outcome outcome =
            program_.run({"clean", test::sharedPath("data/campus/asu_2021.csv"), "--loads",
                          "KW,HTmmBTU,CHWTON", "--out", "c.csv", "--flags", "f.csv"});
        WB_VERIFY_SUCCESS(outcome);
        QCOMPARE(program_.lines("f.csv").filter(",KW,stuck,17883").size(), 792);
        WB_VERIFY_CONTAINS(program_.lines("c.csv")[1 + 1400], "2021-02-28T08:00:00,,");
    }
};

WB_TEST(CleanCommandTest)
#include "clean_test.moc"
