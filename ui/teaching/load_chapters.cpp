#include "core/compare/plans.h"
#include "core/compare/ranking.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/quick_preset.h"
#include "core/project/compare_steps.h"
#include "core/project/load_study.h"
#include "core/report/clean_report.h"
#include "core/samples/campus.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/teaching/tour_chapters.h"

#include <QComboBox>

#include <ranges>

namespace wb {
namespace {

/// The campus's series, in the order of its columns. Its step is an hour.
enum CampusSeries { kCampusElectricity, kCampusHeating, kCampusCooling, kCampusDryBulb };

QString twoDecimals(double value) {
    return decimalText(value, 2);
}

Rows plantedStuckRows() {
    const std::vector<PlantedFault> planted = plantedFaults();
    return std::ranges::find(planted, FaultKind::Stuck,
                             [](const PlantedFault& one) { return one.fault.kind; })
        ->fault.rows;
}

Index flaggedWithin(const SeriesQuality& quality, Rows rows) {
    Index count = 0;
    for (const Fault& fault : quality.faults) {
        count +=
            std::max<Index>(std::min(fault.rows.end, rows.end) - std::max(fault.rows.begin, rows.begin), 0);
    }
    return count;
}

Message faultsCaught(const Project& project) {
    const CleanResult& cleaned = *project.result(kCleanStep);
    Index planted = 0;
    Index caught = 0;
    for (const auto& [load, fault] : plantedFaults()) {
        planted += fault.rows.size();
        caught += flaggedWithin(cleaned.quality[load], fault.rows);
    }
    Index flagged = 0;
    for (const int load : {kCampusElectricity, kCampusHeating, kCampusCooling}) {
        flagged += cleaned.quality[load].flagged();
    }
    return Message::tr(
               "This method flags %1 of the %2 faulty readings. Sound readings flagged by mistake: %3.")
        .arg(caught)
        .arg(planted)
        .arg(flagged - caught);
}

Message stuckCaught(const Project& project) {
    const CleanResult& cleaned = *project.result(kCleanStep);
    const Rows stuck = plantedStuckRows();
    return Message::tr("The meter is stuck for %1 hours from %2, and %3 of those readings are flagged.")
        .arg(stuck.size())
        .arg(Clock(cleaned.table.zone).display(cleaned.table.time[stuck.begin]))
        .arg(flaggedWithin(cleaned.quality[kCampusElectricity], stuck));
}

void showCleanedRows(QWidget& page, const Project& project, Rows rows) {
    page.findChild<QComboBox*>("clean-series")->setCurrentIndex(0);
    page.findChild<ChartView*>("clean-chart")
        ->zoomTo(surroundingsOf(project.result(kCleanStep)->table, rows));
}

void showStuckMeter(QWidget& page, const Project& project) {
    showCleanedRows(page, project, plantedStuckRows());
}

TourChapter cleaningChapter() {
    return {
        Message::tr("Cleaning"),
        &loadStudy(),
        {{.page = kCleanStep,
          .lead = Message::tr(
              "This is a simulated campus: a year of hourly electricity, heating and cooling, with meter "
              "faults planted in it. A model would learn those faults as readily as the load, so they come "
              "out first. Crosses and shading mark what was flagged, and the table names each fault's kind."),
          .view = "clean-chart",
          .arrange =
              [](QWidget& page, const Project& project) {
                  showCleanedRows(page, project, {0, project.result(kCleanStep)->table.rows()});
              },
          .needs = {kCleanStep},
          .finding = faultsCaught},
         {.page = kCleanStep,
          .lead = Message::tr(
              "Not every fault is a wild value. In the top panel, the electricity meter repeats one reading "
              "for days. Each value is plausible; what gives it away is that a real load never stands so "
              "still. A gap this long is not filled with invented values, but left out of training."),
          .view = "clean-chart",
          .arrange = showStuckMeter,
          .needs = {kCleanStep},
          .finding = stuckCaught},
         {.page = kCleanStep,
          .lead = Message::tr("The paper has one test: is a reading more than 2.5 standard deviations from "
                              "the last week's mean? That finds a spike. But a stuck meter can stay inside "
                              "that limit, while a cold morning or a hot afternoon crosses it. Ask of any "
                              "detector what it misses, and what it flags by mistake."),
          .task = Message::tr("set the method to \"Z-score (paper)\"."),
          .control = "method",
          .change =
              changing<CleanOptions>([](CleanOptions& options) { options.method = CleanMethod::ZScore; }),
          .view = "clean-chart",
          .arrange = showStuckMeter,
          .needs = {kCleanStep},
          .finding = [](const Project& project) {
              return Message::tr("%1 %2").arg(stuckCaught(project)).arg(faultsCaught(project));
          }}}};
}

auto choosingPair(CampusSeries row, CampusSeries column) {
    return [=](QWidget& page, const Project&) {
        Q_EMIT page.findChild<ChartView*>("spearman-chart")->cellClicked(0, row, column);
    };
}

TourChapter correlationChapter() {
    const auto rho = [](const Project& project, CampusSeries row, CampusSeries column) {
        return twoDecimals(project.result(kCorrelateStep)->spearman[row][column]);
    };
    const auto atLag = [](const Project& project, Index hours) {
        return twoDecimals(project.result(kCorrelateStep)->acf[kCampusElectricity].values.at(hours));
    };
    return {
        Message::tr("Spearman and ACF"),
        &loadStudy(),
        {{.page = kCorrelateStep,
          .lead =
              Message::tr("Which weather is worth reading? Spearman's coefficient runs from −1, where one "
                          "series falls as the other rises, through 0 to +1, where they rise together. The "
                          "loads also follow each other, which is why one network can forecast all three."),
          .view = "spearman-chart",
          .arrange = choosingPair(kCampusCooling, kCampusDryBulb),
          .needs = {kCorrelateStep},
          .finding =
              [rho](const Project& project) {
                  return Message::tr("The dry-bulb temperature has %1 with cooling and %2 with heating. "
                                     "Between these two loads it is %3.")
                      .arg(rho(project, kCampusCooling, kCampusDryBulb))
                      .arg(rho(project, kCampusHeating, kCampusDryBulb))
                      .arg(rho(project, kCampusCooling, kCampusHeating));
              }},
         {.page = kCorrelateStep,
          .lead =
              Message::tr("Heating falls as it gets warmer, then levels off once only a base load is left. "
                          "No straight line fits that. Spearman compares ranks, not values, so a bend does "
                          "it no harm. Click any other cell to see the readings behind its number."),
          .view = "scatter-chart",
          .arrange = choosingPair(kCampusHeating, kCampusDryBulb),
          .needs = {kCorrelateStep},
          .finding =
              [rho](const Project& project) {
                  return Message::tr("For all its bend, heating against temperature has a coefficient of %1.")
                      .arg(rho(project, kCampusHeating, kCampusDryBulb));
              }},
         {.page = kCorrelateStep,
          .lead = Message::tr(
              "How much history should a model read? The autocorrelation function (ACF) correlates a load "
              "with itself some hours earlier. It falls toward half a day, when day meets night, and rises "
              "again as the same hour comes round. Its first peak sets the window."),
          .view = "acf-chart",
          .arrange = choosingPair(kCampusElectricity, kCampusDryBulb),
          .needs = {kCorrelateStep},
          .finding =
              [atLag](const Project& project) {
                  return Message::tr("Electricity has %1 at a lag of 1 hour, %2 at 12 and %3 at 24. The "
                                     "proposed window is %4 hours.")
                      .arg(atLag(project, 1))
                      .arg(atLag(project, 12))
                      .arg(atLag(project, 24))
                      .arg(project.result(kCorrelateStep)->proposedWindow);
              }},
         {.page = kCorrelateStep,
          .lead = Message::tr("A campus also has a week. A Monday is more like last Monday than like the "
                              "Friday in between, so the daily peaks of the ACF should sag and then recover. "
                              "The calendar inputs tell a model this without a week-long window."),
          .task = Message::tr("set the lags to 200, to look back more than a week."),
          .control = "lags",
          .change = changing<CorrelateOptions>([](CorrelateOptions& options) { options.lags = 200; }),
          .view = "acf-chart",
          .arrange = choosingPair(kCampusElectricity, kCampusDryBulb),
          .needs = {kCorrelateStep},
          .finding = [atLag](const Project& project) {
              return Message::tr("The peak is %1 after three days (lag 72), and %2 after seven (lag 168).")
                  .arg(atLag(project, 72))
                  .arg(atLag(project, 168));
          }}}};
}

const DecomposedLoad& decomposedElectricity(const Project& project) {
    return project.result(kDecomposeStep)->loads[kCampusElectricity];
}

void showElectricityModes(QWidget& page, const Project& project) {
    page.findChild<QComboBox*>("load")->setCurrentIndex(kCampusElectricity);
    const auto from = static_cast<double>(project.result(kDecomposeStep)->axis.time.front() + 29 * kDay);
    page.findChild<ChartView*>("modes-chart")->zoomTo({from, from + 14 * kDay});
}

Message modePeriods(const Project& project) {
    QStringList periods;
    for (const double centre : decomposedElectricity(project).decomposition.centres | std::views::drop(1)) {
        periods << numberText(1 / centre, 3);
    }
    return Message::tr("Mode 1 holds the level and the slow swings. The periods after it, in hours: %1.")
        .arg(periods.join(", "));
}

Message residualShare(const Project& project) {
    return Message::tr("The residual has %1% of the energy.")
        .arg(twoDecimals(100 * decomposedElectricity(project).energyShares.back()));
}

TourChapter modesChapter() {
    return {
        Message::tr("VMD modes"),
        &loadStudy(),
        {{.page = kDecomposeStep,
          .lead = Message::tr(
              "Variational mode decomposition splits a load into K modes, each a narrow band of frequencies. "
              "Here are two weeks of electricity, and below it the parts that add up to it. Each is more "
              "regular than the whole. See how the daily mode shrinks at the weekends."),
          .view = "modes-chart",
          .arrange = showElectricityModes,
          .needs = {kDecomposeStep},
          .finding = modePeriods},
         {.page = kDecomposeStep,
          .lead =
              Message::tr("These are the same modes by frequency. Nobody told VMD about days: each mode's "
                          "centre, a vertical line, moved by itself to where there is energy. A working day "
                          "is no sine wave, so there are peaks at two and more cycles a day too."),
          .view = "spectra-chart",
          .arrange = showElectricityModes,
          .needs = {kDecomposeStep},
          .finding =
              [](const Project& project) {
                  const Series& shares = decomposedElectricity(project).energyShares;
                  return Message::tr("Mode 1 has %1% of the energy, and mode 2 has %2%. %3")
                      .arg(twoDecimals(100 * shares[0]))
                      .arg(twoDecimals(100 * shares[1]))
                      .arg(residualShare(project));
              }},
         {.page = kDecomposeStep,
          .lead = Message::tr("K is your choice. With too few modes, some rhythms find no band of their own, "
                              "and are left in the residual. With too many, one rhythm is shared out among "
                              "several modes. A residual that looks like noise is the sign of enough."),
          .task = Message::tr("lower K to 2, and watch the residual."),
          .control = "modes",
          .change = changing<DecomposeOptions>([](DecomposeOptions& options) {
              options.set({.load = Message::tr("Electricity (kW)").text(), .modes = 2});
          }),
          .view = "modes-chart",
          .arrange = showElectricityModes,
          .needs = {kDecomposeStep},
          .finding = [](const Project& project) {
              return Message::tr("%1 %2").arg(modePeriods(project)).arg(residualShare(project));
          }}}};
}

Message lossesFound(const Project& project) {
    const TrainingSummary& summary = project.result(kTrainStep)->summary;
    return Message::tr("Electricity's validation loss was %1 after the first epoch, and %2 after epoch %3, "
                       "whose weights were kept.")
        .arg(numberText(summary.epochs.front().validation[kCampusElectricity], 3))
        .arg(numberText(summary.epochs.at(summary.bestEpoch - 1).validation[kCampusElectricity], 3))
        .arg(summary.bestEpoch);
}

Message attentionFound(const Project& project) {
    const AttentionWeights& weights = project.result(kTrainStep)->attention.at(0);
    const auto [least, most] = std::ranges::minmax(weights.values);
    return Message::tr("Over these %1 forecasts, the weights of the %2 units run from %3 to %4.")
        .arg(weights.origins)
        .arg(std::ssize(weights.values) / weights.origins)
        .arg(twoDecimals(least))
        .arg(twoDecimals(most));
}

TourChapter trainingChapter() {
    return {
        Message::tr("Training a network"),
        &loadStudy(),
        {{.page = kTrainStep,
          .lead =
              Message::tr("A model is worth what it does on readings that it has never seen. So the year is "
                          "cut in order of time. The model learns from the training part, the validation "
                          "part says when to stop, and the test part stays sealed until the end."),
          .view = "split-chart",
          .needs = {kCleanStep, kTrainingPartStep},
          .finding =
              [](const Project& project) {
                  const Split& split = *project.result(kTrainingPartStep)->split;
                  return Message::tr(
                             "There are %1 hours for training, %2 for validation and %3 for the test.")
                      .arg(split.training.size())
                      .arg(split.validation.size())
                      .arg(split.test.size());
              }},
         {.page = kTrainStep,
          .lead = Message::tr(
              "The paper's network has three stages. Causal convolutions (TCN) look back in ever wider "
              "strides, and never ahead. A BiLSTM then runs both ways along the window, which is all in the "
              "past. Attention sums the window up, and each load has its own head."),
          .task = Message::tr("choose the model \"TCN-TPA-BiLSTM\"."),
          .control = "model",
          .change = changing<TrainOptions>([](TrainOptions& options) { options.model = "tcn-tpa-bilstm"; }),
          .view = "network-chart",
          .needs = {kCorrelateStep},
          .finding =
              [](const Project& project) {
                  const auto network = project.recipe.options<NetworkOptions>();
                  return Message::tr("A window of %1 hours passes through %2 TCN blocks and %3 BiLSTM "
                                     "layers. The drawing follows the options under Network.")
                      .arg(project.result(kCorrelateStep)->window)
                      .arg(network.kernels.size())
                      .arg(network.lstmUnits.size());
              }},
         {.page = kTrainStep,
          .lead = Message::tr(
              "Training shows the network one batch of windows after another, and nudges its weights to "
              "lower the error, or loss. One pass over the samples is an epoch. The grey curve is the loss "
              "on those samples, and the coloured one that on the validation part. A loss near 1 is no "
              "better than expecting the usual change at each hour."),
          .task =
              Message::tr("press \"Quick training\", which takes fewer samples and epochs, and then Train."),
          .control = "quick-training",
          .change = changing<TrainOptions>(QuickPreset::apply),
          .runButton = "run",
          .view = "loss-chart",
          .needs = {kTrainStep},
          .finding = lossesFound},
         {.page = kTrainStep,
          .lead = Message::tr(
              "These are the trained network's own attention weights: a column for each forecast, and a row "
              "for each hidden unit of the BiLSTM. Brighter means more weight. All start near 0.5, and so "
              "short a training moves them little, but see how they already change from hour to hour: the "
              "network decides afresh what to attend to."),
          .view = "attention-chart",
          .needs = {kTrainStep},
          .finding = attentionFound},
         {.page = kResultsStep,
          .lead = Message::tr("Now the test part is opened. An error means little by itself, so it stands "
                              "beside that of persistence, which simply repeats the last reading. Scroll "
                              "over the plot to zoom in, and see whether the band holds the readings."),
          .view = "forecast-chart",
          .needs = {kTrainStep, kResultsStep},
          .finding =
              [](const Project& project) {
                  const Evaluation& tested = *project.result(kResultsStep);
                  return Message::tr("An hour ahead, the network is off by %1% on average (MAPE), and "
                                     "persistence by %2%.")
                      .arg(twoDecimals(tested.meanMape()))
                      .arg(twoDecimals(tested.meanPersistenceMape()));
              }}},
        // So few steps have to be long ones.
        changing<TrainOptions>([](TrainOptions& options) {
            options.learningRate = 0.005;
            options.averaging = 0;
        })};
}

Message lookAheadFound(const Project& project) {
    Series mapes;
    for (const Scoreboard& board : project.result(kLookAheadStep)->rounds) {
        for (const Standing& standing : rank(board, {})) {
            mapes.push_back(standing.figures.mape);
        }
    }
    if (mapes.size() != 2) {
        return Message::tr("The check did not finish. Press its button again.");
    }
    return Message::
        tr("The mean MAPE is %1% under the paper's protocol, and %2% when no forecast can see its future.")
            .arg(twoDecimals(mapes[1]))
            .arg(twoDecimals(mapes[0]));
}

TourChapter lookAheadChapter() {
    return {
        Message::tr("How look-ahead flatters"),
        &loadStudy(),
        {{.page = kDecomposeStep,
          .lead = Message::tr(
              "These modes are smooth because each point was worked out from the readings on both sides of "
              "it. So a mode's value at noon already holds something of one o'clock. The paper decomposes "
              "the whole year like this, and only then forecasts it."),
          .view = "modes-chart",
          .arrange = showElectricityModes,
          .needs = {kDecomposeStep},
          .finding =
              [](const Project& project) {
                  return Message::tr("These modes were made from %1 hours at once. A real forecast can "
                                     "decompose only the hours before it.")
                      .arg(decomposedElectricity(project).decomposition.residual.size());
              }},
         {.page = kCompareStep,
          .lead = Message::tr(
              "This check trains one model twice: as in the paper, and causally, with the modes made anew "
              "from the past at each hour. Ridge regression shows the effect most clearly: it is only a "
              "weighted sum, so a brilliant score cannot come from a clever model."),
          .task = Message::tr("press \"Check for look-ahead\"."),
          .runButton = "run-look-ahead",
          .view = "look-ahead-chart",
          .needs = {kLookAheadStep},
          .finding = lookAheadFound},
         {.page = kCompareStep,
          .lead =
              Message::tr("Is it really the modes? Take them away, and the paper's protocol loses its lead. "
                          "Whenever a forecast looks too good, ask whether every input could have been known "
                          "when the forecast was made. Wattbench is causal unless you choose otherwise."),
          .task = Message::tr("choose ridge without VMD, and check again."),
          .control = "look-ahead-model",
          .change = changing<LookAheadOptions>([](LookAheadOptions& options) { options.model = "ridge"; }),
          .runButton = "run-look-ahead",
          .view = "look-ahead-chart",
          .needs = {kLookAheadStep},
          .finding = lookAheadFound}},
        changing<LookAheadOptions>([](LookAheadOptions& options) { options.model = "vmd-ridge"; })};
}

} // namespace

std::vector<TourChapter> loadTourChapters() {
    return {cleaningChapter(), correlationChapter(), modesChapter(), trainingChapter(), lookAheadChapter()};
}

} // namespace wb
