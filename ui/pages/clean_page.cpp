#include "ui/pages/clean_page.h"

#include "core/cleaning/clean_csv.h"
#include "core/project/load_study.h"
#include "ui/pages/csv_export.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QHBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace wb {

CleanPage::CleanPage(Session& session)
    : StepPage(session, kCleanStep, tr("Clean"),
               tr("Meter faults are flagged, short gaps filled, and long ones left out of training.")),
      summary_(plainLabel({})), selected_(plainLabel({}, "hint")), series_(comboBox("clean-series")),
      kind_(comboBox("fault-kind")), chart_(new ChartView("clean-chart")), tabs_(new QTabWidget),
      faults_(new SheetView("faults")), quality_(new SheetView("quality")),
      corrections_(new SheetView("corrections")), remove_(button(tr("Remove"), "remove-correction")) {
    addPanel();
    addTables();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(chart_);
    splitter->addWidget(tabs_);
    splitter->setSizes({690, 310});
    setView(splitter);

    chart_->setSelectsRanges(true);
    connect(chart_, &ChartView::rangeSelected, this, [this](int panel, double from, double to) {
        faults_->clearSelection();
        select(correctionOver(result_->table, shownColumns()[panel], {from, to}));
    });
    exportOnClick(addAction(tr("Export cleaned table…"), "export-cleaned"), session, kCleanStep, cleanedCsv,
                  "cleaned");
    exportOnClick(addAction(tr("Export flags…"), "export-flags"), session, kCleanStep, flagsCsv, "flags");
    connect(&session, &Session::statesChanged, this, &CleanPage::showActions);
    connect(&session, &Session::recipeChanged, this, &CleanPage::showCorrections);
}

void CleanPage::addPanel() {
    summary_->setObjectName("clean-summary");
    selected_->setObjectName("selection");
    series_->setAccessibleName(tr("Series shown"));
    addOptions(summary_);
    addOptions(series_);
    connect(series_, &QComboBox::currentIndexChanged, this, [this] {
        selection_.reset();
        refresh();
    });
    addHeading(tr("Detection and filling"));
    addForm<CleanOptions>();

    addHeading(tr("Your corrections"));
    addOptions(selected_);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    using enum Correction::Action;
    for (const auto& [action, tip] : {std::pair{Flag, tr("Treat these readings as faulty")},
                                      {Keep, tr("Trust these readings, whatever was found")},
                                      {Refill, tr("Replace these readings with values from similar days")}}) {
        QPushButton* ruling = button(choiceOf(action).label.text(), choiceOf(action).key + "-range");
        ruling->setToolTip(tip);
        ruling->setMinimumWidth(50);
        layout->addWidget(ruling);
        rulings_.push_back(ruling);
        connect(ruling, &QPushButton::clicked, this, [this, chosen = action] { correct(chosen); });
    }
    addOptions(row);
}

void CleanPage::addTables() {
    tabs_->setObjectName("clean-tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(faults_, tr("Faults"));
    tabs_->addTab(quality_, tr("Quality"));
    tabs_->addTab(corrections_, tr("Corrections"));
    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins({});
    layout->addWidget(kind_);
    layout->addWidget(remove_);
    tabs_->setCornerWidget(corner);
    kind_->setAccessibleName(tr("Kind of fault"));
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    faults_->setSelectionMode(QAbstractItemView::SingleSelection);

    connect(tabs_, &QTabWidget::currentChanged, this, &CleanPage::showActions);
    connect(kind_, &QComboBox::currentIndexChanged, this, &CleanPage::showFaults);
    connect(faults_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    selectFault(rows.front().top());
                }
            });
    connect(quality_, &SheetView::clicked, this,
            [this](const QModelIndex& index) { series_->setCurrentIndex(index.row() + 1); });
    connect(corrections_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CleanPage::showActions);
    connect(remove_, &QPushButton::clicked, this, &CleanPage::removeCorrections);
}

void CleanPage::showResult() {
    if (const auto latest = session().result(kCleanStep); latest != result_) {
        result_ = latest;
        selection_.reset();
    }
    setPlaceholder(result_ ? QString() : tr("Import a table with times and a load to see its faults here."));
    summary_->setText(result_ ? cleaningSummary(*result_).text() : QString());
    series_->setVisible(result_ != nullptr);
    showCorrections();
    if (result_) {
        QStringList names{tr("All loads")};
        std::ranges::transform(result_->quality, std::back_inserter(names), &SeriesQuality::column);
        setItems(series_, names);
        quality_->setSheet(qualitySheet(*result_));
        showChart();
        showFaults();
    }
    showActions();
}

