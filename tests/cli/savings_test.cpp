#include "tests/cli/program.h"

using namespace wb;

class SavingsCommandsTest : public QObject {
    Q_OBJECT

    test::Outcome run(const QString& command, const QStringList& flags) const {
        return program_.run(QStringList{command, "--baseline", "b.csv", "--commissioning", "c.csv"} + flags);
    }

    void verifyRefused(const QStringList& flags, const QString& cause) const {
        const test::Outcome outcome = run("savings", flags);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        WB_VERIFY_CONTAINS(outcome.errors, cause);
    }

    test::Program program_;
    const QString at_ = "Air speed=1.5,Inlet air=300,Oven temperature=340,Initial moisture=0.8";

private Q_SLOTS:
    void initTestCase() { WB_VERIFY_SUCCESS(run("oven", {"--meter-noise", "0"})); }

    void givesTheContractsFields() {
        for (const auto& [method, tolerance] : {std::pair{"ratio", 0.01}, {"tradaboost", 0.08}}) {
            const test::Outcome outcome =
                run("savings", {"--energy", "Energy (kWh)", "--at", at_, "--method", method, "--json"});
            WB_VERIFY_SUCCESS(outcome);
            const QJsonObject json = outcome.json();
            WB_COMPARE_NEAR(json["baseline"].toDouble(), 0.5863, 0.003);
            WB_COMPARE_NEAR(json["commissioning"].toDouble(), 0.5211, 0.004);
            WB_COMPARE_NEAR(json["saving"].toDouble() / 0.06514, 1, tolerance);
            QVERIFY(json["lower"].toDouble() < json["saving"].toDouble() &&
                    json["saving"].toDouble() < json["upper"].toDouble());
            QCOMPARE(json["at"].toObject().size(), 4);
        }
    }

    void referenceValuesMayBeWordsOrHaveUnits() {
        const auto write = [this](const QString& name, double efficiency) {
            QString text = "Grade,Moisture,Kiln (°C),Energy (kWh)\n";
            for (int row = 0; row < 60; ++row) {
                const int grade = row % 3;
                const double moisture = 0.3 + 0.01 * (row * 7 % 20);
                const int kiln = 70 + row * 5 % 23;
                text += QString("%1,%2,%3,%4\n")
                            .arg(QStringList{"pine", "oak", "ash"}[grade])
                            .arg(moisture)
                            .arg(kiln)
                            .arg((100 + 50 * grade + 100 * moisture + kiln) / efficiency);
            }
            return program_.write(name, text.toUtf8());
        };
        const QStringList files{"savings",         "--baseline",        write("old.csv", 0.8),
                                "--commissioning", write("new.csv", 1), "--json"};
        for (const auto& [grade, energy] : {std::pair{"oak", 270}, {"Pine", 220}, {"ash", 320}}) {
            const test::Outcome outcome = program_.run(
                files + QStringList{"--at", QString("Grade=") + grade + ",Moisture=40%,Kiln=176°F"});
            WB_VERIFY_SUCCESS(outcome);
            WB_COMPARE_NEAR(outcome.json()["commissioning"].toDouble(), energy, 2);
            WB_COMPARE_NEAR(outcome.json()["saving"].toDouble(), energy / 4.0, 1);
        }
        WB_VERIFY_CONTAINS(program_.run(files + QStringList{"--at", "Grade=elm"}).errors, "pine, oak, ash");
        WB_VERIFY_CONTAINS(program_.run(files + QStringList{"--at", "Kiln=80%"}).errors,
                           "cannot be converted");
    }

    void unnamedFactorsAreHeldAndSaidSo() {
        const test::Outcome outcome = run("savings", {"--at", "Air speed=1.5", "--json"});
        WB_VERIFY_CONTAINS(outcome.errors, "Not named in --at");
        WB_COMPARE_NEAR(outcome.json().value("at")["Oven temperature (K)"].toDouble(), 340, 3);
        WB_COMPARE_NEAR(outcome.json()["percent"].toDouble(), 100.0 / 9, 0.1);
    }

