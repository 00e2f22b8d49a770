// The pictures in docs/images, from the built-in examples. `./dev screenshots` runs this.

#include "tests/ui/in_chinese.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/shell/theme.h"

#include <QtWidgets>

using namespace wb;

class Screenshots : public QObject {
    Q_OBJECT

    static void showLastDays(ChartView& chart, int days) {
        const double end = chart.visibleRange().high;
        chart.zoomTo({end - static_cast<double>(days * kDay), end});
    }

private Q_SLOTS:
    void loadForecast() {
        test::Workbench bench;
        bench.click("example-load");
        bench.goTo("Clean");
        bench.screenshot("cleaning");

        bench.goTo("Train");
        bench.choose("model", "ridge");
        bench.click("run");
        bench.settle(true);
        bench.goTo("Results");
        showLastDays(bench.find<ChartView>("forecast-chart"), 21);
        bench.screenshot("results");

        bench.goTo("Explore");
        applyTheme({Theme::Dark});
        const test::InChinese chinese;
        QCoreApplication::processEvents();
        bench.settle();
        bench.page().findChild<QTabWidget*>()->setCurrentIndex(2);
        bench.screenshot("dark-chinese");
        applyTheme({Theme::Light});
    }

    void savings() {
        test::Workbench bench;
        bench.click("example-savings");
        bench.goTo("Tune");
        bench.screenshot("savings");
    }

    void annual() {
        test::Workbench bench;
        bench.click("example-annual");
        bench.goTo("Forecast");
        bench.screenshot("annual");
    }
};

WB_TEST(Screenshots)
#include "screenshots.moc"
