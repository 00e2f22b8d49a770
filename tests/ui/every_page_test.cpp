#include "core/samples/campus.h"
#include "tests/ui/in_chinese.h"
#include "tests/ui/page_faults.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/shell/theme.h"

#include <QtWidgets>

using namespace wb;

namespace {

/// Visits every page and tab of the open study, and gathers their faults.
class PageWalk {
public:
    explicit PageWalk(test::Workbench& bench) : bench_(bench) {}

    /// In English and in Chinese with "What is this?" open, which leaves least room, and dark in presentation
    /// mode.
    QString faultsInEveryLook() {
        walk("en", true);
        applyTheme({Theme::Dark, true});
        walk("presenting", false);
        applyTheme({Theme::Light});
        const test::InChinese chinese;
        walk("zh", true);
        return QStringList(places_.values()).join(u'\n');
    }

    int views() const { return views_; }

private:
    void walk(const QString& look, bool explained) {
        // A new language rebuilds the pages, which reruns the quick steps.
        QCoreApplication::processEvents();
        bench_.settle();
        auto* steps = bench_.window().centralWidget()->findChild<QListWidget*>("steps");
        for (int row = 0; row < steps->count(); ++row) {
            steps->setCurrentRow(row);
            showExplanation(explained);
            for (QToolButton* fold : bench_.page().findChildren<QToolButton*>()) {
                fold->setChecked(fold->property("look") == "fold");
            }
            const QString study = bench_.session().study().id();
            visitTabs(bench_.page(), QStringList{look, study, bench_.page().objectName()}.join(u'-'));
        }
        showExplanation(false);
    }

    void showExplanation(bool open) {
        if (auto* toggle = bench_.page().findChild<QPushButton*>("what-is-this")) {
            toggle->setChecked(open);
        }
    }

    void visitTabs(QWidget& within, const QString& place) {
        bench_.settle();
        const QList<QTabWidget*> all = within.findChildren<QTabWidget*>();
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        if (found == all.end()) {
            inspect(place);
            bench_.screenshot(place);
            return;
        }
        for (int tab = (*found)->count() - 1; tab >= 0; --tab) {
            if ((*found)->isTabVisible(tab)) {
                (*found)->setCurrentIndex(tab);
                visitTabs(*(*found)->currentWidget(), place + u'-' + QString::number(tab));
            }
        }
    }

    void inspect(const QString& place) {
        test::finishDrawing();
        ++views_;
        QStringList faults = test::faultsIn(bench_.window());
        if (const QSize needed = bench_.window().size().expandedTo(bench_.window().minimumSizeHint());
            needed != QSize(1366, 768)) {
            faults << QStringLiteral("The window needs %1x%2").arg(needed.width()).arg(needed.height());
        }
        for (const QString& fault : std::as_const(faults)) {
            places_.insert(fault, places_.value(fault, place + ": " + fault));
        }
    }

    test::Workbench& bench_;
    QMap<QString, QString> places_; ///< Each fault, with the first place where it was seen.
    int views_ = 0;
};

void runToItsEnd(test::Workbench& bench, const QString& button = "run") {
    bench.find<QPushButton>(button).click();
    bench.settle(true);
    bench.settle(true);
}

void verifyEveryPage(test::Workbench& bench, int leastViews) {
    PageWalk walk(bench);
    const QString faults = walk.faultsInEveryLook();
    if (!faults.isEmpty()) {
        QTextStream(stderr) << faults << '\n';
    }
    QVERIFY(faults.isEmpty());
    QVERIFY(walk.views() >= 3 * leastViews);
}

} // namespace

class EveryPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ofTheLoadForecast() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(42));
        bench.goTo("Train");
        bench.choose("model", "ridge");
        runToItsEnd(bench);
        bench.goTo("Compare");
        bench.choose("model-set", "baselines");
        runToItsEnd(bench);
        bench.type("folds", "2");
        runToItsEnd(bench, "run-backtest");
        QVERIFY(bench.notices().isEmpty());
        verifyEveryPage(bench, 30);
    }

    void ofSavings() {
        test::Workbench bench;
        bench.click("example-savings");
        bench.goTo("Metered savings");
        bench.click("metered-example");
        verifyEveryPage(bench, 15);
    }

    void ofAnnualConsumption() {
        test::Workbench bench;
        bench.click("example-annual");
        bench.goTo("Train");
        runToItsEnd(bench);
        bench.goTo("Compare");
        bench.type("origins", "3");
        runToItsEnd(bench);
        verifyEveryPage(bench, 10);
    }

    void theChecksNoticeFaults() {
        QWidget window;
        auto* layout = new QVBoxLayout(&window);
        auto* cramped = new QPushButton("Far too long a label");
        cramped->setFixedWidth(40);
        auto* bare = new ChartView("bare");
        bare->setChart({{{.traces = {{.x = {0, 1}, .y = {0, 1}}}}}});
        for (QWidget* widget : std::initializer_list<QWidget*>{cramped, new QLineEdit, bare}) {
            layout->addWidget(widget);
        }
        window.show();
        (new QLabel("On top of the button", &window))->show();
        const QString faults = test::faultsIn(window).join(u'\n');
        for (const char* expected :
             {"clips its text", "overlaps", "no accessible name", "axis with no label"}) {
            WB_VERIFY_CONTAINS(faults, expected);
        }
    }
};

WB_TEST(EveryPageTest)
#include "every_page_test.moc"
