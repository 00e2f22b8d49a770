#pragma once

#include "core/report/sheet.h"

#include <QTableView>

namespace wb {

/// Shows a Sheet. Selected rows copy to the clipboard, ready for a spreadsheet.
class SheetView : public QTableView {
public:
    explicit SheetView(const QString& objectName);

    void setSheet(Sheet sheet);
    const Sheet& sheet() const;

    /// Makes the view as tall as its rows, up to `most` of them.
    void fitRows(int most);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* model_;
};

} // namespace wb
