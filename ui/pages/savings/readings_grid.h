#pragma once

#include "core/table/table.h"

#include <QTableView>

namespace wb::savings {

/// A table of numbers to type or paste into, with blank rows below the last. Return moves on to the next
/// cell.
class ReadingsGrid : public QTableView {
    Q_OBJECT

public:
    explicit ReadingsGrid(const QString& objectName);

    /// Leaves the view and any open editor alone if the table is the one shown.
    void setTable(const Table& table);
    const Table& table() const;

    /// While the rows are those of earlier readings, they can be neither edited nor exported.
    void setOutOfDate(bool outOfDate) { isOutOfDate_ = outOfDate; }

    void paste();
    void removeSelectedRows();
    /// Asks for the name of a column, which may be one past the last.
    void askForName(int column);

Q_SIGNALS:
    /// By the user.
    void edited(const QString& description);
    /// Why an edit was not taken; empty after one that was.
    void complained(const QString& complaint);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Model;

    /// Returns whether the change was taken; one that throws is not.
    bool change(const QString& description, const std::function<void(Table&)>& apply);
    void copySelection() const;

    Model* model_;
    bool isOutOfDate_ = false;
    bool refused_ = false;
};

} // namespace wb::savings
