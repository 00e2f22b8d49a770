#include "core/base/parallel.h"
#include "core/compare/contenders.h"
#include "core/compare/plans.h"
#include "core/report/compare/leaderboard.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class ComparisonTest : public QObject {
    Q_OBJECT

    const Table table_ = test::rhythmicTable(24 * 90);

    Plan planOf(const QStringList& models, const ForecastOptions& options = test::quickOptions()) const {
        return leaderboardPlan(table_, options, {models});
    }

    static Control onFinished(std::function<void(const Entry&)> action) {
        return {.onUpdate = [action = std::move(action)](const std::any& value) {
            if (const auto& update = std::any_cast<const ComparisonUpdate&>(value); update.finished) {
                action(*update.finished);
            }
        }};
    }

private Q_SLOTS:
    void everyRowOfThePaperIsAContender() {
        QCOMPARE(contendersOf({"table-1"}).size(), 7);
        QCOMPARE(contendersOf({"table-3"}).size(), 6);
        QCOMPARE(contendersOf({"table-5"}).size(), 10);
        for (const QString& key : keysOf({"table-1", "table-3", "table-5"})) {
            QCOMPARE(Contender::named(key).key(), key);
            QCOMPARE(publishedMapes(key).size(), 3);
        }
        for (const ForecastModel& model : forecastModels()) {
            QVERIFY2(std::ranges::count(contendersOf({"all"}), model.id, &Contender::model) > 0,
                     qPrintable(model.id));
        }
    }

    void namesCarryTheSwitches() {
        const auto optionsOf = [](const char* key) {
            return withSettings({}, Contender::named(key).settings()).training;
        };
        QVERIFY(optionsOf("VMD-TCN-TPA-BiLSTM").vmd && !optionsOf("VMD-TCN-TPA-BiLSTM").multiTask);
        QVERIFY(!optionsOf("tcn-tpa-bilstm-mtl").vmd && optionsOf("tcn-tpa-bilstm-mtl").multiTask);
        QVERIFY(optionsOf("paper").vmd && optionsOf("paper").multiTask);
        QCOMPARE(encode(optionsOf("auto")), encode(TrainOptions()));
        QCOMPARE(contendersOf({"ridge", "ridge-mtl", "vmd-persistence", "baselines"}).size(), 3);
        WB_VERIFY_CONTAINS(test::errorOf([] { contendersOf({"rigde"}); }), "no model \"rigde\"");
        WB_VERIFY_CONTAINS(test::errorOf([this] { planOf({}); }), "No model is chosen");
    }

    void scoresAreThoseOfTrainingAlone() {
        ForecastOptions options = test::quickOptions();
        options.training.horizon = 3;
        const Scoreboard board = runPlan(table_, planOf({"baselines", "anchored"}, options)).rounds.at(0);
        QCOMPARE(board.entries.size(), 4);
        for (const Entry& entry : board.entries) {
            const LoadScore alone =
                test::trainAndTest(table_, withSettings(options, entry.candidate.settings)).scores[1];
            QCOMPARE(encode(entry.loads.at(1).errors), encode(alone.model));
            QCOMPARE(entry.loads[1].errors.count, 3 * 216 - 3);
            WB_COMPARE_NEAR(figuresOf(board.test, entry, 1).skill,
                            100 * (1 - alone.model.mae / alone.persistence.mae), 1e-9);
        }
        const std::vector<Standing> standings = rank(board, {});
        QCOMPARE(standings.back().entry->candidate.key, "persistence");
        QVERIFY(standings.back().isClearlyBehind() && !standings.front().isClearlyBehind());
        WB_COMPARE_NEAR(standings.back().gap, standings.back().figures.wape - standings[0].figures.wape,
                        1e-9);
    }

    void survivesAModelThatFails() {
        ForecastOptions options = test::quickOptions();
        options.network.dilations = {1, 2};
        const Comparison comparison = runPlan(table_, planOf({"anchored", "ridge"}, options));
        const Scoreboard& board = comparison.rounds.at(0);
        QVERIFY(board.scored("anchored") == nullptr && board.scored("ridge") != nullptr);
        WB_VERIFY_CONTAINS(comparison.warnings.at(0).message.text(), "--dilations");
        QCOMPARE(leaderboardSheet(board, {}, {}).rows.at(1).back().text.text(), "Failed");
    }

    void stopKeepsFinishedRowsAndTheNextRunGoesOn() {
        const Plan plan = planOf({"anchored", "ridge", "persistence"});
        const std::stop_source stop;
        Control control = onFinished([&](const Entry&) { stop.request_stop(); });
        control.finishEarly = stop.get_token();
        const auto stopped = decoded<Comparison>(encode(runPlan(table_, plan, {}, control)));
        QCOMPARE(stopped.rounds.at(0).entries.size(), 1);
        QCOMPARE(stopped.warnings.at(0).code, "stopped");

        Precedents precedents;
        precedents.add(stopped);
        QCOMPARE(workOf(table_, plan, precedents).trainings, 2);
        QStringList trained;
        const Comparison whole =
            runPlan(table_, plan, precedents,
                    onFinished([&](const Entry& entry) { trained << entry.candidate.key; }));
        QCOMPARE(trained, QStringList({"ridge", "anchored"}));
        QCOMPARE(whole.rounds.at(0).entries.size(), 3);
        QVERIFY(whole.warnings.empty());
    }

    void aSavedComparisonIsHeldToItsSizes() {
        const Comparison whole =
            runPlan(table_.slice({0, 240}),
                    leaderboardPlan(table_.slice({0, 240}), {}, {{"persistence", "seasonal-naive"}}));
        QCOMPARE(test::errorOf([&] { decoded<Comparison>(encode(whole)); }), "");
        for (const auto& damage : std::vector<std::function<void(Entry&)>>{
                 [](Entry& entry) { entry.loads.pop_back(); },
                 [](Entry& entry) { entry.loads[1].losses.push_back(0); },
                 [](Entry& entry) { entry.loads[0].tallies[2].count.push_back(0); },
                 [](Entry& entry) { entry.loads[0].forecasts.nearest.pop_back(); },
                 [](Entry& entry) { entry.candidate.settings[0].value = "?"; },
                 [](Entry& entry) { entry.seconds = kMissing; }}) {
            Comparison damaged = whole;
            damage(damaged.rounds.at(0).entries.at(1));
            QVERIFY(!test::errorOf([&] { decoded<Comparison>(encode(damaged)); }).isEmpty());
        }
    }

    void aModelStoppedHalfwayIsNotRanked() {
        const std::stop_source stop;
        Control control{.finishEarly = stop.get_token(), .onProgress = [&](double) { stop.request_stop(); }};
        const Plan plan = planOf({"anchored"}, test::quickOptions("anchored", 500));
        QVERIFY(runPlan(table_, plan, {}, control).rounds.at(0).entries.empty());
        control.cancel = stop.get_token();
        QVERIFY_THROWS_EXCEPTION(Cancelled, runPlan(table_, plan, {}, control));
    }

    void precedentsHoldOnlyForTheSameDataAndOptions() {
        const Comparison earlier = runPlan(table_, planOf({"ridge"}), {"data"});
        Precedents precedents{"data"};
        precedents.add(earlier);
        const auto trainings = [&](const Settings& changed) {
            return workOf(table_, planOf({"ridge"}, withSettings(test::quickOptions(), changed)), precedents)
                .trainings;
        };
        QCOMPARE(trainings({{"model", "xgboost"}, {"vmd", "no"}}), 0);
        for (const Setting& changed : Settings{{"horizon", "2"},
                                               {"seed", "2"},
                                               {"protocol", "paper"},
                                               {"window", "6"},
                                               {"weekend", "5"},
                                               {"short-gap", "1"}}) {
            QCOMPARE(trainings({changed}), 1);
        }
        precedents.tableHash = "other data";
        QCOMPARE(trainings({}), 1);
    }

    void theEstimateFollowsTheWorkAndThePace() {
        const auto secondsOf = [this](const char* model, int epochs) {
            return workOf(table_, planOf({model}, test::quickOptions("auto", epochs))).secondsLeft();
        };
        WB_COMPARE_NEAR(secondsOf("anchored", 200) / secondsOf("anchored", 100), 2, 0.05);
        WB_COMPARE_NEAR(secondsOf("tcn-tpa-bilstm", 100) / secondsOf("tcn-tpa-bilstm-mtl", 100), 2, 0.05);

        Work work{.trainings = 2, .roughLeft = 2000};
        work.finish({.seconds = 3000, .expectedSeconds = 1000}, 1000);
        WB_COMPARE_NEAR(work.secondsLeft(), 3000, 15);
        WB_COMPARE_NEAR(work.secondsLeft(500, 1500), 1500, 10);
    }

    void stoppingEarlyDoesNotFlatterThePace() {
        ForecastOptions options = test::quickOptions("anchored", 9000);
        options.training.patience = 1;
        const Plan plan = planOf({"anchored"}, options);
        const double planned = workOf(table_, plan).roughLeft;
        QCOMPARE_LT(runPlan(table_, plan).rounds.at(0).entries.at(0).expectedSeconds, planned / 20);
    }

    void theEstimateCountsThreadsAndThePapersEpochs() {
        const auto secondsOf = [this](int threads, Protocol protocol) {
            ForecastOptions options;
            options.split.protocol = protocol;
            setThreadCount(threads);
            const double seconds = workOf(table_, planOf({"lstm"}, options)).secondsLeft();
            setThreadCount(0);
            return seconds;
        };
        WB_COMPARE_NEAR(secondsOf(1, Protocol::Causal) / secondsOf(2, Protocol::Causal), 1.7, 0.1);
        WB_COMPARE_NEAR(secondsOf(1, Protocol::Paper) / secondsOf(1, Protocol::Causal), 60.0 / 23, 0.15);
    }

    void figuresSayWhatFlattersThem() {
        const auto textsOf = [this](const Setting& setting) {
            const Scoreboard board =
                runPlan(table_, planOf({"ridge"}, withSettings(test::quickOptions(), {setting})))
                    .rounds.at(0);
            return QStringList{leaderOf(board, {}).text(), outcomeOf(board, board.entries.at(0)).text(),
                               leaderboardSheet(board, {}, {}).headers[1].text(),
                               peakSheet(board, 0).headers[0].text()};
        };
        QCOMPARE(textsOf({"protocol", "paper"}).filter("uses future data").size(), 4);
        QCOMPARE(textsOf({"future-weather", "yes"}).filter("with observed weather").size(), 4);
        QCOMPARE(textsOf({"horizon", "2"}).filter(QRegularExpression("future|weather")).size(), 0);
    }
};

WB_TEST(ComparisonTest)
#include "comparison_test.moc"
