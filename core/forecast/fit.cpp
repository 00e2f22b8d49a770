#include "core/forecast/fit.h"

#include "core/forecast/blend.h"
#include "core/forecast/cost.h"
#include "core/forecast/limits.h"
#include "core/forecast/models.h"
#include "core/forecast/plan.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

constexpr Index kFewestTrainingSamples = 20;
constexpr Index kFewestValidationSamples = 3;

void requireEnough(const Fitted& fitted, const Samples& samples, Index fewest, const Message& part) {
    if (samples.count < fewest) {
        throw Error(
            Message::tr("The %1 part has %2 windows of %3 steps without a long gap in any load or weather "
                        "input, and needs %4. Import more readings, leave out the columns with gaps, or "
                        "shorten the window (--window).")
                .arg(part)
                .arg(samples.count)
                .arg(fitted.window)
                .arg(fewest));
    }
    for (Index load = 0; load < samples.shape.tasks; ++load) {
        if (std::ssize(targetsOf(samples, load)) < fewest) {
            throw Error(
                Message::tr("Load \"%1\" has too few usable readings in the %2 part. Leave it out, or "
                            "start the test at another time (--test-from).")
                    .arg(fitted.loads[load].name)
                    .arg(part));
        }
    }
}

/// Sets the targets of some samples to what the first member leaves for a later one to learn.
class Remainder {
public:
    Remainder(EncodedSamples& encoded, const Fitted& fitted)
        : targets_(encoded.samples.targets), whole_(encoded.samples.targets),
          first_(learnerOf(fitted.members.front()).outputs(fitted, fitted.members.front(), encoded)) {}

    void leaveFor(const Member& member) const {
        std::ranges::transform(
            whole_, first_, targets_.begin(),
            [footing = footingOf(member)](float whole, float first) { return whole - footing * first; });
    }

    void restore() const { std::ranges::copy(whole_, targets_.begin()); }

private:
    std::span<float> targets_;
    std::vector<float> whole_;
    std::vector<float> first_;
};

/// Without `validation`, the members go on from what they have learnt.
TrainingSummary teachMembers(Fitted& fitted, const ForecastOptions& options, EncodedSamples& training,
                             EncodedSamples* validation, const Control& control) {
    const TrainingSettings settings = trainingSettingsOf(fitted, options);
    const Lesson lesson{fitted, settings, options.learner, training, validation};
    Series costs{0};
    for (const Member& member : fitted.members) {
        costs.push_back(costs.back() + 1e-6 +
                        learningSeconds(fitted, options, member, training.samples.count,
                                        validation ? Pass::First : Pass::Later));
    }
    TrainingSummary summary;
    std::vector<Remainder> remainders;
    for (std::size_t index = 0; index < fitted.members.size(); ++index) {
        if (validation && summary.end == TrainingEnd::StoppedByUser) {
            fitted.members.resize(index);
            break;
        }
        if (index == 1) {
            remainders.emplace_back(training, fitted);
            if (validation) {
                remainders.emplace_back(*validation, fitted);
            }
        }
        Member& member = fitted.members[index];
        for (const Remainder& remainder : remainders) {
            remainder.leaveFor(member);
        }
        TrainingSummary own = learnerOf(member).learn(
            lesson, member, control.part(costs[index] / costs.back(), costs[index + 1] / costs.back()));
        if (learnerOf(member).reads == Reads::Windows) {
            summary = std::move(own);
        }
    }
    for (const Remainder& remainder : remainders) {
        remainder.restore();
    }
    return summary;
}

/// A user who has stopped training waits no more. A network that has diverged would do so again.
bool goesOn(const Trained& trained, const ForecastOptions& options, const Control& control) {
    return takesInLaterRows(trained.fitted, options) && !control.finishEarly.stop_requested() &&
           trained.summary.end != TrainingEnd::Diverged;
}

void noteDivergence(TrainingEnd end, Warnings& warnings) {
    if (end == TrainingEnd::Diverged &&
        !std::ranges::contains(warnings, QString("diverged"), &Warning::code)) {
        warnings.push_back(
            {"diverged",
             Message::tr("Training diverged, so earlier weights were kept. Try a lower learning rate.")});
    }
}

/// Learns on from every row of `table`. Scalers, members' weights and intervals stay as they are.
TrainingEnd takeIn(Fitted& fitted, const Table& table, const ForecastOptions& options, SampleMemo& memo,
                   const Control& control) {
    std::vector<Index> origins(table.rows() - 1);
    std::iota(origins.begin(), origins.end(), 0);
    const double encoded = encodingShare(fitted, options, table.rows(), Pass::Later);
    EncodedSamples samples = learningSamples(fitted, History(fitted, table, control), origins, table.rows(),
                                             mostSamplesOf(options.training), memo, control.part(0, encoded));
    applyScalers(fitted, samples);
    Control uninterrupted = control.part(encoded, 1);
    uninterrupted.finishEarly = {};
    fitted.seenUntil = table.time.back();
    return teachMembers(fitted, options, samples, nullptr, uninterrupted).end;
}

