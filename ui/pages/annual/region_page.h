#pragma once

#include "ui/pages/step_page.h"

namespace wb {

class ChartView;
class SheetView;

class RegionPage : public StepPage {
    Q_OBJECT

public:
    explicit RegionPage(Session& session);

private:
    void showResult() override;
    void showChoices();
    void showChart();
    void replaceData();

    std::shared_ptr<const void> shown_; ///< The selection stays while this result does.
    QComboBox* target_;
    QComboBox* trainUntil_;
    QComboBox* testUntil_;
    QComboBox* activity_;
    QLabel* summary_;
    ChartView* chart_;
    SheetView* drivers_;
    SheetView* values_;
};

} // namespace wb
