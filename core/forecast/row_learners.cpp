#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forecast/bands.h"
#include "core/forecast/learner.h"
#include "core/learners/boosting.h"
#include "core/learners/dbn.h"
#include "core/learners/forest.h"
#include "core/learners/learner_archive.h"
#include "core/learners/ridge.h"
#include "core/learners/svr.h"

#include <atomic>

// Models of one target, fitted per load and band of leads; the lead is one of their inputs.

namespace wb {
namespace {

std::vector<LeadBand> bandsOf(const SampleShape& shape, Index mostBands) {
    const Index bands = std::min(shape.leads, mostBands);
    // Errors change fastest over the first leads, so bands start narrow and widen.
    const auto edge = [&](Index band) {
        return band + (shape.leads - bands) * band * band * band / (bands * bands * bands);
    };
    std::vector<LeadBand> all;
    for (Index load = 0; load < shape.tasks; ++load) {
        for (Index band = 0; band < bands; ++band) {
            all.push_back({load, {edge(band), edge(band + 1)}});
        }
    }
    return all;
}

Dataset datasetOf(const Lesson& lesson, const LeadBand& band, Index mostRows) {
    const std::vector<float>& targets = lesson.training.samples.targets;
    std::vector<Index> outputs = outputsIn(lesson.training.samples, band);
    std::erase_if(outputs, [&](Index output) { return isMissing(targets[output]); });
    if (outputs.empty()) {
        throw Error(
            Message::tr("Load \"%1\" has no usable reading %2 steps ahead. Forecast fewer steps (--horizon).")
                .arg(lesson.fitted.loads[band.load].name)
                .arg(band.leads.end));
    }
    if (std::ssize(outputs) > mostRows) {
        Random(lesson.settings.seed).shuffle(outputs);
        outputs.resize(mostRows);
        std::ranges::sort(outputs);
    }
    Dataset data{inputsAt(lesson.training, outputs), Eigen::VectorXd(outputs.size())};
    std::ranges::transform(outputs, data.targets.begin(), [&](Index output) { return targets[output]; });
    return data;
}

/// `Kind` has `mostBands`, `mostRows`, `mostNumbers`, a `blank()` model, and `fitted(lesson, data, control)`.
template <class Kind>
TrainingSummary learnRows(const Lesson& lesson, Member& member, const Control& control) {
    const std::vector<LeadBand> bands = bandsOf(lesson.training.samples.shape, Kind::mostBands);
    member.states.resize(bands.size());
    std::atomic<int> done = 0;
    parallelFor(std::ssize(bands), [&](Index index) {
        member.states[index] = encode(Kind::fitted(lesson, datasetOf(lesson, bands[index], Kind::mostRows),
                                                   {.cancel = control.cancel}))
                                   .toMap();
        control.advance(++done / static_cast<double>(bands.size()));
    });
    return {};
}

template <class Kind>
std::vector<float> rowOutputs(const Fitted&, const Member& member, const EncodedSamples& encoded) {
    const Samples& samples = encoded.samples;
    const std::vector<LeadBand> bands = bandsOf(samples.shape, Kind::mostBands);
    std::vector<float> outputs(samples.count * samples.shape.outputSize());
    parallelFor(std::ssize(bands), [&](Index index) {
        auto model = Kind::blank();
        decode(member.states[index], model);
        const std::vector<Index> positions = outputsIn(samples, bands[index]);
        constexpr Index rowsAtOnce = 256;
        for (Index first = 0; first < std::ssize(positions); first += rowsAtOnce) {
            const auto some =
                std::span(positions).subspan(first, std::min(rowsAtOnce, std::ssize(positions) - first));
            const Eigen::VectorXd predicted = model.predict(inputsAt(encoded, some));
            for (Index row = 0; row < predicted.size(); ++row) {
                outputs[some[row]] = static_cast<float>(predicted[row]);
            }
        }
    });
    return outputs;
}

template <class Model>
Model afterFitting(Model model, const Dataset& data, const Control& control) {
    model.fit(data, control);
    return model;
}

int orElse(int chosen, int fallback) {
    return chosen > 0 ? chosen : fallback;
}

/// Two for each node. The rows that a tree is grown on seldom give it over a thousand nodes.
double numbersInTrees(int trees, int depth) {
    constexpr double mostNodes = 1000;
    return 2 * trees * (depth > 0 ? std::min(std::ldexp(2, depth), mostNodes) : mostNodes);
}

struct RidgeKind {
    static constexpr Index mostBands = 24;
    static constexpr Index mostRows = 20000;

    static double mostNumbers(const LearnerOptions&, Index width) { return 3 * static_cast<double>(width); }
    static RidgeRegressor blank() { return RidgeRegressor(); }

    /// Absolute error is reached by reweighting: rows count less the further they lie from the last fit.
    static RidgeRegressor fitted(const Lesson& lesson, Dataset data, const Control& control) {
        // Far leads are mostly noise, and overlap so much that their rows say less.
        const double anchoredPenalty = lesson.fitted.horizon > 1 ? 0.1 : 0.03;
        const bool absolute = lesson.settings.loss == Loss::Absolute;
        const double share = lesson.options.penalty > 0 ? lesson.options.penalty
                             : absolute                 ? anchoredPenalty
                                                        : 1e-6;
        RidgeRegressor model(share * static_cast<double>(data.targets.size()));
        Eigen::VectorXd errors = data.targets;
        for (int round = 0; round < (absolute ? 2 : 1); ++round) {
            if (absolute) {
                data.weights = errors.cwiseAbs()
                                   .cwiseMax(std::max(0.7 * errors.cwiseAbs().mean(), 1e-12))
                                   .cwiseInverse();
            }
            model.fit(data, control);
            errors = data.targets - model.predict(data.inputs);
        }
        return model;
    }
};

struct BoostingKind {
    static constexpr Index mostBands = 2;
    static constexpr Index mostRows = 15000;

