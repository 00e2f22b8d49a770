#include "core/compare/ranking.h"

#include "core/compare/noise.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <map>

namespace wb {
namespace {

/// Missing unless `whole` is positive.
double percentOf(double part, double whole) {
    return whole > 0 ? 100 * part / whole : kMissing;
}

/// `figure` takes a load's position.
double overLoads(Index loads, LoadChoice load, const std::function<double(Index)>& figure) {
    Series figures;
    for (Index position = load.value_or(0); position < (load ? *load + 1 : loads); ++position) {
        figures.push_back(figure(position));
    }
    return mean(figures);
}

/// The mean of a figure that is in each load's unit.
double inCommonUnit(const TestReadings& test, LoadChoice load, const std::function<double(Index)>& figure) {
    return overLoads(std::ssize(test.loads), load, [&](Index position) {
        return load ? figure(position) : percentOf(figure(position), test.loads[position].meanSize);
    });
}

Figures figuresFrom(const TestReadings& test, LoadChoice load, const std::function<Errors(Index)>& errors) {
    const Index loads = std::ssize(test.loads);
    return {.mape = overLoads(loads, load, [&](Index at) { return errors(at).mape; }),
            .wape = overLoads(loads, load, [&](Index at) { return errors(at).wape; }),
            .rmse = inCommonUnit(test, load, [&](Index at) { return errors(at).rmse; }),
            .mae = inCommonUnit(test, load, [&](Index at) { return errors(at).mae; }),
            .skill = overLoads(loads, load, [&](Index at) {
                const double usual = test.loads[at].persistence.mae;
                return percentOf(usual - errors(at).mae, usual);
            })};
}

Series lossDifference(const TestReadings& test, const Entry& entry, const Entry& leader, LoadChoice load) {
    Series summary(entry.loads.front().losses.size());
    for (std::size_t term = 0; term < summary.size(); ++term) {
        summary[term] = inCommonUnit(test, load, [&](Index at) {
            return entry.loads.at(at).losses.at(term) - leader.loads.at(at).losses.at(term);
        });
    }
    return summary;
}

double missingLast(const Figures& figures) {
    return isMissing(figures.mae) ? HUGE_VAL : figures.mae;
}

Figures meansOver(const std::vector<std::optional<Standing>>& folds) {
    if (!std::ranges::all_of(folds, &std::optional<Standing>::has_value)) {
        return {};
    }
    const auto meanOf = [&folds](double Figures::* figure) {
        Series values;
        std::ranges::transform(folds, std::back_inserter(values),
                               [figure](const auto& fold) { return fold->figures.*figure; });
        return mean(values);
    };
    return {meanOf(&Figures::mape), meanOf(&Figures::wape), meanOf(&Figures::rmse), meanOf(&Figures::mae),
            meanOf(&Figures::skill)};
}

} // namespace

LoadChoice loadNamed(const TestReadings& test, const QString& name) {
    const auto found = std::ranges::find(test.loads, name, &TestedLoad::name);
    return test.loads.size() == 1      ? LoadChoice(0)
           : found == test.loads.end() ? std::nullopt
                                       : LoadChoice(found - test.loads.begin());
}

Figures figuresOf(const TestReadings& test, const Entry& entry, LoadChoice load) {
    return figuresFrom(test, load, [&entry](Index at) { return entry.loads.at(at).errors; });
}

Figures persistenceFigures(const TestReadings& test, LoadChoice load) {
    return figuresFrom(test, load, [&test](Index at) { return test.loads.at(at).persistence; });
}

PeakScore peaksOf(const Entry& entry, LoadChoice load) {
    const auto meanOf = [&](double PeakScore::* figure) {
        return overLoads(std::ssize(entry.loads), load,
                         [&](Index at) { return entry.loads.at(at).peaks.*figure; });
    };
    const auto daysOf = [](const LoadMarks& marks) { return marks.peaks.days; };
    return {daysOf(load ? entry.loads.at(*load) : *std::ranges::max_element(entry.loads, {}, daysOf)),
            meanOf(&PeakScore::sizeError), meanOf(&PeakScore::sizeBias), meanOf(&PeakScore::minutesOff),
            meanOf(&PeakScore::withinAnHour)};
}

Series errorsBy(Grouping grouping, std::span<const Scoreboard> rounds, const QString& key, LoadChoice load) {
    std::vector<const Entry*> entries;
    for (const Scoreboard& board : rounds) {
        if (const Entry* entry = board.scored(key)) {
            entries.push_back(entry);
        }
    }
    if (entries.empty()) {
        return {};
    }
    const auto tallyOf = [grouping](const Entry* entry, Index at) -> const Tally& {
        return entry->loads.at(at).tallies.at(static_cast<std::size_t>(grouping));
    };
    Series errors(tallyOf(entries.front(), 0).error.size());
    for (std::size_t group = 0; group < errors.size(); ++group) {
        errors[group] = overLoads(std::ssize(entries.front()->loads), load, [&](Index at) {
            double error = 0;
            double divisor = 0;
            for (const Entry* entry : entries) {
                const Tally& tally = tallyOf(entry, at);
                error += tally.error.at(group);
                divisor += load ? tally.count.at(group) : tally.size.at(group) / 100;
            }
            return divisor > 0 ? error / divisor : kMissing;
        });
    }
    return errors;
}

std::vector<Standing> rank(const Scoreboard& board, LoadChoice load) {
    std::vector<Standing> standings;
    for (const Entry& entry : board.entries) {
        if (!entry.failure) {
            standings.push_back({&entry, figuresOf(board.test, entry, load)});
        }
    }
    std::ranges::sort(standings, {}, [](const Standing& standing) {
        return std::pair(missingLast(standing.figures), standing.entry);
    });
    for (Standing& standing : standings) {
        const Standing& leader = standings.front();
        standing.gap = standing.figures.mae - leader.figures.mae;
        standing.margin = noiseMargin(lossDifference(board.test, *standing.entry, *leader.entry, load),
                                      std::ssize(standings) - 1);
    }
    return standings;
}

std::vector<Candidate> candidatesOf(const std::vector<Standing>& standings) {
    std::vector<Candidate> candidates;
    std::ranges::transform(standings, std::back_inserter(candidates),
                           [](const Standing& standing) { return standing.entry->candidate; });
    return candidates;
}

std::vector<BacktestStanding> backtestRanking(std::span<const Scoreboard> folds, LoadChoice load) {
    std::map<QString, BacktestStanding> byKey;
    for (std::size_t fold = 0; fold < folds.size(); ++fold) {
        for (const Standing& standing : rank(folds[fold], load)) {
            BacktestStanding& overall = byKey[standing.entry->candidate.key];
            overall.candidate = standing.entry->candidate;
            overall.folds.resize(folds.size());
            overall.folds[fold] = standing;
            overall.wins += standing.gap == 0 ? 1 : 0;
        }
    }
    std::vector<BacktestStanding> standings;
    for (auto& [key, overall] : byKey) {
        overall.means = meansOver(overall.folds);
        standings.push_back(std::move(overall));
    }
    // Seasons differ in size, so the folds are weighed alike by ranking on WAPE where there is one.
    std::ranges::sort(standings, {}, [](const BacktestStanding& overall) {
        const Figures& means = overall.means;
        return std::pair(isMissing(means.wape) ? missingLast(means) : means.wape, overall.candidate.key);
    });
    return standings;
}

} // namespace wb
