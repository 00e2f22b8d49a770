#include "core/samples/campus.h"
#include "tests/cli/program.h"

using namespace wb;

class CompareCommandsTest : public QObject {
    Q_OBJECT

    test::Program program_;

    test::Outcome run(const QString& command, const QStringList& more) const {
        return program_.run(QStringList{command, "campus.csv"} + more);
    }

    static QJsonArray roundsOf(const test::Outcome& outcome) { return outcome.json()["rounds"].toArray(); }

private Q_SLOTS:
    void initTestCase() { program_.write("campus.csv", simulatedCampus(20).bytes); }

    void ranksWithTheFiguresOfTrain() {
        const test::Outcome compared = run("compare", {"--models", "baselines", "--out", "s.csv", "--json"});
        WB_VERIFY_SUCCESS(compared);
        QCOMPARE(compared.errors.count(": MAPE "), 3);
        const QJsonValue best = roundsOf(compared).at(0)["models"][0];
        QCOMPARE(best["model"].toString(), "ridge");
        const test::Outcome trained = run("train", {"--model", "ridge", "--no-vmd", "--json"});
        const QJsonValue alone = trained.json()["test"].toObject()["Cooling (tons)"];
        for (const char* figure : {"mape", "rmse", "mae"}) {
            QCOMPARE(best["test"]["Cooling (tons)"][figure].toDouble(-1), alone[figure].toDouble());
        }
        QCOMPARE(program_.lines("s.csv").size(), 1 + 3 * 3);
    }

    void takesThePresetsOfTrain() {
        WB_VERIFY_CONTAINS(run("compare", {"--models", "ridge", "--day-ahead", "--quick"}).output,
                           "up to 1 day ahead");
    }

    void printsBothProtocolsBesideThePublishedFigures() {
        const test::Outcome both = run("compare", {"--models", "svr,persistence", "--both-protocols"});
        WB_VERIFY_SUCCESS(both);
        WB_VERIFY_CONTAINS(both.output, "Paper's protocol (uses future data)");
        WB_VERIFY_CONTAINS(both.output, "3.71 / 8.85 / 14.26");
        QCOMPARE(both.errors.count("(uses future data)"), 2);
    }

    void printsALeaderboardAndABacktest() {
        WB_VERIFY_CONTAINS(run("compare", {"--models", "baselines"}).output, "Skill over persistence");
        WB_VERIFY_CONTAINS(run("compare", {"--models", "baselines", "--backtest", "--folds", "2"}).output,
                           "of 2 folds");
    }

    void searchesAGrid() {
        const test::Outcome search =
            run("grid-search", {"--model", "ridge", "--no-vmd", "--grid", "penalty=100,0.1", "--json"});
        WB_VERIFY_SUCCESS(search);
        QCOMPARE(search.json()["winner"].toObject()["penalty"].toString(), "0.1");
    }

    void checksForLookAhead() {
        const test::Outcome check = run("look-ahead", {"--model", "vmd-ridge", "--json"});
        WB_VERIFY_SUCCESS(check);
        QCOMPARE(roundsOf(check).at(0)["uses_future_data"], false);
        QCOMPARE(roundsOf(check).at(1)["uses_future_data"], true);
        WB_VERIFY_CONTAINS(check.json()["explanation"].toString(), "VMD-Ridge has a mean MAPE of");
    }

    void namesTheCauseOfBadUsage_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown model") << QStringList{"--models", "ridge,lsmt"} << "no model \"lsmt\"";
        QTest::newRow("a flag that the rows set") << QStringList{"--no-vmd"} << "no-vmd";
        QTest::newRow("no test") << QStringList{"--test-from", "2099-01-01"} << "--test-from";
        QTest::newRow("a shuffled backtest")
            << QStringList{"--backtest", "--protocol", "paper"} << "is causal";
        QTest::newRow("every model fails")
            << QStringList{"--models", "paper", "--kernels", "3"} << "--kernels";
    }

    void namesTheCauseOfBadUsage() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const test::Outcome outcome = run("compare", arguments);
        QCOMPARE(outcome.status, 2);
        WB_VERIFY_CONTAINS(outcome.errors, cause);
        QVERIFY(outcome.output.isEmpty());
    }
};

WB_TEST(CompareCommandsTest)
#include "compare_test.moc"
