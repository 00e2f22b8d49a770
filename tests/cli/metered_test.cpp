#include "core/samples/retrofit.h"
#include "tests/cli/program.h"

using namespace wb;

class MeteredCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesNmecrsFigures() {
        WB_NEEDS_SHARED();
        const QString folder = test::sharedPath("data/savings/nmecr") + u'/';
        const test::Outcome outcome =
            test::Program().run({"metered", folder + "eload.csv", "--with", folder + "temp.csv",
                                 "--typical-year", folder + "TMY3.csv", "--baseline-to", "2013-02-27",
                                 "--reporting-from", "2014-02-28", "--reporting-to", "2015-02-27", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonObject json = outcome.json();
        WB_COMPARE_NEAR(json["models"]["linear"]["r2"].toDouble(), 0.69089, 5e-6);
        WB_COMPARE_NEAR(json["saving"].toDouble(), 408142, 1);
        QCOMPARE(json["model"].toString(), "towt");
        QVERIFY(json["lower"].toDouble() < json["guideline14"]["lower"].toDouble());
    }

    void printsAndExports() {
        const test::Program program;
        const SimulatedRetrofit example = simulatedRetrofit();
        const test::Outcome outcome =
            program.run({"metered", program.write("office.csv", example.file.bytes), "--reporting-from",
                         "2023-03-01", "--resolution", "daily", "--out", program.path("out.csv")});
        WB_VERIFY_SUCCESS(outcome);
        WB_VERIFY_CONTAINS(outcome.output, "Saved ");
        WB_VERIFY_CONTAINS(outcome.output, "Guideline 14");
        const Series cumulative = test::readPlainCsv(program.path("out.csv"))["cumulative_saving"];
        QCOMPARE(cumulative.size(), 365 + 366);
        WB_COMPARE_NEAR(cumulative.back() / example.trueSaving, 1, 0.15);
    }

    void refusesBadUse() {
        const test::Program program;
        const QString meter =
            program.write("meter.csv", "date,kWh\n2024-01-01,5\n2024-01-02,6\n2024-01-03,4\n");
        const QString weather =
            program.write("weather, daily.csv", "date,temp\n2024-01-01,5\n2024-01-02,6\n2024-01-03,4\n");
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"metered", meter}, "Add a file of temperatures"},
            {{"metered", meter, "--with", weather}, "at least 5 readings"},
            {{"metered", meter, "--with", weather, "--out", weather}, "would overwrite"}};
        for (const auto& [arguments, cause] : cases) {
            const test::Outcome outcome = program.run(arguments);
            QCOMPARE(outcome.status, 2);
            WB_VERIFY_CONTAINS(outcome.errors, cause);
        }
    }
};

WB_TEST(MeteredCommandTest)
#include "metered_test.moc"
