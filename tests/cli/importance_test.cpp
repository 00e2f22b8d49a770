#include "core/base/random.h"
#include "core/samples/campus.h"
#include "tests/cli/program.h"

using namespace wb;

namespace {

/// From row 25 on, the use is multiplied by `later`.
QByteArray driversCsv(bool withYears, double later = 1) {
    Random random(4);
    QString text = QString(withYears ? "year," : "") + "use,output,noise,use in GJ\n";
    for (int row = 0; row < 40; ++row) {
        const double output = 50 + 10 * random.normal();
        const double use = (3 * output + 5 * random.normal()) * (row < 25 ? 1 : later);
        text += (withYears ? QString("%1,").arg(1980 + row) : QString()) +
                QString("%1,%2,%3,%4\n").arg(use).arg(output).arg(9 + random.normal()).arg(0.0036 * use);
    }
    return text.toUtf8();
}

} // namespace

class ImportanceCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ranksAnyTableForATarget() {
        const test::Program program;
        const QString file = program.write("plant.csv", driversCsv(false));
        const test::Outcome outcome =
            program.run({"importance", file, "--target", "use", "--cut-off", "20", "--json"});
        WB_VERIFY_SUCCESS(outcome);
        const QJsonObject json = outcome.json();
        QCOMPARE(json["importance"]["use"]["selected"].toArray(), QJsonArray{"output"});
        WB_VERIFY_CONTAINS(outcome.errors, "use in GJ is merely use rescaled");
        WB_VERIFY_CONTAINS(program.run({"importance", file}).errors, "--target");
        QCOMPARE(program.run({"importance", file, "--target", "use", "--keep", "price"}).status, 2);
    }

    void seesTrainingYearsOnly() {
        const test::Program program;
        const auto ranking = [&](double later) {
            return program
                .run({"importance", program.write("region.csv", driversCsv(true, later)), "--target", "use",
                      "--train-until", "2004", "--json"})
                .json();
        };
        const QJsonObject plain = ranking(1);
        QCOMPARE(plain["importance"]["use"]["variables"][0]["name"].toString(), "output");
        QCOMPARE(ranking(7), plain);
    }

    void ranksEachLoadOnTheTrainingPart() {
        const test::Program program;
        const auto ranking = [&](const QByteArray& bytes) {
            return program
                .run({"importance", program.write("campus.csv", bytes), "--test-from", "2023-01-19",
                      "--importance-trees", "10", "--json"})
                .json();
        };
        const QByteArray campus = simulatedCampus(20).bytes;
        const QByteArray other = simulatedCampus(20, 2).bytes;
        const QJsonObject plain = ranking(campus);
        QCOMPARE(plain["importance"].toObject().size(), 3);
        QCOMPARE(plain["importance"]["Cooling (tons)"]["variables"].toArray().size(), 8);
        QCOMPARE(ranking(campus.left(campus.indexOf("2023-01-19")) + other.mid(other.indexOf("2023-01-19"))),
                 plain);
    }
};

WB_TEST(ImportanceCommandTest)
#include "importance_test.moc"
