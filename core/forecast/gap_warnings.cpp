#include "core/forecast/gap_warnings.h"

#include <map>

namespace wb {

Warnings gapWarnings(const Fitted& fitted, const History& history, const Known& known, Index last) {
    Warnings warnings;
    QStringList blankWeather;
    QStringList broken;
    // Weather columns mostly end together, and then share a warning.
    std::map<Index, QStringList> lateBySteps;
    const Index loads = std::ssize(fitted.loads);
    for (Index position = 0; position < loads + std::ssize(fitted.weather); ++position) {
        const bool isLoad = position < loads;
        const QString& name = (isLoad ? fitted.loads[position] : fitted.weather[position - loads]).name;
        const KnownColumn& column = isLoad ? known.loads[position] : known.weather[position - loads];
        if (column.isBlank && isLoad) {
            warnings.push_back(
                {"no-recent-reading",
                 Message::tr("\"%1\" has had no usable reading for weeks, so it has no forecast.")
                     .arg(name)});
        } else if (column.isBlank) {
            blankWeather << name;
        } else if (const Index steps = history.stepsUnread(position, last); steps > 0) {
            lateBySteps[steps] << name;
        } else if (column.cleaned.unbroken() <= fitted.window) {
            broken << name;
        }
    }
    if (!blankWeather.isEmpty()) {
        warnings.push_back({"no-recent-weather",
                            Message::tr("There has been no usable reading of %1 for weeks. The training "
                                        "part's mean stands in, so the next forecast is less sure.")
                                .arg(quotedNames(blankWeather))});
    }
    for (const auto& [steps, names] : lateBySteps) {
        warnings.push_back(
            {"recent-gap", Message::tr("There is no usable reading of %1 for the last %2. Earlier "
                                       "ones stand in, so the next forecast is less sure.")
                               .arg(quotedNames(names))
                               .arg(durationText(steps * fitted.step))});
    }
    if (!broken.isEmpty()) {
        warnings.push_back(
            {"recent-gap", Message::tr("Some of the last %2 readings of %1 are missing. Earlier "
                                       "ones stand in, so the next forecast is less sure.")
                               .arg(quotedNames(broken))
                               .arg(fitted.window + 1)});
    }
    return warnings;
}

} // namespace wb
