#include "ui/pages/savings/tune_page.h"

#include "core/project/savings_study.h"
#include "core/report/option_names.h"
#include "core/report/savings/estimate_report.h"
#include "core/report/savings/tune_report.h"
#include "ui/forms/appearance.h"
#include "ui/pages/savings/assignment_fields.h"
#include "ui/pages/savings/factor_sliders.h"
#include "ui/pages/savings/verdict_card.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/report/report_maker.h"

#include <QBoxLayout>

namespace wb::savings {

TunePage::TunePage(Session& session)
    : StepPage(session, kSavingsWhatIfStep, tr("Tune"),
               tr("Try other settings, or find those with which the new plant uses least.")),
      verdict_(new VerdictCard), sliders_(new FactorSliders(session)),
      bounds_(new AssignmentFields(session, SearchOptions::group, "bounds", AssignmentFields::Kind::Range,
                                   tr("Change a bound"))),
      limits_(new AssignmentFields(session, SearchOptions::group, "limits", AssignmentFields::Kind::Range,
                                   tr("Change a limit"))),
      costs_(new AssignmentFields(session, SearchOptions::group, "outcome-costs",
                                  AssignmentFields::Kind::Value, tr("Change a cost"))),
      across_(comboBox("across")), up_(comboBox("up")), mapped_(comboBox("mapped", choicesOf(Mapped()))),
      map_(new ChartView("map")), candidates_(new SheetView("candidates")), findings_(plainLabel({}, "hint")),
      useBest_(addAction(tr("Move the sliders to the best"), "use-best")) {
    watch(kSavingsSearchStep);
    watch(kSavingsOutcomesStep);
    addPanel();
    findings_->setObjectName("findings");
    auto* mapRow = new QWidget;
    auto* layout = new QHBoxLayout(mapRow);
    layout->setContentsMargins({});
    layout->addWidget(map_, 1);
    layout->addWidget(mapChoices());
    setView(column({verdict_, mapRow, candidates_, findings_}, mapRow));
    connect(useBest_, &QPushButton::clicked, this, &TunePage::slideToBest);
    connect(addAction(tr("Back to the reference"), "reset"), &QPushButton::clicked, this, [this] {
        change(tr("Reset the sliders"), [](WhatIfOptions& options) { options.tried.clear(); });
    });
    ReportMaker::offerOn(addAction({}, "report"), session);
    connect(&session, &Session::statesChanged, this, &TunePage::offerBest);
    offerBest();
}

void TunePage::offerBest() {
    useBest_->setEnabled(session().state(kSavingsSearchStep) == StepState::Done &&
                         !session().result(kSavingsSearchStep)->candidates.empty());
}

void TunePage::addPanel() {
    addHeading(tr("What if"));
    addOptions(sliders_);
    addHeading(tr("Search"));
    addForm<SearchOptions>();
    addOptions(plainLabel(tr("Bounds of the settings, and limits on outcomes:"), "hint"));
    addOptions(bounds_);
    addOptions(limits_);
    costsPart_ =
        column({plainLabel(tr("What one more of an outcome adds to a unit's cost:"), "hint"), costs_});
    addOptions(costsPart_);
}

QWidget* TunePage::mapChoices() {
    for (QComboBox* axis : {across_, up_}) {
        connect(axis, &QComboBox::currentIndexChanged, this, [this] {
            change(tr("Change the heat map"), [this](WhatIfOptions& options) {
                options.across = across_->currentText();
                options.up = up_->currentText();
            });
        });
    }
    connect(mapped_, &QComboBox::currentIndexChanged, this, [this](int index) {
        change(tr("Change the heat map"),
               [index](WhatIfOptions& options) { options.mapped = static_cast<Mapped>(index); });
    });
    across_->setAccessibleName(tr("Across"));
    up_->setAccessibleName(tr("Up"));
    mapped_->setAccessibleName(tr("Colour"));
    auto* rest = new QWidget;
    QWidget* choices = column({plainLabel(tr("Across"), "hint"), across_, plainLabel(tr("Up"), "hint"), up_,
                               plainLabel(tr("Colour"), "hint"), mapped_, rest},
                              rest);
    setScaledWidth(choices, 165);
    return choices;
}

void TunePage::change(const QString& description, const std::function<void(WhatIfOptions&)>& apply) {
    auto options = session().options<WhatIfOptions>();
    apply(options);
    session().setOptions(description, options);
}

void TunePage::slideToBest() {
    change(tr("Move the sliders to the best"),
           [search = session().result(kSavingsSearchStep)](WhatIfOptions& options) {
               for (const Index setting : search->settings) {
                   setAssignment(options.tried, search->factors[setting],
                                 QString::number(search->candidates.front().point[setting], 'g', 17));
               }
           });
}

void TunePage::showResult() {
    const auto tried = session().result(kSavingsWhatIfStep);
    const bool exists = tried && tried->lacks.isEmpty();
    setPlaceholder(exists  ? QString()
                   : tried ? withOptionNames(tried->lacks.text())
                           : tr("There is no estimate yet."));
    sliders_->showPoint(tried);
    showSearch();
    if (!exists) {
        return;
    }
    verdict_->setLines(savingSentence(tried->comparison, tried->unit).text(),
                       surenessSentence(tried->comparison, tried->unit, tried->level).text(),
                       triedSentence(*tried).text());
    for (const auto& [box, index] : {std::pair{across_, tried->surface.across},
                                     {up_, tried->surface.up},
                                     {mapped_, static_cast<Index>(tried->surface.mapped)}}) {
        if (box != mapped_) {
            setItems(box, namesOf(tried->factors));
        }
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(static_cast<int>(index));
    }
    map_->setChart(surfaceChart(*tried, session().result(kSavingsSearchStep).get()));
}

void TunePage::showSearch() {
    // The fields follow the data, so that a bound which stops the search can be mended.
    QStringList settings;
    QStringList usual;
    if (const auto samples = session().result(kSavingsDataStep)) {
        for (const Variable& factor : samples->factors) {
            if (factor.use == Use::Setting) {
                const auto [least, most] = usualBounds(factor);
                settings << factor.name;
                usual << QString::number(least, 'g', 4) << QString::number(most, 'g', 4);
            }
        }
    }
    bounds_->setNames(settings, usual);
    const auto outcomes = session().result(kSavingsOutcomesStep);
    limits_->setNames(outcomes ? outcomes->names : QStringList());
    costs_->setNames(outcomes ? outcomes->names : QStringList());
    costsPart_->setVisible(outcomes && !outcomes->names.isEmpty() &&
                           session().options<SearchOptions>().objective == Objective::Cost);
    const auto search = session().result(kSavingsSearchStep);
    candidates_->setVisible(search && !search->candidates.empty());
    findings_->setText(search ? withOptionNames(findingsSentence(*search).text()) : QString());
    if (search) {
        candidates_->setSheet(candidateSheet(*search));
        candidates_->fitRows(4);
    }
}

} // namespace wb::savings
