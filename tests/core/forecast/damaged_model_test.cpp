#include "core/forecast/model_file.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class DamagedModelTest : public QObject {
    Q_OBJECT

    using Damage = std::function<void(Fitted&)>;

    const Table table_ = test::rhythmicTable(120);
    Trained trained_;

    QString refusalOf(const Damage& damage) const {
        Fitted fitted = trained_.fitted;
        damage(fitted);
        return test::errorOf([&] { forecastNext(loadModel({"m", saveModel(fitted)}), table_); });
    }

    template <class Result>
    static bool opens(const Result& result) {
        return test::errorOf([&] { decoded<Result>(encode(result)); }).isEmpty();
    }

private Q_SLOTS:
    void initTestCase() {
        trained_ = fitAndUpdate(table_, test::quickOptions("auto"));
        QCOMPARE(refusalOf([](Fitted&) {}), "");
    }

    void sizesThatDoNotFitAreRefusedOnOpening() {
        for (const Damage& damage : std::vector<Damage>{
                 [](Fitted& model) { model.window = 2'000'000'000; },
                 [](Fitted& model) { model.vmdWindow = 2'000'000'000; },
                 [](Fitted& model) { model.horizon = 2; },
                 [](Fitted& model) { model.step = std::numeric_limits<Seconds>::max(); },
                 [](Fitted& model) { model.seenUntil = std::numeric_limits<Seconds>::min(); },
                 [](Fitted& model) { model.zone = "?"; }, [](Fitted& model) { model.model = "persistence"; },
                 [](Fitted& model) { model.multiTask = false; },
                 [](Fitted& model) { model.futureTemperature = "?"; },
                 [](Fitted& model) { model.loads[1].name = model.loads[0].name; },
                 [](Fitted& model) { model.targetScalers[0].size = 0; },
                 [](Fitted& model) { model.members[0].model = "auto"; },
                 [](Fitted& model) { model.members[0].weights[0] = kMissing; },
                 [](Fitted& model) { model.members[1].states.clear(); },
                 [](Fitted& model) { model.members.push_back(model.members[0]); }}) {
            WB_VERIFY_CONTAINS(refusalOf(damage), "Cannot open the model");
        }
    }

    void statesThatDoNotFitTheInputsAreRefusedOnUse() {
        WB_VERIFY_CONTAINS(refusalOf([](Fitted& model) { model.network.lstmUnits = {13}; }),
                           "model is damaged");
        WB_VERIFY_CONTAINS(refusalOf([](Fitted& model) { model.leadScalers.pop_back(); }),
                           "wrong type or size");
        WB_VERIFY_CONTAINS(refusalOf([](Fitted& model) { model.members[0].states[0].clear(); }),
                           "wrong type or size");
        WB_VERIFY_CONTAINS(refusalOf([](Fitted& model) {
                               model.members[0].states[0].insert(QStringLiteral("intercept"), kMissing);
                           }),
                           "not a finite number");
    }

    void treesStayWithinThemselvesAndTheRow() {
        const auto refusalOfSplit = [this](std::int32_t column, std::int32_t left) {
            const QCborMap tree{{"values", encode(Series(3))},
                                {"links", encode(std::vector<std::int32_t>{column, left, -1, 0, -1, 0})}};
            return refusalOf([&](Fitted& model) {
                model.members[2].states[0].insert(QStringLiteral("trees"), QCborArray{QCborValue(tree)});
            });
        };
        QCOMPARE(refusalOfSplit(0, 1), "");
        for (const auto& [column, left] : {std::pair(0, 0), std::pair(0, 2), std::pair(100'000, 1)}) {
            WB_VERIFY_CONTAINS(refusalOfSplit(column, left), "wrong type or size");
        }
    }

    void aProjectsResultsAreHeldToTheirSizes() {
        Trained trained = trained_;
        QVERIFY(opens(trained));
        trained.summary.epochs.at(0).validation.pop_back();
        QVERIFY(!opens(trained));
        trained = trained_;
        trained.attention.at(0).origins = 0;
        QVERIFY(!opens(trained));

        Evaluation evaluation = evaluateAndForecast(trained_.fitted, trained_.latest(), table_, {});
        QVERIFY(opens(evaluation));
        evaluation.next.forecast.loads[1].upper.clear();
        QVERIFY(!opens(evaluation));
        QVERIFY(opens(evaluateAndForecast(trained_.latest(), trained_.latest(), table_, {})));
    }
};

WB_TEST(DamagedModelTest)
#include "damaged_model_test.moc"
