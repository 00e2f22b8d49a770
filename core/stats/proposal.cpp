#include "core/stats/proposal.h"

#include "core/base/parallel.h"
#include "core/stats/spearman.h"
#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

Series changesOver(const Series& values, Index lag) {
    Series changes(values.size(), kMissing);
    for (Index row = lag; row < std::ssize(values); ++row) {
        changes[row] = values[row] - values[row - lag];
    }
    return changes;
}

Series distancesFromMedian(Series values) {
    const double centre = median(values);
    for (double& value : values) {
        value = std::abs(value - centre);
    }
    return values;
}

struct RankedLoad {
    RankedSeries levels;
    RankedSeries changes;
    RankedSeries weekly;
};

/// A day in steps, or a week where a day has too few to show a cycle.
Index calendarPeriod(Seconds step) {
    return step <= 0 ? 24 : stepsIn(step <= 6 * kHour ? kDay : 7 * kDay, step);
}

Series meanLoadAutocorrelation(const Table& table, Index lags, const Control& control) {
    std::vector<Series> byLag(lags + 1);
    for (const QString& load : table.names(Role::Load)) {
        const Series acf = autocorrelation(table.column(load).values, lags, control).values;
        for (Index lag = 0; lag <= lags; ++lag) {
            byLag[lag].push_back(acf[lag]);
        }
    }
    Series means(lags + 1);
    std::ranges::transform(byLag, means.begin(), [](const Series& values) { return mean(values); });
    return means;
}

/// The lags that top their neighbourhood and rise clear of both the noise and the dip before them.
std::vector<Index> clearPeaks(const Series& acf, double noise) {
    constexpr double kLeastRise = 0.02;
    std::vector<Index> peaks;
    double dip = 1;
    for (Index lag = 1; lag + 1 < std::ssize(acf); ++lag) {
        const Index reach = std::max<Index>(1, lag / 4);
        const auto end = acf.begin() + std::min(lag + reach + 1, std::ssize(acf));
        const bool tops =
            std::none_of(acf.begin() + lag - reach, end, [&](double r) { return r > acf[lag]; });
        if (tops && acf[lag] > noise && acf[lag] - dip > kLeastRise) {
            peaks.push_back(lag);
        }
        dip = std::min(dip, acf[lag]);
    }
    return peaks;
}

/// Of the rows that have any load, the share in which `values` has one too.
double shareBesideLoads(const Table& table, const Series& values) {
    const QStringList loads = table.names(Role::Load);
    std::vector<bool> hasLoad(values.size(), loads.isEmpty());
    for (const QString& load : loads) {
        const Series& readings = table.column(load).values;
        for (std::size_t row = 0; row < values.size(); ++row) {
            hasLoad[row] = hasLoad[row] || !isMissing(readings[row]);
        }
    }
    double present = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        present += hasLoad[row] && !isMissing(values[row]) ? 1 : 0;
    }
    return present / static_cast<double>(std::max<Index>(1, std::ranges::count(hasLoad, true)));
}

/// For each row, how many rows in a row up to it have every load.
Series unbrokenRuns(const Table& table) {
    Series runs(table.rows(), 1);
    for (const QString& load : table.names(Role::Load)) {
        const Series& values = table.column(load).values;
        std::ranges::transform(runs, values, runs.begin(),
                               [](double run, double value) { return isMissing(value) ? kMissing : run; });
    }
    for (std::size_t row = 1; row < runs.size(); ++row) {
        runs[row] += isMissing(runs[row - 1]) ? 0 : runs[row - 1];
    }
    return runs;
}

} // namespace

const Choices& choicesOf(WeatherAspect /*aspect*/) {
    static const Choices choices{{"levels", Message::tr("Levels")},
                                 {"changes", Message::tr("Changes")},
                                 {"extremes", Message::tr("Extremes")}};
    return choices;
}

