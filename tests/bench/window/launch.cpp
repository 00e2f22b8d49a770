#include "tests/bench/window/launch.h"

#include <QElapsedTimer>
#include <QProcess>

#include <stdexcept>

namespace wb::test {

Launch timeLaunch() {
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
    Launch launch;
    while (program.waitForReadyRead(launch.usable == 0 ? 10'000 : 400)) {
        if (program.readAll().contains("Flushing")) {
            launch.complete = static_cast<double>(clock.elapsed()) / 1000;
            launch.usable = launch.usable == 0 ? launch.complete : launch.usable;
        }
    }
    program.kill();
    program.waitForFinished();
    if (launch.usable == 0) {
        throw std::runtime_error("wattbench drew no window");
    }
    return launch;
}

} // namespace wb::test
