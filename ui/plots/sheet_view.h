#pragma once

#include "core/report/sheet.h"
#include "ui/export/export_menu.h"

#include <QTableView>

namespace wb {

CsvMaker csvMakerOf(Sheet sheet);

/// Shows a Sheet. The selected rows, or else all, copy to the clipboard, ready for a spreadsheet.
class SheetView : public QTableView {
public:
    explicit SheetView(const QString& objectName);

    void setSheet(Sheet sheet);
    /// With its rows in the order shown.
    const Sheet& sheet() const;

    /// A click on a header then sorts by that column, numbers by value and missing ones last.
    void makeSortable();
    /// The selected rows from the top down, by their positions in the sheet as it was given.
    std::vector<Index> chosenRows() const;
    void chooseRows(const std::vector<Index>& rows);

    /// Makes the view as tall as its rows, up to `most` of them.
    void fitRows(int most);

    /// Gives all spare width to the last column.
    void setLastColumnGrows();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void fitColumns();
    void fitHeight();

    Model* model_;
    ExportMenu* exports_ = nullptr;
    bool lastColumnGrows_ = false;
    int mostRows_ = 0; ///< None if the layout decides the height.
};

} // namespace wb