std::vector<WeatherEvidence> weighWeather(const Table& table, double threshold, const Control& control) {
    const QStringList loadNames = table.names(Role::Load);
    const QStringList weatherNames = table.names(Role::Weather);
    // A few weeks' differences would correlate by chance.
    const Index week =
        table.step > 0 && table.rows() * table.step >= 28 * kDay ? stepsIn(7 * kDay, table.step) : 1;
    std::vector<RankedLoad> loads(weatherNames.isEmpty() ? 0 : loadNames.size());
    parallelFor(std::ssize(loads), [&](Index load) {
        control.throwIfCancelled();
        const Series& values = table.column(loadNames[load]).values;
        loads[load] = {RankedSeries(values), RankedSeries(changesOver(values, 1)),
                       RankedSeries(changesOver(values, week))};
    });
    std::vector<WeatherEvidence> evidence(weatherNames.size());
    parallelFor(weatherNames.size(), [&](Index column) {
        control.advance(static_cast<double>(column) / static_cast<double>(weatherNames.size()));
        WeatherEvidence& found = evidence[column];
        found.name = weatherNames[column];
        const Series& values = table.column(found.name).values;
        const auto weigh = [&](WeatherAspect aspect, const Series& view,
                               RankedSeries RankedLoad::* loadView) {
            const RankedSeries ranked(view);
            for (Index load = 0; load < std::ssize(loads); ++load) {
                control.throwIfCancelled();
                const double strength = std::abs(ranked.correlation(loads[load].*loadView));
                if (strength > found.strength || isMissing(found.strength)) {
                    found.strength = strength;
                    found.aspect = aspect;
                    found.load = loadNames[load];
                }
            }
        };
        weigh(WeatherAspect::Levels, values, &RankedLoad::levels);
        weigh(WeatherAspect::Changes, changesOver(values, 1), &RankedLoad::changes);
        weigh(WeatherAspect::Changes, changesOver(values, week), &RankedLoad::weekly);
        weigh(WeatherAspect::Extremes, changesOver(distancesFromMedian(values), week), &RankedLoad::weekly);
        const Index present = countPresent(values);
        found.present = shareBesideLoads(table, values);
        found.proposed =
            found.present >= kMostlyPresent && found.strength >= std::max(threshold, whiteNoiseBand(present));
    });
    return evidence;
}

int firstClearPeriod(const Table& table, const Control& control) {
    const Index expected = calendarPeriod(table.step);
    const Index lags = std::min(std::max<Index>(kLongestProposedWindow, expected) * 5 / 4, table.rows() / 2);
    const Series acf = meanLoadAutocorrelation(table, lags, control);
    // Twice the band, since one lag in forty passes the band itself by chance.
    const std::vector<Index> peaks = clearPeaks(acf, 2 * whiteNoiseBand(table.rows()));
    if (peaks.empty()) {
        return 0;
    }
    // Morning and evening peaks make a lesser bump at half a day, which is no period.
    const double highest = acf[std::ranges::max(peaks, {}, [&](Index lag) { return acf[lag]; })];
    const Index first = *std::ranges::find_if(peaks, [&](Index lag) { return acf[lag] >= 0.9 * highest; });
    // A falling autocorrelation moves a broad peak a little early.
    const bool nearExpected = table.step > 0 && std::abs(first - expected) <= expected / 7;
    return static_cast<int>(nearExpected ? expected : first);
}

int proposeWindow(const Table& table, int period) {
    constexpr Index kShortest = 2;
    constexpr Index kRowsPerStep = 8;
    const Series runs = unbrokenRuns(table);
    Index window = period > 0 ? period : calendarPeriod(table.step);
    window = std::min({window, Index{kLongestProposedWindow}, countPresent(runs) / kRowsPerStep});
    if (window > kShortest) { // A quarter of the complete rows are to have a whole window before them.
        window = std::min(window, static_cast<Index>(quantile(runs, 0.75)) - 1);
    }
    return static_cast<int>(std::max(window, kShortest));
}

} // namespace wb
