#include "core/project/compare_steps.h"
#include "core/project/savings_study.h"
#include "core/report/studies/study_report.h"
#include "tests/core/project/projects.h"
#include "tests/support/harness.h"

#include <ranges>

using namespace wb;

namespace {

QStringList textsIn(const Report& report) {
    QStringList texts;
    for (const Report::Block& block : report.blocks) {
        if (const auto* text = std::get_if<Report::Text>(&block)) {
            texts << text->text.text();
        } else if (const auto* sheet = std::get_if<Sheet>(&block)) {
            for (const Cell& cell : std::views::join(sheet->rows)) {
                texts << cell.text.text();
            }
        } else if (const auto* chart = std::get_if<Chart>(&std::get<Report::Plot>(block).figure)) {
            for (const Panel& panel : chart->panels) {
                texts << panel.title.text();
                for (const Trace& trace : panel.traces) {
                    const bool endless = std::ranges::any_of(trace.y, [](double y) { return std::isinf(y); });
                    texts << trace.name.text() + (endless ? " reaches inf" : "");
                }
            }
        }
    }
    return texts;
}

} // namespace

/// The right values for such data are tested with each step. This is the net under all of them.
class HardNumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepGivesAResultOrACause_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("hardship");
        for (const QString id : {"load", "savings", "annual"}) {
            for (const QString& hardship : test::hardships()) {
                QTest::newRow(qPrintable(id + u' ' + hardship)) << id << hardship;
            }
        }
    }

    void everyStepGivesAResultOrACause() {
        QFETCH(QString, id);
        QFETCH(QString, hardship);
        const Study& study = *test::openedProject(test::savedFile(id + u'.' + kProjectSuffix)).study;
        Project project = test::hardProject(id, hardship);
        // The first two only repeat what Compare does, and the last reads no data.
        const QStringList skipped{kGridStep, kLookAheadStep, kSavingsExperimentStep};
        const auto hasResult = [&](const QString& step) { return project.results.contains(step); };
        QStringList said;
        for (const Step& step : study.steps()) {
            if (!skipped.contains(step.id) &&
                std::ranges::all_of(study.upstream(step.id, project.recipe), hasResult)) {
                // Any exception but an Error ends the test.
                said << step.id + ": " + test::errorOf([&] {
                            const StepResult& result = project.results[step.id] = study.run(step.id, project);
                            for (const Warning& warning : result.warnings) {
                                said << step.id + " warns: " + warning.message.text();
                            }
                        });
            }
        }
        said << test::errorOf([&] { said << textsIn(reportOf(study, project)); });
        said.removeIf(std::not_fn(test::showsAFault));
        QCOMPARE(said.join(u'\n'), "");
        QCOMPARE(test::lossOnReopening(study, project), "");
    }
};

WB_TEST(HardNumbersTest)
#include "hard_numbers_test.moc"
