#include "core/forecast/train_options.h"
#include "core/io/import.h"
#include "core/samples/campus.h"
#include "tests/ui/in_chinese.h"
#include "tests/ui/workbench.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/project_files.h"

#include <QtWidgets>

using namespace wb;

namespace {

void pickLanguage(test::Workbench& bench, const QString& key) {
    bench.window().findChild<QAction*>("language-" + key)->trigger();
    QTest::qWait(1);
}

QString firstMenuTitle(test::Workbench& bench) {
    return bench.window().menuBar()->actions().front()->text();
}

void trainRidgeOnCampus(test::Workbench& bench) {
    bench.openSource(simulatedCampus(42));
    bench.goTo("Train");
    bench.choose("model", "ridge");
    bench.find<QPushButton>("run").click();
}

/// The figures in the page's label, in rising order, since a translation may reorder them.
QStringList figuresInLabel(test::Workbench& bench, const QString& label) {
    QStringList figures;
    for (const auto& match :
         QRegularExpression(R"(\d+(\.\d+)?)").globalMatch(bench.find<QLabel>(label).text())) {
        figures << match.captured();
    }
    figures.sort();
    return figures;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        QSettings().remove("language");
        useLanguage(Language::English);
    }

    void switchingKeepsTheProjectItsHistoryAndItsJob() {
        test::Workbench bench;
        trainRidgeOnCampus(bench);
        const qsizetype menus = bench.window().menuBar()->actions().size();
        QVERIFY(bench.session().hasLongJob());
        pickLanguage(bench, "zh");
        QCOMPARE(firstMenuTitle(bench), "文件(&F)");
        QCOMPARE(bench.window().menuBar()->actions().size(), menus);
        QCOMPARE(preferredLanguage(), Language::Chinese);
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().left(2), "取消");

        QTRY_COMPARE_WITH_TIMEOUT(bench.find<QPushButton>("run").text(), "训练", 200'000);
        bench.settle(true);
        QCOMPARE(bench.session().state(kTrainStep), StepState::Done);
        QCOMPARE(bench.find<QComboBox>("model").currentText(), "岭回归");
        bench.goTo("结果");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("verdict").text(), "持续法");

        pickLanguage(bench, "en");
        bench.settle();
        WB_VERIFY_CONTAINS(bench.find<QLabel>("verdict").text(), "persistence");
        QTest::keySequence(&bench.window(), QKeySequence::Undo);
        QCOMPARE(bench.session().options<TrainOptions>().model, TrainOptions().model);
    }

    void aSavedProjectOpensInTheOtherLanguage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("campus.wattbench");
        {
            test::Workbench bench;
            trainRidgeOnCampus(bench);
            bench.settle(true);
            bench.window().files().saveAs();
            bench.chooseFile(path);
        }
        const test::InChinese chinese;
        test::Workbench bench;
        bench.open({path});
        bench.goTo("训练");
        QCOMPARE(bench.session().state(kTrainStep), StepState::Done);
        WB_VERIFY_CONTAINS(bench.find<QLabel>("training-status").text(), "已拟合");
    }

    void aWatchedFileIsStillFollowed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("log.csv");
        writeFile(path, "Speed,Energy (kWh)\n1,2\n");
        test::Workbench bench;
        bench.click("example-savings");
        bench.click("watch-commissioning");
        bench.chooseFile(path);
        pickLanguage(bench, "zh");
        bench.settle();
        QTRY_COMPARE(bench.find<QPushButton>("watch-commissioning").text(), "停止监视 log.csv");
        const Recipe before = bench.session().recipe();
        writeFile(path, "Speed,Energy (kWh)\n1,2\n3,4\n");
        QTRY_VERIFY(bench.session().recipe() != before);
    }

    void theCampusIsReadAlikeUnderChineseHeadings() {
        const auto read = [] { return importTable({simulatedCampus(14)}, {}).table; };
        const Table english = read();
        const test::InChinese chinese;
        const Table translated = read();
        QCOMPARE(translated.names(Role::Load).front(), "电负荷 (kW)");
        QCOMPARE(translated.columns.size(), english.columns.size());
        for (const auto& [one, other] : std::views::zip(english.columns, translated.columns)) {
            QCOMPARE(other.role, one.role);
            QCOMPARE(other.unit, one.unit);
        }
    }

    void theOtherExamplesGiveTheSameAnswers_data() {
        QTest::addColumn<QString>("study");
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("label");
        QTest::newRow("oven") << "savings" << 2 << "" << "verdict";
        QTest::newRow("retrofit") << "savings" << 7 << "metered-example" << "verdict";
        QTest::newRow("region") << "annual" << 3 << "run" << "verdict";
    }

    void theOtherExamplesGiveTheSameAnswers() {
        QFETCH(QString, study);
        QFETCH(int, row);
        QFETCH(QString, button);
        QFETCH(QString, label);
        const auto answer = [&] {
            test::Workbench bench;
            bench.click("example-" + study);
            bench.window().findChild<QListWidget*>("steps")->setCurrentRow(row);
            if (!button.isEmpty()) {
                bench.click(button);
            }
            bench.settle(true);
            return figuresInLabel(bench, label);
        };
        const QStringList english = answer();
        QVERIFY(!english.isEmpty());
        const test::InChinese chinese;
        QCOMPARE(answer(), english);
    }
};

WB_TEST(LanguageTest)
#include "language_test.moc"
