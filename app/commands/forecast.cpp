#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/weather_flags.h"
#include "core/forecast/forecast_csv.h"
#include "core/forecast/model_file.h"
#include "core/io/table_output.h"

namespace wb {

void runForecast(CommandLine& line) {
    QString modelPath;
    QString outPath;
    line.addInput("MODEL", Message::tr("A model saved by train or by the window."), modelPath);
    line.addTable();
    line.addOutput("out", Message::tr("Write the forecast as CSV or xlsx."), outPath,
                   CommandLine::Need::Required);
    WeatherFlags weatherFlags(line);
    line.parse();
    const WeatherForecast weather = weatherFlags.read();

    const Fitted fitted = loadModel(readFile(modelPath));
    const NextForecast next = forecastNext(fitted, line.readTable().table, weather);
    writeTable(outPath, forecastCsv(next.forecast));
    line.warn(next.warnings);
}

} // namespace wb
