#include "tests/cli/program.h"

using namespace wb;

class ImportCommandTest : public QObject {
    Q_OBJECT

    test::Program program_;

private Q_SLOTS:
    void joinsWithAShiftAndWritesMissingAsEmpty() {
        program_.write("loads.csv",
                       "Date;Time;kW\n13.01.2024;00:00;1,5\n13.01.2024;01:00;2\n13.01.2024;03:00;4\n");
        program_.write("air.csv", "time,temp\n2024-01-13 06:51,7\n2024-01-13 07:51,8\n2024-01-13 08:51,9\n");
        const test::Outcome outcome = program_.run(
            {"import", "loads.csv", "--with", "air.csv", "--with-shift", "-7", "--out", "t.csv"});
        WB_VERIFY_SUCCESS(outcome);
        QCOMPARE(program_.lines("t.csv"),
                 QStringList({"time,kW,temp", "2024-01-13T00:00:00,1.5,7", "2024-01-13T01:00:00,2,8",
                              "2024-01-13T02:00:00,,9", "2024-01-13T03:00:00,4,"}));
        WB_VERIFY_CONTAINS(outcome.output, "4 rows of 1 h");
        WB_VERIFY_CONTAINS(outcome.output, "Semicolon");
    }

    void takesEachOverrideAsAFlag() {
        program_.write("bare.csv", "a|b\n1|32\n2|50\n3|68\n4|86\n");
        const test::Outcome outcome =
            program_.run({"import", "bare.csv", "--start", "2024-01-01 00:00", "--step", "30min",
                          "--timezone", "Asia/Shanghai", "--loads", "a", "--roles", "b=weather", "--units",
                          "a=MW,b=F", "--convert", "a=kWh,b=C", "--out", "t.csv", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        WB_VERIFY_CONTAINS(program_.lines("t.csv")[2], "2024-01-01T00:30:00+08:00,1000,10");
        QCOMPARE(outcome.json()["step"].toInt(), 1800);
        QCOMPARE(outcome.json()["columns"][1]["role"].toString(), "weather");
        QCOMPARE(outcome.json()["columns"][1]["unit"].toString(), "°C");
    }

    void namesAnAmbiguityAndItsRemedy() {
        program_.write("dates.csv", "date,kWh\n01/02/2024,5\n02/02/2024,6\n03/02/2024,4\n");
        const test::Outcome outcome = program_.run({"import", "dates.csv", "--out", "never.csv"});
        QCOMPARE(outcome.status, 2);
        WB_VERIFY_CONTAINS(outcome.errors, "dates.csv");
        WB_VERIFY_CONTAINS(outcome.errors, "line 2");
        WB_VERIFY_CONTAINS(outcome.errors, "--date-order day-first");
        QVERIFY(!QFileInfo::exists(program_.path("never.csv")));
        WB_VERIFY_SUCCESS(program_.run({"import", "dates.csv", "--date-order", "day-first"}));
    }

    void ignoresTheComputersZoneAndLocale() {
        program_.write("night.csv",
                       "time,kW\n2024-03-10 01:00,1.5\n2024-03-10 02:00,2.5\n2024-03-10 03:00,3.5\n");
        test::Program elsewhere;
        elsewhere.environment.insert("TZ", "America/New_York");
        elsewhere.environment.insert("LC_ALL", "de_DE.UTF-8");
        WB_VERIFY_SUCCESS(elsewhere.run({"import", program_.path("night.csv"), "--out", "t.csv"}));
        QCOMPARE(elsewhere.lines("t.csv")[2], "2024-03-10T02:00:00,2.5");
    }
};

WB_TEST(ImportCommandTest)
#include "import_test.moc"
