#pragma once

#include "core/base/files.h"
#include "core/forecast/history.h"

namespace wb {

/// Tomorrow's temperatures, in the unit of the model's temperature column.
struct OutlookOptions {
    static constexpr auto group = "outlook";
    static constexpr double kUnset = -200;

    double high = kUnset;
    double low = kUnset;

    Options declare();
};

/// The user's weather forecast: files with times and a temperature, or tomorrow's high and low.
struct WeatherForecast {
    std::vector<Source> files;
    OutlookOptions typed;

    bool isTyped() const {
        return typed.high != OutlookOptions::kUnset || typed.low != OutlookOptions::kUnset;
    }
    bool isEmpty() const { return files.empty() && !isTyped(); }
};

/// The forecast temperature at each lead after `origin`; missing where the user gave none. Throws an Error
/// for a forecast that the model cannot use.
Series outlookFrom(const WeatherForecast& given, const Fitted& fitted, const Table& table, Index origin,
                   const Known& known);

/// Warns of temperatures so far from the recent readings that they may be in another unit.
Warnings outlookWarnings(const Series& outlook, const Fitted& fitted, const Known& known);

} // namespace wb
