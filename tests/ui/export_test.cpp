#include "core/forecast/train_options.h"
#include "core/io/csv_writer.h"
#include "core/io/import.h"
#include "core/io/table_output.h"
#include "core/report/sheet_csv.h"
#include "core/samples/campus.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/colours.h"
#include "ui/plots/figure_export.h"
#include "ui/plots/sheet_view.h"
#include "ui/shell/theme.h"

#include <QtWidgets>

using namespace wb;

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Through the view's button; false if the menu does not offer the item.
    static bool pick(test::Workbench& bench, QWidget& view, const QString& item) {
        view.findChild<QToolButton*>("export")->click();
        auto* menu = view.findChild<ExportMenu*>();
        auto* action = menu->findChild<QAction*>(item);
        const bool offered = menu->isVisible() && action->isEnabled();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        menu->hide();
        bench.settle();
        return offered;
    }

    QByteArray saved(test::Workbench& bench, QWidget& view, const QString& format) const {
        const QString path = folder_.filePath(view.objectName());
        QFile::remove(path + u'.' + format);
        if (!pick(bench, view, "save-" + format)) {
            return {};
        }
        bench.chooseFile(path);
        return readFile(path + u'.' + format).bytes;
    }

    static Index dotsOf(const QImage& image, const QColor& colour) {
        const QImage plain = image.convertToFormat(QImage::Format_RGB32);
        const std::span dots(reinterpret_cast<const QRgb*>(plain.constBits()),
                             plain.width() * plain.height());
        return std::ranges::count(dots, colour.rgb());
    }

    /// Over the night on which Berlin's clocks repeat an hour.
    static Table awkwardTable() {
        Table table{.step = 1800, .zone = "Europe/Berlin"};
        for (const char* name : {"=1+1", "@x", "007", "<b>", "1e5", "2024-01-02", "a, \"b\"", "温度"}) {
            table.columns.push_back({name});
        }
        for (Index row = 0; row < 12; ++row) {
            table.time.push_back(1729983600 + 1800 * row);
            for (Column& column : table.columns) {
                column.values.push_back(static_cast<double>((row * 7919) % 23 - 4) * 1234567.890625 / 1e3);
            }
        }
        return table;
    }

    /// Without its images, whose base 64 may spell any word.
    static QString svgTextOf(const Figure& figure) {
        static const QRegularExpression image("base64,[^\"]*");
        return QString::fromUtf8(svgOf(pictureOf(figure, {480, 240}))).remove(image);
    }

    static Chart linesOfEveryStyle(const Series& x, const Series& y, Axis::Scale across = {},
                                   Axis::Scale up = {}) {
        using enum Trace::Style;
        Panel panel{.x = {.scale = across}, .y = {.scale = up}};
        for (const Trace::Style style : {Band, Line, Dashed, Dots, Stems}) {
            panel.traces.push_back({.x = x, .y = y, .style = style, .upper = style == Band ? y : Series()});
        }
        return {{panel}};
    }

    static Chart rowOfCells(const Series& values, Interval scale) {
        return {
            {{.heatMap = HeatMap{.columns = 2, .rows = 1, .values = values, .x = {0, 1}, .scale = scale}}}};
    }

    static BarChart barsOf(const Series& values) {
        return {.categories = {Message::verbatim("Jan"), Message::verbatim("Jan"), Message::verbatim("Feb")},
                .sets = {{.values = values}}};
    }

