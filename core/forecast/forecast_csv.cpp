#include "core/forecast/forecast_csv.h"

#include "core/io/csv_writer.h"

namespace wb {

QByteArray forecastCsv(const Forecast& forecast, Seconds until) {
    const Clock clock(forecast.zone);
    CsvWriter csv({"origin", "time", "load", "actual", "forecast", "lower", "upper"});
    for (Index at = 0; at < std::ssize(forecast.origins) * forecast.horizon; ++at) {
        if (forecast.timeAt(at) > until) {
            continue;
        }
        for (const LoadForecast& load : forecast.loads) {
            csv.time(clock, forecast.origins[at / forecast.horizon])
                .time(clock, forecast.timeAt(at))
                .text(load.name);
            csv.number(load.actual[at])
                .number(load.value[at])
                .number(load.lower[at])
                .number(load.upper[at])
                .endRow();
        }
    }
    return csv.bytes();
}

QByteArray testCsv(const Evaluation& evaluation) {
    return forecastCsv(evaluation.test, evaluation.testUntil);
}

QByteArray nextCsv(const Evaluation& evaluation) {
    return forecastCsv(evaluation.next.forecast);
}

} // namespace wb
