#include "core/metered/metered.h"
#include "core/project/metered_steps.h"
#include "core/samples/retrofit.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace wb;

namespace {

void openMeteredPage(test::Workbench& bench) {
    bench.click("empty-savings");
    bench.goTo("Metered savings");
}

void addMeterFile(test::Workbench& bench, const QString& button, const QString& path) {
    bench.click(button);
    bench.chooseFile(path);
    bench.settle();
}

void photographMeteredTabs(test::Workbench& bench, const QString& name) {
    auto& tabs = bench.find<QTabWidget>("metered-tabs");
    for (int tab = tabs.count() - 1; tab >= 0; --tab) {
        tabs.setCurrentIndex(tab);
        bench.screenshot(name + QString::number(tab));
    }
}

} // namespace

class MeteredPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleFollowsTheOptions() {
        test::Workbench bench;
        openMeteredPage(bench);
        QCOMPARE(bench.session().state(kMeteredStep), StepState::Done);
        QVERIFY(bench.notices().isEmpty() && !bench.find<QPushButton>("export-metered").isEnabled());
        bench.screenshot("metered-empty");

        bench.click("metered-example");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("meter-files").text(), "simulated");
        const auto plotted = [&] {
            return bench.find<ChartView>("cumulative-chart").chart().panels[0].traces;
        };
        WB_COMPARE_NEAR(plotted()[1].y.back() / simulatedRetrofit().trueSaving, 1, 0.15);
        const auto hourly = bench.session().result(kMeteredStep);
        WB_COMPARE_NEAR(plotted()[0].upper.back(), hourly->atReporting.upper, 1e-3);
        photographMeteredTabs(bench, "metered-example");

        bench.find<QCheckBox>("mode-Shutdown").click();
        bench.settle();
        QVERIFY(bench.session().result(kMeteredStep)->chosen().fit.cvRmse >
                1.3 * hourly->chosen().fit.cvRmse);
        bench.session().undoStack().undo();
        bench.choose("resolution", "monthly");
        QCOMPARE(plotted()[1].y.size(), 13);
        QVERIFY(bench.find<QCheckBox>("mode-Shutdown").isChecked());
        photographMeteredTabs(bench, "metered-monthly");

        const QTemporaryDir folder;
        addMeterFile(bench, "export-metered", folder.filePath("out.csv"));
        QCOMPARE(test::readPlainCsv(folder.filePath("out.csv"))["saving"].size(), 24);

        bench.choose("model", "towt");
        WB_VERIFY_CONTAINS(bench.notices(), "needs hourly or daily readings");
        bench.click("remove-meter-files");
        QVERIFY(bench.session().result(kMeteredStep)->isEmpty());
    }

    void opensARealRetrofitFileByFile() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        openMeteredPage(bench);
        const QString folder = test::sharedPath("data/savings/nmecr") + u'/';
        addMeterFile(bench, "add-meter-files", folder + "eload.csv");
        WB_VERIFY_CONTAINS(bench.notices(), "Add a file of temperatures");
        addMeterFile(bench, "add-meter-files", folder + "temp.csv");
        WB_VERIFY_CONTAINS(bench.notices(), "The baseline is taken as 2012-03-01 to 2013-02-28");
        bench.type("baseline-to", "2013-02-27");
        bench.type("reporting-to", "2015-02-27");
        addMeterFile(bench, "typical-year", folder + "TMY3.csv");
        QCOMPARE(bench.find<QLabel>("verdict").text(), "Saved 408,142 (7.4%)");
        QCOMPARE(bench.find<SheetView>("normalisations").sheet().rows[2][0].text.text(), "The typical year");
        photographMeteredTabs(bench, "metered-nmecr");

        const auto result = bench.session().result(kMeteredStep);
        QCOMPARE(meteredCsv(decoded<MeteredResult>(encode(*result))), meteredCsv(*result));
    }
};

WB_TEST(MeteredPageTest)
#include "metered_page_test.moc"
