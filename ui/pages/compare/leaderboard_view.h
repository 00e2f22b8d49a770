#pragma once

#include "ui/pages/compare/plan_view.h"

class QTabWidget;

namespace wb {

class BarView;
class ChartView;
class RankedSheet;
class SheetView;

class LeaderboardView : public PlanView {
    Q_OBJECT

public:
    explicit LeaderboardView(Session& session);

private:
    void draw(const Comparison& comparison) override;
    void showState() override;
    void drawDetails();

    RankedSheet* ranking_;
    QPushButton* send_;
    QTabWidget* details_;
    QComboBox* lead_;
    ChartView* overlay_;
    ChartView* hours_;
    BarView* dayTypes_;
    BarView* months_;
    QLabel* peakNote_;
    SheetView* peaks_;
};

} // namespace wb
