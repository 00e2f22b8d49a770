#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/json_series.h"
#include "app/commands/results_json.h"
#include "core/io/table_output.h"
#include "core/report/annual/backtest_report.h"
#include "core/report/annual/dbn_report.h"
#include "core/report/annual/outlook_report.h"

namespace wb::annual {
namespace {

/// Each adds its part to the command's JSON object, or else prints it.
class AnnualOutput {
public:
    explicit AnnualOutput(CommandLine& line) : line_(line) {}

    void add(const WidthSearch& search) {
        QJsonArray errors;
        std::ranges::for_each(search.errors, [&](const Series& layer) { errors.append(jsonOf(layer)); });
        json_["search"] = QJsonObject{{"widths", jsonOf(Series(search.widths.begin(), search.widths.end()))},
                                      {"mae", errors},
                                      {"held_out", QJsonArray{search.firstHeldOut, search.lastHeldOut}}};
        parts_.emplace_back(findingOf(search));
    }

    void add(const Tested& tested) {
        const Region& region = tested.region;
        QJsonObject weights;
        for (const Share& share : tested.shares) {
            weights[share.model] = share.weight;
        }
        const Series actual = region.target.slice(region.test).values;
        json_["model"] = tested.trial.model;
        json_["target"] = region.target.name;
        json_["activity"] = region.activity.isEmpty() ? QJsonValue() : QJsonValue(region.activity);
        json_["train_until"] = region.yearAt(region.test.begin - 1);
        json_["selected"] = QJsonArray::fromStringList(tested.trial.inputs);
        json_["weights"] = weights;
        json_["test"] = scoreJson(tested.trial.score);
        json_["drift"] = scoreJson(tested.drift.score);
        json_["predictions"] = bandJson(tested.trial.band, region.yearAt(region.test.begin), actual);
        line_.warn(tested.warnings);
        parts_.emplace_back(verdictOf(tested));
        parts_.emplace_back(makeUpOf(tested));
        if (!tested.trial.inputs.isEmpty()) {
            parts_.emplace_back(Message::tr("Drivers: %1").arg(tested.trial.inputs.join(", ")));
        }
        parts_.insert(parts_.end(), {scoreSheet(tested), yearsSheet(tested)});
    }

    void add(const Comparison& comparison) {
        QJsonObject models;
        for (const Contender& contender : comparison.contenders) {
            QJsonObject rolling = scoreJson(contender.rolling);
            rolling["mape_by_years_ahead"] = jsonOf(contender.mapeByYearsAhead);
            models[contender.fixed.model] =
                QJsonObject{{"selected", QJsonArray::fromStringList(contender.fixed.inputs)},
                            {"test", scoreJson(contender.fixed.score)},
                            {"rolling", rolling}};
        }
        json_["comparison"] = models;
        json_["origins"] = jsonOf(Series(comparison.origins.begin(), comparison.origins.end()));
        parts_.insert(parts_.end(), {splitsOf(comparison), comparisonSheet(comparison)});
    }

    void add(const Outlook& outlook) {
        QJsonObject scenarios;
        for (const Scenario scenario : kScenarios) {
            scenarios[choiceOf(scenario).key] = bandJson(outlook.band(scenario), outlook.firstYear, {});
        }
        json_["scenarios"] = scenarios;
        line_.warn(outlook.warnings);
        parts_.insert(parts_.end(), {verdictOf(outlook), basisOf(outlook), assumptionsSheet(outlook),
                                     outlookSheet(outlook)});
    }

    const QJsonObject& json() const { return json_; }

    void finish() const {
        if (line_.wantsJson()) {
            print(json_);
            return;
        }
        for (const auto& part : parts_) {
            if (const auto* sheet = std::get_if<Sheet>(&part)) {
                print(*sheet);
            } else {
                print(std::get<Message>(part).text());
            }
            print(QString());
        }
    }

private:
    static QJsonObject scoreJson(const Score& score) {
        return {{"mape", score.errors.mape},
                {"mae", score.errors.mae},
                {"rmse", score.errors.rmse},
                {"coverage", score.coverage}};
    }

