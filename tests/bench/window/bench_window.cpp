// Times the real window on generated input, and prints one Markdown table.
//
//     QT_QPA_PLATFORM=offscreen bench_window [launch|year|decade|savings|annual|plot]
//     bench_window input FILE      writes the ten years of readings, for timing the command line

#include "core/annual/width_search.h"
#include "core/compare/grid.h"
#include "core/compare/plans.h"
#include "core/forecast/train_options.h"
#include "core/samples/campus.h"
#include "core/stats/correlate.h"
#include "core/vmd/tune.h"
#include "tests/bench/window/inputs.h"
#include "tests/bench/window/launch.h"
#include "tests/bench/window/timed_window.h"
#include "ui/export/export_menu.h"
#include "ui/plots/chart_view.h"
#include "ui/report/report_maker.h"
#include "ui/shell/project_files.h"

#include <QtWidgets>

#include <algorithm>
#include <cstdio>
#include <print>
#include <stdexcept>

using namespace wb;
using namespace wb::test;

namespace {

void printRow(const QString& measure, const QString& size, const QString& figure, const QString& target,
              bool met) {
    std::println("| {} | {} | {} | {}{} |", measure.toStdString(), size.toStdString(), figure.toStdString(),
                 target.toStdString(), met ? "" : ", **missed**");
    std::fflush(stdout);
}

QString rounded(double value, int decimals = 0) {
    return QString::number(value, 'f', decimals);
}

struct Job {
    QString name;
    QString step;
    QString page;   ///< The step whose page is in view meanwhile; by default, its own.
    QString button; ///< That starts it, if the page's own does not.
};

/// One study in one window. Each measure prints its row.
class StudyBench {
public:
    explicit StudyBench(QString size) : size_(std::move(size)) {}

    TimedWindow& window() { return *window_; }

    template <class Group>
    void set(const Group& options) {
        window_->session().setOptions({}, options);
        window_->runJobs();
    }

    void open(const Source& source) {
        const QString path = folder_.filePath(source.name);
        writeFile(path, source.bytes);
        measure("Opening the file, with every quick step", [&] { window_->window().files().open({path}); });
    }

    void measure(const QString& name, const std::function<void()>& act) { print(name, window_->time(act)); }

    Timing run(const Job& job) {
        prepare(job);
        const Timing timing = window_->time([&] { start(job); });
        if (const std::optional<Message> failure = window_->session().failure(job.step)) {
            throw Error(*failure);
        }
        print(job.name, timing);
        return timing;
    }

    void runEach(const std::vector<Job>& jobs) {
        std::ranges::for_each(jobs, [this](const Job& job) { run(job); });
    }

    /// Until the worker has ended; the slowest of one try after each delay.
    void cancel(const std::vector<Job>& jobs, std::initializer_list<int> delays) {
        for (const Job& job : jobs) {
            prepare(job);
            std::optional<double> slowest;
            for (const int delay : delays) {
                start(job);
                window_->runJobs(delay);
                if (window_->session().state(job.step) != StepState::Running) {
                    break;
                }
                const double seconds = window_->time([&] { window_->session().cancel(job.step); }).seconds;
                slowest = std::max(slowest.value_or(0), seconds * 1000);
            }
            if (slowest) {
                printRow("Cancel: " + job.name, size_, rounded(*slowest) + " ms", "200 ms", *slowest <= 200);
            }
        }
    }

    /// Through the view's own menu.
    void exportView(const QString& name, const QString& page, const QString& view, const QString& format) {
        prepare({.page = page, .button = view});
        auto* action = window_->find<QWidget>(view).findChild<QAction*>("save-" + format);
        save(name, "export." + format, [action] { action->trigger(); });
    }

    void save(const QString& name, const QString& file, const std::function<void()>& ask) {
        const Timing asking = window_->time(ask);
        Timing timing = window_->time([&] { Workbench::answerFileDialog(folder_.filePath(file)); });
        timing.stall = std::max(timing.stall, asking.stall);
        timing.busy = std::max(timing.busy, asking.busy);
        if (!QFile::exists(folder_.filePath(file))) {
            throw std::runtime_error(name.toStdString() + " wrote no file");
        }
        closeMessages();
        print(name, timing);
    }

