#include "core/annual/annual_options.h"
#include "core/annual/region.h"
#include "core/forecast/fit.h"
#include "core/io/csv_writer.h"
#include "core/io/import.h"
#include "core/metered/metered.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/other_data/other_data.h"
#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/samples/retrofit.h"
#include "core/stats/correlate.h"
#include "tests/cli/program.h"

#include <QDir>

#include <sys/stat.h>

using namespace wb;
using namespace wb::test;

namespace {

/// One load of the simulated campus under this name, with or without its weather.
Source meterFile(const QString& file, const QString& load, int days, std::uint64_t seed,
                 bool weather = true) {
    Table table = importTable({simulatedCampus(days, seed)}, {}).table;
    Column meter = table.column(table.names(Role::Load).front());
    meter.name = load;
    std::erase_if(table.columns,
                  [&](const Column& column) { return !weather || column.role != Role::Weather; });
    if (!load.isEmpty()) {
        table.columns.insert(table.columns.begin(), meter);
    }
    return {file, tableToCsv(table)};
}

Recipe ridgeRecipe(std::vector<Source> sources) {
    Recipe recipe = loadRecipe(std::move(sources));
    recipe.set(TrainOptions{.model = "ridge", .horizon = 2, .vmd = false});
    return recipe;
}

QString dayOfMeter(const Source& meter, int day) {
    return QString::fromUtf8(meter.bytes.split('\n').at(1 + 24 * day).left(10));
}

Source regionFile(const QString& target, int firstYear, double scale) {
    CsvWriter csv({"Year", target, "Real GDP"});
    for (int year = 0; year < 24; ++year) {
        const double output = 100 * std::pow(1.03, year) + 2 * std::sin(year);
        csv.number(firstYear + year)
            .number(scale * (3 * output + std::cos(2 * year)))
            .number(output)
            .endRow();
    }
    return {"region.csv", csv.bytes()};
}

Project savedProject(const Program& program, const QString& name) {
    return loadProject({&loadStudy()}, readFile(program.path(name))).project;
}

QStringList runNotesOf(const Outcome& outcome) {
    return outcome.json()["run_notes"].toVariant().toStringList();
}

} // namespace

class RunCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheNumbersOfTrainOnAnotherMeter() {
        const Program program;
        const Source own = meterFile("own.csv", "Hall (kW)", 20, 1);
        Recipe recipe = ridgeRecipe({own});
        recipe.set(ImportOptions{.loads = {"Hall (kW)"}});
        recipe.set(CleanOptions{.corrections = {{"Hall (kW)", dayOfMeter(own, 3), dayOfMeter(own, 4)}}});
        recipe.set(SplitOptions{.testFrom = dayOfMeter(own, 18)});
        program.write("p.wattbench", saveProject(loadStudy(), {recipe}));
        program.write("other.csv", meterFile({}, "Lab (kW)", 16, 2).bytes);

        const Outcome run =
            program.run({"run", "p.wattbench", "--data", "other.csv", "--json", "--predictions", "run.csv",
                         "--out", "next.csv", "--save", "other.wattbench"});
        WB_VERIFY_SUCCESS(run);
        QCOMPARE(runNotesOf(run), (QStringList{"renamed", "corrections-dropped", "test-date-dropped"}));
        const Outcome train = program.run({"train", "other.csv", "--model", "ridge", "--horizon", "2",
                                           "--no-vmd", "--json", "--predictions", "train.csv"});
        WB_VERIFY_SUCCESS(train);
        QCOMPARE(run.json()["test"], train.json()["test"]);
        QCOMPARE(program.lines("run.csv"), program.lines("train.csv"));
        QCOMPARE(run.json().value("next")["Lab (kW)"].toArray().size(), 2);
        QCOMPARE(program.lines("next.csv").size(), 3);

