#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/json_series.h"
#include "core/cleaning/cleaning.h"
#include "core/forecast/split.h"
#include "core/report/explore_report.h"

namespace wb {
namespace {

QJsonArray monthsJson(const ExploredLoad& load, const Clock& clock) {
    QJsonArray months;
    for (const MonthTotal& month : load.months) {
        months << QJsonObject{
            {"month", monthText(month)},
            {"total", month.total},
            {"estimate", month.estimate},
            {"measured", month.measured},
            {"peak", month.peak},
            {"peak_time", isMissing(month.peak) ? QJsonValue() : clock.iso(month.peakTime)}};
    }
    return months;
}

QJsonArray profilesJson(const std::vector<Profile>& profiles, bool byDayType) {
    const QStringList seasons{"dec-feb", "mar-may", "jun-aug", "sep-nov", "all"};
    QJsonArray list;
    for (const Profile& profile : profiles) {
        QJsonObject entry{
            {"season", seasons[profile.season]}, {"days", profile.days}, {"means", jsonOf(profile.means)}};
        if (byDayType) {
            entry["day_type"] = choiceOf(profile.dayType).key;
        }
        list << entry;
    }
    return list;
}

QJsonArray unusualDaysJson(const ExploreResult& result, const ExploredLoad& load) {
    QJsonArray days;
    for (const Index day : unusualDaysOf(load)) {
        const DayUse& use = load.days[day];
        days << QJsonObject{{"date", dateText(result, day)},
                            {"day_type", choiceOf(result.days[day].type).key},
                            {"temperature", result.days[day].temperature},
                            {"actual", use.actual},
                            {"expected", use.expected},
                            {"excess", use.excess()},
                            {"score", use.score}};
    }
    return days;
}

QJsonObject exploredLoadJson(const ExploreResult& result, const ExploredLoad& load) {
    QJsonObject partners;
    for (const LaggedPartner& partner : load.partners) {
        partners[partner.name] = jsonOf(partner.correlations);
    }
    return {
        {"unit", load.unit},
        {"energy_unit", load.energyUnit},
        {"months", monthsJson(load, Clock(result.zone))},
        {"daily_profiles", profilesJson(load.daily, true)},
        {"weekly_profiles", profilesJson(load.weekly, false)},
        {"duration_curve", jsonOf(load.duration)},
        {"against_temperature", QJsonObject{{"temperature", jsonOf(load.againstTemperature.temperatures)},
                                            {"load", jsonOf(load.againstTemperature.loads)}}},
        {"pacf", jsonOf(load.pacf.values)},
        {"cross_correlation", partners},
        {"unusual_days", unusualDaysJson(result, load)},
        {"days_not_judged", static_cast<int>(std::ranges::count_if(load.days, isMissing, &DayUse::score))}};
}

QJsonObject explorationJson(const ExploreResult& result) {
    QJsonObject loads;
    for (const ExploredLoad& load : result.loads) {
        loads[load.name] = exploredLoadJson(result, load);
    }
    const Clock clock(result.zone);
    return {{"from", clock.iso(result.first)},
            {"to", clock.iso(result.last)},
            {"step_seconds", static_cast<qint64>(result.step)},
            {"weather", QJsonArray::fromStringList(result.explainingWeather)},
            {"loads", loads}};
}

} // namespace

void runExplore(CommandLine& line) {
    ExploreOptions options;
    CleanOptions cleaning;
    CalendarOptions calendar;
    line.addTable();
    line.addJson();
    for (const Options& group : {options.declare(), cleaning.declare()}) {
        line.add(group);
    }
    line.addCalendar(calendar);
    line.parse();

    const Table table = line.readTable().table;
    requireLoadTable(table);
    const CleanResult cleaned = cleanTable(table, cleaning, terminalControl());
    const ExploreResult result =
        explore(cleaned.table, trustedReadings(cleaned), Calendar(calendar), options, terminalControl());
    line.warn(cleaned.warnings);
    line.warn(result.warnings);
    if (line.wantsJson()) {
        print(explorationJson(result));
        return;
    }
    print(exploredRangeOf(result).text());
    for (Index load = 0; load < std::ssize(result.loads); ++load) {
        print(u'\n' + result.loads[load].name + u'\n');
        print(monthsSheet(result, load));
        print(u'\n' + unusualSummaryOf(result, load).text());
        if (const Sheet unusual = unusualDaysSheet(result, load); !unusual.rows.empty()) {
            print(unusual);
        }
    }
}

} // namespace wb