    void columnsThatFollowTheNamedOnesAreLeftOut() {
        WB_NEEDS_SHARED();
        const test::Outcome outcome = program_.run(
            {"savings", "--baseline", test::sharedPath("data/savings/gas_turbine_2011.csv"),
             "--commissioning", test::sharedPath("data/savings/gas_turbine_2015.csv"), "--energy", "TEY",
             "--at", "AT=1.9532,AP=1020.1,AH=84.985,TIT=1048.7,TAT=544.92", "--json"});
        WB_VERIFY_CONTAINS(outcome.errors, "GTEP, CDP");
        WB_COMPARE_NEAR(outcome.json()["commissioning"].toDouble(), 116.27,
                        2.5); // The first reading of 2015.
    }

    void textAnswersFirstAndFlagsAddMore() {
        const QStringList flags{"--at",      at_,     "--yearly-output", "1e6", "--compare-methods",
                                "--learner", "linear"};
        const test::Outcome text = run("savings", flags);
        QVERIFY2(text.output.startsWith("Saves 0.065"), qPrintable(text.output + text.errors));
        WB_VERIFY_CONTAINS(text.output, "breaks even");
        const QJsonObject json = run("savings", flags + QStringList{"--checks", "--json"}).json();
        WB_COMPARE_NEAR(json["yearly"]["site_mwh"]["saved"]["value"].toDouble(), 65.1, 0.5);
        QCOMPARE(json["history"].toArray().size(), 18);
        QVERIFY(json["methods"]["baseline-only"]["harmful"].toBool());
    }

    void efficiencyReplacesTheBaselineFile() {
        const test::Outcome outcome = program_.run({"savings", "--commissioning", "c.csv", "--old-efficiency",
                                                    "80", "--new-efficiency", "90", "--at", at_, "--json"});
        WB_VERIFY_CONTAINS(outcome.errors, "Assumed");
        WB_COMPARE_NEAR(outcome.json()["saving"].toDouble(), 0.0651, 0.001);
    }

    void badInputNamesItsCause() {
        verifyRefused({"--energy", "Coal"}, "b.csv has no column \"Coal\"");
        verifyRefused({"--at", "Speed=1"}, "no column \"Speed\"");
        verifyRefused({"--at", "Energy=1"}, "no factor");
        verifyRefused({"--at", "Air speed=fast"}, "not a number");
        verifyRefused({"--at", "Air speed="}, "not a number");
        verifyRefused({"--at", "Air speed=1.5,air speed=1.6"}, "twice");
        verifyRefused({"--at", "Oven temperature=1e9"}, "Check its unit");
        verifyRefused({"--method", "best"}, "tradaboost");
        program_.write("few.csv", program_.lines("c.csv").first(3).join(u'\n').toUtf8());
        verifyRefused({"--commissioning", "few.csv"}, "few.csv: An estimate needs 3");
        verifyRefused({"--readings", "b.csv"}, "--readings FILE alone");
    }

    void tuneMeetsALimit() {
        const test::Outcome outcome = run("tune", {"--bounds", "Air speed=1.4:1.6,Oven temperature=335:350",
                                                   "--limits", "Drying time=:2", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonValue best = outcome.json().value("best");
        WB_COMPARE_NEAR(best["outcomes"]["Drying time (h)"].toDouble(), 2, 0.002);
        WB_COMPARE_NEAR(best["settings"]["Air speed (m/s)"].toDouble(), 1.6, 0.002);
        QVERIFY(outcome.json().value("next_trial")["allowed"].toBool());
    }

    void experimentPrintsItsTable() {
        WB_VERIFY_CONTAINS(program_.run({"experiment", "--exhibit", "table1", "--repeats", "1"}).output,
                           "0.5863");
        QCOMPARE(
            program_.run({"experiment", "--exhibit", "figure4", "--json"}).json()["parts"].toArray().size(),
            4);
    }
};

WB_TEST(SavingsCommandsTest)
#include "savings_test.moc"
