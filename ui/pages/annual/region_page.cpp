#include "ui/pages/annual/region_page.h"

#include "core/io/import_options.h"
#include "core/project/annual_study.h"
#include "core/report/annual/region_report.h"
#include "ui/forms/file_dialogs.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QTabWidget>

namespace wb {
namespace {

OptionForm* yearsFileForm(Session& session) {
    return OptionForm::of<FileOptions>(
        session, {[](const Recipe& recipe) { return encode(recipe.options<ImportOptions>().first).toMap(); },
                  [](Recipe& recipe, const QCborMap& values) {
                      auto options = recipe.options<ImportOptions>();
                      options.first = decoded<FileOptions>(values);
                      recipe.set(options);
                  }});
}

} // namespace

RegionPage::RegionPage(Session& session)
    : StepPage(session, kRegionStep, tr("Data"), tr("A region's yearly consumption, and what may drive it.")),
      target_(comboBox("target")), trainUntil_(comboBox("train-until")), testUntil_(comboBox("test-until")),
      activity_(comboBox("activity")), summary_(plainLabel({}, "hint")),
      chart_(new ChartView("region-chart")), drivers_(new SheetView("drivers")),
      values_(new SheetView("values")) {
    const auto addChoice = [this](QComboBox* box, const QString& title, auto assign) {
        addHeading(title);
        addOptions(box);
        box->setAccessibleName(title);
        connect(box, &QComboBox::currentTextChanged, this, [this, title, assign](const QString& text) {
            auto options = this->session().options<annual::RegionOptions>();
            assign(options, text);
            this->session().setOptions(title, options);
        });
    };
    addChoice(target_, tr("Target"), [](auto& options, const QString& text) { options.target = text; });
    addChoice(trainUntil_, tr("Last training year"),
              [](auto& options, const QString& text) { options.trainUntil = text.toInt(); });
    addChoice(testUntil_, tr("Last test year"),
              [](auto& options, const QString& text) { options.testUntil = text.toInt(); });
    summary_->setObjectName("summary");
    addOptions(summary_);
    addChoice(activity_, tr("Activity driver"), [](auto& options, const QString& text) {
        options.activity = text == tr("None") ? "none" : text;
    });
    addOptions(plainLabel(
        tr("What consumption grows in step with in the long run. Real GDP, or its growth, serves best."),
        "hint"));
    addForm<annual::RegionOptions>();
    addOptions(foldable(tr("Reading the file"), yearsFileForm(session)));

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(column({chart_, drivers_}, chart_), tr("Target and drivers"));
    tabs->addTab(values_, tr("Values as read"));
    setView(tabs);
    drivers_->setSelectionMode(QAbstractItemView::SingleSelection);
    watch(kYearsStep);

    connect(addAction(tr("Replace the data…"), "replace-data"), &QPushButton::clicked, this,
            &RegionPage::replaceData);
    connect(drivers_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RegionPage::showChart);
    connect(&session, &Session::recipeChanged, this, &RegionPage::showChoices);
}

void RegionPage::showResult() {
    const auto region = session().result(kRegionStep);
    showChoices();
    setPlaceholder(region ? QString()
                          : tr("The study needs a table with a row, or a column, for each year."));
    summary_->setText(region ? summaryOf(*region).text() : QString());
    if (std::exchange(shown_, region) == region || !region) {
        return;
    }
    drivers_->setSheet(driversSheet(*region));
    drivers_->fitRows(6);
    drivers_->selectRow(0);
    values_->setSheet(valuesSheet(*region));
    showChart();
}

void RegionPage::showChoices() {
    QStringList names;
    QStringList years;
    if (const auto table = session().result(kYearsStep)) {
        std::ranges::transform(table->columns, std::back_inserter(names), &Column::name);
        for (int row = 0; row < table->years(); ++row) {
            years << QString::number(table->firstYear + row);
        }
    }
    auto chosen = session().options<annual::RegionOptions>();
    if (const auto region = session().result(kRegionStep)) {
        chosen.activity = chosen.activity.isEmpty() ? region->activity : chosen.activity;
        chosen.target = chosen.target.isEmpty() ? region->target.name : chosen.target;
        chosen.trainUntil =
            chosen.trainUntil == 0 ? region->yearAt(region->test.begin - 1) : chosen.trainUntil;
    }
    const auto show = [](QComboBox* box, const QStringList& items, const QString& current) {
        setItems(box, items);
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(static_cast<int>(items.indexOf(current)));
    };
    const QString lastYear = tr("The last year");
    show(target_, names, chosen.target);
    names.removeOne(chosen.target);
    show(activity_, QStringList{tr("None")} + names,
         names.contains(chosen.activity) ? chosen.activity : tr("None"));
    show(trainUntil_, years, QString::number(chosen.trainUntil));
    show(testUntil_, QStringList{lastYear} + years,
         chosen.testUntil == 0 ? lastYear : QString::number(chosen.testUntil));
}

void RegionPage::showChart() {
    const auto region = session().result(kRegionStep);
    const std::vector<Index> rows = drivers_->chosenRows();
    const QString driver =
        rows.empty() ? QString() : drivers_->sheet().rows[rows.front()].front().text.text();
    chart_->setChart(region ? regionChart(*region, driver) : Chart());
}

void RegionPage::replaceData() {
    askForFiles(this, tr("Replace the data"), dataFileFilter(), [this](const QStringList& paths) {
        session().attach(tr("Replace the data"), kYearsAttachment, [paths] { return readFiles(paths); });
    });
}

} // namespace wb