    static double mostNumbers(const LearnerOptions& options, Index) {
        const BoostingSettings defaults;
        return numbersInTrees(orElse(options.trees, defaults.rounds),
                              orElse(options.depth, defaults.maxDepth));
    }
    static BoostedTrees blank() { return {{}, 0}; }

    /// More is left to learn the more rows there are to learn it from. The large leaves of a long horizon
    /// bear longer steps.
    static BoostingSettings inBlend(const Lesson& lesson, const Dataset& data) {
        const auto [rowsPerRound, rate] =
            lesson.fitted.horizon > 1 ? std::pair(110, 0.07) : std::pair(40, 0.04);
        return {.rounds = std::max(static_cast<int>(data.targets.size()) / rowsPerRound, 50),
                .learningRate = rate};
    }

    static BoostedTrees fitted(const Lesson& lesson, const Dataset& data, const Control& control) {
        const BoostingSettings defaults =
            lesson.fitted.members.size() > 1 ? inBlend(lesson, data) : BoostingSettings();
        // Rows of several leads repeat the same days, and a leaf should hold more than a few days.
        const double leafShare = lesson.fitted.horizon > 1 ? 0.025 : 0;
        return afterFitting(
            BoostedTrees({.rounds = orElse(lesson.options.trees, defaults.rounds),
                          .maxDepth = orElse(lesson.options.depth, defaults.maxDepth),
                          .learningRate = defaults.learningRate,
                          .leastLeafRows = std::max(defaults.leastLeafRows,
                                                    leafShare * static_cast<double>(data.targets.size())),
                          .absoluteError = lesson.settings.loss == Loss::Absolute},
                         lesson.settings.seed),
            data, control);
    }
};

struct ForestKind {
    static constexpr Index mostBands = 2;
    static constexpr Index mostRows = 20000;
    static constexpr int rowsPerTree = 4000;
    static constexpr int usualTrees = 100;

    static double mostNumbers(const LearnerOptions& options, Index) {
        return numbersInTrees(orElse(options.trees, usualTrees), options.depth);
    }
    static ForestRegressor blank() { return {{}, 0}; }
    static ForestRegressor fitted(const Lesson& lesson, const Dataset& data, const Control& control) {
        return afterFitting(ForestRegressor({.trees = orElse(lesson.options.trees, usualTrees),
                                             .minLeafRows = 5,
                                             .maxDepth = lesson.options.depth,
                                             .rowsPerTree = rowsPerTree},
                                            lesson.settings.seed),
                            data, control);
    }
};

struct SvrKind {
    static constexpr Index mostBands = 2;
    static constexpr Index mostRows = 2000;

    static double mostNumbers(const LearnerOptions&, Index width) {
        return static_cast<double>(mostRows * width);
    }
    static SvrRegressor blank() { return {{}, 0}; }
    static SvrRegressor fitted(const Lesson& lesson, const Dataset& data, const Control& control) {
        return afterFitting(
            SvrRegressor({.cost = lesson.options.svrCost, .maxRows = mostRows}, lesson.settings.seed), data,
            control);
    }
};

struct BeliefNetworkKind {
    static constexpr Index mostBands = 2;
    static constexpr Index mostRows = 5000;

    static double mostNumbers(const LearnerOptions&, Index width) {
        return static_cast<double>(DbnSettings().widths.front() * width);
    }
    static DbnRegressor blank() { return {{}, 0}; }
    static DbnRegressor fitted(const Lesson& lesson, const Dataset& data, const Control& control) {
        // Noise keeps the network from learning the anchored targets, which are mostly noise, by heart.
        const DbnSettings settings{.tuningEpochs = 250,
                                   .tuningRate = 0.01,
                                   .inputNoise = lesson.fitted.inputs == InputStyle::Anchored ? 0.7 : 0};
        return afterFitting(DbnRegressor(settings, lesson.settings.seed), data, control);
    }
};

template <class Kind, Index mostCostlyRows = Kind::mostRows>
const Learner& rowLearner() {
    static const Learner learner{Reads::Rows,     learnRows<Kind>, rowOutputs<Kind>,
                                 Kind::mostBands, mostCostlyRows,  Kind::mostNumbers};
    return learner;
}

} // namespace

const Learner& idleLearner() {
    static const Learner learner{Reads::Nothing,
                                 [](const Lesson&, Member&, const Control&) { return TrainingSummary(); },
                                 [](const Fitted&, const Member&, const EncodedSamples& encoded) {
                                     return std::vector<float>(encoded.spreads.size());
                                 }};
    return learner;
}

const Learner& ridgeLearner() {
    return rowLearner<RidgeKind>();
}

const Learner& boostingLearner() {
    return rowLearner<BoostingKind>();
}

const Learner& forestLearner() {
    return rowLearner<ForestKind, ForestKind::rowsPerTree>();
}

const Learner& beliefNetworkLearner() {
    return rowLearner<BeliefNetworkKind>();
}

const Learner& svrLearner() {
    return rowLearner<SvrKind>();
}

} // namespace wb
