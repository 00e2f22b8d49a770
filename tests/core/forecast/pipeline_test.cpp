#include "core/forecast/model_file.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class PipelineTest : public QObject {
    Q_OBJECT

    static bool allFinite(const Evaluation& evaluation) {
        return std::ranges::all_of(evaluation.test.loads, [](const LoadForecast& load) {
            return std::ranges::all_of(load.value, [](double value) { return std::isfinite(value); });
        });
    }

private Q_SLOTS:
    void theTestPartIsTheLastTenth() {
        const Table year = test::rhythmicTable(8760);
        const Split split = splitOf(year, {});
        QCOMPARE(Clock().display(year.time[split.test.begin]), "2021-11-25 12:00");
        QCOMPARE(split.validation, (Rows{7008, 7884}));
        QCOMPARE(splitOf(year, {.testFrom = "2021-12-01"}).test.size(), 31 * 24);
        WB_VERIFY_CONTAINS(test::errorOf([&] { splitOf(year, {.testFrom = "2022-02-01"}); }),
                           "up to 2021-12-31 23:00");
    }

    void persistenceIsTheLastReadingAtEveryLead() {
        const Table table = test::rhythmicTable(600);
        ForecastOptions options = test::quickOptions("persistence");
        options.training.horizon = 3;
        const Evaluation evaluation = test::trainAndTest(table, options);
        const Series& power = table.columns[0].values;
        double sum = 0;
        for (Index origin = 539; origin < 599; ++origin) {
            for (Index row = origin + 1; row < std::min<Index>(origin + 4, 600); ++row) {
                sum += std::abs(power[row] - power[origin]);
            }
        }
        QCOMPARE(evaluation.scores[0].model.count, 60 + 59 + 58);
        WB_COMPARE_NEAR(evaluation.scores[0].model.mae, sum / 177, 1e-9);
        QCOMPARE(evaluation.test.timeAt(2), table.time[542]);
    }

    void onlyMeasuredUnflaggedReadingsAreScored() {
        Table table = test::rhythmicTable(600);
        table.columns[0].values[560] = 1e30;
        table.columns[0].values[570] = kMissing;
        const Evaluation evaluation = test::trainAndTest(table, test::quickOptions());
        QVERIFY(isMissing(evaluation.test.loads[0].actual[20]) &&
                isMissing(evaluation.test.loads[0].actual[30]));
        QCOMPARE(evaluation.scores[0].model.count, 58);
        QCOMPARE(evaluation.scores[0].scored, 58.0 / 59);
        QCOMPARE_LT(evaluation.scores[0].model.mape, 5.0);
    }

    void longGapsStayOutOfTraining() {
        Table table = test::rhythmicTable(1000);
        ForecastOptions options = test::quickOptions();
        options.inputs.window = 24;
        const Index whole = fit(table, options).trainingSamples;
        std::fill_n(table.columns[1].values.begin() + 300, 100, kMissing);
        const Index lost = whole - fit(table, options).trainingSamples;
        // While the gap is still short, the other load's samples are usable.
        QVERIFY2(lost >= 115 && lost <= 124, qPrintable(QString::number(lost)));
    }

    void worksAtAnyStep_data() {
        QTest::addColumn<int>("minutes");
        QTest::addColumn<int>("rows");
        QTest::newRow("5 minutes") << 5 << 3000;
        QTest::newRow("30 minutes") << 30 << 1200;
        QTest::newRow("a day") << 1440 << 365;
    }

    void worksAtAnyStep() {
        QFETCH(int, minutes);
        QFETCH(int, rows);
        Table table = test::rhythmicTable(rows, minutes * kMinute);
        table.columns.resize(1);
        ForecastOptions options = test::quickOptions("anchored", 2);
        options.training.horizon = 4;
        options.training.mostSamples = 500;
        const Evaluation evaluation = test::trainAndTest(table, options);
        QCOMPARE_LT(evaluation.meanMape(), evaluation.meanPersistenceMape());
    }

    void plantThatIsOffOrExportsIsForecast() {
        Table table = test::rhythmicTable(1200);
        for (Index row = 0; row < 1200; ++row) {
            table.columns[0].values[row] -= 1000;
            table.columns[1].values[row] *= row / 24 % 7 < 3 ? 0 : 1;
        }
        const Evaluation evaluation = test::trainAndTest(table, test::quickOptions("anchored", 3));
        QVERIFY(allFinite(evaluation));
        QCOMPARE_LT(evaluation.scores[0].model.mae, evaluation.scores[0].persistence.mae);
        QCOMPARE_LT(std::ranges::min(evaluation.test.loads[0].value), -100.0);
        QCOMPARE_GE(std::ranges::min(evaluation.test.loads[1].lower), 0.0);
        QCOMPARE(evaluation.warnings.front().code, "zero-readings");
    }

    void anAllZeroLoadIsForecastAsZero() {
        Table table = test::rhythmicTable(600);
        std::ranges::fill(table.columns[1].values, 0);
        WB_COMPARE_NEAR(test::trainAndTest(table, test::quickOptions()).test.loads[1].value[0], 0, 1e-6);
    }

    void plantThatIsOffForTheSeasonIsForecastAsOff() {
        Table table = test::rhythmicTable(2400);
        std::fill(table.columns[1].values.begin() + 1500, table.columns[1].values.end(), 0);
        const LoadScore score = test::trainAndTest(table, test::quickOptions("ridge")).scores[1];
        QCOMPARE(score.model.mae, 0.0);
        QCOMPARE(score.coverage, 1.0);
    }

    void withoutMultiTaskEachLoadHasItsOwnNetwork() {
        const Table table = test::rhythmicTable(1000);
        ForecastOptions options = test::quickOptions("anchored", 3);
        options.training.multiTask = false;
        const Trained trained = fit(table, options);
        QCOMPARE(trained.fitted.members.front().states.size(), 2U);
        QVERIFY(isMissing(trained.summary.epochs.back().validation[0]) &&
                trained.summary.epochs.back().validation[1] > 0);
        for (const LoadScore& score : evaluate(trained.fitted, table).scores) {
            QCOMPARE_LT(score.model.mae, 0.6 * score.persistence.mae);
        }
    }

    void theSavedModelLearnsFromEveryRowAndTheTestedOneDoesNot() {
        const Table table = test::rhythmicTable(600);
        const Trained trained = fitAndUpdate(table, test::quickOptions("auto"));
        QVERIFY(saveModel(trained.fitted) == saveModel(fit(table, test::quickOptions("auto")).fitted));
        QCOMPARE(trained.fitted.seenUntil, table.time[539]);
        QCOMPARE(trained.latest().seenUntil, table.time.back());
        double shares = 0;
        for (std::size_t member = 0; member < 3; ++member) {
            QVERIFY(trained.latest().members[member].states != trained.fitted.members[member].states);
            shares += trained.fitted.members[member].weights[1];
        }
        WB_COMPARE_NEAR(shares, 1, 1e-12);
    }

    void stoppingKeepsWhatHasBeenLearnt() {
        std::stop_source stop;
        const Control control{.finishEarly = stop.get_token(),
                              .onUpdate = [&](const std::any&) { stop.request_stop(); }};
        const Table table = test::rhythmicTable(600);
        const Trained trained = fitAndUpdate(table, test::quickOptions("auto", 500), control);
        QCOMPARE(trained.summary.epochs.size(), 1U);
        QVERIFY(allFinite(evaluate(trained.latest(), table)));
    }

    void unusableInputIsNamed() {
        const auto errorWith = [](const std::function<void(Table&, ForecastOptions&)>& spoil) {
            Table table = test::rhythmicTable(600);
            ForecastOptions options = test::quickOptions();
            spoil(table, options);
            return test::errorOf([&] { fit(table, options); });
        };
        WB_VERIFY_CONTAINS(errorWith([](Table& table, auto&) { table = table.slice({0, 12}); }), "12 rows");
        WB_VERIFY_CONTAINS(errorWith([](Table& table, auto&) { table.time.clear(); }), "no times");
        WB_VERIFY_CONTAINS(
            errorWith([](Table& table, auto&) { std::ranges::fill(table.columns[1].values, kMissing); }),
            "\"cooling\"");
        WB_VERIFY_CONTAINS(errorWith([](auto&, ForecastOptions& options) { options.training.horizon = 200; }),
                           "--horizon");
        WB_VERIFY_CONTAINS(
            errorWith([](auto&, ForecastOptions& options) { options.training.lossWeights = {1}; }),
            "2 loads");
        WB_VERIFY_CONTAINS(
            errorWith([](auto&, ForecastOptions& options) { options.network.dilations = {1, 2}; }),
            "--dilations");
    }

    void aModelNamesWhatAFileLacks() {
        const Table table = test::rhythmicTable(600);
        const Fitted fitted = fit(table, test::quickOptions()).fitted;
        const auto errorWith = [&](const std::function<void(Table&)>& spoil) {
            Table other = table;
            spoil(other);
            return test::errorOf([&] { forecastNext(fitted, other); });
        };
        WB_VERIFY_CONTAINS(errorWith([](Table& other) { other.columns.pop_back(); }), "\"outside\"");
        WB_VERIFY_CONTAINS(errorWith([](Table& other) { other.columns[2].unit = "°F"; }), "trained on °C");
        WB_VERIFY_CONTAINS(errorWith([](Table& other) { other.step = kDay; }), "every 1 h");
        WB_VERIFY_CONTAINS(errorWith([](Table& other) { other.columns.resize(1); }),
                           R"("cooling", "outside")");
    }

    void missingLatestReadingsAreOwnedUpTo() {
        const Table table = test::rhythmicTable(1200);
        const Fitted fitted = fit(table, test::quickOptions("ridge")).fitted;
        const NextForecast whole = forecastNext(fitted, table);
        QVERIFY(whole.warnings.empty());
        const auto without = [&](Index column, Index count, Index kept = 0) {
            Table late = table;
            std::fill_n(late.columns[column].values.end() - count - kept, count, kMissing);
            return forecastNext(fitted, late);
        };
        for (const Index hours : {1, 6, 12}) {
            const NextForecast next = without(2, hours);
            QCOMPARE(next.warnings.size(), 1U);
            WB_VERIFY_CONTAINS(next.warnings[0].message.text(),
                               QString(R"("outside" for the last %1 h)").arg(hours));
            WB_COMPARE_NEAR(next.forecast.loads[0].value[0], whole.forecast.loads[0].value[0], 30);
        }
        WB_VERIFY_CONTAINS(without(1, 2).warnings.at(0).message.text(), R"("cooling" for the last 2 h)");
        QCOMPARE(without(2, 10, 3).warnings.at(0).code, "recent-gap");
        QCOMPARE(without(2, 700).warnings.at(0).code, "no-recent-weather");
        QVERIFY(without(2, 2, 3).warnings.empty());
    }

    void aSeasonAtRestDoesNotSetTheBand_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("ridge") << "ridge";
        QTest::newRow("persistence") << "persistence";
    }

    void aSeasonAtRestDoesNotSetTheBand() {
        QFETCH(QString, model);
        // The plant is off from before the validation part until the test part, and is scored once it has run
        // for a month.
        Table table = test::rhythmicTable(5000);
        table.columns.resize(1);
        std::fill(table.columns[0].values.begin() + 2400, table.columns[0].values.begin() + 3600, 0);
        ForecastOptions options = test::quickOptions(model);
        options.training.vmd = false;
        options.split.testFrom = Clock().display(table.time[3600]);
        Fitted fitted = fit(table, options).fitted;
        fitted.seenUntil = table.time[4300];
        WB_COMPARE_NEAR(evaluate(fitted, table).scores[0].coverage, 0.9, 0.06);
    }

    void simplerModelsScoreAsIfTrainedAlone() {
        const Table table = test::rhythmicTable(900);
        ForecastOptions options = test::quickOptions("auto");
        options.training.horizon = 3;
        const Fitted fitted = fit(table, options).fitted;
        const Evaluation evaluation = evaluateAndForecast(fitted, fitted, table, {});
        QCOMPARE(evaluation.simpler.size(), 2U);
        for (const SimplerModel& simpler : evaluation.simpler) {
            options.training.model = simpler.model;
            const Errors alone = test::trainAndTest(table, options).scores[1].model;
            QCOMPARE(simpler.errors[1].count, alone.count);
            WB_COMPARE_NEAR(simpler.errors[1].mae, alone.mae, 1e-6 * alone.mae);
        }
    }

    void damagedAndNewerModelsAreRefused() {
        const QByteArray saved = saveModel(fit(test::rhythmicTable(600), test::quickOptions()).fitted);
        WB_VERIFY_CONTAINS(test::errorOf([&] { loadModel({"m", saved.chopped(9)}); }), "damaged");
        WB_VERIFY_CONTAINS(test::errorOf([&] { loadModel({"m", QByteArray(saved).replace(16, 1, "\x01")}); }),
                           "newer");
        WB_VERIFY_CONTAINS(test::errorOf([&] { loadModel({"m", "time,load"}); }), "not a Wattbench model");
    }
};

WB_TEST(PipelineTest)
#include "pipeline_test.moc"
