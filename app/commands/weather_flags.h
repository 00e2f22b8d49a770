#pragma once

#include "app/command_line.h"
#include "core/forecast/outlook.h"

namespace wb {

/// The coming temperatures, typed or in a file.
class WeatherFlags {
public:
    explicit WeatherFlags(CommandLine& line) {
        line.add(typed_.declare());
        line.addInputFlag("weather-forecast",
                          Message::tr("A file of coming times and temperatures, for a model trained with "
                                      "--future-weather."),
                          path_);
    }

    /// Once the line is parsed.
    WeatherForecast read() const {
        return {path_.isEmpty() ? std::vector<Source>() : std::vector{readFile(path_)}, typed_};
    }

private:
    OutlookOptions typed_;
    QString path_;
};

} // namespace wb
