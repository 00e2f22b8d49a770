#include "core/samples/campus.h"
#include "tests/cli/program.h"

using namespace wb;

class LanguageFlagTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheSystemUnlessTold() {
        test::Program program;
        program.systemLanguage = "zh_CN";
        WB_VERIFY_CONTAINS(program.run({"--help"}).output, "用法");
        WB_VERIFY_CONTAINS(program.run({"clean", "--help"}).output, "消息和帮助所用的语言");
        WB_VERIFY_CONTAINS(program.run({"clean", "--help", "--language=en"}).output, "Usage");
        program.systemLanguage = "de";
        WB_VERIFY_CONTAINS(program.run({"--help"}).output, "Usage");

        const test::Outcome absent = program.run({"--language", "zh", "import", "absent.csv", "--json"});
        QCOMPARE(absent.status, 2);
        WB_VERIFY_CONTAINS(absent.errors, "无法读取");
        const test::Outcome unknown = program.run({"import", "--language", "fr"});
        QCOMPARE(unknown.status, 2);
        WB_VERIFY_CONTAINS(unknown.errors, "system, en, zh");
    }

    void scriptsSeeTheSameInEitherLanguage() {
        const test::Program program;
        const QString data = program.write("campus.csv", simulatedCampus(42).bytes);
        const QString days =
            program.write("days.csv", "2021-01-11,2021-01-15,Term break\n2021-01-20,,工作日\n");
        const auto outputs = [&](const QString& language) {
            const QStringList common{data, "--json", "--language", language};
            const test::Outcome cleaned = program.run(QStringList{"clean", "--out", "clean.csv"} + common);
            const test::Outcome ranked =
                program.run(QStringList{"importance", "--keep", "Calendar", "--importance-seeds", "1",
                                        "--importance-trees", "10"} +
                            common);
            const test::Outcome explored = program.run(QStringList{"explore", "--holidays", days} + common);
            return QStringList{QString::number(cleaned.status + ranked.status + explored.status),
                               cleaned.output, ranked.output, explored.output} +
                   program.lines("clean.csv");
        };
        const QStringList english = outputs("en");
        QCOMPARE(english.front(), "0");
        QCOMPARE(outputs("zh"), english);
    }

    void chineseColumnsLineUp() {
        const test::Program program;
        const QString data = program.write("campus.csv", simulatedCampus(14).bytes);
        const test::Outcome outcome = program.run({"clean", data, "--out", "clean.csv", "--language", "zh"});
        WB_VERIFY_SUCCESS(outcome);
        QStringList table = outcome.output.section("\n\n", 1).split(u'\n', Qt::SkipEmptyParts);
        WB_VERIFY_CONTAINS(table.front(), "序列");
        table.replaceInStrings(QRegularExpression(R"(\p{Han})"), "..");
        QCOMPARE(table.front().size(), table.back().size());
    }
};

WB_TEST(LanguageFlagTest)
#include "language_test.moc"
