#include "core/forecast/fitted.h"

#include "core/forecast/models.h"

#include <algorithm>

namespace wb {
namespace {

/// The most that --window takes, or that is proposed.
constexpr int kLongestStoredWindow = 672;

/// A training that was stopped has only the first members of a blend.
bool hasSoundMembers(const Fitted& fitted) {
    const QStringList ids = memberIdsOf(forecastModel(fitted.model));
    const auto isShare = [](double weight) { return weight >= 0 && weight <= 1; };
    const auto isListed = [&](const Member& member, const QString& id) {
        return member.model == id && allOfSize(stateCountOf(fitted, member), member.states) &&
               allOfSize(fitted.halfWidths.size(), member.weights) &&
               std::ranges::all_of(member.weights, isShare);
    };
    return !fitted.members.empty() && std::ssize(fitted.members) <= ids.size() &&
           std::equal(fitted.members.begin(), fitted.members.end(), ids.begin(), isListed);
}

/// Each is read once, so the table bounds their number.
bool hasDistinctColumns(const Fitted& fitted) {
    QStringList names;
    std::ranges::transform(fitted.loads, std::back_inserter(names), &InputColumn::name);
    std::ranges::transform(fitted.weather, std::back_inserter(names), &InputColumn::name);
    return names.removeDuplicates() == 0;
}

} // namespace

bool Fitted::isSound() const {
    const bool soundSizes = isSoundReach(step, horizon, zone, {&seenUntil, 1}) && window >= 2 &&
                            window <= kLongestStoredWindow && vmdWindow >= 0 &&
                            vmdWindow <= kLongestVmdWindow;
    return soundSizes && !loads.empty() && hasDistinctColumns(*this) &&
           (futureTemperature.isEmpty() || outlookColumn() < std::ssize(weather)) &&
           allOfSize(loads.size(), targetScalers) && allOfSize(std::ssize(loads) * horizon, halfWidths) &&
           std::ranges::none_of(halfWidths, [](double width) { return width < 0; }) && intervalLevel > 0 &&
           intervalLevel < 100 && hasSoundMembers(*this);
}

bool isSoundReach(Seconds step, int horizon, const QString& zone, std::span<const Seconds> origins) {
    [[maybe_unused]] const Clock clock(zone);
    // A saved model may reach a day ahead at any step, which is further than new ones are let.
    return step > 0 && isSoundTime(step) && horizon >= 1 && horizon <= kDay && isSoundTime(horizon * step) &&
           std::ranges::all_of(origins, isSoundTime) &&
           std::ranges::adjacent_find(origins, std::greater_equal()) == origins.end();
}

} // namespace wb
