#include "ui/pages/savings/readings_grid.h"

#include "core/io/csv_writer.h"
#include "core/savings/table_edit.h"
#include "ui/export/export_menu.h"
#include "ui/forms/appearance.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>

namespace wb::savings {

class ReadingsGrid::Model : public QAbstractTableModel {
public:
    explicit Model(ReadingsGrid& grid) : QAbstractTableModel(&grid), grid_(grid) {}

    const Table& table() const { return table_; }

    void setTable(Table table) {
        const int before = rowCount({});
        const int after = shownRows(table);
        if (table.columns.size() != table_.columns.size() || after < before) {
            beginResetModel();
            table_ = std::move(table);
            endResetModel();
            return;
        }
        if (after > before) {
            beginInsertRows({}, before, after - 1);
        }
        table_ = std::move(table);
        if (after > before) {
            endInsertRows();
        }
        if (!table_.columns.empty()) {
            Q_EMIT dataChanged(index(0, 0), index(after - 1, columnCount({}) - 1));
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : shownRows(table_);
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        return QAbstractTableModel::flags(cell) | (cell.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        }
        if (!cell.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
            return {};
        }
        const double value =
            cell.row() < table_.rows() ? table_.columns[cell.column()].values[cell.row()] : kMissing;
        const bool inFull = role == Qt::EditRole || std::abs(value) >= 1e6;
        return isMissing(value) ? QString()
               : inFull         ? QString::number(value, 'f', QLocale::FloatingPointShortest)
                                : QString::number(value, 'g', 6);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole && section >= 0 &&
            section < columnCount({})) {
            return QString(table_.columns[section].name).replace(" (", "\n("); // So that more columns fit.
        }
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    bool setData(const QModelIndex& cell, const QVariant& value, int /*role*/) override {
        return grid_.change(ReadingsGrid::tr("Type a reading"), [&](Table& table) {
            typeCell(table, cell.row(), cell.column(), value.toString());
        });
    }

private:
    static int shownRows(const Table& table) {
        return static_cast<int>(std::max<Index>(table.rows() + 1, 12));
    }

    ReadingsGrid& grid_;
    Table table_;
};

namespace {

bool haveSameCells(const Table& first, const Table& second) {
    return std::ranges::equal(first.columns, second.columns, [](const Column& one, const Column& other) {
        return one.name == other.name &&
               std::ranges::equal(one.values, other.values, [](double left, double right) {
                   return left == right || (isMissing(left) && isMissing(right));
               });
    });
}

} // namespace

ReadingsGrid::ReadingsGrid(const QString& objectName) : model_(new Model(*this)) {
    setObjectName(objectName);
    setModel(model_);
    setSelectionMode(ContiguousSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setToolTip(tr("Double-click a header to rename its column."));
    setAccessibleName(tr("Readings"));
    const auto fitText = [this] {
        int widest = 96;
        for (int column = 0; column < horizontalHeader()->count(); ++column) {
            const QString name = model()->headerData(column, Qt::Horizontal).toString();
            widest = std::max(widest, fontMetrics().size(0, name).width() + scaled(20));
        }
        horizontalHeader()->setMinimumSectionSize(std::min(widest, scaled(200)));
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    };
    followAppearance(this, fitText);
    connect(model(), &QAbstractItemModel::modelReset, this, fitText);
    connect(model(), &QAbstractItemModel::headerDataChanged, this, fitText);
    connect(horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &ReadingsGrid::askForName);
    ExportMenu::addTo(this, {.hasContent = [this] { return table().rows() > 0 && !isOutOfDate_; },
                             .table =
                                 [this] {
                                     return [rows = table()](const Control& control) {
                                         return tableToCsv(rows, control);
                                     };
                                 }});
}

const Table& ReadingsGrid::table() const {
    return model_->table();
}

void ReadingsGrid::setTable(const Table& table) {
    if (!haveSameCells(table, model_->table())) {
        model_->setTable(table);
    }
}

bool ReadingsGrid::change(const QString& description, const std::function<void(Table&)>& apply) {
    Table changed = table();
    try {
        if (isOutOfDate_) {
            throw Error(Message::tr("These rows are out of date, so the edit was not taken."));
        }
        apply(changed);
    } catch (const std::exception&) {
        refused_ = state() == EditingState;
        Q_EMIT complained(currentExceptionMessage().text());
        return false;
    }
    Q_EMIT complained({});
    if (!haveSameCells(changed, table())) {
        model_->setTable(std::move(changed));
        Q_EMIT edited(description);
    }
    return true;
}

void ReadingsGrid::paste() {
    // Without a chosen cell, the rows go below the last.
    const QItemSelection chosen = selectionModel()->selection();
    const Index row = chosen.isEmpty() ? table().rows() : chosen.front().top();
    const Index column = chosen.isEmpty() ? 0 : chosen.front().left();
    change(tr("Paste readings"),
           [&](Table& cells) { pasteCells(cells, row, column, QApplication::clipboard()->text()); });
}

void ReadingsGrid::copySelection() const {
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        QString text;
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column) {
                text += model_->index(row, column).data(Qt::EditRole).toString() +
                        (column < range.right() ? u'\t' : u'\n');
            }
        }
        QApplication::clipboard()->setText(text);
    }
}

void ReadingsGrid::removeSelectedRows() {
    std::vector<Index> rows;
    for (const QModelIndex& cell : selectedIndexes()) {
        rows.push_back(cell.row());
    }
    change(tr("Delete readings"), [&](Table& cells) { removeRows(cells, rows); });
}

void ReadingsGrid::askForName(int column) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Name the column"));
    dialog->setLabelText(tr("Its name, with any unit in brackets, such as Coal (kg):"));
    dialog->setTextValue(column < model_->columnCount({}) ? table().columns[column].name : QString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, column](const QString& name) {
        change(tr("Name a column"), [&](Table& cells) {
            nameColumn(cells, std::min<Index>(column, std::ssize(cells.columns)), name);
        });
    });
    dialog->open();
}

void ReadingsGrid::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event->matches(QKeySequence::Delete) || event->key() == Qt::Key_Backspace) {
        change(tr("Clear cells"), [this](Table& cells) {
            for (const QModelIndex& cell : selectedIndexes()) {
                typeCell(cells, cell.row(), cell.column(), {});
            }
        });
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ReadingsGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, refused_ ? QAbstractItemDelegate::NoHint : hint);
    if (!std::exchange(refused_, false) && hint == QAbstractItemDelegate::SubmitModelCache) {
        setCurrentIndex(moveCursor(MoveNext, Qt::NoModifier));
    }
}

} // namespace wb::savings