    void closeMessages() {
        std::ranges::for_each(window_->window().findChildren<QMessageBox*>(), &QWidget::close);
    }

    void reportAndSave() {
        MainWindow& main = window_->window();
        for (const QString format : {"pdf", "html"}) {
            save("Report as " + format.toUpper(), "report." + format,
                 [&] { ReportMaker::ask(&main, main.session()); });
        }
        save("Saving the project", "project.wattbench", [&] { main.files().saveAs(); });
    }

    /// In a new window, so that each page is shown for the first time, with all its results.
    void reopenAndShowPages() {
        window_.emplace();
        measure("Opening the project",
                [&] { window_->window().files().open({folder_.filePath("project.wattbench")}); });
        showPages();
    }

private:
    struct Shown {
        QString name;
        Timing timing;
    };

    static QString stallText(const Timing& timing) {
        return QString("%1 ms (%2 busy)").arg(rounded(timing.stall), rounded(timing.busy));
    }

    void print(const QString& name, const Timing& timing) const {
        printRow("Stall: " + name, size_,
                 QString("%1, in %2 s and %3 MiB")
                     .arg(stallText(timing), rounded(timing.seconds, 2), rounded(timing.peakMebibytes)),
                 "50 ms", timing.stall <= 50);
    }

    void prepare(const Job& job) {
        window_->window().showPage(job.page.isEmpty() ? job.step : job.page);
        if (!job.button.isEmpty()) {
            TimedWindow::reveal(window_->find<QWidget>(job.button));
        }
        window_->runJobs();
    }

    void start(const Job& job) {
        if (job.button.isEmpty()) {
            window_->session().run(job.step);
        } else {
            window_->find<QAbstractButton>(job.button).click();
        }
    }

    /// One row for each page: the slowest of showing it and each of its tabs.
    void showPages() {
        auto* steps = window_->window().centralWidget()->findChild<QListWidget*>("steps");
        steps->setCurrentRow(0);
        window_->runJobs();
        for (int row = 1; row < steps->count(); ++row) {
            Shown slowest{steps->item(row)->text(), window_->time([&] { steps->setCurrentRow(row); })};
            showTabs(window_->page(), steps->item(row)->text(), slowest);
            printRow("Stall: showing " + slowest.name, size_, stallText(slowest.timing), "50 ms",
                     slowest.timing.stall <= 50);
        }
    }

    void showTabs(QWidget& within, const QString& place, Shown& slowest) {
        const QList<QTabWidget*> all = within.findChildren<QTabWidget*>();
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        for (int tab = found == all.end() ? -1 : (*found)->count() - 1; tab >= 0; --tab) {
            if ((*found)->isTabVisible(tab)) {
                const QString name = place + " > " + (*found)->tabText(tab);
                if (const Timing timing = window_->time([&] { (*found)->setCurrentIndex(tab); });
                    timing.stall > slowest.timing.stall) {
                    slowest = {name, timing};
                }
                showTabs(*(*found)->currentWidget(), name, slowest);
            }
        }
    }

