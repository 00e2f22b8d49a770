#pragma once

#include "ui/session/session.h"

#include <QTableWidget>

namespace wb {

/// A row for each of the model's drivers, whose low, base and high cells edit the recipe's scenarios.
class ScenarioTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ScenarioTable(Session& session);

    /// Shows what the user typed, and in the other cells what the latest forecast assumed.
    void showScenarios();
    QString currentDriver() const;

private:
    void commit(const QTableWidgetItem* cell);
    QTableWidgetItem* cellAt(int row, int column);

    Session& session_;
    bool showing_ = false;
};

} // namespace wb
