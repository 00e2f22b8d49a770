#include "core/base/parallel.h"
#include "core/learners/boosting.h"
#include "core/learners/forest.h"
#include "core/learners/svr.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

/// Friedman's first problem, from formulas that any language can repeat: five columns matter.
Dataset friedmanRows(Index rows, Index columns) {
    const auto scatter = [](Index row, Index column) {
        return static_cast<double>((row + 1) * (row + 7 + 13 * column) * (column + 3) * 7919 % 10007) / 10007;
    };
    Dataset data{Eigen::MatrixXd::NullaryExpr(rows, columns, scatter), Eigen::VectorXd(rows)};
    for (Index row = 0; row < rows; ++row) {
        const auto x = data.inputs.row(row);
        data.targets[row] = 10 * std::sin(std::numbers::pi * x[0] * x[1]) + 20 * std::pow(x[2] - 0.5, 2) +
                            10 * x[3] + 5 * x[4] + 3 * scatter(row, 99);
    }
    return data;
}

double errorOnUnseenRows(Regressor& model, const Dataset& training) {
    model.fit(training, {});
    const Dataset all = friedmanRows(400, training.inputs.cols());
    return (model.predict(all.inputs) - all.targets).tail(200).squaredNorm() / 200;
}

} // namespace

class ForestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boostingLearnsFromEveryRow() {
        // Noise, so that a row is matched only if it has been seen.
        Random random(1);
        const Dataset data{Eigen::VectorXd::LinSpaced(30, 0, 1),
                           Eigen::VectorXd::NullaryExpr(30, [&] { return random.normal(); })};
        BoostedTrees trees({.rounds = 600, .learningRate = 0.5, .leastLeafRows = 1}, 1);
        trees.fit(data, {});
        QCOMPARE_LT((trees.predict(data.inputs) - data.targets).cwiseAbs().maxCoeff(), 0.05);
    }

    // The expected values in this class are scikit-learn 1.7.2's, on the same rows.
    void weightedTreeMatchesScikitLearn() {
        Dataset data = friedmanRows(200, 6);
        data.weights = Eigen::VectorXd::NullaryExpr(200, [](Index row) { return 1.0 + row % 4; });
        TreeRegressor tree({.maxDepth = 4, .minLeafRows = 5}, 1);
        WB_COMPARE_NEAR(errorOnUnseenRows(tree, data), 10.28938475, 1e-6);
    }

    void outOfBagErrorMatchesScikitLearn() {
        // Its means over ten seeds of 500 trees, with a third of the columns tried.
        WB_COMPARE_NEAR(assessForest(friedmanRows(40, 33), {}, {.trees = 2000}, 1, {}).outOfBagError / 18.345,
                        1, 0.05);
        WB_COMPARE_NEAR(assessForest(friedmanRows(500, 9), {}, {}, 1, {}).outOfBagError / 3.623, 1, 0.05);
    }

    void svrMatchesScikitLearn() {
        SvrRegressor svr({}, 1);
        WB_COMPARE_NEAR(errorOnUnseenRows(svr, friedmanRows(200, 6)), 2.4372, 0.01);
    }

    void rowsWithoutWeightTakeNoPart() {
        const Dataset data{
            Eigen::VectorXd::LinSpaced(40, 0, 1),
            Eigen::VectorXd::NullaryExpr(40, [](Index row) { return row % 2 == 0 ? 7.0 : 1e6; }),
            Eigen::VectorXd::NullaryExpr(40, [](Index row) { return 1.0 - row % 2; })};
        TreeRegressor tree({}, 1);
        ForestRegressor forest({.trees = 20}, 1);
        SvrRegressor svr({}, 1);
        for (Regressor* model : std::initializer_list<Regressor*>{&tree, &forest, &svr}) {
            model->fit(data, {});
            WB_COMPARE_NEAR((model->predict(data.inputs).array() - 7).abs().maxCoeff(), 0, 1e-6);
        }
    }

    void aFullTreeRepeatsItsRows() {
        const Dataset data = friedmanRows(5000, 5); // Enough ranks for more than one block of bits.
        TreeRegressor tree({}, 1);
        tree.fit(data, {});
        QVERIFY(tree.predict(data.inputs) == data.targets);
    }

    void permutationImportanceIsTwiceTheVarianceExplained() {
        Dataset data{friedmanRows(3000, 5).inputs.leftCols(3)};
        data.targets = 2 * data.inputs.col(0) + data.inputs.col(1);
        const ForestSettings settings{.trees = 30, .columnShare = 1};
        const ForestAssessment single = assessForest(data, {}, settings, 1, {});
        WB_COMPARE_NEAR(single.permutation[0], 2 * 4 / 12.0, 0.04);
        WB_COMPARE_NEAR(single.permutation[1], 2 * 1 / 12.0, 0.02);
        WB_COMPARE_NEAR(single.permutation[2], 0, 0.001);
        WB_COMPARE_NEAR(single.impurity[0], 0.8, 0.03);
        const ForestAssessment grouped = assessForest(data, {0, 0, 1}, settings, 1, {});
        WB_COMPARE_NEAR(grouped.permutation[0], 2 * 5 / 12.0, 0.05);
        WB_COMPARE_NEAR(grouped.impurity[0] + grouped.impurity[1], 1, 1e-9);
    }

    void threadsChangeNothing() {
        const Dataset data = friedmanRows(60, 12);
        const auto withThreads = [&](int count) {
            setThreadCount(count);
            ForestRegressor forest({}, 3);
            forest.fit(data, {});
            const ForestAssessment assessed = assessForest(data, {}, {}, 3, {});
            const Eigen::VectorXd predicted = forest.predict(data.inputs);
            setThreadCount(0);
            return std::vector{assessed.impurity, assessed.permutation, assessed.outOfBag,
                               Series(predicted.begin(), predicted.end())};
        };
        QVERIFY(withThreads(1) == withThreads(5));
    }

    void cancelStopsTheForest() {
        std::stop_source source;
        const Control control{.cancel = source.get_token(),
                              .onProgress = [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, assessForest(friedmanRows(100, 5), {}, {}, 1, control));
    }
};

WB_TEST(ForestTest)
#include "forest_test.moc"
