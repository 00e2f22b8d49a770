#pragma once

#include "core/io/import_report.h"
#include "ui/session/session.h"

#include <QTableWidget>

namespace wb {

/// The files' columns, each with controls for its role and units. The controls' object names are "role-",
/// "unit-", "convert-" and "register-" before the column's name.
class ImportColumns : public QTableWidget {
    Q_OBJECT

public:
    explicit ImportColumns(Session& session);

    void setColumns(const std::vector<ColumnReport>& columns);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A file may have thousands of columns, so rows get their controls as they come into view.
    void showVisibleRows();
    void addControlsLater();
    void addControls(int row);
    void showRow(int row);

    Session& session_;
    std::vector<ColumnReport> columns_;
    bool awaitsControls_ = false;
};

/// The values of the day-type column, each with a choice of its meaning, named "day-type-" and the value.
class DayTypeValues : public QTableWidget {
    Q_OBJECT

public:
    explicit DayTypeValues(Session& session);

    /// Items are "value=meaning".
    void setValues(const QStringList& values);

private:
    Session& session_;
};

} // namespace wb
