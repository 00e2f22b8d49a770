#include "core/samples/retrofit.h"
#include "core/stats/student.h"
#include "tests/core/metered/simulation.h"
#include "tests/support/harness.h"

#include <span>

using namespace wb;
using Kind = test::SimulatedMeter::Kind;

namespace {

QString nmecrPath(const QString& name) {
    return test::sharedPath("data/savings/nmecr/" + name + ".csv");
}

MeterFiles nmecrFiles(const QStringList& names, const QStringList& typical = {}) {
    const auto read = [](const QStringList& some) {
        std::vector<Source> sources;
        std::ranges::transform(some, std::back_inserter(sources),
                               [](const QString& name) { return readFile(nmecrPath(name)); });
        return sources;
    };
    return readMeterFiles(read(names), read(typical));
}

double nmecrFigure(const QString& file, const QString& column, int row = 0) {
    return test::readPlainCsv(nmecrPath("expected/nmecr_" + file))[column].at(row);
}

MeteredResult nmecrRetrofit() {
    return meteredSavings(
        nmecrFiles({"eload", "temp"}, {"TMY3"}),
        {.baselineTo = "2013-02-27", .reportingFrom = "2014-02-28", .reportingTo = "2015-02-27"}, 1);
}

bool warnsOf(const MeteredResult& result, const QString& code) {
    return std::ranges::count(result.warnings, code, &Warning::code) > 0;
}

} // namespace

class MeteredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void studentQuantilesMatchTables() {
        WB_COMPARE_NEAR(studentQuantile(0.95, 1), 6.313752, 1e-5);
        WB_COMPARE_NEAR(studentQuantile(0.995, 2), 9.924843, 1e-5);
        WB_COMPARE_NEAR(studentQuantile(0.025, 10), -2.228139, 1e-5);
        WB_COMPARE_NEAR(studentQuantile(0.95, std::numeric_limits<double>::infinity()), 1.644854, 1e-5);
    }

    void fitsMatchNmecr() {
        WB_NEEDS_SHARED();
        const MeteredResult result = nmecrRetrofit();
        WB_COMPARE_NEAR(result.trials[0].fit.r2, 0.69089, 5e-6);

        WB_COMPARE_NEAR(result.trials[2].fit.r2, nmecrFigure("predictability_all_stats", "R_squared", 1),
                        0.005);
        WB_COMPARE_NEAR(result.trials[3].fit.r2, nmecrFigure("predictability_all_stats", "R_squared", 2),
                        1e-7);
        for (const auto& [ours, theirs] : {std::pair(0, 0), {3, 2}}) {
            // nmecr counts fewer parameters: 1 for a line.
            const FitStatistics& fit = result.trials[ours].fit;
            const double freedom = 364 - nmecrFigure("predictability_all_stats", "#Parameters", theirs);
            WB_COMPARE_NEAR(fit.cvRmse * std::sqrt((364.0 - fit.parameters) / freedom),
                            nmecrFigure("predictability_all_stats", "CVRMSE %", theirs), 0.005);
        }
        WB_COMPARE_NEAR(result.trials[3].fit.nmbe, 0, 1e-9);
    }

    void savingsMatchNmecr() {
        WB_NEEDS_SHARED();
        const MeteredResult result = nmecrRetrofit();
        QCOMPARE(result.model, BaselineKind::TimeOfWeek);
        WB_COMPARE_NEAR(result.atReporting.saving(), 408142, 1);
        const Series daily =
            test::readPlainCsv(nmecrPath("expected/nmecr_overview_savings_df"))["predictions"];
        QCOMPARE(result.reporting.modelled.size(), daily.size());
        for (std::size_t day = 0; day < daily.size(); ++day) {
            WB_COMPARE_NEAR(result.reporting.modelled[day], daily[day], 0.01);
        }
        WB_COMPARE_NEAR(result.atReference.percent(),
                        100 * nmecrFigure("normalized_norm_savings_summ", "normalized_savings_frac"), 0.2);

        // The guideline's formula, worked with NumPy and SciPy.
        WB_COMPARE_NEAR(result.guideline14, 83177.6, 0.1);
    }

    void operatingModesHelpAsInNmecr() {
        WB_NEEDS_SHARED();
        MeterFiles files = nmecrFiles({"school_eload", "school_temp", "school_op_mode"});
        // The school has one year, so a copy 53 weeks later stands in for a reporting period.
        for (MeterFile later : std::vector(files.files)) {
            std::ranges::for_each(later.table.time, [](Seconds& time) { time += 371 * kDay; });
            files.files.push_back(later);
        }
        for (const bool withModes : {false, true}) {
            const MeteredResult result =
                meteredSavings(files, {.noModes = !withModes, .interval = MeterInterval::Daily}, 1);
            WB_COMPARE_NEAR(result.chosen().fit.r2,
                            nmecrFigure("school_all_stats", "R_squared", withModes ? 1 : 0), 0.02);
        }
    }

    void findsTheExamplesSavingAtEveryInterval() {
        SimulatedRetrofit example = simulatedRetrofit();
        const MeterFiles files = readMeterFiles({example.file}, {});
        for (const MeterInterval interval :
             {MeterInterval::Hourly, MeterInterval::Daily, MeterInterval::Monthly}) {
            example.options.interval = interval;
            const MeteredResult result = meteredSavings(files, example.options, 1);
            QCOMPARE(result.modes, QStringList("Shutdown"));
            QVERIFY(result.warnings.empty());
            QVERIFY(result.atReporting.lower < example.trueSaving &&
                    example.trueSaving < result.atReporting.upper);
            WB_COMPARE_NEAR(result.atReporting.saving() / example.trueSaving, 1, 0.15);
            WB_COMPARE_NEAR(result.reporting.cumulativeSaving().back(), result.atReporting.saving(), 1e-3);
        }
    }

    void noiselessBillsGiveTheirBalancePointsAndAllThreeSavings() {
        const test::SimulatedMeter meter(Kind::Bills, 0, 3, 0);
        const MeteredResult result = meteredSavings(meter.files, {}, 1);
        QCOMPARE(result.model, BaselineKind::DegreeDay);
        QCOMPARE(result.chosen().description.text(), "Heating below 12, cooling above 18 °C");
        WB_COMPARE_NEAR(result.atReporting.saving(), meter.trueSaving, 0.01);
        for (const NormalisedSaving& saving : {result.atReporting, result.atBaseline, result.atReference}) {
            WB_COMPARE_NEAR(saving.percent(), 10, 1e-5);
        }
        QVERIFY(isMissing(result.trials[3].saving));
    }

    void givenBasesAreUsed() {
        const MeteredResult result =
            meteredSavings(test::SimulatedMeter(Kind::Bills, 0, 3).files,
                           {.model = BaselineKind::DegreeDay, .heatingBase = 15.5, .coolingBase = 22}, 1);
        QCOMPARE(result.chosen().description.text(), "Heating below 15.5, cooling above 22 °C");
        QCOMPARE(result.chosen().fit.parameters, 3);
    }

    void theReportingPeriodShapesNoBaseline() {
        test::SimulatedMeter meter(Kind::Daily, 0.5, 4);
        const MeteredResult first = meteredSavings(meter.files, {}, 1);
        std::ranges::fill(std::span(meter.files.files[0].table.columns[0].values).subspan(365), 300);
        QCOMPARE(meteredSavings(meter.files, {}, 1).reporting.modelled, first.reporting.modelled);
    }

    void theIntervalCoversAutocorrelatedNoise() {
        for (const Kind kind : {Kind::Daily, Kind::Bills}) {
            const double held = test::measureCoverage(kind, 0.8, 100, 1).bootstrap;
            QVERIFY2(held >= 0.82 && held <= 0.98, qPrintable(QString::number(held)));
        }
    }

    void wildAndMissingReadingsAreLeftOutAndNamed() {
        test::SimulatedMeter meter(Kind::Daily, 0, 5);
        Series& energy = meter.files.files[0].table.columns[0].values;
        energy[40] = 1e36;
        energy[500] = kMissing;
        const MeteredResult result = meteredSavings(meter.files, {.excluded = {"1971-06-01..1971-06-10"}}, 1);
        QVERIFY(warnsOf(result, "wild-readings") && warnsOf(result, "incomplete-readings"));
        QCOMPARE(result.reporting.measured.size(), 354);
        WB_COMPARE_NEAR(result.atReporting.percent(), 10, 1.5);
    }

    void aStuckMeterIsLeftOutUnlessKept() {
        test::SimulatedMeter meter(Kind::Hourly, 0, 5);
        std::ranges::fill(std::span(meter.files.files[0].table.columns[0].values).subspan(9600, 720), 12.5);
        const MeteredResult result = meteredSavings(meter.files, {.interval = MeterInterval::Daily}, 1);
        QVERIFY(warnsOf(result, "stuck-readings"));
        WB_COMPARE_NEAR(result.atReporting.percent(), 10, 0.5);
        QVERIFY(meteredSavings(meter.files, {.interval = MeterInterval::Daily, .keepWild = true}, 1)
                    .atReporting.percent() > 14);
    }

    void constantSeriesGiveARightResult() {
        test::SimulatedMeter meter(Kind::Daily, 0, 5);
        Series& energy = meter.files.files[0].table.columns[0].values;
        std::ranges::fill(meter.files.files[1].table.columns[0].values, 20.1);
        std::ranges::fill(energy, 90);
        std::ranges::fill(std::span(energy).first(365), 100);
        const MeteredResult result = meteredSavings(meter.files, {}, 1);
        WB_COMPARE_NEAR(result.atReporting.lower, 3650, 1e-6);
        WB_COMPARE_NEAR(result.atReference.upper, 3650, 1e-6);
        QVERIFY(warnsOf(result, "constant-energy"));
        std::ranges::fill(energy, -5);
        QVERIFY(warnsOf(meteredSavings(meter.files, {}, 1), "negative-baseline"));
        std::ranges::fill(energy, 0);
        WB_VERIFY_CONTAINS(test::errorOf([&] { meteredSavings(meter.files, {}, 1); }),
                           "is zero over the baseline");
    }

    void unitsChangeNoResult() {
        for (const Kind kind : {Kind::Daily, Kind::Bills}) {
            const MeterFiles plain = test::SimulatedMeter(kind, 0.5, 6).files;
            for (const BaselineKind model : {BaselineKind::Automatic, BaselineKind::DegreeDay}) {
                const NormalisedSaving expected = meteredSavings(plain, {.model = model}, 1).atReporting;
                for (const double factor : {1e3, 1e-3, 1e30, 1e-12}) {
                    MeterFiles files = plain;
                    std::ranges::for_each(files.files[0].table.columns[0].values,
                                          [factor](double& value) { value *= factor; });
                    Column& degrees = files.files[1].table.columns[0];
                    std::ranges::for_each(degrees.values, [](double& value) { value = 32 + 1.8 * value; });
                    degrees.unit = "°F";
                    const NormalisedSaving found = meteredSavings(files, {.model = model}, 1).atReporting;
                    WB_COMPARE_NEAR(found.percent(), expected.percent(), 1e-4);
                    WB_COMPARE_NEAR(found.lower / factor, expected.lower, 1e-4 * expected.saving());
                    WB_COMPARE_NEAR(found.upper / factor, expected.upper, 1e-4 * expected.saving());
                }
            }
        }
    }

    void extremeSizesAreNamed() {
        for (const auto& [file, size] : {std::pair{0, 1e300}, {0, 1e-300}, {1, 1e30}, {1, 1e-12}}) {
            test::SimulatedMeter meter(Kind::Daily, 0, 5);
            Column& column = meter.files.files[file].table.columns[0];
            std::ranges::fill(column.values, size);
            WB_VERIFY_CONTAINS(test::errorOf([&] { meteredSavings(meter.files, {}, 1); }),
                               column.name + "\" reaches a size of");
        }
    }

    void tooManyModesAreRefused() {
        test::SimulatedMeter meter(Kind::Daily, 0, 5);
        for (int mode = 0; mode < 61; ++mode) {
            Series on(730);
            on[mode] = 1;
            meter.files.files[1].table.columns.push_back(
                {.name = QString("flag %1").arg(mode), .values = on});
        }
        WB_VERIFY_CONTAINS(test::errorOf([&] { meteredSavings(meter.files, {}, 1); }), "--modes");
    }

    void aSavedResultMustFitTogether() {
        const MeteredResult result = meteredSavings(test::SimulatedMeter(Kind::Bills, 0, 5).files, {}, 1);
        const auto reopens = [&result](const auto& change) {
            MeteredResult changed = result;
            change(changed);
            return test::errorOf([&] { decoded<MeteredResult>(encode(changed)); }).isEmpty();
        };
        QVERIFY(reopens([](MeteredResult&) {}));
        QVERIFY(reopens([](MeteredResult& saved) { saved = {}; }));
        QVERIFY(!reopens([](MeteredResult& saved) { saved.model = BaselineKind::Automatic; }));
        QVERIFY(!reopens([](MeteredResult& saved) { saved.zone = "Nowhere/Town"; }));
        QVERIFY(!reopens([](MeteredResult& saved) { saved.baseline = {}; }));
        QVERIFY(!reopens([](MeteredResult& saved) { saved.reporting.modelled.pop_back(); }));
        QVERIFY(!reopens([](MeteredResult& saved) { --saved.band.time.back(); }));
    }

    void saysWhenItCannotBeTrusted() {
        const test::SimulatedMeter meter(Kind::Daily, 0, 5);
        const MeteredResult winter = meteredSavings(meter.files, {.baselineTo = "1970-02-28"}, 1);
        QVERIFY(warnsOf(winter, "short-baseline") && warnsOf(winter, "extrapolated"));
        const MeteredResult brief = meteredSavings(meter.files, {.reportingFrom = "1971-12-01"}, 1);
        QVERIFY(warnsOf(brief, "no-reporting-model") && isMissing(brief.atReference.saving()));
        WB_COMPARE_NEAR(brief.atReporting.percent(), 10, 3);
    }

    void badOptionsAreNamed() {
        const test::SimulatedMeter meter(Kind::Bills, 0, 5);
        const std::vector<std::pair<MeteredOptions, QString>> cases{
            {{.energy = "gas"}, "No file has a column \"gas\""},
            {{.baselineTo = "soon"}, "\"soon\" is not a date"},
            {{.baselineTo = "1971-03-01", .reportingFrom = "1971-01-01"}, "must begin after the baseline"},
            {{.reportingFrom = "1980-01-01", .reportingTo = "1980-12-31"}, "has no readings"},
            {{.baselineTo = "1970-03-31"}, "at least 5 readings, and the period has 3"},
            {{.model = BaselineKind::TimeOfWeek}, "needs hourly or daily readings"},
            {{.interval = MeterInterval::Daily}, "cannot be split"}};
        for (const auto& bad : cases) {
            WB_VERIFY_CONTAINS(test::errorOf([&] { meteredSavings(meter.files, bad.first, 1); }), bad.second);
        }
    }

    void noFileIsAnEmptyResultAndCancelStops() {
        QVERIFY(meteredSavings(readMeterFiles({}, {}), {}, 1).isEmpty());
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, meteredSavings(test::SimulatedMeter(Kind::Daily, 0, 1).files, {},
                                                           1, {.cancel = stop.get_token()}));
    }
};

WB_TEST(MeteredTest)
#include "metered_test.moc"
