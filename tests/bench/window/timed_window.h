#pragma once

#include "tests/ui/workbench.h"

#include <QElapsedTimer>

#include <functional>

namespace wb::test {

struct Timing {
    double seconds = 0;
    /// The longest wait between two turns of the event loop, in milliseconds.
    double stall = 0;
    /// The most processor time that the window's thread took between two turns, which other programs' work
    /// hardly changes.
    double busy = 0;
    double peakMebibytes = 0;
};

/// The real window, with a heartbeat that notices when its event loop stalls.
class TimedWindow : public Workbench {
public:
    TimedWindow();

    /// From `act` until no job is left and the window is drawn.
    Timing time(const std::function<void()>& act);
    /// Runs the event loop until no job is left, or for `milliseconds` at most.
    void runJobs(int milliseconds = 600'000);
    /// Brings forward the tabs that hold the widget.
    static void reveal(QWidget& widget);

private:
    void beat();
    void runUntil(const std::function<bool()>& done);

    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    double busyAtBeat_ = 0;
    Index beats_ = 0;
    Timing timing_;
};

} // namespace wb::test
