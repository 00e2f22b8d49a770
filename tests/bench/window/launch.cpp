#include "tests/bench/window/launch.h"

#include <QElapsedTimer>
#include <QProcess>

#include <stdexcept>

namespace wb::test {

double secondsToLaunch() {
    // Qt logs each painting, so the program needs no hook.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setReadChannel(QProcess::StandardError);
    QElapsedTimer clock;
    clock.start();
    program.start(WB_WINDOW_PROGRAM, {});
    qint64 drawn = 0;
    while (program.waitForReadyRead(drawn == 0 ? 10'000 : 400)) {
        if (program.readAll().contains("Flushing")) {
            drawn = clock.elapsed();
        }
    }
    program.kill();
    program.waitForFinished();
    if (drawn == 0) {
        throw std::runtime_error("wattbench drew no window");
    }
    return static_cast<double>(drawn) / 1000;
}

} // namespace wb::test
