#include "core/report/annual/outlook_report.h"

#include "core/io/csv_writer.h"
#include "core/report/annual/backtest_report.h"
#include "core/report/annual/region_report.h"

namespace wb::annual {
namespace {

Trace scenarioTrace(Scenario scenario, const Outlook& outlook, const Series& values) {
    const Index colour = scenario == Scenario::Base ? 0 : scenario == Scenario::High ? 1 : 2;
    return {choiceOf(scenario).label, yearsFrom(outlook.firstYear, std::ssize(values)), values,
            Tone::palette(colour),
            scenario == Scenario::Base ? Trace::Style::LineAndDots : Trace::Style::Line};
}

Panel driverPanel(const Outlook& outlook, const DriverOutlook& driver) {
    Panel panel = regionChart(outlook.region, driver.name).panels.back();
    panel.shades.clear();
    panel.hasLegend = false;
    panel.traces.front().tone = Tone::ink();
    for (const Scenario scenario : kScenarios) {
        panel.traces.push_back(
            scenarioTrace(scenario, outlook, driver.values[static_cast<std::size_t>(scenario)]));
    }
    return panel;
}

} // namespace

Message verdictOf(const Outlook& outlook) {
    const Series& base = outlook.band(Scenario::Base).forecast;
    return Message::tr("%1 in %2")
        .arg((numberText(base.back()) + u' ' + outlook.region.unit).trimmed())
        .arg(outlook.firstYear + std::ssize(base) - 1);
}

Message basisOf(const Outlook& outlook) {
    const Band& base = outlook.band(Scenario::Base);
    return Message::tr("Base scenario, with a %1% interval of %2 to %3. Low gives %4 and high %5. Model: %6, "
                       "fitted on every year up to %7.")
        .arg(outlook.interval)
        .arg(numberText(base.lower.back()))
        .arg(numberText(base.upper.back()))
        .arg(numberText(outlook.band(Scenario::Low).forecast.back()))
        .arg(numberText(outlook.band(Scenario::High).forecast.back()))
        .arg(annualModel(outlook.model).label)
        .arg(outlook.firstYear - 1);
}

Chart outlookChart(const Outlook& outlook, const QString& driver) {
    Panel panel = targetPanel(outlook.region, outlook.firstYear - outlook.region.firstYear);
    panel.traces = {intervalTrace(outlook.band(Scenario::Base), outlook.firstYear, outlook.interval),
                    panel.traces.front(),
                    {annualModel(kDrift).label, yearsFrom(outlook.firstYear, std::ssize(outlook.drift)),
                     outlook.drift, Tone::ink(), Trace::Style::Dashed}};
    for (const Scenario scenario : kScenarios) {
        panel.traces.push_back(scenarioTrace(scenario, outlook, outlook.band(scenario).forecast));
    }
    Chart chart{{panel}, 1, false};
    if (const auto found = std::ranges::find(outlook.drivers, driver, &DriverOutlook::name);
        found != outlook.drivers.end()) {
        chart.panels.push_back(driverPanel(outlook, *found));
        chart.columns = 2;
    }
    return chart;
}

Sheet outlookSheet(const Outlook& outlook) {
    Sheet sheet{{Message::tr("Year")}};
    for (const Scenario scenario : kScenarios) {
        sheet.headers.insert(sheet.headers.end(),
                             {choiceOf(scenario).label, Message::tr("from"), Message::tr("to")});
    }
    sheet.headers.push_back(annualModel(kDrift).label);
    for (int year = 0; year < std::ssize(outlook.drift); ++year) {
        std::vector<Cell>& row = sheet.rows.emplace_back(1, yearCell(outlook.firstYear + year));
        for (const Band& band : outlook.bands) {
            row.emplace_back(Cell::number(band.forecast[year])).strong = true;
            row.insert(row.end(), {Cell::number(band.lower[year]), Cell::number(band.upper[year])});
        }
        row.push_back(Cell::number(outlook.drift[year]));
    }
    return sheet;
}

Sheet assumptionsSheet(const Outlook& outlook) {
    Sheet sheet{
        {Message::tr("Driver"), Message::tr("In %1").arg(outlook.firstYear - 1), Message::tr("Effect")}};
    for (const Scenario scenario : kScenarios) {
        sheet.headers.push_back(choiceOf(scenario).label);
    }
    for (const DriverOutlook& driver : outlook.drivers) {
        sheet.rows.push_back(
            {Cell::of(driver.name), Cell::number(driver.last), Cell::percent(driver.effect, 2)});
        for (std::size_t scenario = 0; scenario < kScenarios.size(); ++scenario) {
            const double growth = driver.growth[scenario];
            sheet.rows.back().push_back(isMissing(growth) ? Cell::number(driver.values[scenario].back())
                                                          : Cell::percent(growth));
        }
    }
    return sheet;
}

QByteArray outlookCsv(const Outlook& outlook) {
    QStringList header{"scenario", "year", "forecast", "lower", "upper"};
    std::ranges::transform(outlook.drivers, std::back_inserter(header), &DriverOutlook::name);
    CsvWriter csv(header);
    for (const Scenario scenario : kScenarios) {
        const Band& band = outlook.band(scenario);
        for (int year = 0; year < std::ssize(band.forecast); ++year) {
            csv.text(choiceOf(scenario).key).number(outlook.firstYear + year);
            csv.number(band.forecast[year]).number(band.lower[year]).number(band.upper[year]);
            for (const DriverOutlook& driver : outlook.drivers) {
                csv.number(driver.values[static_cast<std::size_t>(scenario)][year]);
            }
            csv.endRow();
        }
    }
    return csv.bytes();
}

} // namespace wb::annual
