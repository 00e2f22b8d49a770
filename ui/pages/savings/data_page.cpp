#include "ui/pages/savings/data_page.h"

#include "core/base/random_options.h"
#include "core/project/savings_study.h"
#include "core/report/savings/estimate_report.h"
#include "ui/export/result_scope.h"
#include "ui/forms/appearance.h"
#include "ui/pages/savings/period_editor.h"
#include "ui/pages/savings/verdict_card.h"
#include "ui/plots/box_view.h"

#include <QGridLayout>
#include <QTabWidget>

namespace wb::savings {

DataPage::DataPage(Session& session)
    : StepPage(session, kSavingsDataStep, tr("Data"),
               tr("Readings of the old plant (baseline) and of the new one (commissioning).")),
      tabs_(new QTabWidget), boxes_(new BoxView("boxes")), columns_(new QWidget),
      meters_(OptionForm::of<MeterOptions>(session)) {
    watch(kSavingsTablesStep);
    watch(kSavingsFitStep);
    addHeading(tr("Readings"));
    addForm<OriginOptions>();
    QWidget* oven = column(
        {plainLabel(tr("A reconstruction of the paper's drying oven. Its energies are relative, and say "
                       "nothing about a real oven."),
                    "hint"),
         foldable(tr("The oven's parameters"),
                  column({OptionForm::of<OvenOptions>(session), OptionForm::of<SeedOptions>(session)}))});
    addOptions(oven);
    const auto showOven = [oven, &session] {
        oven->setVisible(session.options<OriginOptions>().origin == Origin::Simulator);
    };
    connect(&session, &Session::recipeChanged, this, showOven);
    showOven();
    addHeading(tr("Columns"));
    auto* uses = new QGridLayout(columns_);
    uses->setContentsMargins({});
    uses->setColumnStretch(0, 1);
    addOptions(columns_);
    addHeading(tr("Fuels and units"));
    addOptions(meters_);
    addHeading(tr("Few or no baseline readings?"));
    addOptions(plainLabel(tr("The boilers' efficiencies can stand in."), "hint"));
    addForm<EfficiencyOptions>();

    tabs_->setObjectName("data-tabs");
    tabs_->setDocumentMode(true);
    new ResultScope(tabs_, session);
    new ResultScope(boxes_, session, kSavingsDataStep);
    tabs_->addTab(new PeriodEditor(session, Period::Commissioning), {});
    tabs_->addTab(new PeriodEditor(session, Period::Baseline), {});
    tabs_->addTab(boxes_, tr("Box plots"));
    setView(column({VerdictCard::ofEstimate(session), tabs_}, tabs_));
    // The columns must stay editable when a choice among them makes the step fail.
    connect(&session, &Session::recipeChanged, this, [this] { isVisible() ? showColumns() : refresh(); });
}

void DataPage::showResult() {
    const auto samples = session().result(kSavingsDataStep);
    tabs_->setTabText(
        0, tr("New plant: commissioning (%1)").arg(samples ? samples->rows(Period::Commissioning) : 0));
    tabs_->setTabText(1, tr("Old plant: baseline (%1)").arg(samples ? samples->rows(Period::Baseline) : 0));
    boxes_->setCharts(samples ? periodBoxes(*samples) : std::vector<BoxChart>());
    showColumns();
    showUnits();
}

void DataPage::showColumns() {
    const auto tables = session().result(kSavingsTablesStep);
    const std::vector<ColumnUse> columns =
        tables ? columnUses(*tables, session().options<ColumnOptions>()) : std::vector<ColumnUse>();
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names), &ColumnUse::name);
    if (std::exchange(columnNames_, names) != names || columns_->children().size() == 1) {
        qDeleteAll(columns_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        uses_.clear();
        auto* grid = static_cast<QGridLayout*>(columns_->layout());
        if (names.isEmpty()) {
            grid->addWidget(plainLabel(tr("Double-click a header to rename it. Once there are readings, say "
                                          "here what each column is."),
                                       "hint"),
                            0, 0, 1, 2);
        }
        for (int row = 0; row < names.size(); ++row) {
            QComboBox* box = uses_.emplace_back(comboBox("use/" + names[row], choicesOf(Use())));
            setScaledWidth(box, 124);
            box->setAccessibleName(names[row]);
            box->setToolTip(tr(
                "<p>You choose a setting, such as air speed, but not a given condition, such as inlet air. "
                "An output makes the saving per unit of product. An outcome, such as drying time, results "
                "from the run."));
            grid->addWidget(plainLabel(names[row]), row, 0);
            grid->addWidget(box, row, 1);
            connect(box, &QComboBox::currentIndexChanged, this, [this, row](int use) { assign(row, use); });
        }
    }
    for (std::size_t row = 0; row < columns.size(); ++row) {
        const QSignalBlocker quiet(uses_[row]);
        uses_[row]->setCurrentIndex(static_cast<int>(columns[row].use));
    }
}

void DataPage::assign(int row, int use) {
    auto options = session().options<ColumnOptions>();
    options.assign(columnUses(*session().result(kSavingsTablesStep), options).at(row), static_cast<Use>(use));
    session().setOptions(tr("Change a column's use"), options);
}

void DataPage::showUnits() {
    QHash<QString, QString> guesses;
    if (const auto samples = session().result(kSavingsDataStep)) {
        for (const Period period : kPeriods) {
            guesses[kReadingsAttachments[period] + "-carrier"] =
                choiceOf(samples->metering.carrier[period]).label.text();
            if (!samples->metering.unit[period].isEmpty()) {
                guesses[kReadingsAttachments[period] + "-unit"] = samples->metering.unit[period];
            }
        }
    }
    meters_->showGuesses(guesses);
}

} // namespace wb::savings
