#include "core/annual/activity.h"

#include "core/annual/trends.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"

namespace wb::annual {
namespace {

/// A gap between the growth of consumption and of output closes within years. Growth per person is mostly
/// that of income, which lasts.
constexpr double kFadingBesideOutput = 0.8;
constexpr double kFadingOtherwise = 0.92;

bool isPopulation(const Yearly& driver) {
    const QString words = wordsOf(driver.name);
    return !driver.isRate && !driver.name.contains(u'%') && mentions(words, u" population | pop |人口") &&
           !mentions(words, u" urban| rural | age| densit| share | pct | per | rate | male | female "
                            u"|城|乡|村|产业|率|比|密度");
}

} // namespace

bool isRealOutput(const QString& name, bool isRate) {
    const QString words = wordsOf(name);
    return mentions(
               words,
               u" gdp | rgdp | grp | gsp | domestic product | regional product | state product |生产总值") &&
           (isRate || mentions(words, u" real | rgdp | constant | chained |不变价|可比价|实际")) &&
           !mentions(words,
                     u" capita | per | of gdp | nominal | current | deflator | inflation |人均|名义|产业");
}

void putOutputGrowthInPercent(Region& region) {
    for (Yearly& driver : region.drivers) {
        const Series training = driver.slice({0, region.test.begin}).values;
        const bool index = std::abs(median(training) - 100) < 30;
        const bool fraction = largestMagnitude(training) > 0 && largestMagnitude(training) < 0.5;
        if (!driver.isRate || !isRealOutput(driver.name, true) || !(index || fraction)) {
            continue;
        }
        for (double& value : driver.values) {
            value = index ? value - 100 : value * 100;
        }
        region.warnings.push_back(
            {"rate-converted",
             (index ? Message::tr("%1 is read as an index of the year before, so 105 is a growth of 5%.")
                    : Message::tr("%1 is read as a fraction, so 0.05 is a growth of 5%."))
                 .arg(driver.name)});
    }
}

QString namedActivity(const Region& region) {
    QString population;
    for (const Yearly& driver : region.drivers) {
        const Series training = driver.slice({0, region.test.begin}).values;
        const bool plausible = driver.isRate ? std::abs(median(training)) < 30 : quantile(training, 0) > 0;
        if (countPresent(training) < kFewestDriverYears || !plausible) {
            continue;
        }
        if (isRealOutput(driver.name, driver.isRate)) {
            return driver.name;
        }
        population = population.isEmpty() && isPopulation(driver) ? driver.name : population;
    }
    return population;
}

Predictor fitIntensity(const Past& past) {
    if (past.drivers.empty()) {
        return fitDampedTrend(past);
    }
    return [past](const Future& future) {
        const Course& activity = past.drivers.front();
        const bool output = isRealOutput(activity.name(), activity.isRate());
        double gap = output ? mean(past.target.growth()) - mean(activity.growth())
                            : past.target.recentGrowth() - activity.recentGrowth();
        Series growth = activity.growthAlong(past.valuesIn(future).front());
        for (double& value : growth) {
            gap *= output ? kFadingBesideOutput : kFadingOtherwise;
            value += gap;
        }
        return past.target.grownBy(growth);
    };
}

} // namespace wb::annual