private Q_SLOTS:
    void cleanup() { applyTheme({Theme::Light}); }

    void exportThenImportKeepsNamesTimesAndNumbers() {
        const Table table = awkwardTable();
        for (const char* name : {"awkward.csv", "awkward.xlsx"}) {
            writeTable(folder_.filePath(name), tableToCsv(table));
            const Source file = readFile(folder_.filePath(name));
            QCOMPARE(file.bytes.startsWith("PK"), file.name.endsWith("xlsx"));
            const Table back = importTable({file}, {}).table;
            QCOMPARE(back.time, table.time);
            for (const Column& column : table.columns) {
                QCOMPARE(back.column(column.name).values, column.values);
            }
        }
    }

    void usersTextStaysText() {
        const QByteArray csv = tableToCsv(awkwardTable().slice({0, 1}));
        QCOMPARE(csv.split('\n')[0], R"(time,'=1+1,'@x,'007,<b>,'1e5,'2024-01-02,"a, ""b""",温度)");
        const QStringList pasted = pasteableText(csv).split(u'\n');
        QCOMPARE(pasted[0], "time\t'=1+1\t'@x\t'007\t<b>\t'1e5\t'2024-01-02\ta, \"b\"\t温度");
        QVERIFY2(pasted[1].startsWith("2024-10-27 01:00:00\t-4938.2715625\t"), qPrintable(pasted[1]));
        QCOMPARE(pasteableText(CsvWriter({"a\t=1", "\n=2", "\"q", "1001"}).bytes()),
                 "a =1\t'=2\t\"\"\"q\"\t1001\n");
    }

    void sheetsGiveNumbersInFull() {
        const Sheet sheet{
            {Message::verbatim("When"), Message::verbatim("Mean\nerror"), Message::verbatim("Span")},
            {{Cell::time(Clock("UTC+08:00"), 0), Cell::percent(100.0 / 3), Cell::range({}, -1234.5, 2e-7)},
             {Cell::date("2021-03"), Cell::number(kMissing), Cell::of(QString("-none"))}}};
        QCOMPARE(sheetCsv(sheet), "When,Mean error (%),Span (lower bound),Span (upper bound)\n"
                                  "1970-01-01T08:00:00+08:00,33.333333333333336,-1234.5,2e-07\n"
                                  "2021-03,,'-none,\n");
    }

    void hardNumbersAreWrittenAsSigns() {
        QCOMPARE(numberText(HUGE_VAL), "∞");
        QCOMPARE(numberText(-0.0), "0");
        QCOMPARE(decimalText(kMissing, 2), "–");
        QCOMPARE(decimalText(1e300, 2), "1e+300");
        QCOMPARE(decimalText(-1.256, 2), "-1.26");
        QCOMPARE(Cell::percent(-HUGE_VAL).text.text(), "-∞%");
        QCOMPARE(sheetCsv({{Message::verbatim("a"), Message::verbatim("b")},
                           {{Cell::number(HUGE_VAL), Cell::count(1)}}}),
                 "a,b\n,1\n");
    }

    void hardNumbersAreDrawnInEveryKindOfPlot() {
        using enum Axis::Scale;
        static const QRegularExpression unnamed(R"(\b(nan|inf)\b)");
        const Series plain{1, 2, 3};
        ChartView view("hard");
        view.resize(480, 240);
        view.show();
        for (const Series& hard : std::vector<Series>{{},
                                                      {7},
                                                      {0, 0, 0},
                                                      {kMissing, kMissing},
                                                      {3, -1, kMissing, 2, 5},
                                                      {1, HUGE_VAL, -HUGE_VAL},
                                                      {1e300, -1e300},
                                                      {1e-300, 3e-300},
                                                      {1e-30, 1, 1e30},
                                                      {1e15, 1e15 + 1}}) {
            const Interval ends = hard.empty() ? Interval() : Interval{hard.front(), hard.back()};
            Chart ranged = linesOfEveryStyle(plain, plain);
            ranged.panels[0].x.range = ends;
            ranged.panels[0].y.range = ends;
            ranged.panels[0].shades = {{ends}};
            for (const Figure& figure : std::vector<Figure>{
                     linesOfEveryStyle(plain, hard), linesOfEveryStyle(plain, hard, Whole, Logarithmic),
                     linesOfEveryStyle(hard, plain), linesOfEveryStyle(hard, plain, Time), ranged,
                     rowOfCells(hard, ends), barsOf(hard), BoxChart{.boxes = {Box::of({}, hard, {})}}}) {
                QVERIFY2(!svgTextOf(figure).contains(unnamed), qPrintable(QString::number(ends.high)));
                if (const auto* chart = std::get_if<Chart>(&figure)) {
                    view.setChart(*chart);
                    QVERIFY(!view.grab().isNull());
                }
            }
        }
    }

    void aPlotWithNothingToDrawSaysSo() {
        const auto figuresOf = [](const Series& values) {
            return std::vector<Figure>{linesOfEveryStyle({1, 2}, values), barsOf(values),
                                       BoxChart{.boxes = {Box::of({}, values, {})}}};
        };
        for (const Figure& figure : figuresOf({kMissing, kMissing})) {
            WB_VERIFY_CONTAINS(svgTextOf(figure), "No values to draw");
        }
        for (const Figure& figure : figuresOf({1e300, 2e300})) {
            WB_VERIFY_CONTAINS(svgTextOf(figure), "too large");
        }
        for (const Figure& figure : figuresOf({1e-13, 3e-13})) {
            const QString svg = svgTextOf(figure);
            QVERIFY2(svg.contains(QRegularExpression(">(2e)?-13<")) && !svg.contains("to draw"),
                     qPrintable(svg));
        }
        WB_VERIFY_CONTAINS(svgTextOf(rowOfCells({kMissing, kMissing}, {kMissing, kMissing})),
                           "No values to draw");
    }

    void aCellFarAboveTheScaleTakesItsTopColour() {
        const auto drawn = [](double value) {
            return imageOf(pictureOf(rowOfCells({0, value}, {0, 1}), {300, 200}), 1);
        };
        QVERIFY(drawn(1e30) == drawn(1));
        QVERIFY(drawn(1e30) != drawn(0));
    }

    void repeatedCategoriesKeepTheirPlaces() { QCOMPARE(svgTextOf(barsOf({1, 2, 3})).count("Jan"), 2); }

    void tooManyRowsForExcelAreRefused() {
        const QString path = folder_.filePath("long.xlsx");
        writeFile(path, "before");
        WB_VERIFY_CONTAINS(
            test::errorOf([&] { writeTable(path, "a\n" + QByteArray("1\n").repeated(1 << 20)); }),
            "1048577 rows");
        QCOMPARE(readFile(path).bytes, "before");
    }

    void aMillionPointsMakeSmallFiles() {
        Trace line{.tone = Tone::palette(0)};
        for (Index at = 0; at < 1'000'000; ++at) {
            line.x.push_back(static_cast<double>(at));
            line.y.push_back(at % 977 == 0 ? kMissing : static_cast<double>(at * at % 1009));
        }
        Trace dots = line;
        dots.style = Trace::Style::Dots;
        for (const Trace& trace : {line, dots}) {
            const QPicture picture = pictureOf(Chart{{{.traces = {trace}}}}, {400, 240});
            QVERIFY(dotsOf(imageOf(picture, 1), Qt::white) < 400 * 240 / 2);
            QCOMPARE_LT(svgOf(picture).size(), 2'000'000);
            QCOMPARE_LT(pdfOf(picture).size(), 1'000'000);
        }
    }

    void aPlotLeavesAsZoomedAndOnWhite() {
        const QColor light = colourOf(Tone::palette(0));
        applyTheme({Theme::Dark});
        test::Workbench bench;
        bench.openSource(simulatedCampus(10));
        bench.goTo("Clean");
        auto& chart = bench.find<ChartView>("clean-chart");
        QVERIFY(!saved(bench, chart, "svg").contains("12:00"));
        const double day = chart.chart().panels[0].traces.front().x[24];
        chart.zoomTo({day, day + kDay});
        const QByteArray svg = saved(bench, chart, "svg");
        QVERIFY(svg.contains("12:00") && svg.contains("Heating"));
        QVERIFY(saved(bench, chart, "pdf").startsWith("%PDF"));
        const QImage image = QImage::fromData(saved(bench, chart, "png"));
        QCOMPARE(image.size(), 3 * chart.canvas()->size());
        QCOMPARE(image.pixelColor(1, 1), Qt::white);
        QCOMPARE_GT(dotsOf(image, light), 1000);
        QVERIFY(pick(bench, chart, "copy-plot"));
        QCOMPARE(QGuiApplication::clipboard()->image().pixel(900, 300), image.pixel(900, 300));

        // A right drag pans, so only a right click opens the menu.
        QMenu& menu = *chart.findChild<ExportMenu*>();
        QTest::mousePress(chart.canvas(), Qt::RightButton, {}, {300, 80});
        QTest::mouseRelease(chart.canvas(), Qt::RightButton, {}, {400, 80});
        QVERIFY(!menu.isVisible());
        QTest::mouseClick(chart.canvas(), Qt::RightButton, {}, {300, 80});
        QVERIFY(menu.isVisible());
        menu.hide();
    }

    void tablesLeaveOnlyWhileCurrent() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(14));
        bench.session().setOptions("Model", TrainOptions{.model = "ridge"});
        bench.session().run(kTrainStep);
        bench.settle(true);
        bench.goTo("Results");
        auto& scores = bench.find<SheetView>("scores");
        QCOMPARE(saved(bench, scores, "csv"), sheetCsv(scores.sheet()));
        QVERIFY(saved(bench, scores, "xlsx").startsWith("PK"));
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {20, 10},
                                     scores.viewport()->mapToGlobal(QPoint(20, 10)));
        QCoreApplication::sendEvent(scores.viewport(), &rightClick);
        QVERIFY(scores.findChild<ExportMenu*>()->isVisible());
        scores.findChild<ExportMenu*>()->hide();
        scores.selectRow(1);
        QTest::keySequence(&scores, QKeySequence::Copy);
        bench.settle();
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 pasteableText(sheetCsv({scores.sheet().headers, {scores.sheet().rows[1]}})));
        bench.click("export-test");
        bench.chooseFile(folder_.filePath("test.xlsx"));
        QVERIFY(readFile(folder_.filePath("test.xlsx")).bytes.startsWith("PK"));

        QGuiApplication::clipboard()->setText("before");
        bench.session().setOptions("Horizon", TrainOptions{.model = "ridge", .horizon = 2});
        QVERIFY(!pick(bench, scores, "copy-table"));
        QVERIFY(!pick(bench, bench.find<ChartView>("forecast-chart"), "copy-plot"));
        QTest::keySequence(&scores, QKeySequence::Copy);
        bench.settle();
        QCOMPARE(QGuiApplication::clipboard()->text(), "before");
        scores.findChild<ExportMenu*>()->hide();
        bench.goTo("Train");
        bench.page().findChild<QTabWidget*>()->setCurrentIndex(0);
        QVERIFY(pick(bench, bench.find<ChartView>("split-chart"), "copy-plot"));
    }

    void everyKindOfPlotIsDrawn() {
        test::Workbench bench;
        bench.click("example-savings");
        for (const auto& [page, tab, name, text] : {std::tuple{"Data", 2, "boxes", "Air speed"},
                                                    {"Estimate", 2, "yearly-bars", "Site energy"},
                                                    {"Tune", 0, "map", "<image"},
                                                    {"Importance", 0, "importance-bars", "Cut-off"}}) {
            bench.goTo(page);
            if (tab > 0) {
                bench.page().findChild<QTabWidget*>()->setCurrentIndex(tab);
            }
            QVERIFY2(saved(bench, bench.find<QWidget>(name), "svg").contains(text), name);
        }
    }

    void everyViewOfEveryStudyHasTheMenu() {
        for (const StudyEntry& entry : studyEntries()) {
            Workspace workspace(entry, nullptr);
            workspace.addAllPages();
            for (const QWidget* view : workspace.findChildren<QWidget*>()) {
                const bool isPlot = qobject_cast<const ChartView*>(view) != nullptr;
                const bool isTable = view->inherits("QTableView") || view->inherits("QTreeView");
                if ((isPlot || isTable) && view->objectName() != u"day-type-values") {
                    QVERIFY2(view->findChild<ExportMenu*>() != nullptr, qPrintable(view->objectName()));
                }
            }
        }
    }
};

WB_TEST(ExportTest)
#include "export_test.moc"
