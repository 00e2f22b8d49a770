#include "core/vmd/tune.h"

#include "core/base/parallel.h"
#include "core/stats/summary.h"
#include "core/table/limits.h"
#include "core/vmd/swarm.h"

#include <algorithm>
#include <atomic>
#include <map>

namespace wb {
namespace {

/// K and alpha. Alpha is whole too, so that a settled swarm meets candidates that are already judged.
using Candidate = std::pair<int, int>;

constexpr int kLandscapeAlphas = 10;

/// The search for one load. The swarm's square spans K on one side and the logarithm of alpha on the other.
class Search {
public:
    Search(const Column& load, const TuneOptions& options) : load_(load), options_(options) {}

    TunedLoad run(std::uint64_t seed, const Control& control) {
        constexpr double kLandscapeShare = 0.5;
        TunedLoad tuned;
        Swarm swarm(options_.particles, survey(tuned, control.part(0, kLandscapeShare)), seed);
        control.publish(tuned);
        const Control rounds = control.part(kLandscapeShare, 1);
        for (int round = 0; round < options_.rounds && !control.finishEarly.stop_requested(); ++round) {
            const double share = 1.0 / options_.rounds;
            const Series fitness = judge(swarm.positions(), rounds.part(share * round, share * (round + 1)));
            swarm.advance(fitness);
            keep(swarm.best(), swarm.bestFitness(), tuned);
            tuned.bestByRound.push_back(tuned.fitness);
            tuned.meanByRound.push_back(mean(fitness));
            control.publish(tuned);
        }
        return tuned;
    }

private:
    int modeCount() const { return options_.mostModes - options_.fewestModes + 1; }

    Candidate candidateAt(Swarm::Position position) const {
        const double ratio = static_cast<double>(options_.greatestAlpha) / options_.leastAlpha;
        return {
            std::min(options_.fewestModes + static_cast<int>(position[0] * modeCount()), options_.mostModes),
            static_cast<int>(std::lround(options_.leastAlpha * std::pow(ratio, position[1])))};
    }

    void keep(Swarm::Position position, double fitness, TunedLoad& tuned) const {
        const auto [modes, alpha] = candidateAt(position);
        tuned.best = {load_.name, modes, static_cast<double>(alpha)};
        tuned.fitness = fitness;
    }

    double leastEntropy(Candidate candidate, const Control& control) const {
        const VmdSettings settings{.modes = candidate.first, .alpha = static_cast<double>(candidate.second)};
        double least = std::numeric_limits<double>::infinity();
        for (const Series& mode : decompose(load_.values, settings, {.cancel = control.cancel}).modes) {
            control.throwIfCancelled();
            least = std::min(least, envelopeEntropy(mode));
        }
        return least;
    }

    Series judge(const std::vector<Swarm::Position>& positions, const Control& control) {
        std::vector<std::pair<const Candidate, double>*> fresh;
        for (const Swarm::Position position : positions) {
            if (const auto [entry, isNew] = judged_.try_emplace(candidateAt(position)); isNew) {
                fresh.push_back(&*entry);
            }
        }
        std::atomic<int> done = 0;
        // Each holds its modes and their spectra, so few of a long load fit in memory at once.
        const Index held = 2 * std::ssize(load_.values) * (options_.mostModes + 1);
        const Index parts = std::min(std::ssize(fresh), std::max<Index>(1, kMostCells / held));
        parallelFor(parts, [&](Index part) {
            for (Index index = part; index < std::ssize(fresh); index += parts) {
                fresh[index]->second = leastEntropy(fresh[index]->first, control);
                control.advance(++done / static_cast<double>(fresh.size()));
            }
        });
        Series fitness;
        for (const Swarm::Position position : positions) {
            fitness.push_back(judged_.at(candidateAt(position)));
        }
        return fitness;
    }

    /// Fills in the landscape, and returns its lowest point.
    Swarm::Position survey(TunedLoad& tuned, const Control& control) {
        const int alphaCount = options_.leastAlpha < options_.greatestAlpha ? kLandscapeAlphas : 1;
        std::vector<Swarm::Position> grid;
        for (int row = 0; row < modeCount(); ++row) {
            tuned.landscape.modes.push_back(options_.fewestModes + row);
            for (int column = 0; column < alphaCount; ++column) {
                grid.push_back({(row + 0.5) / modeCount(), column / std::max(1.0, alphaCount - 1.0)});
            }
        }
        for (int column = 0; column < alphaCount; ++column) {
            tuned.landscape.alphas.push_back(candidateAt(grid[column]).second);
        }
        const Series fitness = judge(grid, control);
        for (auto row = fitness.begin(); row != fitness.end(); row += alphaCount) {
            tuned.landscape.fitness.emplace_back(row, row + alphaCount);
        }
        const auto lowest = std::ranges::min_element(fitness);
        keep(grid[lowest - fitness.begin()], *lowest, tuned);
        return grid[lowest - fitness.begin()];
    }

