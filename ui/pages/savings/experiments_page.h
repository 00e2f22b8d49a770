#pragma once

#include "ui/pages/step_page.h"

class QTabWidget;

namespace wb {
class BoxView;
class ChartView;
class SheetView;
} // namespace wb

namespace wb::savings {

class ExperimentsPage : public StepPage {
    Q_OBJECT

public:
    explicit ExperimentsPage(Session& session);

private:
    void start(int exhibit);
    void showResult() override;

    std::shared_ptr<const void> shown_; ///< The chosen tab stays while this result does.
    QLabel* heading_;
    QLabel* caption_;
    QTabWidget* tabs_;
    ChartView* curves_;
    BoxView* boxes_;
    SheetView* numbers_;
};

} // namespace wb::savings
