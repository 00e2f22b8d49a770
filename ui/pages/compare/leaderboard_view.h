#pragma once

#include "core/report/chart.h"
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
    void drawOverlay(Chart chart, const TestReadings& test);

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
    Interval overlaid_; ///< The times that the overlay spans.
};

} // namespace wb
