#include "core/learners/dbn.h"
#include "core/learners/forest.h"
#include "core/learners/learner_archive.h"
#include "core/learners/ridge.h"
#include "core/learners/svr.h"
#include "tests/support/damage.h"
#include "tests/support/harness.h"

using namespace wb;

class SavedLearnersTest : public QObject {
    Q_OBJECT

    static Dataset slope(double steepness = 1) {
        Random random(1);
        Dataset data{Eigen::MatrixXd::NullaryExpr(30, 3, [&] { return random.uniform(); })};
        data.targets = 7 + steepness * data.inputs.rowwise().sum().array();
        return data;
    }

    static void forEachLearner(const auto& check) {
        check(RidgeRegressor());
        check(SvrRegressor({}, 1));
        check(ForestRegressor({.trees = 2}, 1));
        check(DbnRegressor({.widths = {4, 2}, .pretrainingEpochs = 2, .tuningEpochs = 5}, 1));
    }

    static QCborValue stateOf(auto model, const Dataset& data) {
        model.fit(data, {});
        return encode(model);
    }

    static bool isRefused(auto model, const QCborValue& state, Index width = 3) {
        return !test::errorOf([&] {
                    decode(state, model);
                    model.predict(Eigen::MatrixXd::Ones(2, width));
                }).isEmpty();
    }

private Q_SLOTS:
    void aSavedLearnerPredictsTheSame() {
        forEachLearner([](const auto& blank) {
            for (const Dataset& data : {slope(), slope(0)}) {
                auto fitted = blank;
                fitted.fit(data, {});
                auto opened = blank;
                decode(encode(fitted), opened);
                QVERIFY(opened.predict(data.inputs).isApprox(fitted.predict(data.inputs), 1e-9));
            }
        });
    }

    void inputsOfAnotherWidthAreRefused() {
        forEachLearner([](const auto& blank) {
            const QCborValue state = stateOf(blank, slope());
            QVERIFY(isRefused(blank, state, 2) && !isRefused(blank, state, 3) && isRefused(blank, state, 4));
            QVERIFY(isRefused(blank, QCborMap()));
        });
    }

    void arraysOfAnotherSizeAreRefused() {
        forEachLearner([](const auto& blank) {
            const QCborValue state = stateOf(blank, slope());
            for (const test::Place& place : test::placesIn(state)) {
                const QCborValue value = test::valueAt(state, place);
                for (const QCborValue& damaged : test::damagedForms(value)) {
                    const bool refused = isRefused(blank, test::withValueAt(state, place, damaged));
                    QVERIFY2(refused || damaged.toByteArray().size() == value.toByteArray().size(),
                             qPrintable(test::textOf(place)));
                }
            }
        });
    }

    void treeLinksMustLeadOnwardsAndInside() {
        // Without the width, which older files lack.
        const auto refuses = [](std::int32_t column, std::int32_t left) {
            const Tree tree{.nodes = {{0.5, column, left}, {}, {}}};
            return isRefused(ForestRegressor({}, 1), QCborMap{{"trees", encode(std::vector{tree})}});
        };
        QVERIFY(!refuses(2, 1));
        QVERIFY(refuses(2, 0) && refuses(2, -1) && refuses(2, 2));
        QVERIFY(refuses(3, 1) && refuses(std::numeric_limits<std::int32_t>::max(), 1));
    }
};

WB_TEST(SavedLearnersTest)
#include "saved_learners_test.moc"
