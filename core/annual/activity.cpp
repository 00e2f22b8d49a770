#include "core/annual/activity.h"

#include "core/annual/trends.h"
#include "core/io/import_options.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"

#include <algorithm>
#include <ranges>

namespace wb::annual {
namespace {

/// A gap between the growth of consumption and of output closes within years. Growth per person is mostly
/// that of income, which lasts.
constexpr double kFadingBesideOutput = 0.8;
constexpr double kFadingOtherwise = 0.92;
constexpr double kMostUsualGrowth = 30; ///< In percent a year.

Yearly inTraining(const Yearly& driver, const Region& region) {
    return driver.slice({0, region.test.begin});
}

bool isPopulation(const Yearly& driver) {
    const QString words = wordsOf(driver.name);
    return !driver.isRate && !driver.name.contains(u'%') && mentions(words, u" population | pop |人口") &&
           !mentions(words, u" urban| rural | age| densit| share | pct | per | rate | male | female "
                            u"|城|乡|村|产业|率|比|密度");
}

bool saysNotRealOutput(const QString& words) {
    return mentions(words,
                    u" capita | per | of gdp | nominal | current | deflator | inflation |人均|名义|产业");
}

/// Named as the whole of GDP, and not as being in current prices.
bool isOutput(const QString& words) {
    return mentions(
               words,
               u" gdp | rgdp | grp | gsp | domestic product | regional product | state product |生产总值") &&
           !saysNotRealOutput(words);
}

/// Named as GDP in constant prices, or as its growth.
bool isRealOutput(const Yearly& driver) {
    const QString words = wordsOf(driver.name);
    return isOutput(words) &&
           (driver.isRate || mentions(words, u" real | rgdp | constant | chained |不变价|可比价|实际"));
}

/// Output and people never both leap and plunge by a tenth every few years, but their growth does.
bool movesAsARate(const Series& values) {
    Index steps = 0;
    Index rises = 0;
    Index falls = 0;
    for (const auto [value, next] : std::views::pairwise(values)) {
        const double tenth = std::max(std::abs(value), std::abs(next)) / 10;
        steps += isMissing(next - value) ? 0 : 1;
        rises += next - value > tenth ? 1 : 0;
        falls += value - next > tenth ? 1 : 0;
    }
    return std::min(rises, falls) >= std::max<Index>(2, steps / 5) &&
           std::abs(median(values)) < kMostUsualGrowth;
}

/// Growth is published as 5.2, as 0.052 and as 105.2. This makes it the first.
void putInPercent(Yearly& rate, bool isActivity, Region& region) {
    const Series training = inTraining(rate, region).values;
    const bool output = isRealOutput(rate);
    const bool index = std::abs(median(training) - 100) < kMostUsualGrowth &&
                       (output || isActivity || mentions(wordsOf(rate.name), u"上年 100"));
    // A population may well grow by less than half a percent.
    const double mostFraction = output ? 0.5 : isActivity ? 0.2 : 0;
    const bool fraction = largestMagnitude(training) > 0 && largestMagnitude(training) < mostFraction;
    if (!index && !fraction) {
        return;
    }
    for (double& value : rate.values) {
        value = index ? value - 100 : value * 100;
    }
    region.warnings.push_back(
        {"rate-converted",
         (index ? Message::tr("%1 is read as an index of the year before, so 105 is a growth of 5%.")
                : Message::tr("%1 is read as a fraction, so 0.05 is a growth of 5%."))
             .arg(rate.name)});
}

void chooseActivityByName(Region& region) {
    QString population;
    QString perhapsReal;
    for (const Yearly& driver : region.drivers) {
        const Series training = inTraining(driver, region).values;
        const bool plausible =
            driver.isRate ? std::abs(median(training)) < kMostUsualGrowth : quantile(training, 0) > 0;
        if (countPresent(training) < kFewestDriverYears || !plausible) {
            continue;
        }
        if (isRealOutput(driver)) {
            region.activity = driver.name;
            return;
        }
        population = population.isEmpty() && isPopulation(driver) ? driver.name : population;
        if (const QString words = wordsOf(driver.name); perhapsReal.isEmpty() && isOutput(words) &&
                                                        !mentions(words, u" pct | share ") &&
                                                        !driver.name.contains(u'%')) {
            perhapsReal = driver.name;
        }
    }
    region.activity = population;
    if (population.isEmpty() && !region.drivers.empty()) {
        region.warnings.push_back(
            {"no-activity",
             Message::tr("No driver is named as real GDP, its growth or the population. If one is, "
                         "choose it as the activity (--activity): forecasts are much better with it.")});
    } else if (!perhapsReal.isEmpty()) {
        region.warnings.push_back(
            {"gdp-passed-over",
             Message::tr("The activity is %1, since %2 is not named as real. If it is in constant "
                         "prices, choose it as the activity (--activity).")
                 .arg(population)
                 .arg(perhapsReal)});
    }
}

} // namespace

void settleActivity(Region& region, const QString& chosen, bool findsRates) {
    for (Yearly& driver : region.drivers) {
        const bool isChosen = driver.name == chosen;
        if (findsRates && !driver.isRate && (isChosen || isRealOutput(driver)) &&
            movesAsARate(inTraining(driver, region).values)) {
            driver.isRate = true;
            region.warnings.push_back(
                {"rate-found",
                 Message::tr("%1 goes up and down as a growth does, and is read as one. If it is an "
                             "amount, name the rates yourself (--rates), or none.")
                     .arg(driver.name)});
        }
        if (driver.isRate) {
            putInPercent(driver, isChosen, region);
        }
    }
    if (chosen.isEmpty()) {
        chooseActivityByName(region);
    } else if (!saysNone({chosen})) {
        requireDrivers(region, {chosen});
        region.activity = chosen;
    }
}

bool isActivityOutput(const Region& region) {
    // In the benchmark's regions, the growth of GDP has a standard deviation of 2% to 4%, and that of the
    // population 0.2% to 1.2%.
    constexpr double kLeastSwingOfOutput = 0.015;
    const auto activity = std::ranges::find(region.drivers, region.activity, &Yearly::name);
    if (activity == region.drivers.end() || isPopulation(*activity) ||
        saysNotRealOutput(wordsOf(activity->name))) {
        return false;
    }
    const Yearly training = inTraining(*activity, region);
    return isRealOutput(*activity) ||
           standardDeviation(growthOf(training, GrowthScale(training.values))) > kLeastSwingOfOutput;
}

Predictor fitIntensity(const Past& past) {
    if (past.drivers.empty()) {
        return fitDampedTrend(past);
    }
    return [past](const Future& future) {
        const Course& activity = past.drivers.front();
        const bool output = past.activityIsOutput;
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
