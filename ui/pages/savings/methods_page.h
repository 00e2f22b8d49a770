#pragma once

#include "ui/pages/step_page.h"

namespace wb {
class ChartView;
class SheetView;
} // namespace wb

namespace wb::savings {

class MethodsPage : public StepPage {
    Q_OBJECT

public:
    explicit MethodsPage(Session& session);

private:
    void showResult() override;

    SheetView* scores_;
    ChartView* weights_;
};

} // namespace wb::savings
