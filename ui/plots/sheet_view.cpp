#include "ui/plots/sheet_view.h"

#include "core/report/sheet_csv.h"
#include "ui/export/export_button.h"
#include "ui/plots/colours.h"
#include "ui/plots/spoken_names.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace wb {

class SheetView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Sheet& sheet() const { return sheet_; }

    void setSheet(Sheet sheet) {
        beginResetModel();
        sheet_ = std::move(sheet);
        for (std::vector<Cell>& row : sheet_.rows) {
            row.resize(sheet_.headers.size());
        }
        given_.resize(sheet_.rows.size());
        std::iota(given_.begin(), given_.end(), 0);
        arrange();
        endResetModel();
    }

    Index givenRow(int shown) const { return given_[shown]; }
    int shownRow(Index given) const {
        return static_cast<int>(std::ranges::find(given_, given) - given_.begin());
    }

    void sort(int column, Qt::SortOrder order) override {
        Q_EMIT layoutAboutToBeChanged();
        const std::vector<Index> before = given_;
        sortColumn_ = column;
        sortOrder_ = order;
        arrange();
        for (const QModelIndex& held : persistentIndexList()) {
            changePersistentIndex(held, index(shownRow(before[held.row()]), held.column()));
        }
        Q_EMIT layoutChanged();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(sheet_.rows.size());
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(sheet_.headers.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const Cell& cell = sheet_.rows[index.row()][index.column()];
        if (role == Qt::FontRole && cell.strong) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        if (role == Qt::DecorationRole && cell.tone) {
            return colourOf(*cell.tone);
        }
        if (role == Qt::TextAlignmentRole) {
            return alignment(cell.numeric);
        }
        return role == Qt::DisplayRole ? cell.text.text() : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(sheet_.headers)) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return alignment(!sheet_.rows.empty() && sheet_.rows.front()[section].numeric);
        }
        const char* arrow = section != sortColumn_ ? "" : sortOrder_ == Qt::AscendingOrder ? " ▲" : " ▼";
        return role == Qt::DisplayRole ? sheet_.headers[section].text() + arrow : QVariant();
    }

private:
    static QVariant alignment(bool numeric) {
        return static_cast<int>(Qt::AlignVCenter | (numeric ? Qt::AlignRight : Qt::AlignLeft));
    }

    bool precedes(const Cell& one, const Cell& other) const {
        const bool rising = sortOrder_ == Qt::AscendingOrder;
        if (one.numeric != other.numeric) {
            return !one.numeric;
        }
        if (!one.numeric) {
            const int order = one.text.text().compare(other.text.text(), Qt::CaseInsensitive);
            return rising ? order < 0 : order > 0;
        }
        return isMissing(other.value) ? !isMissing(one.value)
               : rising               ? one.value < other.value
                                      : one.value > other.value;
    }

    void arrange() {
        if (sortColumn_ < 0 || sortColumn_ >= std::ssize(sheet_.headers)) {
            return;
        }
        std::vector<std::vector<Cell>> asGiven(given_.size());
        for (std::size_t row = 0; row < given_.size(); ++row) {
            asGiven[given_[row]] = std::move(sheet_.rows[row]);
        }
        std::iota(given_.begin(), given_.end(), 0);
        std::ranges::sort(given_, [&](Index one, Index other) {
            const Cell& first = asGiven[one][sortColumn_];
            const Cell& second = asGiven[other][sortColumn_];
            return precedes(first, second) || (one < other && !precedes(second, first));
        });
        std::ranges::transform(given_, sheet_.rows.begin(),
                               [&](Index row) { return std::move(asGiven[row]); });
    }

    Sheet sheet_;
    std::vector<Index> given_; ///< For each row shown, its position as given.
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

SheetView::SheetView(const QString& objectName) : model_(new Model(this)) {
    setObjectName(objectName);
    QTableView::setModel(model_);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize({9, 9});
    verticalHeader()->hide();
    setTabKeyNavigation(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
    exports_ = ExportMenu::addTo(this, {.hasContent = [this] { return !sheet().rows.empty(); },
                                        .table = [this] { return csvMakerOf(sheet()); }});
    setAccessibleName(spokenName(sheet()));
    followAppearance(this, [this] {
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
        fitColumns();
    });
}

void SheetView::setSheet(Sheet sheet) {
    setAccessibleName(spokenName(sheet));
    model_->setSheet(std::move(sheet));
    fitColumns();
}

const Sheet& SheetView::sheet() const {
    return model_->sheet();
}

void SheetView::makeSortable() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    // The style's indicator takes room in every column, so the model adds an arrow to one header instead.
    horizontalHeader()->setSortIndicatorShown(false);
    connect(model_, &Model::layoutChanged, this, &SheetView::fitColumns);
}

std::vector<Index> SheetView::chosenRows() const {
    std::vector<Index> rows;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (selectionModel()->isRowSelected(row)) {
            rows.push_back(model_->givenRow(row));
        }
    }
    return rows;
}

void SheetView::chooseRows(const std::vector<Index>& rows) {
    QItemSelection selection;
    for (const Index row : rows) {
        const QModelIndex first = model_->index(model_->shownRow(row), 0);
        selection.select(first, first);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void SheetView::fitRows(int most) {
    mostRows_ = most;
    setSizeAdjustPolicy(AdjustToContents);
    ensurePolished();
    fitHeight();
}

void SheetView::fitHeight() {
    if (mostRows_ == 0) {
        return;
    }
    const bool scrollsAcross = horizontalHeader()->length() > viewport()->width();
    const auto heightFor = [&](int most) {
        return std::clamp(model_->rowCount({}), 1, most) * verticalHeader()->defaultSectionSize() +
               horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
               (scrollsAcross ? horizontalScrollBar()->sizeHint().height() : 0);
    };
    // On a low screen it scrolls, rather than make the window taller.
    setMinimumHeight(heightFor(std::min(mostRows_, 3)));
    setMaximumHeight(heightFor(mostRows_));
}

void SheetView::setLastColumnGrows() {
    lastColumnGrows_ = true;
}

void SheetView::fitColumns() {
    resizeColumnsToContents();
    const int columns = model_->columnCount({});
    int spare = viewport()->width() - horizontalHeader()->length() - ExportButton::kRoom;
    for (int column = lastColumnGrows_ ? std::max(0, columns - 1) : 0; column < columns && spare > 0;
         ++column) {
        const int share = spare / (columns - column);
        setColumnWidth(column, columnWidth(column) + share);
        spare -= share;
    }
    fitHeight();
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (event != QKeySequence::Copy) {
        QTableView::keyPressEvent(event);
        return;
    }
    Sheet chosen{sheet().headers};
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (selectionModel()->isRowSelected(row) || !selectionModel()->hasSelection()) {
            chosen.rows.push_back(sheet().rows[row]);
        }
    }
    exports_->copyTable(csvMakerOf(std::move(chosen)));
}

CsvMaker csvMakerOf(Sheet sheet) {
    return
        [held = std::make_shared<const Sheet>(std::move(sheet))](const Control&) { return sheetCsv(*held); };
}

} // namespace wb
