#include "core/annual/backtest.h"
#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/compare/comparison.h"
#include "core/compare/settings.h"
#include "core/explore/explore.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/model_file.h"
#include "core/importance/load_importance.h"
#include "core/io/csv_writer.h"
#include "core/io/import.h"
#include "core/metered/metered.h"
#include "core/project/annual_study.h"
#include "core/project/command_text.h"
#include "core/project/compare_steps.h"
#include "core/project/importance_steps.h"
#include "core/project/metered_steps.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/samples/retrofit.h"
#include "core/samples/simulated_region.h"
#include "core/savings/checks.h"
#include "core/savings/experiments.h"
#include "core/savings/factor_importance.h"
#include "core/savings/search.h"
#include "core/vmd/tune.h"
#include "tests/ui/workbench.h"
#include "ui/pages/step_page.h"
#include "ui/shell/project_files.h"

#include <QtWidgets>

using namespace wb;

/// A number in the result of `step`, read when it is asked for.
#define WB_NUMBER(step, member) [&] { return static_cast<double>(bench.session().result(step)->member); }

class CopyCommandTest : public QObject {
    Q_OBJECT

    struct Case {
        QString page;
        int tab = 0;
        QString step; ///< To run first, if it does not by itself.
        QString key;  ///< Of the command's JSON, at any depth.
        std::function<double()> number;
    };

    QTemporaryDir folder_;

    QString write(const QString& name, const QByteArray& bytes) const {
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    /// `values` is a JSON object with some options for each of some groups.
    static void setOptions(test::Workbench& bench, const QByteArray& values) {
        Recipe recipe = bench.session().recipe();
        for (const auto& [group, changes] :
             QCborMap::fromJsonObject(QJsonDocument::fromJson(values).object())) {
            QCborMap options = recipe.groups.value(group).toMap();
            for (const auto& [key, value] : changes.toMap()) {
                QVERIFY2(options.contains(key), qPrintable(group.toString() + u' ' + key.toString()));
                options.insert(key, value);
            }
            recipe.groups.insert(group, options);
        }
        bench.session().study().complete(recipe);
        QVERIFY(recipe != bench.session().recipe());
        bench.session().edit("Options", recipe);
        bench.settle(true);
    }

    static QString copied(test::Workbench& bench) {
        QGuiApplication::clipboard()->clear();
        bench.click("copy-command");
        return QGuiApplication::clipboard()->text();
    }

    static QString refusal(test::Workbench& bench) {
        const QString command = copied(bench);
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        const QString text = box != nullptr && command.isEmpty() ? box->text() : QString();
        delete box;
        return text;
    }

    /// What the shell prints, on either channel if it fails.
    QByteArray runInShell(const QString& line) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + "/../bin");
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder_.path());
        shell.start("/bin/sh", {"-c", line});
        shell.waitForFinished(-1);
        return shell.exitCode() == 0 ? shell.readAllStandardOutput() : shell.readAllStandardError();
    }

    static void gather(const QJsonValue& json, const QString& key, bool isUnderKey, Series& numbers) {
        if (json.isDouble() && isUnderKey) {
            numbers.push_back(json.toDouble());
        }
        for (const QJsonValueRef item : json.toArray()) {
            gather(item, key, isUnderKey, numbers);
        }
        const QJsonObject object = json.toObject();
        for (const QString& name : object.keys()) {
            gather(object[name], key, isUnderKey || name == key, numbers);
        }
    }

    void verifyCases(test::Workbench& bench, const std::vector<Case>& cases) const {
        for (const StepPage* page : bench.window().findChildren<StepPage*>()) {
            QVERIFY2(std::ranges::contains(cases, page->title(), &Case::page), qPrintable(page->title()));
        }
        for (const Case& one : cases) {
            bench.goTo(one.page);
            if (!one.step.isEmpty()) {
                bench.session().run(one.step);
                bench.settle(true);
                QVERIFY2(bench.session().state(one.step) == StepState::Done, qPrintable(bench.notices()));
            }
            if (one.tab > 0) {
                bench.page().findChild<QTabWidget*>()->setCurrentIndex(one.tab);
            }
            const QString command = copied(bench);
            QVERIFY2(!command.isEmpty(), qPrintable(one.page));
            const QByteArray output = runInShell(command.section(u'\n', -1) + " --json");
            Series numbers;
            gather(QJsonDocument::fromJson(output).object(), one.key, false, numbers);
            QVERIFY2(one.number() != 0 && std::ranges::contains(numbers, one.number()),
                     qPrintable(QString("%1 is no %2 of %3\n%4")
                                    .arg(QString::number(one.number(), 'g', 17), one.key, command,
                                         output.left(500))));
        }
    }

