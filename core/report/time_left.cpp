#include "core/report/time_left.h"

#include <cmath>

namespace wb {

Message secondsText(double seconds) {
    if (seconds < 100) {
        return Message::tr("%1 s").arg(QString::number(seconds, 'f', seconds < 10 ? 1 : 0));
    }
    return seconds < 6000 ? Message::tr("%1 min").arg(std::round(seconds / 60))
                          : Message::tr("%1 h").arg(QString::number(seconds / 3600, 'f', 1));
}

Message timeLeftText(double elapsed, double fraction) {
    if (elapsed < 1.5 || fraction <= 0) {
        return {};
    }
    const double left = elapsed * (1 - fraction) / fraction;
    return left < 100 ? Message::tr("About %1 s left").arg(std::ceil(left))
                      : Message::tr("About %1 left").arg(secondsText(left));
}

} // namespace wb