    const Column& load_;
    const TuneOptions& options_;
    std::map<Candidate, double> judged_;
};

void addBoundWarning(const LoadModes& best, const TuneOptions& options, Warnings& warnings) {
    const auto onBound = [](double value, double low, double high) {
        return low < high && (value <= 1.01 * low || value >= 0.99 * high);
    };
    const bool modes = onBound(best.modes, options.fewestModes, options.mostModes);
    const bool alpha = onBound(best.alpha, options.leastAlpha, options.greatestAlpha);
    if (modes || alpha) {
        const Message ofModes = Message::tr("K = %1").arg(best.modes);
        const Message ofAlpha = Message::tr("alpha = %1").arg(best.alpha);
        const Message single = modes ? ofModes : ofAlpha;
        warnings.push_back(
            {"on-bound",
             Message::tr("The best setting for %1 lies on a bound of the search (%2), "
                         "so the bound chose it, not the data.")
                 .arg(best.load)
                 .arg(modes && alpha ? Message::tr("%1, %2").arg(ofModes).arg(ofAlpha) : single)});
    }
}

void requireAffordableSearch(Index rows, Index loads, const TuneOptions& options) {
    const double modeCount = options.mostModes - options.fewestModes + 1;
    const double candidates = std::min(modeCount * (options.greatestAlpha - options.leastAlpha + 1),
                                       modeCount * kLandscapeAlphas + options.particles * options.rounds);
    const double meanModes = (options.fewestModes + options.mostModes) / 2.0;
    requireAffordableModes(static_cast<double>(rows) * (options.mostModes + 1),
                           static_cast<double>(rows * loads) * candidates * meanModes *
                               VmdSettings().maxIterations);
}

} // namespace

bool Landscape::isSound() const {
    const auto isK = [](double count) { return count >= 1 && count <= kMostModes; };
    const auto isAlpha = [](double alpha) { return alpha >= kLeastAlpha && alpha <= kGreatestAlpha; };
    return !modes.empty() && !alphas.empty() && std::ranges::all_of(modes, isK) &&
           std::ranges::all_of(alphas, isAlpha) && fitness.size() == modes.size() &&
           eachOfSize(alphas.size(), fitness);
}

Options TuneOptions::declare() {
    const auto alphaLimit = static_cast<int>(kGreatestAlpha);
    return {
        Option::integer("particles", particles, 2, 200)
            .titled(Message::tr("Particles"), Message::tr("The size of the swarm."))
            .advanced(),
        Option::integer("rounds", rounds, 1, 500)
            .titled(Message::tr("Rounds"), Message::tr("How often the swarm moves."))
            .advanced(),
        Option::integer("min-modes", fewestModes, 1, kMostModes)
            .titled(Message::tr("Least K"), Message::tr("The fewest modes that tuning tries."))
            .advanced(),
        Option::integer("max-modes", mostModes, 1, kMostModes)
            .titled(Message::tr("Greatest K"), Message::tr("The most modes that tuning tries."))
            .advanced(),
        Option::integer("min-alpha", leastAlpha, 1, alphaLimit)
            .titled(Message::tr("Least alpha"), Message::tr("The least alpha that tuning tries."))
            .advanced(),
        Option::integer("max-alpha", greatestAlpha, 1, alphaLimit)
            .titled(Message::tr("Greatest alpha"), Message::tr("The greatest alpha that tuning tries."))
            .advanced(),
    };
}

void TuneResult::applyTo(DecomposeOptions& options) const {
    for (const TunedLoad& load : loads) {
        options.set(load.best);
    }
}

TuneResult tuneTable(const Table& table, const TuneOptions& options, std::uint64_t seed,
                     const Control& control) {
    if (options.fewestModes > options.mostModes || options.leastAlpha > options.greatestAlpha) {
        throw Error(Message::tr("Tuning is to try K from %1 to %2 and alpha from %3 to %4. Put each least "
                                "value at or below its greatest.")
                        .arg(options.fewestModes)
                        .arg(options.mostModes)
                        .arg(options.leastAlpha)
                        .arg(options.greatestAlpha));
    }
    const QStringList names = table.names(Role::Load);
    requireAffordableSearch(table.rows(), names.size(), options);
    const double share = 1 / static_cast<double>(std::max<Index>(1, names.size()));
    TuneResult result;
    double done = 0;
    for (const QString& name : names) {
        const Column& load = table.column(name);
        if (standardDeviation(load.values) > 0) {
            result.loads.push_back(Search(load, options).run(seed, control.part(done, done + share)));
            if (!table.time.empty()) {
                result.loads.back().best.tunedUntil = table.time.back();
            }
            addBoundWarning(result.loads.back().best, options, result.warnings);
        } else {
            result.warnings.push_back(
                {"no-variation", Message::tr("%1 is constant or empty, so it was not tuned.").arg(name)});
        }
        if (control.finishEarly.stop_requested()) {
            break;
        }
        done += share;
    }
    return result;
}

} // namespace wb
