#pragma once

#include "ui/pages/compare/plan_view.h"

namespace wb {

class BarView;
class RankedSheet;

class BacktestView : public PlanView {
    Q_OBJECT

public:
    explicit BacktestView(Session& session);

private:
    void draw(const Comparison& comparison) override;
    void drawMonths();

    RankedSheet* ranking_;
    BarView* months_;
};

} // namespace wb