    static QJsonArray bandJson(const Band& band, int firstYear, const Series& actual) {
        QJsonArray years;
        for (int year = 0; year < std::ssize(band.forecast); ++year) {
            QJsonObject row{{"year", firstYear + year},
                            {"forecast", band.forecast[year]},
                            {"lower", band.lower[year]},
                            {"upper", band.upper[year]}};
            if (!actual.empty()) {
                row["actual"] = actual[year];
            }
            years << row;
        }
        return years;
    }

    CommandLine& line_;
    QJsonObject json_;
    std::vector<std::variant<Message, Sheet>> parts_;
};

struct AnnualJobs {
    bool search = false;
    bool compare = false;
    bool forecast = false;

    Options declare() {
        return {
            Option::flag("search", search)
                .titled(Message::tr("Search"), Message::tr("Search the DBN's widths first, and use them.")),
            Option::flag("compare", compare)
                .titled(Message::tr("Compare"),
                        Message::tr("Also score every model, on the fixed split and on rolling origins.")),
            Option::flag("forecast", forecast)
                .titled(Message::tr("Forecast"),
                        Message::tr("Also forecast future years. Any scenario option implies this."))};
    }
};

void runStudy(CommandLine& line) {
    RegionOptions data;
    AnnualOptions options;
    AnnualJobs jobs;
    SearchOptions search;
    RollingOptions rolling;
    ScenarioOptions scenarios;
    QString predictionsPath;
    QString forecastPath;
    line.addTable();
    line.addOutput("predictions", Message::tr("Write the test years' forecasts as CSV or xlsx."),
                   predictionsPath, CommandLine::Need::Optional);
    line.addOutput("out", Message::tr("Write the future years' forecasts as CSV or xlsx."), forecastPath,
                   CommandLine::Need::Optional);
    line.addJson();
    for (const Options& group :
         {data.declare(), options.model.declare(), jobs.declare(), scenarios.declare(), rolling.declare(),
          search.declare(), options.ranking.declare(), options.selection.declare(),
          options.importance.declare(), options.layers.declare(), options.dbn.declare()}) {
        line.add(group);
    }
    line.parse();
    options.random.seed = line.seed();

    const Region region = regionOf(yearTableOf(line.readTable()), data);
    requireDrivers(region, options.selection.keep + options.selection.drop + scenarios.drivers());
    line.warn(region.warnings);
    AnnualOutput output(line);
    if (jobs.search) {
        const WidthSearch found = searchWidths(region, options, search, terminalControl());
        options.layers.widths = found.widths;
        output.add(found);
    }
    const Tested tested = testModel(region, options, terminalControl());
    output.add(tested);
    if (jobs.compare) {
        output.add(compareModels(region, options, rolling, terminalControl()));
    }
    if (jobs.forecast || !forecastPath.isEmpty() || encode(scenarios) != encode(ScenarioOptions())) {
        const Outlook outlook = forecastScenarios(region, options, scenarios, terminalControl());
        output.add(outlook);
        if (!forecastPath.isEmpty()) {
            writeTable(forecastPath, outlookCsv(outlook));
        }
    }
    if (!predictionsPath.isEmpty()) {
        writeTable(predictionsPath, testCsv(tested));
    }
    output.finish();
}

} // namespace

QJsonObject annualJson(CommandLine& line, const Tested& tested, const Outlook& outlook,
                       const Comparison* comparison) {
    AnnualOutput output(line);
    output.add(tested);
    output.add(outlook);
    if (comparison != nullptr) {
        output.add(*comparison);
    }
    return output.json();
}

} // namespace wb::annual

void wb::runAnnual(CommandLine& line) {
    annual::runStudy(line);
}
