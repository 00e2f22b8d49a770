#pragma once

#include "ui/pages/step_page.h"

class QTabWidget;

namespace wb {
class BoxView;
}

namespace wb::savings {

class DataPage : public StepPage {
    Q_OBJECT

public:
    explicit DataPage(Session& session);

private:
    void showResult() override;
    void showColumns();
    void assign(int row, int use);
    void showUnits();

    QTabWidget* tabs_;
    BoxView* boxes_;
    QWidget* columns_;
    QStringList columnNames_;
    std::vector<QComboBox*> uses_;
    OptionForm* meters_;
};

} // namespace wb::savings
