#include "ui/pages/annual/scenario_table.h"

#include "core/project/annual_study.h"
#include "core/report/annual/outlook_report.h"
#include "ui/forms/appearance.h"
#include "ui/plots/sheet_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace wb {
namespace {

constexpr int kEffectColumn = 2;
constexpr int kFirstScenarioColumn = 3;

annual::Scenario scenarioInColumn(int column) {
    return annual::kScenarios.at(column - kFirstScenarioColumn);
}

} // namespace

ScenarioTable::ScenarioTable(Session& session) : session_(session) {
    setObjectName("scenarios");
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setShowGrid(false);
    verticalHeader()->hide();
    setAccessibleName(tr("Scenarios"));
    setTabKeyNavigation(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    followAppearance(this, [this] {
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
        setFixedHeight((appearance().presenting ? 6 : 9) * verticalHeader()->defaultSectionSize());
    });
    connect(this, &QTableWidget::itemChanged, this, &ScenarioTable::commit);
    ExportMenu::addTo(
        this, {.table = [&session] { return csvMakerOf(assumptionsSheet(*session.result(kOutlookStep))); }});
}

QTableWidgetItem* ScenarioTable::cellAt(int row, int column) {
    if (item(row, column) == nullptr) {
        auto* cell = new QTableWidgetItem;
        cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column >= kFirstScenarioColumn));
        cell->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        setItem(row, column, cell);
    }
    return item(row, column);
}

void ScenarioTable::showScenarios() {
    const auto outlook = session_.result(kOutlookStep);
    if (!outlook) {
        return;
    }
    const QScopedValueRollback quiet(showing_, true);
    const Sheet sheet = assumptionsSheet(*outlook);
    const auto scenarios = session_.options<annual::ScenarioOptions>();
    QStringList headers;
    std::ranges::transform(sheet.headers, std::back_inserter(headers), &Message::text);
    setRowCount(static_cast<int>(sheet.rows.size()));
    setColumnCount(static_cast<int>(headers.size()));
    setHorizontalHeaderLabels(headers);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    horizontalHeaderItem(kEffectColumn)
        ->setToolTip(
            tr("How far the last year's forecast moves if this driver grows one point a year faster."));
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                       (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        for (int row = 0; row < rowCount(); ++row) {
            QTableWidgetItem* cell = cellAt(row, column);
            if (state() == EditingState && cell == currentItem()) {
                continue;
            }
            const QString typed =
                column < kFirstScenarioColumn
                    ? QString()
                    : scenarios.assumption(scenarioInColumn(column), outlook->drivers[row].name);
            QFont weighted = font();
            weighted.setBold(!typed.isEmpty());
            cell->setFont(weighted);
            cell->setText(typed.isEmpty() ? sheet.rows[row][column].text.text() : typed);
        }
    }
}

QString ScenarioTable::currentDriver() const {
    const QTableWidgetItem* name = item(std::max(0, currentRow()), 0);
    return name != nullptr ? name->text() : QString();
}

void ScenarioTable::commit(const QTableWidgetItem* cell) {
    if (showing_) {
        return;
    }
    const QString driver = item(cell->row(), 0)->text();
    auto scenarios = session_.options<annual::ScenarioOptions>();
    scenarios.assume(scenarioInColumn(cell->column()), driver, cell->text());
    session_.setOptions(tr("Scenario for %1").arg(driver), scenarios);
    // Once the editor has closed, so that an emptied cell shows what is assumed in its place.
    QMetaObject::invokeMethod(this, &ScenarioTable::showScenarios, Qt::QueuedConnection);
}

} // namespace wb
