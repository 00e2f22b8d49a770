#include "core/annual/backtest.h"
#include "core/forecast/train_options.h"
#include "core/io/import.h"
#include "core/metered/metered.h"
#include "core/project/annual_study.h"
#include "core/project/metered_steps.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/samples/retrofit.h"
#include "core/samples/simulated_region.h"
#include "core/savings/economics.h"
#include "core/savings/search.h"
#include "tests/ui/in_chinese.h"
#include "tests/ui/workbench.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/project_files.h"

#include <QtWidgets>

#include <ranges>

using namespace wb;

namespace {

void pickLanguage(test::Workbench& bench, const QString& key) {
    bench.window().findChild<QAction*>("language-" + key)->trigger();
    test::finishDrawing();
}

QString firstMenuTitle(test::Workbench& bench) {
    return bench.window().menuBar()->actions().front()->text();
}

void trainRidgeOnCampus(test::Workbench& bench) {
    bench.openSource(simulatedCampus(28));
    bench.goTo("Train");
    bench.choose("model", "ridge");
    bench.find<QPushButton>("run").click();
}

/// Runs the step, and those that it needs.
template <class Result>
Result exampleResult(const Study& study, const Recipe& recipe, StepId<Result> wanted) {
    Project project{recipe};
    const std::function<void(const QString&)> run = [&](const QString& step) {
        if (!project.results.contains(step)) {
            std::ranges::for_each(study.upstream(step, recipe), run);
            project.results[step] = study.run(step, project, {});
        }
    };
    run(wanted);
    return *project.result(wanted);
}

Series answersOfTheExamples() {
    const SimulatedRetrofit retrofit = simulatedRetrofit();
    Recipe metered = savingsStudy().defaults();
    metered.attachments[kMeterAttachment] = Attachment({retrofit.file});
    metered.set(retrofit.options);
    return {exampleResult(savingsStudy(), savingsExample(), kSavingsSearchStep).candidates.front().saving,
            exampleResult(savingsStudy(), metered, kMeteredStep).atReporting.saving(),
            exampleResult(annualStudy(), annualRecipe({simulatedRegion()}), kAnnualTrainStep)
                .trial.band.forecast.back()};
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
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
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

    void warningsKeepNoWordOfTheLanguageTheyAroseIn() {
        const Warnings warnings =
            exampleResult(savingsStudy(), savingsExample(), kSavingsEconomicsStep).warnings;
        QCOMPARE(warnings.back().code, "worse-elsewhere");
        const test::InChinese chinese;
        WB_VERIFY_CONTAINS(warnings.back().message.text(), "上升：费用，一次能源");
    }

    void aWatchedFileIsStillFollowed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("log.csv");
        writeFile(path, "Speed,Energy (kWh)\n1,2\n");
        test::Workbench bench;
        bench.click("example-savings");
        bench.click("watch-commissioning");
        bench.chooseFile(path);
        QTRY_COMPARE(bench.session().result(kSavingsTablesStep)->periods.commissioning.table.rows(), 1);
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
        QCOMPARE(translated.columns.back().role, Role::DayType);
        QCOMPARE(translated.columns.back().values, english.columns.back().values);
    }

    void theOtherExamplesGiveTheSameAnswers() {
        const Series english = answersOfTheExamples();
        QVERIFY(std::ranges::min(english) > 0);
        const test::InChinese chinese;
        QCOMPARE(answersOfTheExamples(), english);
    }
};

WB_TEST(LanguageTest)
#include "language_test.moc"
