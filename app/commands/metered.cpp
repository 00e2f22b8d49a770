#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/results_json.h"
#include "core/io/table_output.h"
#include "core/report/metered/metered_report.h"

namespace wb {
namespace {

QJsonObject meteredFitJson(const FitStatistics& fit) {
    return {{"r2", fit.r2},
            {"cv_rmse", fit.cvRmse},
            {"nmbe", fit.nmbe},
            {"autocorrelation", fit.autocorrelation},
            {"readings", static_cast<qint64>(fit.readings)},
            {"parameters", static_cast<qint64>(fit.parameters)}};
}

QJsonObject normalisedJson(const NormalisedSaving& saving) {
    return {{"before", saving.before},     {"after", saving.after}, {"saving", saving.saving()},
            {"percent", saving.percent()}, {"lower", saving.lower}, {"upper", saving.upper}};
}

} // namespace

QJsonObject meteredJson(const MeteredResult& result) {
    const Clock clock(result.zone);
    const auto period = [&](const MeteredPeriod& readings) {
        return QJsonObject{{"from", clock.iso(readings.start.front())},
                           {"until", clock.iso(readings.end.back())},
                           {"readings", static_cast<qint64>(readings.start.size())}};
    };
    QJsonObject models;
    for (const BaselineTrial& trial : result.trials) {
        QJsonObject figures = meteredFitJson(trial.fit);
        figures["saving"] = trial.saving;
        figures["description"] = trial.description.text();
        models[choiceOf(trial.kind).key] = figures;
    }
    const double saving = result.atReporting.saving();
    QJsonObject json = normalisedJson(result.atReporting);
    json["guideline14"] = QJsonObject{{"lower", saving - result.guideline14},
                                      {"upper", saving + result.guideline14},
                                      {"fractional_uncertainty", result.guideline14 / std::abs(saving)}};
    json["normalisations"] = QJsonObject{{"reporting", normalisedJson(result.atReporting)},
                                         {"baseline", normalisedJson(result.atBaseline)},
                                         {"reference", normalisedJson(result.atReference)}};
    json["model"] = choiceOf(result.model).key;
    json["fit"] = meteredFitJson(result.chosen().fit);
    json["models"] = models;
    json["baseline_period"] = period(result.baseline);
    json["reporting_period"] = period(result.reporting);
    json["energy"] = result.energyName;
    json["unit"] = result.energyUnit;
    json["temperature"] = result.temperatureName;
    json["modes"] = QJsonArray::fromStringList(result.modes);
    json["resolution"] = choiceOf(result.interval).key;
    json["level"] = result.level;
    json["block_days"] = result.blockDays;
    return json;
}

void runMetered(CommandLine& line) {
    QString path;
    QStringList others;
    QStringList typicalYear;
    QString outPath;
    MeteredOptions options;
    MeterFileOptions reading;
    line.addInput("FILE", Message::tr("Meter readings or bills, from before and after the works."), path);
    line.addInputs("with",
                   Message::tr("Files of temperature, operating modes or further readings; may be repeated."),
                   others);
    line.addInputs("typical-year", Message::tr("A file with a year of weather, as the reference conditions."),
                   typicalYear);
    line.addOutput("out", Message::tr("Write each reading with its baseline and saving as CSV or xlsx."),
                   outPath, CommandLine::Need::Optional);
    line.addJson();
    line.add(options.declare());
    line.add(reading.declare());
    line.parse();

    const MeterFiles files = readMeterFiles(readFiles(QStringList{path} + others), readFiles(typicalYear),
                                            reading, terminalControl());
    line.warn(files.warnings);
    const MeteredResult result = meteredSavings(files, options, line.seed(), terminalControl());
    line.warn(result.warnings);
    if (!outPath.isEmpty()) {
        writeTable(outPath, meteredCsv(result));
    }
    if (line.wantsJson()) {
        print(meteredJson(result));
        return;
    }
    print(meteredVerdict(result).text());
    print(meteredIntervals(result).text());
    print(meteredBasis(result).text() + u'\n');
    print(normalisationSheet(result));
    print(QString());
    print(baselineModelSheet(result));
}

} // namespace wb
