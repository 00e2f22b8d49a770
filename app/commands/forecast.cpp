#include "app/command_line.h"
#include "app/commands.h"
#include "core/forecast/forecast_csv.h"
#include "core/forecast/model_file.h"

namespace wb {

void runForecast(CommandLine& line) {
    QString modelPath;
    QString outPath;
    QString weatherPath;
    WeatherForecast weather;
    line.addInput("MODEL", Message::tr("A model saved by train or by the window."), modelPath);
    line.addTable();
    line.addOutput("out", Message::tr("Write the forecast as CSV."), outPath, CommandLine::Need::Required);
    line.add(weather.typed.declare());
    line.add({Option::text("weather-forecast", weatherPath)
                  .titled(Message::tr("Weather forecast"),
                          Message::tr("A file of coming times and temperatures, for a model trained with "
                                      "--future-weather."))});
    line.parse();
    if (!weatherPath.isEmpty()) {
        weather.files = {readFile(weatherPath)};
    }

    const Fitted fitted = loadModel(readFile(modelPath));
    const NextForecast next = forecastNext(fitted, line.readTable().table, weather);
    writeFile(outPath, forecastCsv(next.forecast));
    line.warn(next.warnings);
}

} // namespace wb
