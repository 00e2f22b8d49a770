#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/importance/load_importance.h"
#include "tests/support/harness.h"

using namespace wb;

struct Planted {
    std::vector<Variable> variables;
    Series target;

    /// The target is 3 a + 1.5 b and noise; c to f are noise alone.
    explicit Planted(Index rows) : target(rows) {
        Random random(5);
        for (const char* name : {"c", "b", "d", "a", "e", "f"}) {
            variables.push_back({name, {Series(rows)}});
            std::ranges::generate(variables.back().columns[0], [&] { return random.normal(); });
        }
        for (Index row = 0; row < rows; ++row) {
            target[row] = 3 * a()[row] + 1.5 * variables[1].columns[0][row] + 0.3 * random.normal();
        }
    }

    const Series& a() const { return variables[3].columns[0]; }

    void add(const QString& name, const std::function<double(Index)>& valueAt) {
        Series values;
        for (Index row = 0; row < std::ssize(target); ++row) {
            values.push_back(valueAt(row));
        }
        variables.push_back({name, {values}});
    }

    Importance measure() const { return measureImportance(variables, "y", target, {.trees = 100}, 1); }
};

namespace {

/// The load follows the temperature of the hour before; the wind is unrelated.
Table loadFollowingTemperature(Index rows) {
    Random random(2);
    Table table{
        .step = kHour,
        .columns = {{"load", "kW", Role::Load}, {"wind", "", Role::Weather}, {"temp", "", Role::Weather}}};
    double temperature = 0;
    double wind = 0;
    for (Index row = 0; row < rows; ++row) {
        table.time.push_back(row * kHour);
        table.columns[0].values.push_back(100 + 5 * temperature + random.normal());
        table.columns[1].values.push_back(wind = 0.98 * wind + random.normal());
        table.columns[2].values.push_back(temperature = 0.98 * temperature + random.normal());
    }
    return table;
}

} // namespace

class ImportanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothMeasuresFindThePlantedVariables() {
        const Importance result = Planted(200).measure();
        for (const auto measure : {ImportanceMeasure::Permutation, ImportanceMeasure::Impurity}) {
            QCOMPARE(selectedVariables(result, {.measure = measure, .cutOff = 10}), QStringList({"a", "b"}));
            const Spread top = result.ranked(measure).front().by(measure);
            QVERIFY(top.low < top.mean && top.mean < top.high);
        }
        double shares = 0;
        for (const VariableImportance& variable : result.variables) {
            shares += variable.impurity.mean;
        }
        WB_COMPARE_NEAR(shares, 100, 1e-9);
        QVERIFY(result.explained > 0.8 && result.warnings.empty() && result.nearDuplicates.empty());
    }

    void ticksOverruleTheCutOff() {
        QCOMPARE(selectedVariables(Planted(200).measure(), {.cutOff = 10, .keep = {"e"}, .drop = {"b"}}),
                 QStringList({"a", "e"}));
    }

    void aRescaledTargetIsNamedAndHidesNothing() {
        Planted data(40);
        const Importance plain = data.measure();
        data.add("y in other units", [&](Index row) { return std::round(32 - 180 * data.target[row]); });
        const Importance result = data.measure();
        QCOMPARE(result.warnings.at(0).code, "rescaled-target");
        QCOMPARE(selectedVariables(result, {}), selectedVariables(plain, {}));
    }

    void findsNearDuplicatesButNotMereTrends() {
        Planted data(40);
        Random random(9);
        data.add("a again", [&](Index row) { return -2 * data.a()[row] + 0.1 * random.normal(); });
        data.add("rising", [&](Index row) { return row + 0.3 * random.normal(); });
        data.add("also rising", [&](Index row) { return row + 0.3 * random.normal(); });
        QCOMPARE(data.measure().nearDuplicates, std::vector<QStringList>({{"a", "a again"}}));
    }

    void takesBlanksAndConstants() {
        Planted data(60);
        data.add("constant", [](Index) { return 0.1; });
        data.add("empty", [](Index) { return kMissing; });
        data.target[4] = data.variables[3].columns[0][9] = kMissing;
        const Importance result = data.measure();
        QCOMPARE(result.rows, 59);
        const auto ranked = result.ranked(ImportanceMeasure::Permutation);
        QCOMPARE(ranked.front().name, "a");
        QVERIFY(ranked[6].constant && ranked[7].constant);
        QVERIFY(!selectedVariables(result, {.cutOff = -1000}).contains("constant"));

        std::ranges::fill(data.target, 7);
        QCOMPARE(data.measure().warnings.at(0).code, "constant-target");
        WB_VERIFY_CONTAINS(test::errorOf([] { Planted(4).measure(); }), "at least 5 training rows");
    }

    void threadsChangeNoDigit() {
        setThreadCount(1);
        const QCborValue alone = encode(Planted(50).measure());
        setThreadCount(3);
        QCOMPARE(encode(Planted(50).measure()), alone);
        setThreadCount(0);
    }

    void aLoadsBarsLookPastItsLastReading() {
        const LoadImportance result =
            measureLoadImportance(loadFollowingTemperature(1500), Calendar({}), {{.trees = 20}}, 1);
        const Importance& load = result.loads.at(0);
        QCOMPARE(load.variables.size(), 4);
        QCOMPARE(load.ranked(ImportanceMeasure::Permutation).front().name, "temp");
        QVERIFY(!selectedForAny(result.loads, {.cutOff = 2}).contains("wind"));
    }

    void aShortLoadIsRefusedByName() {
        WB_VERIFY_CONTAINS(
            test::errorOf([] { measureLoadImportance(loadFollowingTemperature(9), Calendar({}), {}, 1); }),
            "load is not ranked");
    }

    void nothingDependsOnTheUnits() {
        const Importance plain = Planted(80).measure();
        for (const double unit : {1000.0, 0.001, 1e300, 1e-300}) {
            Planted data(80);
            std::ranges::for_each(data.target, [unit](double& value) { value *= unit; });
            std::ranges::for_each(data.variables[3].columns[0], [unit](double& value) { value /= unit; });
            const Importance result = data.measure();
            QVERIFY(result.warnings.empty());
            WB_COMPARE_NEAR(result.explained, plain.explained, 1e-6);
            for (std::size_t at = 0; at < plain.variables.size(); ++at) {
                WB_COMPARE_NEAR(result.variables[at].permutation.mean, plain.variables[at].permutation.mean,
                                1e-6);
                WB_COMPARE_NEAR(result.variables[at].impurity.mean, plain.variables[at].impurity.mean, 1e-6);
            }
        }
    }

    void refusesHoursOfWorkAtOnce() {
        const Planted data(300'000);
        const ImportanceOptions huge{.trees = 5000, .seeds = 50};
        WB_VERIFY_CONTAINS(
            test::errorOf([&] { measureImportance(data.variables, "y", data.target, huge, 1); }), "hours");
    }
};

WB_TEST(ImportanceTest)
#include "importance_test.moc"