QStringList CleanPage::shownColumns() const {
    return series_->currentIndex() > 0 ? QStringList{series_->currentText()}
                                       : result_->table.names(Role::Load);
}

void CleanPage::showChart() {
    chart_->buildChart(
        result_->table.rows(), [result = result_, columns = shownColumns(), selection = selection_] {
            Chart chart = cleaningChart(*result, columns);
            const Table& table = result->table;
            if (const Rows rows = selection ? selection->rowsIn(table) : Rows(); rows.size() > 0) {
                const double halfStep = static_cast<double>(table.step) / 2;
                const Interval times{static_cast<double>(table.time[rows.begin]) - halfStep,
                                     static_cast<double>(table.time[rows.end - 1]) + halfStep};
                chart.panels[columns.indexOf(selection->column)].shades.push_back({times, Tone::palette(0)});
            }
            return chart;
        });
}

void CleanPage::showFaults() {
    const std::vector<ListedFault> all = listFaults(*result_, shownColumns());
    const QSignalBlocker quiet(kind_);
    const QVariant chosen = kind_->currentData();
    kind_->clear();
    kind_->addItem(tr("All kinds (%1)").arg(all.size()));
    std::optional<FaultKind> only;
    for (int number = 0; number < kFaultKinds; ++number) {
        const auto kind = static_cast<FaultKind>(number);
        const auto count =
            std::ranges::count(all, kind, [](const ListedFault& one) { return one.fault.kind; });
        if (count > 0) {
            kind_->addItem(tr("%1 (%2)").arg(choiceOf(kind).label.text()).arg(count), choiceOf(kind).key);
            only = chosen == choiceOf(kind).key ? kind : only;
        }
    }
    kind_->setCurrentIndex(only ? kind_->findData(chosen) : 0);
    listed_ = only ? listFaults(*result_, shownColumns(), only) : all;
    faults_->setSheet(faultSheet(*result_, listed_));
}

void CleanPage::showCorrections() {
    const std::vector<Correction> corrections = session().options<CleanOptions>().corrections;
    corrections_->setSheet(correctionSheet(corrections));
    tabs_->setTabText(tabs_->indexOf(corrections_), tr("Corrections (%1)").arg(corrections.size()));
}

void CleanPage::showActions() {
    selected_->setText(selection_ ? tr("%1, %2").arg(selection_->column, periodOf(*selection_).text())
                                  : tr("Drag over the plot, or click a fault, to select readings."));
    for (QPushButton* ruling : rulings_) {
        ruling->setEnabled(selection_.has_value());
    }
    kind_->setVisible(tabs_->currentWidget() == faults_);
    remove_->setVisible(tabs_->currentWidget() == corrections_);
    remove_->setEnabled(corrections_->selectionModel()->hasSelection());
}

void CleanPage::select(std::optional<Correction> range) {
    selection_ = std::move(range);
    showChart();
    showActions();
}

void CleanPage::selectFault(int row) {
    const Table& table = result_->table;
    const Rows rows = listed_[row].fault.rows;
    const Interval times{static_cast<double>(table.time[rows.begin]),
                         static_cast<double>(table.time[rows.end - 1])};
    select(correctionOver(table, listed_[row].column, times));
    chart_->zoomTo(surroundingsOf(table, rows));
}

void CleanPage::correct(Correction::Action action) {
    auto options = session().options<CleanOptions>();
    options.corrections.push_back(*selection_);
    options.corrections.back().action = action;
    select(std::nullopt);
    session().setOptions(tr("%1 readings").arg(choiceOf(action).label.text()), options);
}

void CleanPage::removeCorrections() {
    auto options = session().options<CleanOptions>();
    for (auto row = static_cast<int>(options.corrections.size()) - 1; row >= 0; --row) {
        if (corrections_->selectionModel()->isRowSelected(row)) {
            options.corrections.erase(options.corrections.begin() + row);
        }
    }
    session().setOptions(tr("Remove corrections"), options);
}

} // namespace wb
