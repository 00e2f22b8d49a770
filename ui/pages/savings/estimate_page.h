#pragma once

#include "ui/pages/step_page.h"

namespace wb {
class BarView;
class ChartView;
class SheetView;
} // namespace wb

namespace wb::savings {

class AssignmentFields;

class EstimatePage : public StepPage {
    Q_OBJECT

public:
    explicit EstimatePage(Session& session);

private:
    void showResult() override;
    void showEconomics();

    AssignmentFields* reference_;
    QWidget* figures_;
    SheetView* energies_;
    ChartView* narrowing_;
    QLabel* heldOut_;
    ChartView* misses_;
    SheetView* change_;
    BarView* changeBars_;
    QLabel* payback_;
    SheetView* yearly_;
    BarView* yearlyBars_;
};

} // namespace wb::savings
