#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <limits>

namespace wb::test {

/// The least time of at least `runs` runs, which go on for at least half a second. `peers/timing.py` times
/// the other side by the same rule.
inline double fastestSeconds(const std::function<void()>& action, int runs = 2) {
    double fastest = std::numeric_limits<double>::infinity();
    QElapsedTimer whole;
    whole.start();
    for (int run = 0; run < runs || whole.elapsed() < 500; ++run) {
        const qint64 start = whole.nsecsElapsed();
        action();
        fastest = std::min(fastest, static_cast<double>(whole.nsecsElapsed() - start) * 1e-9);
    }
    return fastest;
}

} // namespace wb::test
