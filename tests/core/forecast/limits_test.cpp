#include "core/forecast/limits.h"
#include "core/forecast/network_size.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class ForecastLimitsTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const Table& table, const ForecastOptions& options) {
        // The first sample reports progress, so a limit that fails to act is not waited for.
        const Control control{.onProgress = [](double) { throw Error(Message::verbatim("begun")); }};
        return test::errorOf([&] { fit(table, options, control); });
    }

private Q_SLOTS:
    void sizesAreThoseOfTheNetworks() {
        WB_COMPARE_NEAR(sizeOf({}, {24, 27, 3, 1}).weights, 395'011, 4000);
        NetworkSettings transformer;
        transformer.architecture = "transformer";
        // Two encoder layers of 24 tokens, and a decoder layer of 36 that also reads those; four heads.
        QCOMPARE(sizeOf(transformer, {24, 27, 3, 24}).attentionScores, 4.0 * (2 * 24 * 24 + 36 * (36 + 24)));
    }

    void everyDefaultNetworkTakesTheLongestWindowAndHorizon() {
        for (const ForecastModel& model : forecastModels()) {
            NetworkSettings network;
            network.architecture = model.architecture;
            if (!model.architecture.empty()) {
                QCOMPARE(
                    test::errorOf([&] { requireFeasibleNetwork(network, {672, 60, 3, kLongestHorizon}); }),
                    "");
            }
        }
    }

    void networksThatAreTooLargeAreRefusedAtOnce() {
        const Table table = test::rhythmicTable(2400);
        ForecastOptions wide = test::quickOptions("auto");
        wide.network.kernels = wide.network.dilations = std::vector(12, 32);
        wide.network.convolutionChannels = 512;
        WB_VERIFY_CONTAINS(refusalOf(table, wide), "million weights");

        ForecastOptions slow = test::quickOptions("tcn");
        slow.network.kernels = slow.network.dilations = {32};
        slow.network.convolutionChannels = 512;
        slow.inputs.window = 672;
        WB_VERIFY_CONTAINS(refusalOf(test::rhythmicTable(9000), slow), "One epoch");

        ForecastOptions attentive = test::quickOptions("transformer");
        attentive.network.attentionHeads = 16;
        attentive.network.encoderLayers = 12;
        attentive.inputs.window = 672;
        WB_VERIFY_CONTAINS(refusalOf(table, attentive), "--attention-heads");

        ForecastOptions deep = test::quickOptions("cnn-bilstm");
        deep.network.cnnKernels = std::vector(13, 3);
        WB_VERIFY_CONTAINS(refusalOf(table, deep), "--cnn-kernels");
    }

    void regressorsThatAreTooLargeAreRefusedAtOnce() {
        ForecastOptions wide = test::quickOptions("ridge");
        wide.training.inputs = InputStyle::Published;
        wide.inputs.window = 672;
        WB_VERIFY_CONTAINS(refusalOf(test::rhythmicTable(2400), wide), "at most 7000");

        Table table = test::rhythmicTable(240);
        for (int copy = 0; copy < 6; ++copy) {
            table.columns.push_back({QString::number(copy), "kW", Role::Load, table.columns[0].values});
        }
        ForecastOptions forest = test::quickOptions("rf");
        forest.learner.trees = 5000;
        forest.training.horizon = 2;
        WB_VERIFY_CONTAINS(refusalOf(table, forest), "limit of 1 GiB");
    }

    void samplesThatWouldTakeHoursAreRefused() {
        Fitted fitted{.step = kHour, .window = 24, .horizon = 1, .vmdWindow = 168, .loads = {{}, {}, {}}};
        const auto refusal = [&fitted] {
            return test::errorOf([&] { requireFeasibleSamples(fitted, 90'000, 9000, 40'000); });
        };
        QCOMPARE(refusal(), "");
        fitted.vmdWindow = kLongestVmdWindow;
        fitted.loads[0].vmd = {.modes = 20, .maxIterations = 2000};
        WB_VERIFY_CONTAINS(refusal(), "--vmd-iterations");
        fitted.step = 1;
        WB_VERIFY_CONTAINS(refusal(), "--step");
        fitted.horizon = kLongestHorizon;
        WB_VERIFY_CONTAINS(refusal(), "50 million forecasts");
    }

    void aDayOfShortStepsIsBeyondTheHorizon() {
        ForecastOptions options = test::quickOptions("ridge");
        options.training.horizon = 2880;
        WB_VERIFY_CONTAINS(refusalOf(test::rhythmicTable(100, 30), options), "limit of 2016");
    }
};

WB_TEST(ForecastLimitsTest)
#include "limits_test.moc"
