#include "core/stats/correlate.h"

#include "core/base/parallel.h"
#include "core/stats/proposal.h"
#include "core/stats/spearman.h"
#include "core/stats/summary.h"
#include "core/table/limits.h"

#include <algorithm>

namespace wb {
namespace {

constexpr int kLongestChosenWindow = 672;

void requireWeather(const Table& table, const QStringList& chosen) {
    const QStringList weather = table.names(Role::Weather);
    for (const QString& name : chosen) {
        if (!weather.contains(name)) {
            throw Error(weather.isEmpty()
                            ? Message::tr("\"%1\" cannot be a weather input: no column has the role Weather.")
                                  .arg(name)
                            : Message::tr("\"%1\" is not a weather column. Choose among: %2.")
                                  .arg(name)
                                  .arg(weather.join(", ")));
        }
    }
}

Warnings correlationWarnings(const CorrelateResult& result) {
    Warnings warnings;
    for (Index column = 0; column < result.names.size(); ++column) {
        if (isMissing(result.spearman[column][column])) {
            warnings.push_back(
                {"no-variation", Message::tr("%1 is constant or empty, so it has no correlations.")
                                     .arg(result.names[column])});
        }
    }
    for (const WeatherEvidence& weather : result.evidence) {
        if (weather.present < kMostlyPresent && result.weather.contains(weather.name)) {
            warnings.push_back(
                {"sparse-weather", Message::tr("The weather input %1 has a value in only %2% of the rows.")
                                       .arg(weather.name)
                                       .arg(static_cast<int>(100 * weather.present))});
        }
    }
    return warnings;
}

} // namespace

QStringList CorrelateOptions::weatherAmong(const QStringList& proposed) const {
    QStringList chosen = noWeather ? QStringList() : weather.isEmpty() ? proposed : weather;
    chosen.removeDuplicates();
    return chosen;
}

Options CorrelateOptions::declare() {
    return {
        Option::names("weather", weather)
            .titled(Message::tr("Weather inputs"), Message::tr("The weather columns that a forecast reads."))
            .automatic(Message::tr("Those that follow a load"))
            .editedByPage(),
        Option::flag("no-weather", noWeather)
            .titled(Message::tr("No weather"), Message::tr("Forecast from the loads and the calendar alone."))
            .editedByPage(),
        Option::integer("window", window, 0, kLongestChosenWindow)
            .titled(Message::tr("Window"), Message::tr("How many past steps a forecast reads."))
            .in(Message::tr("steps"))
            .automatic(Message::tr("Proposed")),
        Option::number("weather-threshold", threshold, 0, 1)
            .titled(Message::tr("Least correlation"),
                    Message::tr("Weather is proposed if its rank correlation with a load is this strong."))
            .advanced(),
        Option::integer("lags", lags, 0, 4032)
            .titled(Message::tr("Lags shown"), Message::tr("The last lag of the autocorrelation."))
            .in(Message::tr("steps"))
            .automatic(Message::tr("Automatic"))
            .advanced(),
    };
}

QStringList CorrelateResult::proposedWeather() const {
    QStringList proposed;
    for (const WeatherEvidence& column : evidence) {
        if (column.proposed) {
            proposed << column.name;
        }
    }
    return proposed;
}

bool CorrelateResult::isSound() const {
    const auto isWindow = [](int steps) { return steps >= 1 && steps <= kLongestChosenWindow; };
    return allOfSize(names.size(), spearman, acf) && eachOfSize(names.size(), spearman) && isWindow(window) &&
           isWindow(proposedWindow) && period >= 0 && period <= kMostRows;
}

CorrelateResult correlate(const Table& table, const CorrelateOptions& options, const Control& control) {
    if (!options.noWeather) {
        requireWeather(table, options.weather);
    }
    CorrelateResult result;
    result.names = table.names(Role::Load) + table.names(Role::Weather);
    for (const QString& name : options.withIgnored ? table.names(Role::Ignore) : QStringList()) {
        if (countPresent(table.column(name).values) > 0) {
            result.names << name;
        }
    }
    std::vector<std::span<const double>> columns;
    for (const QString& name : result.names) {
        columns.emplace_back(table.column(name).values);
    }
    result.spearman = spearmanMatrix(columns, control.part(0, 0.35));

    const Index twoDays = table.step > 0 ? 2 * kDay / table.step : 0;
    const Index lags = options.lags > 0 ? options.lags : std::clamp<Index>(twoDays, 48, 576);
    result.acf.resize(columns.size());
    parallelFor(std::ssize(columns),
                [&](Index column) { result.acf[column] = autocorrelation(columns[column], lags, control); });

    result.evidence = weighWeather(table, options.threshold, control.part(0.45, 0.95));
    result.period = firstClearPeriod(table, control);
    result.proposedWindow = proposeWindow(table, result.period);
    result.weather = options.weatherAmong(result.proposedWeather());
    result.window = options.window > 0 ? options.window : result.proposedWindow;
    result.warnings = correlationWarnings(result);
    if (table.step <= 0 && !table.time.empty()) {
        result.warnings.push_back(
            {"uneven-step", Message::tr("The rows are not evenly spaced in time, so lags count rows.")});
    }
    return result;
}

} // namespace wb
