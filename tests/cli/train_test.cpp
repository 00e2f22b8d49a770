#include "core/samples/campus.h"
#include "tests/cli/program.h"

using namespace wb;

class TrainCommandTest : public QObject {
    Q_OBJECT

    test::Program program_;

    test::Outcome trainQuickly(const QStringList& more) const {
        return program_.run(
            QStringList{"train", "campus.csv", "--epochs", "1", "--channels", "8", "--lstm-units", "8"} +
            more);
    }

private Q_SLOTS:
    void initTestCase() { program_.write("campus.csv", simulatedCampus(20).bytes); }

    void quickYieldsToTheUsersOwnEpochs() {
        const QStringList quick{"train",        "campus.csv", "--quick",    "--model", "lstm",
                                "--lstm-units", "4",          "--patience", "0",       "--json"};
        QCOMPARE(program_.run(quick).json()["epochs"].toInt(), 6);
        QCOMPARE(program_.run(quick + QStringList{"--epochs", "2"}).json()["epochs"].toInt(), 2);
    }

    void trainsSavesAndForecasts() {
        const test::Outcome trained =
            trainQuickly({"--loads", "Cooling (tons),Electricity (kW)", "--horizon", "2", "--save",
                          "m.wbmodel", "--predictions", "p.csv", "--no-refit", "--json"});
        WB_VERIFY_SUCCESS(trained);
        QCOMPARE(trained.json()["test"].toObject().size(), 2);
        QVERIFY(trained.json()["seconds_per_epoch"].toDouble() > 0);
        const QStringList rows = program_.lines("p.csv");
        QCOMPARE(rows.front(), "origin,time,load,actual,forecast,lower,upper");
        QCOMPARE(rows.size(), 1 + 2 * (48 + 47));

        double sum = 0;
        double inside = 0;
        for (const QString& row : rows.filter("Cooling")) {
            const QStringList cells = row.split(',');
            const double actual = cells[3].toDouble();
            sum += std::abs(cells[4].toDouble() / actual - 1);
            inside += actual >= cells[5].toDouble() && actual <= cells[6].toDouble() ? 1 : 0;
        }
        const QJsonValue cooling = trained.json()["test"].toObject()["Cooling (tons)"];
        WB_COMPARE_NEAR(cooling["mape"].toDouble(), 100 * sum / 95, 1e-9);
        WB_COMPARE_NEAR(cooling["coverage"].toDouble(), inside / 95, 1e-12);

        // Unless it learns from the test part afterwards, the saved model repeats the test's forecasts.
        program_.write("shorter.csv", program_.lines("campus.csv").mid(0, 1 + 432).join('\n').toUtf8());
        const test::Outcome forecast =
            program_.run({"forecast", "m.wbmodel", "shorter.csv", "--out", "f.csv"});
        WB_VERIFY_SUCCESS(forecast);
        const QStringList next = program_.lines("f.csv");
        QCOMPARE(next.size(), 5);
        for (qsizetype row = 1; row < 5; ++row) {
            QStringList tested = rows[row].split(',');
            tested[3].clear();
            QCOMPARE(next[row], tested.join(','));
        }
    }

    void theAnchoredNetworkMeetsItsTargetOnRealCampusYears() {
        WB_NEEDS_SHARED();
        for (const QString& year : QStringList{"2021", "2022"}) {
            const test::Outcome outcome =
                program_.run({"train", test::sharedPath("data/campus/asu_" + year + ".csv"), "--loads",
                              "KW,HTmmBTU,CHWTON", "--model", "anchored", "--json"});
            WB_VERIFY_SUCCESS(outcome);
            double sum = 0;
            for (const char* load : {"KW", "HTmmBTU", "CHWTON"}) {
                sum += outcome.json()["test"].toObject()[load].toObject()["mape"].toDouble(100);
            }
            qInfo() << year << "mean MAPE" << sum / 3;
            QCOMPARE_LE(sum / 3, 2.8);
        }
    }

    void thePapersProtocolIsLabelled() {
        const test::Outcome outcome = trainQuickly({"--model", "paper", "--protocol", "paper", "--json"});
        QVERIFY(outcome.json()["uses_future_data"].toBool());
        WB_VERIFY_CONTAINS(outcome.errors, "Uses future data");
    }

    void badUseIsOneMessageAndStatusTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no file") << QStringList{"train"} << "FILE is missing";
        QTest::newRow("absent file") << QStringList{"train", "absent.csv"} << "absent.csv";
        QTest::newRow("unknown load") << QStringList{"train", "campus.csv", "--loads", "Steam"} << "Steam";
        QTest::newRow("unknown model") << QStringList{"train", "campus.csv", "--model", "x"} << "anchored";
        QTest::newRow("unknown flag") << QStringList{"train", "campus.csv", "--epoch", "2"} << "epoch";
        QTest::newRow("zero horizon") << QStringList{"train", "campus.csv", "--horizon", "0"} << "--horizon";
        QTest::newRow("overwrites input")
            << QStringList{"train", "campus.csv", "--save", "./campus.csv"} << "overwrite";
        QTest::newRow("no folder") << QStringList{"train", "campus.csv", "--save", "no/m"} << "no/m";
        QTest::newRow("not a model") << QStringList{"forecast", "campus.csv", "campus.csv", "--out", "x.csv"}
                                     << "not a Wattbench model";
        QTest::newRow("unknown command") << QStringList{"trian"} << "trian";
    }

    void badUseIsOneMessageAndStatusTwo() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const test::Outcome outcome = program_.run(arguments);
        QCOMPARE(outcome.status, 2);
        WB_VERIFY_CONTAINS(outcome.errors, cause);
        QCOMPARE(outcome.errors.count('\n'), 1);
        QVERIFY(outcome.output.isEmpty());
    }

    void everyCommandExplainsItself() {
        const QStringList listed =
            program_.run({"--help"}).output.split('\n').filter(QRegularExpression("^  "));
        QVERIFY(listed.size() >= 2);
        for (const QString& line : listed) {
            const test::Outcome help = program_.run({line.simplified().section(' ', 0, 0), "--help"});
            WB_VERIFY_SUCCESS(help);
            WB_VERIFY_CONTAINS(help.output, "--seed");
        }
    }
};

WB_TEST(TrainCommandTest)
#include "train_test.moc"
