#include "tests/bench/window/timed_window.h"

#include "core/compare/processor_pace.h"

#include <QDeadlineTimer>
#include <QTabWidget>

#include <algorithm>
#include <fstream>
#include <string>

namespace wb::test {
namespace {

/// The most resident memory since the last call.
double takePeakMebibytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    std::ofstream("/proc/self/clear_refs") << 5;
    return kibibytes / 1024;
}

} // namespace

TimedWindow::TimedWindow() {
    heartbeat_.setTimerType(Qt::PreciseTimer);
    heartbeat_.callOnTimeout([this] { beat(); });
    heartbeat_.start(1);
    sinceBeat_.start();
    runJobs();
}

void TimedWindow::beat() {
    const double busy = 1e3 * threadSeconds();
    timing_.stall = std::max(timing_.stall, static_cast<double>(sinceBeat_.nsecsElapsed()) / 1e6);
    timing_.busy = std::max(timing_.busy, busy - busyAtBeat_);
    busyAtBeat_ = busy;
    sinceBeat_.start();
    ++beats_;
}

void TimedWindow::runUntil(const std::function<bool()>& done) {
    // Workbench::settle sleeps between turns, which would count as stalls.
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void TimedWindow::runJobs(int milliseconds) {
    // Laying out and drawing a result takes a few more turns.
    constexpr Index kTurnsToDraw = 6;
    const QDeadlineTimer deadline(milliseconds);
    Index lastBusy = beats_;
    runUntil([&] {
        lastBusy = session().isIdle() ? lastBusy : beats_;
        return beats_ > lastBusy + kTurnsToDraw || deadline.hasExpired();
    });
}

Timing TimedWindow::time(const std::function<void()>& act) {
    takePeakMebibytes();
    beat();
    timing_ = {};
    QElapsedTimer clock;
    clock.start();
    act();
    runJobs();
    timing_.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    timing_.peakMebibytes = takePeakMebibytes();
    return timing_;
}

void TimedWindow::reveal(QWidget& widget) {
    for (QTabWidget* tabs : widget.window()->findChildren<QTabWidget*>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->widget(tab)->isAncestorOf(&widget)) {
                tabs->setCurrentIndex(tab);
            }
        }
    }
}

} // namespace wb::test
