#pragma once

#include "ui/pages/step_page.h"

namespace wb {

class ChartView;
class ScenarioTable;
class SheetView;

class OutlookPage : public StepPage {
    Q_OBJECT

public:
    explicit OutlookPage(Session& session);

private:
    void showResult() override;
    void showChart();

    QLabel* verdict_;
    QLabel* basis_;
    ChartView* chart_;
    ScenarioTable* scenarios_;
    SheetView* values_;
};

} // namespace wb