Trained fitRemembering(const Table& table, const ForecastOptions& options, SampleMemo& memo,
                       const Control& control) {
    const Split split = splitOf(table, options.split);
    const Origins origins = originsOf(table, options.split, options.random.seed);
    // A day of very short steps is beyond the option's range.
    if (options.training.horizon > kLongestHorizon) {
        throw Error(Message::tr("Steps ahead (--horizon): %1 is more than the limit of %2. Import the "
                                "readings at a longer step (--step).")
                        .arg(options.training.horizon)
                        .arg(kLongestHorizon));
    }
    if (options.training.horizon > split.validation.size()) {
        throw Error(
            Message::tr("Steps ahead (--horizon): %1 is more than the %2 rows of the validation part. "
                        "Forecast fewer steps, or import more readings.")
                .arg(options.training.horizon)
                .arg(split.validation.size()));
    }
    const bool causal = options.split.protocol == Protocol::Causal;
    const Table seen = table.slice({0, causal ? split.test.begin : table.rows()});
    Trained trained{.fitted = planModel(table, options, {.cancel = control.cancel})};
    Fitted& fitted = trained.fitted;
    fitted.seenUntil = seen.time.back();
    const double firstShare = firstPassShare(fitted, options, seen.rows());
    const double encoded = firstShare * encodingShare(fitted, options, seen.rows(), Pass::First);
    const Index most = mostSamplesOf(options.training);
    const Index samples = std::min(seen.rows(), most);
    requireFeasibleSamples(fitted, table.rows(), std::ssize(origins.test), samples);
    {
        const History history(fitted, seen, control);
        requireFeasibleMembers(fitted, options.learner, encodeSamples(fitted, history, {}, {}), samples);
        const auto endOf = [&](Rows part) { return options.split.shuffles() ? table.rows() : part.end; };
        EncodedSamples training = learningSamples(fitted, history, origins.training, endOf(split.training),
                                                  most, memo, control.part(0, 0.9 * encoded));
        requireEnough(fitted, training.samples, kFewestTrainingSamples, Message::tr("training"));
        EncodedSamples validation =
            learningSamples(fitted, history, origins.validation, endOf(split.validation), most / 4, memo,
                            control.part(0.9 * encoded, encoded));
        requireEnough(fitted, validation.samples, kFewestValidationSamples, Message::tr("validation"));
        trained.trainingSamples = training.samples.count;
        trained.validationSamples = validation.samples.count;

        fitScalers(fitted, training);
        applyScalers(fitted, training);
        applyScalers(fitted, validation);
        trained.summary =
            teachMembers(fitted, options, training, &validation, control.part(encoded, firstShare));
        calibrate(fitted, validation, [&] {
            EncodedSamples earlier = learningSamples(fitted, history, origins.training, endOf(split.training),
                                                     most / 4, memo, {.cancel = control.cancel});
            applyScalers(fitted, earlier);
            return earlier;
        });
    }
    noteDivergence(trained.summary.end, trained.warnings);
    if (goesOn(trained, options, control)) {
        noteDivergence(takeIn(fitted, seen, options, memo, control.part(firstShare, 1)), trained.warnings);
    }
    if (!causal) {
        trained.warnings.push_back(futureDataWarning());
    }
    return trained;
}

} // namespace

bool Trained::isSound() const {
    const Index epochs = std::ssize(summary.epochs);
    const auto isSoundEpoch = [&](const EpochLoss& loss) {
        return loss.epoch >= 1 && loss.epoch <= epochs &&
               allOfSize(fitted.loads.size(), loss.training, loss.validation);
    };
    return fitted.isSound() && summary.bestEpoch >= 0 && summary.bestEpoch <= epochs &&
           std::ranges::all_of(summary.epochs, isSoundEpoch);
}

double Trained::secondsPerEpoch() const {
    Series seconds;
    std::ranges::transform(summary.epochs, std::back_inserter(seconds), &EpochLoss::seconds);
    return mean(seconds);
}

Trained fit(const Table& table, const ForecastOptions& options, const Control& control) {
    SampleMemo memo;
    return fitRemembering(table, options, memo, control);
}

Trained fitAndUpdate(const Table& table, const ForecastOptions& options, const Control& control) {
    SampleMemo memo;
    Trained trained = fitRemembering(table, options, memo, control.part(0, 0.8));
    trained.attention = attentionWeightsOf(trained.fitted, table, {.cancel = control.cancel});
    if (goesOn(trained, options, control)) {
        Fitted& updated = trained.updated.emplace(trained.fitted);
        noteDivergence(takeIn(updated, table, options, memo, control.part(0.8, 1)), trained.warnings);
    }
    return trained;
}

} // namespace wb