        const Project saved = savedProject(program, "other.wattbench");
        QVERIFY(loadStudy().isCurrent(kResultsStep, saved));
        QCOMPARE(saved.recipe.attachment(kDataAttachment).sources().front().name, "other.csv");
    }

    void keepsCorrectionsAndWeatherForTheSameMeter() {
        const Program program;
        const Source longer = meterFile("longer.csv", "Hall (kW)", 20, 1, false);
        const Source own{"own.csv", longer.bytes.split('\n').first(1 + 24 * 18).join('\n')};
        Recipe recipe = ridgeRecipe({own, meterFile("weather.csv", {}, 20, 1)});
        recipe.set(CleanOptions{.corrections = {{"Hall (kW)", dayOfMeter(own, 3), dayOfMeter(own, 4)}}});
        recipe.set(SplitOptions{.testFrom = dayOfMeter(own, 16)});
        program.write("p.wattbench", saveProject(loadStudy(), {recipe}));
        program.write(longer.name, longer.bytes);

        const Outcome run = program.run({"run", "p.wattbench", "--data", longer.name, "--json"});
        WB_VERIFY_SUCCESS(run);
        QCOMPARE(runNotesOf(run), QStringList{"kept-files"});
        QCOMPARE(run.json()["test_from"].toString().left(10), dayOfMeter(own, 16));
        QCOMPARE(run.json()["test_until"].toString().left(10), dayOfMeter(longer, 19));
    }

    void writesReportsWithoutADisplay() {
        Program program;
        program.environment.remove("DISPLAY");
        program.environment.insert("QT_QPA_PLATFORM", "xcb");
        program.write(
            "p.wattbench",
            saveProject(loadStudy(), {ridgeRecipe({meterFile("a.csv", "<b>Hall</b> (kW)", 16, 1)})}));
        const Outcome run = program.run({"run", "p.wattbench", "--report", "r.html", "--language", "zh"});
        WB_VERIFY_SUCCESS(run);
        const QString html = program.lines("r.html").join(u'\n');
        WB_VERIFY_CONTAINS(html, "<h1>负荷预测</h1>");
        WB_VERIFY_CONTAINS(html, "&lt;b&gt;Hall&lt;/b&gt;");
        QVERIFY(!html.contains("<b>Hall"));
        WB_VERIFY_SUCCESS(program.run({"run", "p.wattbench", "--report", "r.pdf"}));
        QVERIFY(readFile(program.path("r.pdf")).bytes.trimmed().endsWith("%%EOF"));
    }

    void refusesBadInputAndWritesNothing() {
        const Program program;
        program.write("p.wattbench", saveProject(loadStudy(), {ridgeRecipe({simulatedCampus(16)})}));
        program.write("one.csv", meterFile({}, "Lab (kW)", 16, 2).bytes);
        program.write("junk.csv", "The meter was offline.\n");
        program.write("r.pdf", "earlier");
        const QStringList loads = importTable({simulatedCampus(16)}, {}).table.names(Role::Load);
        for (const auto& [arguments, complaint] : std::vector<std::pair<QStringList, QString>>{
                 {{"p.wattbench", "--data", "one.csv"},
                  "one.csv lacks columns that the project needs: " + loads.join(", ")},
                 {{"p.wattbench", "--data", "junk.csv"}, "junk.csv"},
                 {{"p.wattbench", "--data", "absent.csv"}, "Cannot read absent.csv"},
                 {{"p.wattbench", "--data", "one.csv", "--out", "one.csv"}, "would overwrite"},
                 {{"p.wattbench", "--report", "r.docx"}, ".pdf or .html"},
                 {{"one.csv"}, "is not a Wattbench project"}}) {
            const Outcome run = program.run(QStringList{"run", "--report", "r.pdf"} + arguments);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.errors.count(u'\n'), 1);
            WB_VERIFY_CONTAINS(run.errors, complaint);
            QCOMPARE(program.lines("r.pdf"), QStringList{"earlier"});
        }
    }

    void aWindowAtAFinerStepStaysWithinItsRange() {
        const Source own = meterFile("own.csv", "Hall (kW)", 16, 1);
        Recipe recipe = ridgeRecipe({own});
        recipe.set(CorrelateOptions{.window = 200});
        Table finer = importTable({own}, {}).table;
        finer.step = 15 * kMinute;
        for (Index row = 1; row < finer.rows(); ++row) {
            finer.time[row] = finer.time[row - 1] + finer.step;
        }
        const Recipe carried =
            withOtherData(loadStudy(), {recipe}, {{"finer.csv", tableToCsv(finer)}}).project.recipe;
        QCOMPARE(carried.options<TrainOptions>().horizon, 8);
        QCOMPARE(carried.options<CorrelateOptions>().window, 672);
    }

    void neitherNamesNorTheHostChangeWhatIsWritten() {
        const Source meter = meterFile("../up.csv", "../Hall\x1b[2J (kW)", 16, 1);
        const auto writtenUnder = [&meter](const QString& zone, const QString& locale) {
            Program program;
            program.environment.insert("TZ", zone);
            program.environment.insert("LC_ALL", locale);
            QDir(program.path({})).mkdir("out");
            program.write("p.wattbench", saveProject(loadStudy(), {ridgeRecipe({meter})}));
            const Outcome run =
                program.run({"run", "p.wattbench", "--report", "out/r.html", "--out", "out/f.csv"});
            if (run.status != 0) {
                return QStringList{run.errors};
            }
            QStringList report = program.lines("out/r.html");
            report.removeIf([](const QString& line) { return line.contains("Made by Wattbench"); });
            const auto filesIn = [&](const QString& folder) {
                return QDir(program.path(folder)).entryList(QDir::Files);
            };
            return QStringList{(filesIn({}) + filesIn("out")).join(u' '), run.output} +
                   program.lines("out/f.csv") + report;
        };
        const QStringList written = writtenUnder("UTC", "C.UTF-8");
        QCOMPARE(written.front(), "p.wattbench f.csv r.html");
        QVERIFY(written[1].contains("Hall") && !written[1].contains(u'\x1b'));
        QCOMPARE(writtenUnder("Pacific/Kiritimati", "de_DE.UTF-8"), written);
    }

    void anOutputReplacesNoInputAndNoPipe() {
        const Program program;
        program.write("a.csv", meterFile({}, "Lab (kW)", 16, 2).bytes);
        program.write("other.csv", "earlier");
        for (const QString flag : {"--holidays", "--weather-forecast"}) {
            const Outcome train =
                program.run({"train", "a.csv", flag, "other.csv", "--predictions", "other.csv"});
            QCOMPARE(train.status, 2);
            WB_VERIFY_CONTAINS(train.errors, "would overwrite");
        }
        QCOMPARE(mkfifo(qPrintable(program.path("pipe")), 0600), 0);
        WB_VERIFY_CONTAINS(program.run({"import", "a.csv", "--out", "pipe"}).errors, "Cannot write pipe");
    }

    void aFullDiskUnderStandardOutputIsAFailure() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(QCoreApplication::applicationDirPath() + "/../bin/wattbench-cli",
                      {"--version", "--language", "en"});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 2);
        WB_VERIFY_CONTAINS(QString::fromUtf8(process.readAllStandardError()),
                           "Cannot write to standard output");
    }

    void estimatesSavingsFromOtherReadings() {
        const Program program;
        program.write("p.wattbench", saveProject(savingsStudy(), {savingsExample()}));
        WB_VERIFY_SUCCESS(
            program.run({"oven", "--baseline", "old.csv", "--commissioning", "new.csv", "--seed", "5"}));
        const Outcome run = program.run({"run", "p.wattbench", "--data", "old.csv", "--data", "new.csv",
                                         "--json", "--predictions", "rows.csv", "--save", "own.wattbench"});
        WB_VERIFY_SUCCESS(run);
        WB_COMPARE_NEAR(run.json()["saving"].toDouble(), 0.065, 0.015);
        QVERIFY(run.json().value("tune")["best"]["allowed"].toBool());
        QCOMPARE(program.lines("rows.csv").size(), program.lines("new.csv").size());

        program.write("short.csv", readFile(program.path("new.csv")).bytes.replace("Air speed", "Fan"));
        const Outcome lacking = program.run({"run", "own.wattbench", "--data", "short.csv"});
        QCOMPARE(lacking.status, 2);
        WB_VERIFY_CONTAINS(lacking.errors, "short.csv lacks columns that the project needs: Air speed");
    }

    void findsTheSavingAtAnotherMeter() {
        const Program program;
        const SimulatedRetrofit own = simulatedRetrofit();
        Recipe recipe = savingsStudy().defaults();
        recipe.set(own.options);
        recipe.attachments[kMeterAttachment] = Attachment({own.file});
        program.write("p.wattbench", saveProject(savingsStudy(), {recipe}));
        program.write("other.csv", simulatedRetrofit(2).file.bytes);
        const Outcome same = program.run({"run", "p.wattbench", "--json"});
        const Outcome other = program.run({"run", "p.wattbench", "--data", "other.csv", "--json"});
        WB_VERIFY_SUCCESS(other);
        QVERIFY(same.json()["simulated"].toBool() && !other.json()["simulated"].toBool());
        const MeteredResult direct =
            meteredSavings(readMeterFiles({readFile(program.path("other.csv"))}, {}), own.options, 1);
        QCOMPARE(other.json().value("metered")["saving"].toDouble(), direct.atReporting.saving());
        QVERIFY(same.json().value("metered")["saving"].toDouble() != direct.atReporting.saving());
    }

    void forecastsAnotherRegion() {
        const Program program;
        Recipe recipe = annualRecipe({regionFile("Electricity (GWh)", 1980, 1)});
        recipe.set(annual::RegionOptions{.target = "Electricity (GWh)", .trainUntil = 1995});
        recipe.set(annual::ModelOptions{.model = "drift"});
        program.write("p.wattbench", saveProject(annualStudy(), {recipe}));
        program.write("other.csv", regionFile("Power consumption (GWh)", 2000, 10).bytes);
        const Outcome run = program.run({"run", "p.wattbench", "--data", "other.csv", "--json"});
        WB_VERIFY_SUCCESS(run);
        QCOMPARE(runNotesOf(run), (QStringList{"renamed", "test-date-dropped"}));
        const QJsonValue first = run.json().value("scenarios")["base"][0];
        QCOMPARE(first["year"].toInt(), 2024);
        WB_COMPARE_NEAR(first["forecast"].toDouble(), 3000 * std::pow(1.03, 24), 300);
    }
};

WB_TEST(RunCommandTest)
#include "run_test.moc"
