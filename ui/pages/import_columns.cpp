#include "ui/pages/import_columns.h"

#include "core/io/choices.h"
#include "core/io/day_types.h"
#include "core/table/stable_sort.h"
#include "core/table/units.h"
#include "ui/forms/appearance.h"
#include "ui/forms/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPointer>
#include <QScrollBar>

namespace wb {
namespace {

enum ImportField { NameField, RoleField, UnitField, ConvertField, RegisterField, ReasonField };

/// Making them takes several milliseconds a row.
constexpr int kRowsOfControlsAtOnce = 2;

void styleAsList(QTableWidget& table, const QStringList& headers) {
    table.setColumnCount(static_cast<int>(headers.size()));
    table.setHorizontalHeaderLabels(headers);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setSelectionMode(QAbstractItemView::NoSelection);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setTabKeyNavigation(false);
    table.verticalHeader()->hide();
    followAppearance(&table, [&table] {
        table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 10);
    });
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setStretchLastSection(true);
}

QTableWidgetItem* plainItem(const QString& text) {
    auto* item = new QTableWidgetItem(text);
    item->setToolTip("<p>" + text.toHtmlEscaped());
    return item;
}

void editImport(Session& session, const QString& description,
                const std::function<void(ImportOptions&)>& change) {
    auto options = session.options<ImportOptions>();
    change(options);
    session.setOptions(description, options);
}

} // namespace

ImportColumns::ImportColumns(Session& session) : session_(session) {
    setObjectName("columns");
    setAccessibleName(tr("Columns"));
    styleAsList(*this, {tr("Column"), tr("Role"), tr("Unit"), tr("Convert to"), tr("Register"), tr("Why")});
    horizontalHeaderItem(RegisterField)
        ->setToolTip(tr("A meter that counts up is turned into use per step."));
    followAppearance(this, [this] {
        for (const int field : {RoleField, UnitField, ConvertField}) {
            setColumnWidth(field, 8 * fontMetrics().horizontalAdvance(u'M') + 4);
        }
        resizeColumnToContents(RegisterField);
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ImportColumns::showVisibleRows);
    connect(&session_, &Session::recipeChanged, this, &ImportColumns::showVisibleRows);
}

void ImportColumns::setColumns(const std::vector<ColumnReport>& columns) {
    // While the names stay, so do the order and the controls, and with them the keyboard's focus.
    QHash<QString, int> rowOf;
    for (const ColumnReport& shown : columns_) {
        rowOf.insert(shown.name, static_cast<int>(rowOf.size()));
    }
    const bool same =
        columns.size() == columns_.size() &&
        std::ranges::all_of(columns, [&](const ColumnReport& column) { return rowOf.contains(column.name); });
    if (!same) {
        setRowCount(0); // First, since a control that loses the focus reads its column.
    }
    columns_ = columns;
    sortStably(columns_, [&](const ColumnReport& column) {
        return same ? rowOf[column.name] : static_cast<int>(column.role);
    });
    setRowCount(static_cast<int>(columns_.size()));
    int widest = 0;
    for (int row = 0; row < rowCount(); ++row) {
        setItem(row, NameField, plainItem(columns_[row].name));
        setItem(row, ReasonField, plainItem(columns_[row].reason.text()));
        widest = std::max(widest, fontMetrics().horizontalAdvance(columns_[row].name));
    }
    setColumnWidth(NameField, std::clamp(widest + 16, 120, 260));
    showVisibleRows();
}

void ImportColumns::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    showVisibleRows();
}

void ImportColumns::showVisibleRows() {
    const int first = std::max(0, rowAt(0));
    const int count = viewport()->height() / verticalHeader()->defaultSectionSize() + 6;
    int added = 0;
    for (int row = first; row < std::min(rowCount(), first + count); ++row) {
        if (!cellWidget(row, RoleField)) {
            if (awaitsControls_ || ++added > kRowsOfControlsAtOnce) {
                addControlsLater();
                continue;
            }
            addControls(row);
        }
        showRow(row);
    }
}

void ImportColumns::addControlsLater() {
    if (!std::exchange(awaitsControls_, true)) {
        session_.afterEvents({}, [columns = QPointer(this)] {
            if (columns != nullptr) {
                columns->awaitsControls_ = false;
                columns->showVisibleRows();
            }
        });
    }
}

