#include "core/annual/past.h"

#include "core/annual/activity.h"
#include "core/stats/summary.h"

namespace wb::annual {

Past::Past(const Region& region, Index origin, const QStringList& inputs)
    : target(region.target.slice({0, origin})), activityIsOutput(isActivityOutput(region)) {
    for (const Yearly& driver : region.drivers) {
        const Yearly known = driver.slice({0, origin});
        if (inputs.contains(driver.name) && countPresent(known.values) >= kFewestDriverYears) {
            drivers.emplace_back(known);
        }
    }
}

std::vector<Series> Past::valuesIn(const Future& future) const {
    std::vector<Series> values;
    for (const Course& driver : drivers) {
        const auto given = std::ranges::find(future.drivers, driver.name(), &Yearly::name);
        values.push_back(given == future.drivers.end() ? Series(future.years, kMissing) : given->values);
    }
    return values;
}

} // namespace wb::annual
