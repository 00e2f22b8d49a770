#include "core/io/document.h"
#include "core/io/zones.h"

namespace wb {

Document readEpw(const QByteArray& text) {
    // The format's fields in order, each with the value that it gives to a missing reading.
    static constexpr std::pair<const char*, double> kFields[] = {
        {"Year", kMissing},
        {"Month", kMissing},
        {"Day", kMissing},
        {"Hour", kMissing},
        {"Minute", kMissing},
        {"Source flags", kMissing},
        {"Dry bulb temperature (°C)", 99.9},
        {"Dew point temperature (°C)", 99.9},
        {"Relative humidity (%)", 999},
        {"Station pressure (Pa)", 999999},
        {"Extraterrestrial horizontal radiation (W/m²)", 9999},
        {"Extraterrestrial direct normal radiation (W/m²)", 9999},
        {"Horizontal infrared radiation (W/m²)", 9999},
        {"Global horizontal radiation (W/m²)", 9999},
        {"Direct normal radiation (W/m²)", 9999},
        {"Diffuse horizontal radiation (W/m²)", 9999},
        {"Global horizontal illuminance (lx)", 999900},
        {"Direct normal illuminance (lx)", 999900},
        {"Diffuse horizontal illuminance (lx)", 999900},
        {"Zenith luminance (cd/m²)", 9999},
        {"Wind direction (°)", 999},
        {"Wind speed (m/s)", 999},
        {"Total sky cover (tenths)", 99},
        {"Opaque sky cover (tenths)", 99},
        {"Visibility (km)", 9999},
        {"Ceiling height (m)", 99999},
        {"Weather observation", 9},
        {"Weather codes", 999999999},
        {"Precipitable water (mm)", 999},
        {"Aerosol optical depth", 0.999},
        {"Snow depth (cm)", 999},
        {"Days since snowfall", 99},
        {"Albedo", 999},
        {"Liquid precipitation (mm)", 999},
        {"Accumulation time (h)", 99}};
    constexpr Index kHeaderLines = 8;
    Document document{.text = text,
                      .separator = Separator::Comma,
                      .decimal = DecimalMark::Point,
                      .firstDataLine = kHeaderLines + 1,
                      .countsHoursFromOne = true};
    for (const auto& [name, missingFrom] : kFields) {
        document.names << QString::fromUtf8(name);
        document.missingFrom.push_back(missingFrom);
    }
    // With one record an hour the minute means nothing, and is written as 0, 30 or 60. Without a name or
    // readings, the column is dropped.
    const QByteArray periods = text.mid(text.indexOf("\nDATA PERIODS") + 1, 100);
    if (periods.split(',').value(2).trimmed() == "1") {
        const qsizetype minute = document.names.indexOf("Minute");
        document.names[minute].clear();
        document.missingFrom[minute] = std::numeric_limits<double>::lowest();
    }
    // LOCATION ends with latitude, longitude, hours from UTC and elevation.
    bool valid = false;
    const double hours = text.left(4096).split('\n').front().split(',').value(8).toDouble(&valid);
    if (valid && std::abs(hours) <= 14) {
        document.zone = fixedZone(std::llround(hours * 4) * kHour / 4);
    }
    return document;
}

} // namespace wb