void ImportColumns::addControls(int row) {
    const QString name = columns_[row].name;
    QComboBox* role = comboBox("role-" + name, choicesOf(Role::Load));
    QComboBox* unit = comboBox("unit-" + name);
    QComboBox* convert = comboBox("convert-" + name);
    auto* counts = new QCheckBox;
    counts->setObjectName("register-" + name);
    setLook(counts, "cell");
    unit->setEditable(true);
    unit->setInsertPolicy(QComboBox::NoInsert);
    unit->setCompleter(nullptr);
    unit->addItems(unitsLike({}));
    int field = RoleField;
    for (QWidget* control : std::initializer_list<QWidget*>{role, unit, convert, counts}) {
        control->setAccessibleName(tr("%1 of %2").arg(horizontalHeaderItem(field)->text(), name));
        setCellWidget(row, field++, control);
    }
    connect(role, &QComboBox::activated, this, [this, name](int chosen) {
        editImport(session_, tr("Change role"),
                   [&](ImportOptions& options) { chooseRole(options, name, static_cast<Role>(chosen)); });
    });
    const auto commitUnit = [this, name, unit, row] {
        if (row < rowCount() && cellWidget(row, UnitField) == unit &&
            unit->currentText() !=
                assignedTo(session_.options<ImportOptions>().units, name).value_or(columns_[row].unit)) {
            editImport(session_, tr("Change unit"), [&](ImportOptions& options) {
                setAssignment(options.units, name, unit->currentText().remove(u'='));
                setAssignment(options.convert, name, std::nullopt);
            });
        }
    };
    connect(unit, &QComboBox::activated, this, commitUnit);
    connect(unit->lineEdit(), &QLineEdit::editingFinished, this, commitUnit);
    connect(convert, &QComboBox::activated, this, [this, name, convert](int chosen) {
        editImport(session_, tr("Convert unit"), [&](ImportOptions& options) {
            setAssignment(options.convert, name,
                          chosen > 0 ? std::optional(convert->currentText()) : std::nullopt);
        });
    });
    connect(counts, &QCheckBox::clicked, this, [this, name](bool checked) {
        editImport(session_, tr("Change register"),
                   [&](ImportOptions& options) { chooseRegister(options, columns_, name, checked); });
    });
}

void ImportColumns::showRow(int row) {
    const ColumnReport& column = columns_[row];
    const auto options = session_.options<ImportOptions>();
    const auto box = [&](int field) { return static_cast<QComboBox*>(cellWidget(row, field)); };
    const QString unit = assignedTo(options.units, column.name).value_or(column.unit);
    QStringList targets = unit.isEmpty() ? QStringList() : unitsLike(unit);
    targets.removeAll(unit);
    const QString role = assignedTo(options.roles, column.name).value_or(choiceOf(column.role).key);
    box(RoleField)->setCurrentIndex(box(RoleField)->findData(role));
    box(UnitField)->setCurrentIndex(box(UnitField)->findText(unit));
    box(UnitField)->setEditText(unit);
    setItems(box(ConvertField), QStringList(QString()) + targets);
    box(ConvertField)->setCurrentText(assignedTo(options.convert, column.name).value_or(QString()));
    static_cast<QCheckBox*>(cellWidget(row, RegisterField))
        ->setChecked(options.registers.isEmpty() ? column.isRegister
                                                 : options.registers.contains(column.name));
    const bool isSeries = !column.tableName.isEmpty() && column.role != Role::DayType;
    cellWidget(row, UnitField)->setEnabled(isSeries);
    cellWidget(row, ConvertField)->setEnabled(isSeries && !targets.isEmpty());
    cellWidget(row, RegisterField)->setEnabled(isSeries);
    QFont font = this->font();
    font.setBold(column.role == Role::Load);
    item(row, NameField)->setFont(font);
    item(row, NameField)
        ->setForeground(
            palette().brush(column.role == Role::Ignore ? QPalette::PlaceholderText : QPalette::Text));
}

DayTypeValues::DayTypeValues(Session& session) : session_(session) {
    setObjectName("day-type-values");
    setAccessibleName(tr("Day types"));
    styleAsList(*this, {tr("Value in the file"), tr("Means"), QString()});
    setColumnWidth(0, 240);
    setColumnWidth(1, 200);
}

void DayTypeValues::setValues(const QStringList& values) {
    setRowCount(static_cast<int>(values.size()));
    int row = 0;
    for (const auto& assignment : assignmentsIn(values)) {
        const QString value = assignment.first;
        if (!cellWidget(row, 1) || cellWidget(row, 1)->objectName() != "day-type-" + value) {
            QComboBox* meaning = comboBox("day-type-" + value, dayTypeMeanings());
            meaning->setAccessibleName(tr("Meaning of %1").arg(value));
            setItem(row, 0, plainItem(value.isEmpty() ? tr("(blank)") : value));
            setCellWidget(row, 1, meaning);
            connect(meaning, &QComboBox::activated, this, [this, meaning, value] {
                editImport(session_, tr("Change day type"), [&](ImportOptions& options) {
                    setAssignment(options.dayTypes, value, meaning->currentData().toString());
                });
            });
        }
        auto* box = static_cast<QComboBox*>(cellWidget(row++, 1));
        box->setCurrentIndex(box->findData(assignment.second));
    }
}

} // namespace wb
