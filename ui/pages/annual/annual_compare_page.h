#pragma once

#include "ui/pages/step_page.h"

namespace wb {

class ChartView;
class SheetView;

class AnnualComparePage : public StepPage {
    Q_OBJECT

public:
    explicit AnnualComparePage(Session& session);

private:
    void showResult() override;
    void showChart();

    std::shared_ptr<const void> shown_; ///< The selection stays while this result does.
    QLabel* verdict_;
    QLabel* splits_;
    SheetView* scores_;
    ChartView* chart_;
};

} // namespace wb