private Q_SLOTS:
    void wordsReachTheProgramAsTheyAre() {
        for (const QString word :
             {"", "a b", "it's", "$HOME `id` \"x\" \\", "~", "*", "a;b\nc", "温度", "#1", "x=1"}) {
            QCOMPARE(QString::fromUtf8(runInShell("printf '<%s>' " + shellWord(word))), u'<' + word + u'>');
        }
    }

    void noKeyOfTheTerminalIsCopied() {
        for (const QString word : {"a\x15", "a\x03", "a\r", "\x1b[201~"}) {
            WB_VERIFY_CONTAINS(test::errorOf([&] { shellWord(word); }), "control character");
        }
    }

    void everyPageOfTheLoadForecast() {
        test::Workbench bench;
        bench.open({write("the campus's $meters.csv", simulatedCampus(42).bytes)});
        QCOMPARE(copied(bench),
                 "wattbench-cli import '" + folder_.path() + R"(/the campus'\''s $meters.csv')");
        setOptions(bench, R"json({
            "import": {"loads": ["Heating (MMBtu/h)"], "timezone": "UTC+08:00"},
            "clean": {"corrections": [{"column": "Heating (MMBtu/h)", "from": "2023-01-09", "to": "2023-01-09",
                                       "action": "refill"}]},
            "calendar": {"weekend": [7]}, "split": {"test-from": "2023-02-06"}, "correlate": {"window": 12},
            "decompose": {"modes": 3, "max-iterations": 40}, "tune": {"particles": 2, "rounds": 1, "max-modes": 3},
            "importance": {"importance-trees": 8, "importance-seeds": 1}, "random": {"seed": 5},
            "train": {"model": "ridge", "horizon": 2, "calendar": false},
            "compare": {"models": ["ridge"]}, "backtest": {"folds": 2}, "grid": {"grid": "window=6,12"},
            "look-ahead": {"model": "ridge"}})json");
        verifyCases(
            bench,
            {{"Import", 0, {}, "rows", WB_NUMBER(kImportStep, table.rows())},
             {"Clean", 0, {}, "filled", WB_NUMBER(kCleanStep, quality[0].filled())},
             {"Explore", 0, {}, "pacf", WB_NUMBER(kExploreStep, loads[0].pacf.values[2])},
             {"Correlate", 0, {}, "acf", WB_NUMBER(kCorrelateStep, acf[0].values.back())},
             {"Importance", 0, {}, "explained", WB_NUMBER(kLoadImportanceStep, loads[0].explained)},
             {"Decompose", 0, {}, "energy_shares", WB_NUMBER(kDecomposeStep, loads[0].energyShares[1])},
             {"Decompose", 2, kTuneStep, "alpha", WB_NUMBER(kTuneStep, loads[0].best.alpha)},
             {"Train", 2, kTrainStep, "rmse", WB_NUMBER(kResultsStep, scores[0].model.rmse)},
             {"Results", 0, {}, "mae", WB_NUMBER(kResultsStep, scores[0].model.mae)},
             {"Compare", 0, kCompareStep, "mae",
              WB_NUMBER(kCompareStep, rounds[0].entries.back().loads[0].errors.mae)},
             {"Compare", 1, kBacktestStep, "mae",
              WB_NUMBER(kBacktestStep, rounds[1].entries.back().loads[0].errors.mae)},
             {"Compare", 2, kGridStep, "mae",
              WB_NUMBER(kGridStep, rounds[0].entries.back().loads[0].errors.mae)},
             {"Compare", 3, kLookAheadStep, "mae",
              WB_NUMBER(kLookAheadStep, rounds[1].entries.back().loads[0].errors.mae)}});

        const QString model = write("m.wbmodel", saveModel(bench.session().result(kTrainStep)->latest()));
        bench.goTo("Results");
        bench.click("load-model");
        bench.chooseFile(model);
        bench.settle(true);
        QCOMPARE(runInShell(copied(bench)), "");
        QCOMPARE(test::readPlainCsv(folder_.filePath("forecast.csv"))["forecast"],
                 bench.session().result(kResultsStep)->next.forecast.loads[0].value);
    }

    void everyPageOfSavings() {
        const auto oven = savings::simulateOven({}, 3);
        test::Workbench bench;
        bench.open({write("old.csv", tableToCsv(oven.baseline.slice({0, 120}))),
                    write("new.csv", tableToCsv(oven.commissioning))},
                   "savings");
        bench.goTo("Metered savings");
        bench.click("add-meter-files");
        const SimulatedRetrofit retrofit = simulatedRetrofit();
        bench.chooseFile(write("meter, east.csv", retrofit.file.bytes));
        bench.click("add-meter-files");
        bench.chooseFile(write("again.csv", retrofit.file.bytes));
        MeteredOptions metered = retrofit.options;
        optionNamed(metered.declare(), "resolution").assignText("monthly");
        bench.session().setOptions("Dates", metered);
        setOptions(bench, R"json({
            "savings-reference": {"at": ["Air speed (m/s)=1.5", "No longer there=1"], "interval": 80},
            "savings-what-if": {"try": ["Initial moisture=0.7"]}, "savings-method": {"learner": "linear", "rounds": 3},
            "savings-search": {"limits": ["Drying time (h)=:2.2"]}, "savings-experiment": {"repeats": 2},
            "importance": {"importance-trees": 8, "importance-seeds": 1}, "random": {"seed": 5}})json");
        verifyCases(
            bench,
            {{"Data", 0, {}, "saving", WB_NUMBER(kSavingsEstimateStep, reference.saving.value)},
             {"Estimate", 0, {}, "lower", WB_NUMBER(kSavingsEstimateStep, reference.saving.lower)},
             {"Importance", 0, {}, "explained", WB_NUMBER(kSavingsImportanceStep, periods[0].explained)},
             {"Methods", 0, kSavingsMethodsStep, "left_out_mape",
              WB_NUMBER(kSavingsMethodsStep, scores.back().heldOutError)},
             {"Tune", 0, {}, "best", WB_NUMBER(kSavingsSearchStep, candidates.at(0).energy.value)},
             {"Experiments", 0, kSavingsExperimentStep, "values",
              WB_NUMBER(kSavingsExperimentStep, parts[0].series.back().values.back())},
             {"Metered savings", 0, {}, "lower", WB_NUMBER(kMeteredStep, atReporting.lower)}});
    }

    void everyPageOfAnnualConsumption() {
        test::Workbench bench;
        bench.open({write("region.csv", simulatedRegion().bytes)}, "annual");
        setOptions(bench, R"json({
            "annual-data": {"train-until": 2012}, "importance": {"importance-trees": 8, "importance-seeds": 1},
            "dbn": {"networks": 1, "pretraining-epochs": 3, "tuning-epochs": 5}, "annual-rolling": {"origins": 2},
            "width-search": {"search-layers": 1, "search-widest": 2, "search-runs": 1},
            "scenarios": {"years": 3}, "random": {"seed": 5}})json");
        verifyCases(
            bench,
            {{"Data", 0, {}, "actual", WB_NUMBER(kRegionStep, target.values.back())},
             {"Importance", 0, {}, "impurity", WB_NUMBER(kDriversStep, variables[0].impurity.mean)},
             {"Train", 0, kAnnualTrainStep, "upper", WB_NUMBER(kAnnualTrainStep, trial.band.upper.back())},
             {"Train", 3, kWidthsStep, "mae", WB_NUMBER(kWidthsStep, errors[0].back())},
             {"Compare", 0, kAnnualCompareStep, "rolling",
              WB_NUMBER(kAnnualCompareStep, contenders.back().rolling.errors.mae)},
             {"Forecast", 0, {}, "scenarios", WB_NUMBER(kOutlookStep, bands.back().forecast.back())}});
    }

    void whatNoFileHoldsIsRerunFromTheProject() {
        test::Workbench bench;
        const QString file = write("changing.csv", simulatedCampus(3).bytes);
        bench.open({file});
        write("changing.csv", simulatedCampus(4).bytes);
        WB_VERIFY_CONTAINS(refusal(bench), "changing.csv has changed");

        bench.openSource(simulatedCampus(3));
        WB_VERIFY_CONTAINS(refusal(bench), "Save the project");
        bench.window().files().saveAs();
        bench.chooseFile(folder_.filePath("my study.wattbench"));
        QCOMPARE(copied(bench), "wattbench-cli run '" + folder_.filePath("my study.wattbench") + u'\'');
        setOptions(bench, R"({"split": {"test-from": "2023-01-03"}})");
        WB_VERIFY_CONTAINS(refusal(bench), "Save the project");
    }
};

WB_TEST(CopyCommandTest)
#include "copy_command_test.moc"
