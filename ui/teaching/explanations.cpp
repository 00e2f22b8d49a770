#include "ui/teaching/explanations.h"

#include "core/project/annual_study.h"
#include "core/project/compare_steps.h"
#include "core/project/importance_steps.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/savings_study.h"

namespace wb {
namespace {

using ExplanationsByStep = std::map<QString, Explanation>;

Explanation importanceExplained(Message idea) {
    return {
        std::move(idea),
        {"I_{j} = 100 (MSE_{j} − MSE) / Var(y)"},
        Message::tr("Permutation importance. MSE is the trees' squared error on rows that they did not see, "
                    "MSE_{j} the same with variable j shuffled, and y the target."),
        Message::tr(
            "A longer bar matters more; its whisker spans the seeds. Impurity credits even noise, and "
            "variables that move together share their credit. Drag the dashed line to tick those above it.")};
}

ExplanationsByStep loadExplanations() {
    return {
        {kImportStep,
         {Message::tr("Every later step needs one table: a row for each time step, and a column for each "
                      "series. Import guesses the file's layout, clock and units, and gives each column a "
                      "role: loads are forecast, and weather helps to forecast them."),
          {"t_{i} = t_{0} + i · Δt"},
          Message::tr("Row i lies i steps of Δt after the first time, t_{0}. A step without a reading stays "
                      "in the table as a blank."),
          Message::tr("Hold the raw lines at the left against the parsed rows at the right. Then open the "
                      "plot: swapped days and months, or a wrong unit, show at once.")}},
        {kCleanStep,
         {Message::tr("A model learns a meter's faults as readily as its load. The robust method has a test "
                      "for each kind: impossible values, spikes, dropouts, stuck meters and shifts. The "
                      "paper's method has one test, the smoothed Z-score."),
          {"z_{t} = |x_{t} − μ_{t}| / σ_{t}"},
          Message::tr(
              "μ_{t} and σ_{t} are the mean and standard deviation of the smoothed series over the week "
              "before. By default, the paper's method flags the reading x_{t} if z_{t} exceeds 2.5."),
          Message::tr(
              "Grey is the raw series and colour the cleaned one. Crosses mark flagged readings, shading "
              "long faults, and dots filled values. Click a fault in the table to zoom to it.")}},
        {kExploreStep,
         {Message::tr("Look before you model. Loads follow the clock, the calendar and the weather, and each "
                      "tab shows one of these rhythms. A day is unusual if its use is far from what its "
                      "weather and day type explain."),
          {"s_{d} = (E_{d} − Ê_{d}) / σ"},
          Message::tr(
              "E_{d} is the use of day d, Ê_{d} what a regression expects, and σ the spread of their "
              "difference on ordinary days. By default a day is unusual beyond ±4, if it is also 5% off."),
          Message::tr("In the heat map, a band along the days is a daily timetable. The duration curve shows "
                      "how long a load is reached. Against temperature, a rise to the left is heating, and "
                      "to the right cooling.")}},
        {kCorrelateStep,
         {Message::tr("Spearman's coefficient correlates ranks, so it finds any steady rise or fall, "
                      "straight or curved. Autocorrelation compares a series with its own past. The first "
                      "picks the weather inputs, and the second how much history to read."),
          {"ρ = cov(R_{x}, R_{y}) / (σ_{Rx} σ_{Ry})", "r_{k} = Σ_{t} u_{t} u_{t+k} / Σ_{t} u_{t}^{2}"},
          Message::tr("R_{x} and R_{y} are the ranks of two series. u_{t} is a reading less the mean, and k "
                      "the lag in steps."),
          Message::tr("A cell near +1 means that two series rise together, and near −1 that one falls as the "
                      "other rises. Click it for its scatter plot. Below, stems beyond the band are more "
                      "than chance, and a peak marks a cycle.")}},
        {kLoadImportanceStep, importanceExplained(Message::tr(
                                  "A random forest learns each load's change from its last reading. Shuffle "
                                  "a variable that it relies on, and its error rises. Unlike a correlation, "
                                  "this also finds effects that bend or depend on other variables."))},
        {kDecomposeStep,
         {Message::tr("Variational mode decomposition (VMD) splits a load into K modes, each a narrow band "
                      "around its own frequency: the trend, the daily cycle, and faster ones. Each is "
                      "simpler than the whole. A larger alpha narrows the bands."),
          {"û_{k} = (ŷ − Σ_{j≠k} û_{j}) / (1 + α (f − f_{k})^{2})"},
          Message::tr("ŷ and û_{k} are the spectra of the load and of mode k at frequency f. The centre "
                      "f_{k} then moves to the mode's mean frequency, and both steps repeat."),
          Message::tr("The load is at the top, then its modes from slow to fast, each with its period and "
                      "its own scale. With the residual they add up to the load. In the spectra, two modes "
                      "on one peak mean that K is too large.")}},
        {kTrainStep,
         {Message::tr("A model turns a window of the past into the steps ahead. A network learns by nudging "
                      "its weights to lower the loss, pass after pass (epochs). The validation part says "
                      "when to stop, and the test part is kept for the score."),
          {"L = Σ_{m} w_{m} · mean |y_{m} − ŷ_{m}|^{p}"},
          Message::tr("y_{m} is load m, scaled, ŷ_{m} its forecast and w_{m} its weight. The power p is 1 by "
                      "default, and 2 as published."),
          Message::tr("Both loss curves should fall. If only the training loss does, the network is learning "
                      "its samples by heart, so the epoch with the least validation loss is kept. Other tabs "
                      "draw the model and its attention.")}},
        {kResultsStep,
         {Message::tr("A forecast is judged on readings that training never saw, and against the simplest "
                      "rival: persistence, which repeats the last reading. A model that cannot beat it has "
                      "learnt nothing of use."),
          {"MAPE = 100 · mean(|y − ŷ| / |y|)", "RMSE = √mean((y − ŷ)^{2})"},
          Message::tr("y is a reading and ŷ its forecast. MAE is the mean of |y − ŷ|; RMSE weighs large "
                      "misses more."),
          Message::tr("The coloured forecast should follow the actual line, and its band should hold about "
                      "the stated share of the readings. Residuals should look like noise: a pattern is "
                      "something that the model missed.")}},
        {kCompareStep,
         {Message::tr("Models are comparable only on the same readings, and a small lead may be luck. The "
                      "backtest repeats the test in other seasons. The look-ahead check shows what the "
                      "paper's protocol gains by letting the future into the inputs."),
          {"WAPE = 100 Σ|y − ŷ| / Σ|y|", "S = 100 (1 − MAE / MAE_{0})"},
          Message::tr(
              "y is a reading and ŷ its forecast. S is the skill, and MAE_{0} the error of persistence."),
          Message::tr("The best model heads the table. Another is really behind only if its gap exceeds the "
                      "noise beside it. Select rows to see below at which hours, days and peaks they err.")}},
    };
}

ExplanationsByStep savingsExplanations() {
    return {
        {kSavingsDataStep,
         {Message::tr("A saving cannot be metered, because the old plant is gone when the new one runs. So "
                      "each plant gets a model of its energy: the old from many baseline readings, the new "
                      "from a few at commissioning."),
          {"E = f(x_{1}, …, x_{n}) + ε"},
          Message::tr("A row holds the energy E of one run, and its factors x_{1} to x_{n}: settings that "
                      "you choose, and conditions that you do not. ε is the meter's noise."),
          Message::tr("A box holds the middle half of a period's readings, with a line at the median. Where "
                      "a factor's two boxes differ, the plants ran differently, and comparing their mean "
                      "energies would mislead.")}},
        {kSavingsEstimateStep,
         {Message::tr("Both models are asked the same question: how much energy at the reference conditions? "
                      "The difference is the saving. By default the new plant borrows the shape of the old "
                      "plant's model, so its few readings need only fix a ratio."),
          {"S = f_{0}(x_{r}) − f_{1}(x_{r})", "f_{1}(x) = f_{0}(x) · g(x)"},
          Message::tr("f_{0} models the old plant and f_{1} the new; x_{r} is the reference, and g a nearly "
                      "constant ratio."),
          Message::tr("The line is the saving as estimated from the first 3, 4, 5… commissioning readings, "
                      "and the band its interval. Once the band is narrow enough for your decision, you have "
                      "measured enough.")}},
        {kSavingsImportanceStep,
         importanceExplained(Message::tr("A random forest learns a plant's energy from the factors. Shuffle "
                                         "one that it relies on, and its error rises. A factor that hardly "
                                         "varied in the readings looks unimportant, whatever it could do."))},
        {kSavingsMethodsStep,
         {Message::tr("Transfer learning lets many old readings help a few new ones. The paper's "
                      "TrAdaBoost.R2 fits both, round after round: old rows that it misses lose weight, as "
                      "they are unlike the new plant, and new rows that it misses gain weight."),
          {"w_{i} ← w_{i} · b^{−e(i)}"},
          Message::tr("e(i) is row i's error over the largest. For the m old rows, b = 1 + √(2 ln m / N) "
                      "with N rounds. For new rows, b is below 1, and smaller the better they fit."),
          Message::tr(
              "Trust the method with the least left-out error: it best predicts new readings that it has not "
              "seen. The plots show the weight passing from the baseline rows to the commissioning rows.")}},
        {kSavingsWhatIfStep,
         {Message::tr("A model of the new plant can be asked about settings that were never run. The search "
                      "finds those that use least within your bounds and limits. It ranks by use, as the "
                      "saving also grows when both plants waste more."),
          {"s^{*} = arg min_{s} f_{1}(s, c)", "a ≤ h(s, c) ≤ b"},
          Message::tr("f_{1} is the new plant's model, s the settings and c the given conditions. An outcome "
                      "h, such as drying time, keeps to its limits a and b."),
          Message::tr("The heat map shows the model over two factors, with the others at their sliders. Dots "
                      "and rings are readings. Grey lies beyond them: there the model guesses, so make a "
                      "trial run first.")}},
        {kSavingsExperimentStep,
         {Message::tr("With a simulated oven the true saving is known, so a method's error can be measured. "
                      "These experiments repeat the paper's on our reconstruction of its oven. They compare "
                      "methods, and say nothing about a real oven."),
          {"E = A v ρ C (T − T_{0}) t / η"},
          Message::tr("Air of speed v, density ρ and specific heat C crosses area A, heated from T_{0} to T "
                      "for the drying time t. η is the boiler's efficiency."),
          Message::tr("The curves give the error on fresh runs, on a logarithmic scale, as samples or rounds "
                      "grow: lower is better. Transfer pays where a curve lies below that of the "
                      "commissioning rows alone.")}},
        {kMeteredStep,
         {Message::tr("A mild winter lowers a bill without any works. So a model learns how the building "
                      "used energy before the works, and says what it would have used afterwards, in the "
                      "weather that came. The meter's shortfall is the saving."),
          {"S = Σ_{t} (f_{0}(T_{t}) − E_{t})"},
          Message::tr("f_{0} is the baseline model, T_{t} the temperature and E_{t} the metered energy, "
                      "summed over the reporting period. Some models also read the time of week."),
          Message::tr("A steady climb of the cumulative saving is a steady saving, and a bend marks a change "
                      "of season or in the building. While the band includes zero, the saving cannot be told "
                      "from noise.")}},
    };
}

ExplanationsByStep annualExplanations() {
    return {
        {kRegionStep,
         {Message::tr("A region's use follows drivers such as output, population and prices. Models learn "
                      "from the earlier years and are tested on the later ones. Any two growing series look "
                      "alike, so their growth rates say more than their levels."),
          {"g_{t} = ln(y_{t} / y_{t−1})"},
          Message::tr("y_{t} is a series in year t, and g_{t} its growth: 0.05 is about 5% a year."),
          Message::tr(
              "Click a driver to plot it with the target; the test years are shaded. If the target then "
              "leaves its earlier range, a model has to extrapolate, which not every kind can.")}},
        {kDriversStep, importanceExplained(Message::tr(
                           "With more drivers than years, a model can fit anything. A random forest ranks "
                           "them: shuffle one that it relies on, and its error rises. By default growth "
                           "counts for three quarters, since levels favour whatever has a trend."))},
        {kAnnualTrainStep,
         {Message::tr("The default combines five models that extend growth, weighted by a backtest. The "
                      "paper's deep belief network, and forests, learn levels: they cannot follow a target "
                      "far beyond the range of their training years."),
          {"ln ŷ_{t} = Σ_{m} w_{m} ln ŷ_{m,t}"},
          Message::tr("ŷ_{m,t} is model m's forecast of year t. Its weight w_{m} is a prior weight over its "
                      "backtest error, scaled so that the weights sum to 1."),
          Message::tr("To the right of the vertical line the model knows the drivers, but not the target. It "
                      "should stay nearer to the actual dots than the dashed linear drift does, and its band "
                      "should hold most of them.")}},
        {kAnnualCompareStep,
         {Message::tr("One split of a few years can crown a lucky model. So every model is also fitted again "
                      "at later origins, and scored on the years after each. Linear drift, which reads no "
                      "driver, is the one to beat."),
          {"ŷ_{T+h} = y_{T} + h · d", "MAPE = 100 · mean(|y − ŷ| / |y|)"},
          Message::tr("Linear drift, h years after the last known year T: d is the mean change of the last "
                      "ten years."),
          Message::tr(
              "Bold figures are the best of their column. Select rows to plot them: at the left their paths "
              "on the fixed split, and at the right how their errors grow with the years ahead.")}},
        {kOutlookStep,
         {Message::tr("The future drivers are unknown, so a forecast is an answer to \"what if\". The model "
                      "is fitted again on every year, and run on three courses of the drivers: low, base and "
                      "high. Type your own where you know better."),
          {"x_{T+h} = x_{T} (1 + g)^{h}"},
          Message::tr("A driver x for which you type a growth g, such as 3%, h years after the last known "
                      "year T. Left blank in the base scenario, its own trend slowly fades."),
          Message::tr(
              "The band is the model's own error around the base scenario, if the drivers are right. The gap "
              "between low and high is the doubt about the drivers. The dashed line is linear drift.")}},
    };
}

} // namespace

const Explanation* explanationOf(const QString& study, const QString& step) {
    static const std::map<QString, ExplanationsByStep> all{{loadStudy().id(), loadExplanations()},
                                                           {savingsStudy().id(), savingsExplanations()},
                                                           {annualStudy().id(), annualExplanations()}};
    return all.contains(study) && all.at(study).contains(step) ? &all.at(study).at(step) : nullptr;
}

} // namespace wb
