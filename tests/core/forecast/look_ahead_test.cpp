#include "tests/core/forecast/fixtures.h"

using namespace wb;

namespace {

constexpr Index kRows = 800;
constexpr Index kCut = 760; ///< In the test part, which starts at row 720.

/// Every value and bound forecast from the origins up to the cut.
Series forecastsUpToCut(const Table& table, const ForecastOptions& options) {
    const Forecast test = test::trainAndTest(table, options).test;
    const auto known =
        (std::ranges::upper_bound(test.origins, table.time[kCut]) - test.origins.begin()) * test.horizon;
    Series values;
    for (const LoadForecast& load : test.loads) {
        for (const Series* series : {&load.value, &load.lower, &load.upper, &load.persistence}) {
            values.insert(values.end(), series->begin(), series->begin() + known);
        }
    }
    return values;
}

/// The table with something awkward across the cut.
Table tableWith(const QString& trouble) {
    Table table = test::rhythmicTable(kRows);
    table.columns.push_back({"day", {}, Role::DayType, Series(kRows, 0.0)});
    for (Index column = 0; column < 3; ++column) {
        const auto cut = table.columns[column].values.begin() + kCut;
        if (trouble == "short gap") {
            std::fill(cut - 1, cut + 2, kMissing);
        } else if (trouble == "long gap") {
            std::fill(cut - 20, cut + 10, kMissing);
        } else if (trouble == "stuck run") {
            std::fill(cut - 2 - 4 * column, cut + 25, *cut);
        } else if (trouble == "spike") {
            *cut *= 1.6;
        }
    }
    return table;
}

std::vector<Table> otherFutures(const Table& table) {
    std::vector<Table> futures(2, table);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        for (Index row = kCut + 1; row < kRows; ++row) {
            futures[0].columns[column].values[row] = kMissing;
            double& changed = futures[1].columns[column].values[row];
            changed = column == 3          ? 2
                      : isMissing(changed) ? 30
                                           : changed * 1.6 + static_cast<double>(row % 3);
        }
    }
    return futures;
}

} // namespace

class LookAheadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void laterReadingsChangeNoForecast_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("trouble");
        QTest::addColumn<QString>("cleaning");
        for (const ForecastModel& model : forecastModels()) {
            QTest::addRow("%s, stuck run", qPrintable(model.id)) << model.id << "stuck run" << "";
        }
        for (const char* trouble : {"none", "short gap", "long gap", "spike"}) {
            QTest::newRow(trouble) << "anchored" << trouble << "";
        }
        CleanOptions options;
        const Choices methods = options.declare().front().choices;
        for (const Choice& method : methods) {
            QTest::addRow("cleaning by %s", qPrintable(method.key))
                << "anchored" << "short gap" << method.key;
        }
    }

    void laterReadingsChangeNoForecast() {
        QFETCH(QString, model);
        QFETCH(QString, trouble);
        QFETCH(QString, cleaning);
        ForecastOptions options = test::quickOptions(model);
        options.training.horizon = 12;
        if (!cleaning.isEmpty()) {
            options.cleaning.declare().front().assign(cleaning);
        }
        const Table table = tableWith(trouble);
        const Series forecasts = forecastsUpToCut(table, options);
        QCOMPARE(std::ssize(forecasts), (kCut - 718) * 12 * 2 * 4);
        for (const Table& future : otherFutures(table)) {
            QVERIFY(forecastsUpToCut(future, options) == forecasts);
        }
    }

    void thePapersProtocolFailsTheSameCheck() {
        for (const char* testFrom : {"", "2021-01-31"}) {
            ForecastOptions options = test::quickOptions();
            options.split = {Protocol::Paper, testFrom};
            const Table table = tableWith("none");
            const Series forecasts = forecastsUpToCut(table, options);
            QVERIFY(std::ranges::none_of(forecasts, isMissing));
            for (const Table& future : otherFutures(table)) {
                QVERIFY(forecastsUpToCut(future, options) != forecasts);
            }
            QCOMPARE(test::trainAndTest(table, options).warnings.front().code, "future-data");
        }
    }

    void theNextForecastIsTheOneThatTestingMade() {
        const Table table = tableWith("short gap");
        const Fitted fitted = fit(table, test::quickOptions()).fitted;
        const Forecast test = evaluate(fitted, table).test;
        const Forecast next = forecastNext(fitted, table.slice({0, 771})).forecast;
        QCOMPARE(next.origins.front(), table.time[770]);
        QCOMPARE(next.loads[1].value.front(), test.loads[1].value[770 - 719]);
    }

    void rowsThatAModelHasSeenAreNeverScored() {
        const Table table = test::rhythmicTable(kRows);
        const Evaluation evaluation =
            evaluate(fit(table, test::quickOptions()).fitted, table.slice({0, 700}));
        QCOMPARE(evaluation.scores.front().model.count, 0);
        QCOMPARE(evaluation.warnings.front().code, "nothing-unseen");
    }
};

WB_TEST(LookAheadTest)
#include "look_ahead_test.moc"
