#include "core/forecast/predict.h"

#include "core/forecast/adaptation.h"
#include "core/forecast/blend.h"
#include "core/forecast/clock_match.h"
#include "core/forecast/gap_warnings.h"
#include "core/forecast/limits.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kOriginsAtOnce = 512;

void appendForecasts(Forecast& forecast, const Fitted& fitted, const EncodedSamples& encoded,
                     const std::vector<float>& outputs) {
    const SampleShape shape = encoded.samples.shape;
    for (Index slot = 0; slot < std::ssize(encoded.anchors); ++slot) {
        const Index position = slot % shape.tasks;
        const Anchor& anchor = encoded.anchors[slot];
        const Scaler& scaler = fitted.targetScalers[position];
        const double last = encoded.lastReadings[slot];
        // A load that has never been negative, and is not now, will not be.
        const double floor = fitted.loads[position].neverNegative && last >= 0 ? 0 : -HUGE_VAL;
        LoadForecast& load = forecast.loads[position];
        for (Index lead = 0; lead < shape.leads; ++lead) {
            const double output = encoded.staysOff(fitted, slot, lead)
                                      ? 0
                                      : scaler.offset + scaler.size * outputs[slot * shape.leads + lead];
            const double value = isMissing(last) ? kMissing : anchor.base[lead] + anchor.scale * output;
            const double halfWidth =
                encoded.spreads[slot * shape.leads + lead] * fitted.halfWidths[position * shape.leads + lead];
            if (!isMissing(last) && !std::isfinite(std::abs(value) + halfWidth)) {
                throw Error(Message::tr("The forecast of \"%1\" is not a finite number. Clean wild values "
                                        "first, or train the model again.")
                                .arg(load.name));
            }
            load.value.push_back(std::max(value, floor));
            load.lower.push_back(std::max(value - halfWidth, floor));
            load.upper.push_back(std::max(value + halfWidth, floor));
            load.persistence.push_back(last);
            load.actual.push_back(kMissing);
        }
    }
}

/// Nothing was learnt about the steps at which a load is never read.
void blankClosedSteps(Forecast& forecast, const History& history, std::span<const Index> origins) {
    for (Index position = 0; position < std::ssize(forecast.loads); ++position) {
        LoadForecast& load = forecast.loads[position];
        for (Index at = 0; at < std::ssize(load.value); ++at) {
            const Index origin = origins[at / forecast.horizon];
            if (history.closedRows(position).expectsNothing(origin + 1 + at % forecast.horizon, origin)) {
                load.value[at] = load.lower[at] = load.upper[at] = kMissing;
            }
        }
    }
}

/// With a week of blank rows more if the loads have closed steps, so that a forecast can start after those.
Table withClosedStepsAhead(const Fitted& fitted, Table table) {
    if (!table.time.empty() && !fitted.loads.front().closedSteps.empty()) {
        for (Index added = 0; added < stepsIn(7 * kDay, fitted.step); ++added) {
            table.time.push_back(table.time.back() + table.step);
        }
        for (Column& column : table.columns) {
            column.values.resize(table.time.size(), kMissing);
        }
    }
    return table;
}

Table loadsLeadingUpTo(Index origin, const Fitted& fitted, const Table& table, const History& history) {
    Table cleaned{.time = table.time, .step = table.step, .zone = table.zone};
    for (const InputColumn& load : fitted.loads) {
        cleaned.columns.push_back(
            {load.name, load.unit, Role::Load, history.load(std::ssize(cleaned.columns), origin + 1).values});
    }
    const Index shown = std::max<Index>({stepsIn(3 * kDay, table.step), 3 * fitted.horizon, 28});
    return cleaned.slice({std::max<Index>(origin + 1 - shown, 0), origin + 1});
}

} // namespace

bool Forecast::isSound() const {
    const auto isWhole = [this](const LoadForecast& load) {
        return allOfSize(std::ssize(origins) * horizon, load.value, load.lower, load.upper, load.persistence,
                         load.actual);
    };
    return isSoundReach(step, horizon, zone, origins) && !loads.empty() &&
           std::ranges::all_of(loads, isWhole);
}

bool NextForecast::isSound() const {
    const auto isShown = [this](const LoadForecast& load) { return lately.find(load.name) != nullptr; };
    return forecast.origins.size() == 1 && !lately.time.empty() &&
           std::ranges::all_of(forecast.loads, isShown);
}

Forecast predict(const Fitted& fitted, const Table& table, const History& history,
                 std::span<const Index> origins, const Control& control) {
    const Index count = std::ssize(origins);
    requireFeasibleSamples(fitted, table.rows(), count);
    Forecast forecast{.step = table.step, .zone = table.zone, .horizon = fitted.horizon};
    for (const Index origin : origins) {
        forecast.origins.push_back(table.time[origin]);
    }
    for (const InputColumn& load : fitted.loads) {
        forecast.loads.push_back({load.name, load.unit});
    }
    for (Index first = 0; first < count; first += kOriginsAtOnce) {
        control.advance(static_cast<double>(first) / static_cast<double>(count));
        const auto some = origins.subspan(first, std::min(kOriginsAtOnce, count - first));
        EncodedSamples encoded = encodeSamples(fitted, history, some, {.cancel = control.cancel});
        applyScalers(fitted, encoded);
        std::vector<float> outputs = blendedOutputs(fitted, encoded);
        if (adapts(fitted)) {
            adaptToRecentErrors(outputs, encoded, some, fitted, table, history, {.cancel = control.cancel});
        }
        appendForecasts(forecast, fitted, encoded, outputs);
    }
    blankClosedSteps(forecast, history, origins);
    return forecast;
}

NextForecast forecastNext(const Fitted& fitted, const Table& readings, const WeatherForecast& weather,
                          const Control& control) {
    const Index last = lastLoadReading(fitted, readings, readings.rows());
    const Table table = withClosedStepsAhead(fitted, readings);
    History history(fitted, table, control);
    const Index origin = history.nextOpenRow(last) - 1;
    const Known known = history.at(origin);
    const Series outlook = outlookFrom(weather, fitted, table, origin, known);
    const Index unknown = history.supplyOutlook(origin, outlook);
    NextForecast next{predict(fitted, table, history, {&origin, 1}, control),
                      loadsLeadingUpTo(origin, fitted, table, history),
                      gapWarnings(fitted, history, known, last)};
    std::ranges::copy(clockWarnings(fitted, table), std::back_inserter(next.warnings));
    next.warnings.append_range(outlookWarnings(outlook, fitted, known));
    if (unknown > 0) {
        next.warnings.push_back(
            {"no-weather-forecast",
             Message::tr(
                 "%1 of the %2 coming steps have no temperature forecast, so the day before stands in. "
                 "Give tomorrow's high and low, or a forecast file.")
                 .arg(unknown)
                 .arg(fitted.horizon)});
    }
    if (fitted.futureTemperature.isEmpty() && !weather.isEmpty()) {
        next.warnings.push_back(
            {"weather-forecast-unused", Message::tr("The weather forecast was not used: this model was "
                                                    "trained without one (--future-weather).")});
    }
    if (fitted.split.protocol == Protocol::Paper) {
        next.warnings.push_back(
            {"trained-on-future-data",
             Message::tr("This model learnt from inputs that held future data, which the steps "
                         "after the last reading lack. For real forecasts, train under the "
                         "causal protocol.")});
    }
    return next;
}

} // namespace wb