    QString size_;
    QTemporaryDir folder_;
    std::optional<TimedWindow> window_{std::in_place};
};

void benchLaunch() {
    std::array<Launch, 5> launches{};
    std::ranges::generate(launches, timeLaunch);
    std::ranges::sort(launches, {}, &Launch::usable);
    const auto [usable, complete] = launches[2];
    printRow("Launch until usable", "Median of 5",
             QString("%1 s (%2 until every page is made)").arg(rounded(usable, 2), rounded(complete, 2)),
             "0.5 s", usable <= 0.5);
}

void benchLoads(const QString& size, Source (*readings)(), bool isYear) {
    const std::vector<Job> quick{{"Import", "import"},         {"Clean", "clean"},
                                 {"Explore", "explore"},       {"Correlate", "correlate"},
                                 {"Importance", "importance"}, {"VMD", "decompose"}};
    const Job tune{"Tuning VMD", "tune", "decompose", "tune"};
    const Job compare{"Compare", "compare"};
    const std::vector<Job> plans{{"Backtest", "backtest", "compare", "run-backtest"},
                                 {"Grid search", "grid-search", "compare", "run-grid-search"},
                                 {"Look-ahead check", "look-ahead", "compare", "run-look-ahead"}};
    StudyBench bench(size);
    bench.open(readings());
    bench.runEach(quick);

    bench.set(GridOptions{"learning-rate=0.001,0.002"});
    if (isYear) {
        bench.set(TrainOptions{.model = "lstm", .vmd = false});
        bench.cancel({{"Training, while LibTorch loads", "train"}}, {200, 400, 800});
        bench.set(TrainOptions());
    } else {
        bench.measure("Loading LibTorch to look for a GPU",
                      [&] { bench.window().window().findChild<QAction*>("device-cuda")->trigger(); });
        bench.closeMessages();
    }
    bench.cancel({{"Training", "train"}}, {100, 700, 2500});
    bench.cancel({tune, compare}, {100, 1200});
    bench.cancel(plans, {600});
    if (isYear) {
        bench.set(TuneOptions{.particles = 4, .rounds = 4});
        bench.run(tune);
        bench.set(TrainOptions{.model = "anchored", .epochs = 1});
        const double peak =
            bench.run({"Training the paper's network for an epoch, and testing", "train"}).peakMebibytes;
        printRow("Peak memory in training", size, rounded(peak) + " MiB", "1 GB", peak * (1 << 20) <= 1e9);
        bench.set(TrainOptions{
            .model = "lstm", .epochs = 30, .patience = 30, .vmd = false, .refit = false, .mostSamples = 256});
        bench.run({"Training with live curves", "train"});
    }
    // The same window at both sizes, so that only the number of rows differs.
    bench.set(CorrelateOptions{.window = 24});
    bench.set(TrainOptions{.model = "lstm", .epochs = 1, .vmd = false, .refit = false});
    bench.run({"Training an LSTM for an epoch, and testing", "train"});
    bench.set(CompareOptions{{"seasonal-naive", "persistence"}});
    bench.run(compare);

    bench.exportView("Exporting a plot", "clean", "clean-chart", "png");
    bench.save("Exporting the cleaned table", "cleaned.csv",
               [&] { bench.window().find<QPushButton>("export-cleaned").click(); });
    bench.reportAndSave();
    bench.reopenAndShowPages();
    if (!isYear) {
        // Last to first, because a cancelled step holds up those after it.
        bench.cancel({quick.rbegin(), quick.rend()}, {30, 150});
    }
}

void benchSavings() {
    StudyBench bench("The savings example");
    bench.measure("Opening the example, with every quick step",
                  [&] { bench.window().find<QAbstractButton>("example-savings").click(); });
    const std::vector<Job> jobs{{"Comparing methods", "savings-methods"},
                                {"Experiment", "savings-experiment"}};
    bench.cancel(jobs, {30, 300});
    bench.runEach(jobs);
    bench.window().goTo("Metered savings");
    bench.measure("Metered savings",
                  [&] { bench.window().find<QAbstractButton>("metered-example").click(); });
    bench.reportAndSave();
    bench.reopenAndShowPages();
}

void benchAnnual() {
    StudyBench bench("The annual example");
    bench.measure("Opening the example, with every quick step",
                  [&] { bench.window().find<QAbstractButton>("example-annual").click(); });
    const std::vector<Job> jobs{{"Searching widths", "width-search", "train", "search-widths"},
                                {"Training", "train"},
                                {"Compare", "compare"}};
    bench.cancel(jobs, {30, 300});
    bench.set(annual::SearchOptions{.widest = 20, .runs = 3});
    bench.runEach(jobs);
    bench.reportAndSave();
    bench.reopenAndShowPages();
}

void benchPlot() {
    const QString size = "5 million points";
    TimedWindow window;
    ChartView view("long-line");
    view.resize(1366, 768);
    view.show();
    Chart chart = longLine(5'000'000);
    window.runJobs();
    const double stall = window.time([&] { view.setChart(std::move(chart)); }).stall;
    printRow("Stall: first drawing of a plot", size, rounded(stall) + " ms", "50 ms", stall <= 50);

    const QPointF middle = view.canvas()->rect().center();
    const auto wheel = [&](int notches) {
        QWheelEvent turn(middle, middle, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view.canvas(), &turn);
    };
    const auto frame = [](const std::function<void()>& move) {
        QElapsedTimer clock;
        clock.start();
        move();
        for (int turn = 0; turn < 3; ++turn) { // The replot is queued, and so is its painting.
            QCoreApplication::processEvents();
        }
        return static_cast<double>(clock.nsecsElapsed()) / 1e9;
    };
    // At ten scales, from every point down to about a hundred.
    double zooming = 0;
    double panning = 0;
    constexpr int kFrames = 6;
    for (int scale = 0; scale < 10; ++scale) {
        double zoom = 0;
        double pan = 0;
        for (int step = 0; step < kFrames; ++step) {
            zoom += frame([&] { wheel(step % 2 == 0 ? 1 : -1); });
        }
        frame([&] { wheel(1); });
        QTest::mousePress(view.canvas(), Qt::LeftButton, {}, middle.toPoint());
        for (int step = 1; step <= kFrames; ++step) {
            const QPointF to = middle + QPointF(20 * step, 0);
            QMouseEvent drag(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, {});
            pan += frame([&] { QCoreApplication::sendEvent(view.canvas(), &drag); });
        }
        QTest::mouseRelease(view.canvas(), Qt::LeftButton, {}, middle.toPoint());
        frame([&] { wheel(3); });
        zooming = std::max(zooming, zoom / kFrames);
        panning = std::max(panning, pan / kFrames);
    }
    for (const auto& [name, seconds] : {std::pair{"Zoom", zooming}, {"Pan", panning}}) {
        printRow(name + QString(", at its slowest scale"), size, rounded(1 / seconds, 1) + " frames a second",
                 "30", 1 / seconds >= 30);
    }
}

int benchParts() {
    QLoggingCategory::setFilterRules("default.warning=false"); // The offscreen platform warns of each dialog.
    const std::vector<std::pair<QString, void (*)()>> parts{
        {"launch", benchLaunch},
        {"year", [] { benchLoads("A year of hours", [] { return simulatedCampus(); }, true); }},
        {"decade", [] { benchLoads("Ten years of quarter hours", campusDecade, false); }},
        {"savings", benchSavings},
        {"annual", benchAnnual},
        {"plot", benchPlot}};
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 3 && arguments[1] == "input") {
        writeFile(arguments[2], campusDecade().bytes);
        return 0;
    }
    const auto chosen =
        std::ranges::find(parts, arguments.value(1), [](const auto& part) { return part.first; });
    if (arguments.size() > 1 && chosen == parts.end()) {
        std::println(stderr, "Usage: bench_window [launch|year|decade|savings|annual|plot|input FILE]");
        return 2;
    }
    if (!arguments.contains("--no-header")) {
        std::println("| Measure | Size | Figure | Target |\n|---|---|---|---|");
        std::fflush(stdout);
    }
    if (chosen != parts.end()) {
        chosen->second();
        return 0;
    }
    // A process for each, so that none inherits another's memory or loaded modules.
    int status = 0;
    for (const auto& part : parts) {
        status |= QProcess::execute(QCoreApplication::applicationFilePath(), {part.first, "--no-header"});
    }
    return status == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runWithWindows(argc, argv, benchParts);
    } catch (...) {
        qCritical().noquote() << currentExceptionMessage().text();
        return 1;
    }
}
