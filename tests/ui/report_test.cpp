#include "core/forecast/evaluate.h"
#include "core/project/annual_study.h"
#include "core/project/rerun.h"
#include "core/project/savings_study.h"
#include "core/report/studies/study_report.h"
#include "core/samples/campus.h"
#include "core/savings/estimate.h"
#include "tests/ui/workbench.h"
#include "ui/report/report_file.h"

#include <QMessageBox>
#include <QProcess>
#include <QTemporaryDir>

#include <ranges>

using namespace wb;
using namespace wb::test;

namespace {

QByteArray renderedReport(const Report& report, ReportFormat format) {
    ReportFile file(report, format);
    while (file.drawNextPlot()) {
    }
    return file.bytes();
}

/// Each page's lines, as poppler reads them.
QList<QStringList> linesByPage(const QByteArray& pdf) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", "-", "-"});
    reader.write(pdf);
    reader.closeWriteChannel();
    reader.waitForFinished();
    QList<QStringList> pages;
    for (const QString& page :
         QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f', Qt::SkipEmptyParts)) {
        pages << page.split(u'\n', Qt::SkipEmptyParts);
        std::ranges::for_each(pages.back(), [](QString& line) { line = line.simplified(); });
    }
    return pages;
}

QString reportHtml(const Study& study, const Project& project) {
    return QString::fromUtf8(renderedReport(reportOf(study, project), ReportFormat::Html));
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void statesTheForecastAndItsLabelsUntilItIsStale() {
        Project project{loadRecipe({simulatedCampus(20)})};
        TrainOptions training{.model = "ridge", .horizon = 3, .futureWeather = true, .vmd = false};
        project.recipe.set(training);
        project.recipe.set(SplitOptions{.protocol = Protocol::Paper});
        rerun(loadStudy(), {kResultsStep, kCleanStep}, {}, project);
        const Evaluation& evaluation = *project.result(kResultsStep);
        const QString peak =
            "peak at " + numberText(std::ranges::max(evaluation.next.forecast.loads[0].value));
        const QString current = reportHtml(loadStudy(), project);
        WB_VERIFY_CONTAINS(current.left(current.indexOf("<img")), peak);
        WB_VERIFY_CONTAINS(current, "Simulated data · Uses future data · Scored with observed weather");

        training.horizon = 4;
        project.recipe.set(training);
        const QString stale = reportHtml(loadStudy(), project);
        WB_VERIFY_CONTAINS(stale,
                           "The forecast: left out, because its result is from earlier data or options.");
        WB_VERIFY_CONTAINS(stale, "Flagged");
        QVERIFY(!stale.contains("peak at") && !stale.contains("MAPE"));
    }

    void holdsALongerForecastAgainstTheDayBefore() {
        Project project{loadRecipe({simulatedCampus(40)})};
        const auto htmlWith = [&](const QString& model) {
            project.recipe.set(TrainOptions{.model = model, .horizon = 30, .vmd = false});
            rerun(loadStudy(), {kResultsStep}, {}, project);
            return reportHtml(loadStudy(), project);
        };
        QCOMPARE(htmlWith("seasonal-naive").count("1 day earlier would have done as well"), 3);
        const QString learnt = htmlWith("ridge");
        WB_VERIFY_CONTAINS(learnt, "smaller than that of repeating the readings of 1 day earlier");
        WB_VERIFY_CONTAINS(learnt, "After the test, it also learnt");
    }

    void saysSoWhenNothingHasRun() {
        for (const Study* study : {&loadStudy(), &savingsStudy(), &annualStudy()}) {
            WB_VERIFY_CONTAINS(reportHtml(*study, {study->defaults()}), "left out, because it has no result");
        }
    }

    void breaksPagesBetweenRowsAndBeforeHeadings() {
        Report report{.title = Message::verbatim("<i>Long</i>")};
        int rows = 0;
        for (int section = 0; section < 14; ++section) {
            report.heading(Message::verbatim(QString("Heading %1").arg(section)));
            Sheet sheet{{Message::verbatim("Name"), Message::verbatim("Remark")}};
            for (int row = 0; row < 2 + section * section * 7 % 60; ++row, ++rows) {
                sheet.rows.push_back(
                    {Cell::of(QString("row%1").arg(rows)), Cell::of(QString("top\nbottom"))});
            }
            report.table({}, sheet);
        }
        const QList<QStringList> pages = linesByPage(renderedReport(report, ReportFormat::Pdf));
        QVERIFY(pages.size() > 5);
        int found = 0;
        for (const auto& [index, lines] : std::views::enumerate(pages)) {
            QVERIFY2(lines.front().startsWith("Heading") || lines.front() == "Name Remark",
                     qPrintable(lines.front()));
            QCOMPARE(lines[lines.size() - 2], "bottom");
            QCOMPARE(lines.back(), QString("<i>Long</i> Page %1 of %2").arg(index + 1).arg(pages.size()));
            for (const QString& line : lines.filter("row")) {
                QCOMPARE(line, QString("row%1 top").arg(found++));
            }
        }
        QCOMPARE(found, rows);
    }

    void fitsWideTables() {
        Sheet sheet{{}, {{}}};
        for (int column = 0; column < 25; ++column) {
            sheet.headers.push_back(Message::verbatim(QString(40, u'W')));
            sheet.rows[0].push_back(Cell::number(1e9 + column));
        }
        Report report;
        report.table({}, sheet);
        const QString text = linesByPage(renderedReport(report, ReportFormat::Pdf)).value(0).join(u' ');
        for (int column = 0; column < 25; ++column) {
            WB_VERIFY_CONTAINS(text, numberText(1e9 + column));
        }
    }

    void keepsATableOfOneColumn() {
        Report report;
        report.table({}, {{Message::verbatim("Name")}, {{Cell::of(QString("only"))}}});
        WB_VERIFY_CONTAINS(QString::fromUtf8(renderedReport(report, ReportFormat::Html)), ">only</td>");
    }

    void keepsTheWordsOfChineseHeadersWhole() {
        const QString term = QStringLiteral("平均绝对误差");
        Sheet sheet{{}, {{}}};
        for (int column = 0; column < 11; ++column) {
            sheet.headers.push_back(Message::verbatim(term));
            sheet.rows[0].push_back(Cell::count(column));
        }
        Report report;
        report.table({}, sheet);
        QString header = linesByPage(renderedReport(report, ReportFormat::Pdf)).value(0).value(0);
        QCOMPARE(header.remove(QChar(0x2060)).remove(u' ').count(term), 11);
    }

    void putsLimitsIntoWords() {
        Project project{savingsExample()};
        rerun(savingsStudy(), {kSavingsSearchStep}, {}, project);
        WB_VERIFY_CONTAINS(reportHtml(savingsStudy(), project), "Drying time (h): at most 2.2");
    }

    void makesOneFromTheAnswerPage() {
        const QTemporaryDir folder;
        Workbench bench;
        bench.click("example-savings");
        bench.goTo("Estimate");
        bench.click("report");
        bench.chooseFile(folder.filePath("oven.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(bench.window().findChild<QMessageBox*>("report-saved"), 60000);
        const QString first = linesByPage(readFile(folder.filePath("oven.pdf")).bytes).value(0).join(u' ');
        const double saving = bench.session().result(kSavingsEstimateStep)->reference.saving.value;
        for (const QString& part : QStringList{"Saves " + numberText(saving, 3), "Running costs", "emissions",
                                               "Recommended settings", "example prices", "Simulated data"}) {
            WB_VERIFY_CONTAINS(first, part);
        }
    }
};

WB_TEST(ReportTest)
#include "report_test.moc"
