#include "core/report/chart.h"

namespace wb {

Message labelOf(const QString& name, const QString& unit) {
    const bool nameSaysAll =
        unit.isEmpty() || name.contains(u'(' + unit + u')') || name.contains(u'[' + unit + u']');
    return Message::verbatim(nameSaysAll ? name : QStringLiteral("%1 (%2)").arg(name, unit));
}

Axis timeAxis(const QString& zone) {
    return {.label = zone.isEmpty() ? Message::tr("Time") : Message::tr("Time (%1)").arg(zone),
            .scale = Axis::Scale::Time,
            .zone = zone};
}

Series positionsOf(const std::vector<Seconds>& times) {
    return {times.begin(), times.end()};
}

} // namespace wb
