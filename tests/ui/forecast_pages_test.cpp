#include "tests/ui/workbench.h"

using namespace wb;

class ForecastPagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void looks() {
        test::Workbench bench;
        bench.screenshot("start");
        bench.open({test::sharedPath("data/campus/asu_2022.csv")});
        bench.goTo("Train");
        bench.screenshot("split");
        bench.type("epochs", "3");
        bench.click("run");
        bench.settle(true);
        bench.screenshot("train");
        bench.click("next");
        bench.screenshot("results");
    }
};

WB_TEST(ForecastPagesTest)
#include "forecast_pages_test.moc"
