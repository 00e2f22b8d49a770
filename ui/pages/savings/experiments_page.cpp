#include "ui/pages/savings/experiments_page.h"

#include "core/base/random_options.h"
#include "core/project/savings_study.h"
#include "core/report/savings/experiment_report.h"
#include "ui/plots/box_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QTabWidget>

namespace wb::savings {

ExperimentsPage::ExperimentsPage(Session& session)
    : StepPage(session, kSavingsExperimentStep, tr("Experiments"),
               tr("The paper's table and figures, computed afresh on our reconstruction of its oven.")),
      heading_(plainLabel({}, "verdict")), caption_(plainLabel({}, "hint")), tabs_(new QTabWidget),
      curves_(new ChartView("curves")), boxes_(new BoxView("boxes")), numbers_(new SheetView("numbers")) {
    setRunLabel(tr("Compute"));
    const Choices& exhibits = choicesOf(Exhibit());
    for (int exhibit = 0; exhibit < std::ssize(exhibits); ++exhibit) {
        QPushButton* choice = button(exhibits[exhibit].label.text(), exhibits[exhibit].key);
        setLook(choice, "entry");
        connect(choice, &QPushButton::clicked, this, [this, exhibit] { start(exhibit); });
        addOptions(choice);
    }
    addHeading(tr("Options"));
    addForm<ExperimentOptions>();
    addForm<SeedOptions>();
    addOptions(plainLabel(
        tr("The weak learner is that of the Methods page, and the oven that of the Data page's simulator."),
        "hint"));
    heading_->setObjectName("exhibit-title");
    tabs_->setDocumentMode(true);
    tabs_->addTab(curves_, tr("Figure"));
    tabs_->addTab(boxes_, tr("Figure"));
    tabs_->addTab(numbers_, tr("Numbers"));
    setView(column({heading_, caption_, tabs_}, tabs_));
}

void ExperimentsPage::start(int exhibit) {
    auto options = session().options<ExperimentOptions>();
    options.exhibit = static_cast<Exhibit>(exhibit);
    session().cancel(step());
    session().setOptions(tr("Choose an experiment"), options);
    session().run(step());
}

void ExperimentsPage::showResult() {
    const auto experiment = session().result(kSavingsExperimentStep);
    setPlaceholder(experiment ? QString() : tr("Click a table or figure to compute it."));
    if (!experiment) {
        return;
    }
    heading_->setText(choiceOf(experiment->exhibit).label.text());
    caption_->setText(experimentCaption(*experiment).text());
    curves_->setChart(experimentChart(*experiment));
    boxes_->setCharts(experimentBoxes(*experiment));
    numbers_->setSheet(experimentSheet(*experiment));
    tabs_->setTabVisible(0, !curves_->chart().panels.empty());
    tabs_->setTabVisible(1, !boxes_->charts().empty());
    if (std::exchange(shown_, experiment) != experiment) {
        tabs_->setCurrentIndex(tabs_->isTabVisible(0) ? 0 : tabs_->isTabVisible(1) ? 1 : 2);
    }
}

} // namespace wb::savings
